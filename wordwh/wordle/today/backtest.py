"""How well the forecast would have done, on real puzzles."""

from typing import Annotated

from wordwh.errors import UsageError, UserError, chosen
from wordwh.mentions import command, flag
from wordwh.options import Option, WorkerCount
from wordwh.output.rows import Rows
from wordwh.text import counted
from wordwh.warehouse.job import Job
from wordwh.wordle.daily_histories import Puzzle, daily_histories
from wordwh.wordle.engine.limits import MAX_HISTORY_ROWS
from wordwh.wordle.today.forecast import reading_forecast, todays_words

_REMEDY = (
    f"Load its past answers, which are English words of five letters, with "
    f"{command('ingest history', 'FILE')}."
)


def backtest(
    job: Job,
    *,
    last: Annotated[int, Option("How many puzzles to play.", "N", 1, MAX_HISTORY_ROWS)] = 365,
    by_puzzle: Annotated[bool, Option("Show the forecast's game for each puzzle.")] = False,
    calibration: Annotated[bool, Option("Set the answers expected beside those seen.")] = False,
    opener: Annotated[str, Option("The first guess of every game.", "WORD")] = "salet",
    history: Annotated[str | None, Option("By default the forecast's own.", "NAME")] = None,
    workers: WorkerCount = None,
) -> Rows:
    """Play a history's last puzzles, each knowing only the earlier ones, with and without --today.

    The method `forecast` follows `next --today --by guesses`, `original` follows `next`, and
    `original_without_past` adds --exclude. A lost game counts 7. A year takes a minute or two.

    Example: wordwh wordle backtest --last 100
    """
    from wordwh.wordle.today import calibrating, comparing
    from wordwh.wordle.today.model import stored_model
    from wordwh.wordle.today.replaying import METHODS, Replayer

    if by_puzzle and calibration:
        raise UsageError(f"give {flag('--by-puzzle')} or {flag('--calibration')}, not both.")
    openers = todays_words().legal([opener])
    if len(openers) != 1:
        raise UsageError(f"{flag('--opener')} takes one word.")
    name, puzzles = _history(job, history)
    with reading_forecast(job) as warehouse:
        replayer = Replayer(stored_model(warehouse), puzzles, openers[0])
    tested = puzzles[-last:]
    job.note(
        f'The last {counted(len(tested), "puzzle")} of "{name}", from {tested[0].puzzle_date} to '
        f"{tested[-1].puzzle_date}."
    )
    methods = () if calibration else METHODS[:1] if by_puzzle else METHODS
    replays = replayer.replays(tested, methods, workers, job.progress("Puzzles", len(tested)))
    if calibration:
        return calibrating.calibration_rows(replays)
    return comparing.puzzle_rows(replays) if by_puzzle else comparing.method_rows(replays)


def _history(job: Job, name: str | None) -> tuple[str, list[Puzzle]]:
    with job.reading() as warehouse:
        histories = daily_histories(warehouse)
        counts = dict(
            warehouse.rows("select history_name, count(*) from wordle_history_v1 group by all")
        )
    if name in counts and name not in histories:
        raise UserError(f'"{name}" is not a history of today\'s Wordle. {_REMEDY}')
    if not histories:
        raise UserError(f"no history of today's Wordle is loaded. {_REMEDY}")
    # As forecast_coefficients_v1 chooses.
    latest = max(sorted(histories), key=lambda it: (histories[it][-1].puzzle_date, counts[it]))
    name = chosen("history", name or latest, list(histories), "--history", _REMEDY)
    if illegal_count := counts[name] - len(histories[name]):
        job.note(f"Left out: {counted(illegal_count, 'answer')} that the game does not accept.")
    return name, histories[name]
