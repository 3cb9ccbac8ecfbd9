"""The list of operations. Each is a method here, and thereby a command of the same name."""

from collections.abc import Iterator

from wordwh.api import serving
from wordwh.api.methods import Group, as_method
from wordwh.api.parameters import Operation
from wordwh.boggle import comparing, dice, edition_files, estimates, simulation, solving
from wordwh.boggle import ingest as boggle_ingest
from wordwh.boggle.made import making, printing
from wordwh.boggle.played import ingest as played_ingest
from wordwh.errors import UsageError
from wordwh.lists import defaults
from wordwh.lists import ingest as lists_ingest
from wordwh.options import File
from wordwh.overview import build, dropping, players, status, upkeep, word
from wordwh.querying import chart, export, sql, views
from wordwh.report import report
from wordwh.study import ingest as study_ingest
from wordwh.study import operations as study
from wordwh.vocabulary import finding, glossaries, learning, playing
from wordwh.warehouse.connection import ignore
from wordwh.warehouse.job import Job, Notify
from wordwh.warehouse.sharing import DEFAULT_WAIT_SECONDS
from wordwh.warehouse_file import warehouse_path
from wordwh.wordle import advice, best, history, openings, ratings, reviewing, strategies
from wordwh.wordle import ingest as wordle_ingest
from wordwh.wordle.played import ingest as games_ingest
from wordwh.wordle.played import stats
from wordwh.wordle.today import backtest, forecast, par


class Ingest(Group):
    """Load lists, scores, boards and observations."""

    dictionary = as_method(lists_ingest.dictionary)
    wordle = as_method(wordle_ingest.wordle)
    history = as_method(history.history)
    games = as_method(games_ingest.games)
    wordfreq = as_method(lists_ingest.wordfreq)
    query = as_method(lists_ingest.query)
    boards = as_method(boggle_ingest.boards)
    occurrences = as_method(boggle_ingest.occurrences)
    rounds = as_method(played_ingest.rounds)
    definitions = as_method(glossaries.definitions)
    prevalence = as_method(study_ingest.prevalence)
    observations = as_method(study_ingest.observations)


class Boards(Group):
    """Make Boggle boards to order, and print or play them."""

    make = as_method(making.make)
    best = as_method(making.best)
    print = as_method(printing.print_set)
    play = as_method(playing.play)


class Editions(Group):
    """Design and show Boggle's dice and rules."""

    design = as_method(edition_files.design)
    show = as_method(edition_files.show)


class Wordle(Group):
    """Play and measure Wordle."""

    next = as_method(advice.next_guess)
    rate = as_method(ratings.rate)
    openings = as_method(openings.openings)
    strategy = as_method(strategies.strategy)
    best = as_method(best.best)
    review = as_method(reviewing.review)
    stats = as_method(stats.stats)
    forecast = as_method(forecast.forecast)
    backtest = as_method(backtest.backtest)
    par = as_method(par.par)


class Players(Group):
    """Rename and merge the players of games and rounds."""

    rename = as_method(players.rename)
    merge = as_method(players.merge)


class Study(Group):
    """Run the memorisation study."""

    design = as_method(study.design)
    kit = as_method(study.kit)
    fit = as_method(study.fit)
    simulate = as_method(study.simulate)
    power = as_method(study.power)


class Client(Group):
    """A warehouse, from `wordwh.open`. It holds the file only during a call."""

    def __init__(self, job: Job) -> None:
        super().__init__(job, COMMANDS)
        self.ingest = Ingest(job, COMMANDS)
        self.boards = Boards(job, COMMANDS)
        self.editions = Editions(job, COMMANDS)
        self.wordle = Wordle(job, COMMANDS)
        self.players = Players(job, COMMANDS)
        self.study = Study(job, COMMANDS)

    build = as_method(build.build)
    simulate = as_method(simulation.simulate)
    solve = as_method(solving.solve)
    estimate = as_method(estimates.estimate)
    compare = as_method(comparing.compare)
    dice = as_method(dice.dice)
    sql = as_method(sql.sql)
    export = as_method(export.export)
    chart = as_method(chart.chart)
    views = as_method(views.views)
    status = as_method(status.status)
    use = as_method(defaults.use)
    word = as_method(word.word)
    find = as_method(finding.find)
    learn = as_method(learning.learn)
    report = as_method(report.report)
    serve = as_method(serving.serve)
    check = as_method(upkeep.check)
    drop = as_method(dropping.drop)
    upgrade = as_method(upkeep.upgrade)


def open(
    path: File | None = None, *, wait: float = DEFAULT_WAIT_SECONDS, notify: Notify | None = None
) -> Client:
    """Return a client on a warehouse, which `build` or `ingest` creates if it is not there.

    The default is the file that WORDWH_DB names, or else wordwh.duckdb. A call waits up to `wait`
    seconds for a busy file. `notify` is called with each note, as text, and each `Progress`.
    """
    if not (isinstance(wait, int | float) and wait >= 0):
        raise UsageError(f"`wait` takes a number of seconds from 0 up, not {wait!r}.")
    if notify is not None and not callable(notify):
        raise UsageError("`notify` takes a function, such as print.")
    return Client(Job(warehouse_path(path).absolute(), wait, notify or ignore))


def _commands() -> Iterator[tuple[str, Operation]]:
    for prefix, group in {"": Client, **GROUPS}.items():
        for name, method in vars(group).items():
            if hasattr(method, "__wrapped__"):
                yield f"{prefix} {name}".strip(), method.__wrapped__


GROUPS = {group.__name__.lower(): group for group in Group.__subclasses__() if group is not Client}
# By the words that follow `wordwh` on the command line.
COMMANDS = dict(_commands())
