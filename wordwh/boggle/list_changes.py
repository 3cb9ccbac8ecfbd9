"""The words that one list adds to another or removes, and what they are worth on a board."""

from wordwh.boggle.defaults import DEFAULT_SEED
from wordwh.boggle.editions import dice_notes, find_dice
from wordwh.boggle.estimates import DEFAULT_PRECISION, Plan, unstored_estimates
from wordwh.bundled import sql_file
from wordwh.lists.names import chosen_list, list_size
from wordwh.mentions import flag
from wordwh.options import File
from wordwh.output.formats import Part
from wordwh.output.rows import Rows, delivered
from wordwh.parallel.workers import open_workers
from wordwh.text import counted
from wordwh.warehouse.job import Job

_WORTH = "select coalesce(sum(opportunity), 0) from planted_probability_v1 where list_name = $name"


def list_changes(job: Job, a: str, b: str, edition: File, top: int | None) -> Rows:
    """Each word's chance is estimated afresh, so neither list needs a run."""
    with job.reading() as warehouse:
        a, b = chosen_list(warehouse, a), chosen_list(warehouse, b)
        old, new = (
            Plan(name, find_dice(warehouse, edition, name), DEFAULT_SEED, DEFAULT_PRECISION)
            for name in (a, b)
        )
        removed = warehouse.column(sql_file("boggle/words_only_in"), name=a, other=b)
        added = warehouse.column(sql_file("boggle/words_only_in"), name=b, other=a)
        size = list_size(warehouse, a)
        job.note(*dice_notes(warehouse, new.edition, b))
    spelling = new.edition.edition.spelling
    if old.edition.edition.spelling != spelling:
        job.note(
            "The lists were loaded with different spelling rules, such as "
            f"{flag('--language')} or {flag('--fold-accents')}, so one word may be stored in two "
            "ways, and count as both removed and added."
        )
    elif respelt := set(map(spelling.letters, removed)) & set(map(spelling.letters, added)):
        example = next(word for word in added if spelling.letters(word) in respelt)
        removed = [word for word in removed if spelling.letters(word) not in respelt]
        added = [word for word in added if spelling.letters(word) not in respelt]
        job.note(
            f'Left out {counted(len(respelt), "word")} that "{b}" only writes another way, with '
            f"the same letters, such as {example}."
        )
    with (
        open_workers(None, None) as pool,
        unstored_estimates(job, [(old, removed), (new, added)], pool) as copy,
    ):
        query, count = sql_file("boggle/list_changes"), len(added) + len(removed)
        changes = copy.relation(query, b=b, top=top or count)
        rows = delivered([Part(copy.driver, changes)], None, None, count, "")
        lost, gained = (copy.value(_WORTH, name=name) for name in (a, b))
    if not count:
        rows.notes = [f'"{a}" and "{b}" have the same {counted(size, "word")}.']
        return rows
    rows.notes = [
        f'"{b}" adds {counted(len(added), "word")} to the {size:,} of "{a}", and removes '
        f"{len(removed):,}. On an average board, the added words offer {gained:,.3f} points, and "
        f"the removed ones offered {lost:,.3f}.",
        "A word's opportunity is its points times its chance on a board of the edition "
        f'"{new.edition.edition.name}", which is estimated to a standard error of about '
        f"{DEFAULT_PRECISION:.0%}.",
    ]
    return rows
