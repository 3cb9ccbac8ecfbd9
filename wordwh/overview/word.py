"""All that the views say about a word, one fact to a row."""

from collections.abc import Iterator
from typing import Annotated, Any

from wordwh.bundled import sql_file
from wordwh.lists.names import DICTIONARY_KINDS, chosen_list, list_names
from wordwh.lists.stored import stored_spellings
from wordwh.mentions import command
from wordwh.options import Option, list_option, run_option
from wordwh.output.credits import credits_for
from wordwh.output.rows import Rows, typed_rows
from wordwh.vocabulary.chances import list_of_run
from wordwh.vocabulary.relatives import definitions, relatives, suggestions
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job

_COLUMNS: dict[str, type] = {"word": str, "source": str, "fact": str}
_COLUMNS |= {"value": float, "low": float, "high": float, "note": str}


def word(
    job: Job,
    *words: Annotated[str, Option("The words to look up.", "WORD...")],
    list_name: Annotated[str | None, list_option("Only this list, and its runs.")] = None,
    run_name: Annotated[str | None, run_option("Only this run.")] = None,
) -> Rows:
    """Show all that the warehouse knows of a word.

    For text that is in no list, it offers anagrams and near spellings.

    Example: wordwh word toea
    """
    rows: list[tuple[Any, ...]] = []
    notes: list[str] = []
    with job.reading() as warehouse:
        only = list_of_run(warehouse, run_name, list_name)
        lists = list_names(warehouse) if only is None else [chosen_list(warehouse, only)]
        dictionaries = list_names(warehouse, DICTIONARY_KINDS)
        meant = {it: text for text in words for it in stored_spellings(warehouse, text, lists)}
        for each, text in meant.items():
            places = warehouse.rows(
                sql_file("overview/word_places"), word=each, run=run_name, lists=lists
            )
            facts = list(_facts(warehouse, each, lists, places))
            holding = [name for name in lists if any(it.source == f"list {name}" for it in facts)]
            # A Wordle list has no hooks, and repeats a dictionary's anagrams.
            searched = [it for it in holding or lists if it in dictionaries] or holding or lists
            if holding:
                facts += [it for name in searched for it in relatives(warehouse, name, each)]
                notes += _too_short(each, places)
            else:
                notes += [_unknown(each, only), *suggestions(warehouse, searched, text.strip())]
            facts += definitions(warehouse, searched if holding else [], each)
            sources = [fact.source for fact in facts]
            rows += [(each, *it) for it in sorted(facts, key=lambda it: sources.index(it.source))]
    result = typed_rows(_COLUMNS, rows, *notes)
    result.credits = credits_for([fact for _, _, fact, *_ in rows])
    return result


def _facts(warehouse: Warehouse, word: str, lists: list[str], places: list[Any]) -> Iterator[Any]:
    """Views that rank a whole list are asked for one run or game at a time, which is far faster."""

    def facts(query: str, **parameters: Any) -> list[Any]:
        return warehouse.rows(sql_file(query), word=word, **parameters)

    yield from facts("lists/word_facts", lists=lists)
    for run in (it.name for it in places if it.kind == "run"):
        yield from facts("boggle/word_chances", run=run) + facts("boggle/word_rank", run=run)
    yield from facts("boggle/word_estimates", lists=lists)
    for answers in (it.name for it in places if it.kind == "answers"):
        yield from facts("wordle/word_rating", answers=answers)
    yield from facts("wordle/word_information", lists=lists)
    if warehouse.row("select 1 from _store.wordle_strategies where opener = $word", word=word):
        yield from facts("wordle/word_strategies", lists=lists)
    yield from facts("study/word_prevalence")


def _too_short(word: str, places: list[Any]) -> list[str]:
    return [
        f'{word} is below the {it.min_length}-letter minimum of run "{it.name}".'
        for it in places
        if it.kind == "run" and it.is_too_short
    ]


def _unknown(word: str, list_name: str | None) -> str:
    where = "any list" if list_name is None else f'the list "{list_name}"'
    return f"{word} is not in {where}. {command('estimate', word)} gives its chance on a board."
