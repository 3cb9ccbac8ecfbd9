"""Every word's probability, by planting it on random boards."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, Any, NamedTuple

from wordwh.boggle.defaults import DEFAULT_EDITION, DEFAULT_SEED
from wordwh.boggle.editions import (
    EditionName,
    FoundEdition,
    dice_notes,
    find_dice,
    find_edition,
    insert_edition,
    store_edition,
)
from wordwh.boggle.runs import OUTDATED
from wordwh.bundled import sql_file
from wordwh.errors import UserError
from wordwh.lists.names import chosen_dictionary, only_dictionary
from wordwh.lists.stored import as_listed, list_words, refuse_if_changed, unused_letters
from wordwh.mentions import flag
from wordwh.options import ListName, Option, Replace, Scheduler, Seed, WorkerCount
from wordwh.output.rows import Rows, rows_of
from wordwh.parallel.workers import Workers, open_workers
from wordwh.text import counted, typed_word
from wordwh.warehouse.connection import Warehouse, as_columns, ignore
from wordwh.warehouse.dependencies import Stored, delete
from wordwh.warehouse.job import Job
from wordwh.warehouse.opening import empty_copy
from wordwh.warehouse.provenance import record_load_from_list

DEFAULT_PRECISION = 0.01
TASK_WORDS = 500
# Each load records it. Raise it when a better estimator changes the digits for a seed.
METHOD = 2


class Plan(NamedTuple):
    list_name: str
    edition: FoundEdition
    seed: int
    relative_error: float

    @property
    def key(self) -> dict[str, str]:
        return {"list_name": self.list_name, "edition": self.edition.edition.name}

    @property
    def settings(self) -> dict[str, float]:
        return {"seed": self.seed, "relative_error": self.relative_error}


def estimate(
    job: Job,
    *words: Annotated[str, Option("Answer for these alone, and store nothing.", "[WORD...]")],
    list_name: ListName = None,
    edition: EditionName = DEFAULT_EDITION,
    precision: Annotated[
        float, Option("The relative standard error wanted.", "SHARE", 0.0001, 0.5)
    ] = DEFAULT_PRECISION,
    seed: Seed = DEFAULT_SEED,
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
    replace: Replace = False,
) -> Rows:
    """Estimate how likely a word is to be on a board, however rare it is.

    With no words, it fills planted_probability_v1 for the whole list.

    Example: wordwh estimate toea inconsequentially fork
    """
    with (job.reading if words else job.writing)() as warehouse:
        chosen = (only_dictionary if words else chosen_dictionary)(warehouse, list_name)
        plan = Plan(chosen or "", find_dice(warehouse, edition, chosen), seed, precision)
        if chosen:
            typed = [word for text in words for word in as_listed(warehouse, chosen, text)]
            if typed:
                letters = map(plan.edition.edition.spelling.letters, typed)
                job.note(*unused_letters(warehouse, chosen, letters))
            job.note(*dice_notes(warehouse, plan.edition, chosen))
        else:
            typed = [typed_word(text) for text in words]
        if not words and _is_stored(warehouse, plan, replace=replace):
            job.note("That estimate is already stored. Nothing changed.")
            return _summary(warehouse, plan)
        wanted = typed or list_words(warehouse, plan.list_name)
    with open_workers(workers, scheduler) as pool:
        if words:
            with unstored_estimates(job, [(plan, wanted)], pool) as copy:
                return _typed_rows(copy)
        advance = job.progress("Words", len(wanted))
        estimates = _estimated(plan, wanted, pool, TASK_WORDS, advance)
    with job.resuming() as warehouse, warehouse.transaction():
        refuse_if_changed(warehouse, plan.list_name, wanted)
        if not _is_stored(warehouse, plan, replace=replace):
            _store(warehouse, plan, estimates)
        return _summary(warehouse, plan)


def stored_estimate(list_name: str, edition: str) -> Stored:
    description = f'the estimate for "{list_name}" with edition "{edition}"'
    return Stored("estimate", list_name, edition, description)


def _is_stored(warehouse: Warehouse, plan: Plan, *, replace: bool) -> bool:
    """Whether this very estimate is stored. A different one is refused, unless `replace`."""
    query = "from _store.estimates where list_name = $list_name and edition = $edition"
    if (old := warehouse.row(query, **plan.key)) is None:
        return False
    query = "from _store.outdated_boggle where kind = 'estimate' and [name, edition] = $key"
    is_outdated = warehouse.row(query, key=[old.list_name, old.edition]) is not None
    has_same_dice = find_edition(warehouse, old.edition).has_dice_of(plan.edition)
    is_asked_for = (old.seed, old.relative_error) == (plan.seed, plan.relative_error)
    query = "select parameters ->> 'method' from _store.loads where load_number = $number"
    is_renewed = replace and warehouse.value(query, number=old.load_number) != str(METHOD)
    if has_same_dice and is_asked_for and not (is_outdated or is_renewed):
        return True
    if not replace:
        settings = f"{flag('--seed', old.seed)} {flag('--precision', old.relative_error)}"
        made_with = settings if has_same_dice else "another edition of that name"
        made = OUTDATED if is_outdated else f"made with {made_with}"
        raise UserError(
            f"{stored_estimate(**plan.key)} exists, {made}. Add {flag('--replace')} to redo it."
        )
    return False


def _estimated(
    plan: Plan,
    words: Sequence[str],
    workers: Workers,
    task_words: int,
    advance: Callable[[int], object],
) -> dict[str, Any]:
    """The columns of `_store.estimate_words`, as Arrow, which takes far less memory."""
    import pyarrow as pa

    from wordwh.boggle.engine.planted import Planter

    planter = workers.prepare(Planter, plan.edition.edition)
    tasks = (
        (planter, words[start : start + task_words], plan.seed, plan.relative_error)
        for start in range(0, len(words), task_words)
    )
    parts = []
    for batch in workers.results(Planter.estimates, tasks):
        parts.append(pa.table(as_columns(batch)))
        advance(len(batch))
    table = pa.concat_tables(parts, promote_options="default").combine_chunks()
    return {"word_id": range(len(words))} | {name: table[name] for name in table.column_names}


def _store(warehouse: Warehouse, plan: Plan, estimates: dict[str, Any]) -> None:
    delete(warehouse, stored_estimate(**plan.key))
    store_edition(warehouse, plan.edition)
    load_number = record_load_from_list(
        warehouse,
        command="estimate",
        target=plan.list_name,
        list_name=plan.list_name,
        parameters={**plan.edition.parameters, **plan.settings, "method": METHOD},
    )
    _insert(warehouse, plan, estimates, load_number)


def _insert(warehouse: Warehouse, plan: Plan, estimates: dict[str, Any], load: int) -> None:
    warehouse.insert_row("estimates", **plan.key, **plan.settings, load_number=load)
    warehouse.insert("estimate_words", estimates, **plan.key)


@contextmanager
def unstored_estimates(
    job: Job, wanted: Sequence[tuple[Plan, list[str]]], workers: Workers
) -> Iterator[Warehouse]:
    """A warehouse in memory whose planted views have just these words. The plans share dice."""
    total = sum(len(words) for _, words in wanted)
    # A few typed words are shared among the workers one by one, with no progress to show.
    is_few = total <= TASK_WORDS
    task_words, advance = (1, ignore) if is_few else (TASK_WORDS, job.progress("Words", total))
    found = [
        (plan, words, _estimated(plan, words, workers, task_words, advance))
        for plan, words in wanted
        if words
    ]
    with job.reading() as warehouse, empty_copy(warehouse, "planted_interval_v1") as copy:
        for table in ("lists", "loads"):  # They hold the spelling rules, which decide lengths.
            stored = warehouse.relation(f"from _store.{table}").to_arrow_table()
            copy.insert(table, dict(zip(stored.column_names, stored.columns, strict=True)))
        insert_edition(copy, wanted[0][0].edition)
        for plan, words, estimates in found:
            numbered = {"word_id": range(len(words)), "word": words}
            copy.insert("list_words", numbered, list_name=plan.list_name)
            _insert(copy, plan, estimates, load=0)
        yield copy


def _typed_rows(copy: Warehouse) -> Rows:
    query = sql_file("boggle/typed_estimates")
    impossible = [it for it in copy.rows(query) if not it.is_possible]
    notes = (f"{it.word} is impossible: {it.why_impossible}." for it in impossible)
    return rows_of(copy.relation(query), *notes)


def _summary(warehouse: Warehouse, plan: Plan) -> Rows:
    query = sql_file("boggle/estimate_summary")
    it = warehouse.row(query, **plan.key)
    notes = [
        f'{it.possible_count:,} of the {it.word_count:,} words of "{it.list_name}" are possible.'
    ]
    if (median := it.median_relative_error) is not None:
        worst = it.worst_relative_error
        notes.append(f"Relative standard error: median {median:.2%}, worst {worst:.2%}.")
    if it.unknown_count:
        notes.append(
            f"No planting succeeded for {counted(it.unknown_count, 'word')}, left as NULL."
        )
    if reasons := warehouse.rows(sql_file("boggle/why_impossible"), **plan.key):
        notes.append("The commonest reasons why a word is impossible (why_impossible has all):")
        notes += [f"{count:>9,}  {why}, as in {word}" for count, word, why in reasons]
    return rows_of(warehouse.relation(query, **plan.key), *notes)
