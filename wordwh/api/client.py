"""The list of operations. Each is a method here, and thereby a command of the same name."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar, cast

from wordwh.api import serving
from wordwh.api.parameters import Operation, called
from wordwh.api.wording import in_python
from wordwh.boggle import comparing, dice, estimates, simulation, solving
from wordwh.boggle import ingest as boggle_ingest
from wordwh.boggle.made import making, printing
from wordwh.errors import UsageError, UserError
from wordwh.lists import defaults
from wordwh.lists import ingest as lists_ingest
from wordwh.options import File
from wordwh.output.rows import PartialResultError, Rows
from wordwh.overview import build, dropping, status, upkeep, word
from wordwh.querying import chart, export, sql, views
from wordwh.report import report
from wordwh.study import ingest as study_ingest
from wordwh.study import operations as study
from wordwh.vocabulary import finding, glossaries, learning
from wordwh.warehouse.connection import ignore
from wordwh.warehouse.job import Job, Notify, Progress
from wordwh.warehouse.sharing import DEFAULT_WAIT_SECONDS
from wordwh.warehouse_file import warehouse_path
from wordwh.wordle import advice, best, history, openings, ratings, reviewing, strategies
from wordwh.wordle import ingest as wordle_ingest

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result", bound=Rows)


class _Group:
    def __init__(self, job: Job) -> None:
        self._job = job

    def __repr__(self) -> str:
        return f"<wordwh {type(self).__name__} on {self._job.path}>"


def _method(
    operation: Callable[Concatenate[Job, Arguments], Result],
) -> Callable[Concatenate[_Group, Arguments], Result]:
    """The operation as a method, whose messages are worded for Python and whose notes are kept."""

    @wraps(operation)
    def method(self: _Group, /, *arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        notes: list[str] = []

        def notify(event: str | Progress) -> None:
            if isinstance(event, str):
                notes.append(event := in_python(event, COMMANDS, operation))
            self._job.notify(event)

        job = replace(self._job, notify=notify)
        try:
            rows = called(operation, job, arguments, keywords)
        except PartialResultError as error:
            error.rows.notes = notes
            raise PartialResultError(
                in_python(error.marked, COMMANDS, operation), error.rows
            ) from None
        except UserError as error:
            raise UserError(in_python(error.marked, COMMANDS, operation)) from error.__cause__
        job.note(*rows.notes)
        rows.notes = notes
        return cast(Result, rows)

    return method


class Ingest(_Group):
    """Load lists, scores, boards and observations."""

    dictionary = _method(lists_ingest.dictionary)
    wordle = _method(wordle_ingest.wordle)
    history = _method(history.history)
    wordfreq = _method(lists_ingest.wordfreq)
    query = _method(lists_ingest.query)
    boards = _method(boggle_ingest.boards)
    occurrences = _method(boggle_ingest.occurrences)
    definitions = _method(glossaries.definitions)
    prevalence = _method(study_ingest.prevalence)
    observations = _method(study_ingest.observations)


class Boards(_Group):
    """Make Boggle boards to order."""

    make = _method(making.make)
    best = _method(making.best)
    print = _method(printing.print_set)


class Wordle(_Group):
    """Play and measure Wordle."""

    next = _method(advice.next_guess)
    rate = _method(ratings.rate)
    openings = _method(openings.openings)
    strategy = _method(strategies.strategy)
    best = _method(best.best)
    review = _method(reviewing.review)


class Study(_Group):
    """Run the memorisation study."""

    design = _method(study.design)
    kit = _method(study.kit)
    fit = _method(study.fit)
    simulate = _method(study.simulate)
    power = _method(study.power)


class Client(_Group):
    """A warehouse, from `wordwh.open`. It holds the file only during a call."""

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self.ingest = Ingest(job)
        self.boards = Boards(job)
        self.wordle = Wordle(job)
        self.study = Study(job)

    build = _method(build.build)
    simulate = _method(simulation.simulate)
    solve = _method(solving.solve)
    estimate = _method(estimates.estimate)
    compare = _method(comparing.compare)
    dice = _method(dice.dice)
    sql = _method(sql.sql)
    export = _method(export.export)
    chart = _method(chart.chart)
    views = _method(views.views)
    status = _method(status.status)
    use = _method(defaults.use)
    word = _method(word.word)
    find = _method(finding.find)
    learn = _method(learning.learn)
    report = _method(report.report)
    serve = _method(serving.serve)
    check = _method(upkeep.check)
    drop = _method(dropping.drop)
    upgrade = _method(upkeep.upgrade)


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


GROUPS = {group.__name__.lower(): group for group in _Group.__subclasses__() if group is not Client}
# By the words that follow `wordwh` on the command line.
COMMANDS = dict(_commands())
