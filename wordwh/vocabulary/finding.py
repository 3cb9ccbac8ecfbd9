"""Finding words by pattern, anagram, rack or letters."""

import re
from typing import Annotated

from wordwh.boggle.accents import accents_not_typed
from wordwh.boggle.defaults import DEFAULT_EDITION
from wordwh.boggle.editions import find_edition
from wordwh.bundled import sql_file
from wordwh.errors import UsageError
from wordwh.limits import MAX_WORD_LENGTH
from wordwh.lists.names import chosen_dictionary
from wordwh.lists.stored import list_spelling, unused_letters
from wordwh.mentions import command, flag
from wordwh.options import ListName, Option, Output, RowFormat
from wordwh.output.formats import Part
from wordwh.output.rows import Rows, delivered
from wordwh.spelling import Spelling
from wordwh.text import counted, listed, typed_range
from wordwh.vocabulary.chances import SourceEdition, SourceRun, chance_source, list_of_run
from wordwh.warehouse.job import Job
from wordwh.warehouse.user_sql import interruptibly

TABLE_ROWS = 500
_MACROS = {
    "pattern": "words_matching_v1",
    "anagram": "anagrams_v1",
    "rack": "words_from_v1",
    "only": "_store.words_of_only",
    "has": "_store.words_having",
}
_OF_LENGTH = "select word from words_v1 where list_name = $list and length between $least and $most"


def find(
    job: Job,
    pattern: Annotated[
        str | None, Option("Letters with ?, *, [abc] or [!abc]. Put it in quotes.", "[PATTERN]")
    ] = None,
    *,
    anagram: Annotated[str | None, Option("Use all these tiles; ? is a blank.", "RACK")] = None,
    from_rack: Annotated[
        str | None, Option("Use some of these tiles; ? is a blank.", "RACK", flag="--from")
    ] = None,
    only: Annotated[str | None, Option("No other letters; these may repeat.", "LETTERS")] = None,
    has: Annotated[str | None, Option("Each of these letters, anywhere.", "LETTERS")] = None,
    length: Annotated[str | int | None, Option("Letters: 5, 4-6, or 8- for 8 up.", "A-B")] = None,
    list_name: ListName = None,
    run_name: SourceRun = None,
    edition: SourceEdition = None,
    format: RowFormat = None,
    output: Output = None,
) -> Rows:
    """Find words by pattern, anagram, rack or letters, with their hooks and chances.

    In a pattern, ? is one letter, * is any run of letters, [abc] is one of those and [!abc] any
    other. In a rack, brackets make one tile, such as [qu]. A word must meet every condition that
    is given.

    Example: wordwh find "*ing" --from "retains?" --length 6-8
    """
    asked = {"pattern": pattern, "anagram": anagram, "rack": from_rack, "only": only, "has": has}
    typed = {name: text for name, text in asked.items() if text is not None}
    if not typed and length is None:
        ways = ["a pattern", *map(flag, ("--anagram", "--from", "--only", "--has", "--length"))]
        raise UsageError(f"say what to find: {listed(ways, 'or')}.")
    lengths = {} if length is None else _length_range(str(length))
    with job.reading() as warehouse:
        name = chosen_dictionary(warehouse, list_of_run(warehouse, run_name, list_name))
        source = chance_source(warehouse, name, run_name, edition)
        rules = find_edition(warehouse, source.edition if source else edition or DEFAULT_EDITION)
        spelling = list_spelling(warehouse, name)
        searches, texts = _searches(typed, spelling)
        if lengths:
            searches.append(_OF_LENGTH)
        query = (
            f"create temp table _found as with found as ({' intersect '.join(searches)}) "
            f"from ({sql_file('vocabulary/find')})"
        )
        values = {
            "list": name,
            "run": run_name,
            "edition": edition,
            "points_by_length": [rules.edition.points(it + 1) for it in range(MAX_WORD_LENGTH)],
            "longest_first": from_rack is not None or only is not None,
        }
        count = interruptibly(
            warehouse, lambda: warehouse.value(query, **values, **texts, **lengths)
        )
        parts = [Part(warehouse.driver, warehouse.relation("from _found"))]
        rows = interruptibly(warehouse, lambda: delivered(parts, output, format, TABLE_ROWS, ""))
        accents = accents_not_typed(warehouse, name, typed.values(), has_words=count > 0)
        if not count:
            letters = map(spelling.typed_letters, typed.values())
            rows.notes = [f'No word of "{name}" fits.', *unused_letters(warehouse, name, letters)]
            rows.notes += [*_required_but_barred(has, only, spelling), *accents]
            return rows
    no_chances = (
        f'Points are for edition "{rules.edition.name}". {command("simulate")} adds chances.'
    )
    total = f'{counted(count, "word")} in "{name}". {source or no_chances}'
    rows.notes = [total, *rows.notes, *accents]
    return rows


def _searches(typed: dict[str, str], spelling: Spelling) -> tuple[list[str], dict[str, str]]:
    """A query for each condition, and the texts that they take. SS also matches ß."""
    searches, texts = [], dict[str, str]()
    for kind, text in typed.items():
        # In a pattern's brackets, SS is only a choice of the same letter twice.
        capitals = re.sub(r"S(?=[^\[]*\])", "s", text) if kind == "pattern" else text
        with_sharp_s = spelling.readings(capitals)[1:]
        readings = {f"{kind}_{at}": it for at, it in enumerate([text, *with_sharp_s])}
        calls = (f"from {_MACROS[kind]}($list, ${parameter})" for parameter in readings)
        searches.append(f"({' union '.join(calls)})")
        texts |= readings
    return searches, texts


def _required_but_barred(has: str | None, only: str | None, spelling: Spelling) -> list[str]:
    """A note for someone who gave a Spelling Bee's centre letter to --has alone."""
    if has is None or only is None:
        return []
    barred = sorted(set(spelling.typed_letters(has)) - {*spelling.typed_letters(only), ",", " "})
    if not barred:
        return []
    return [f"Add {listed(barred)} to {flag('--only')}: it must allow what {flag('--has')} needs."]


def _length_range(text: str) -> dict[str, int]:
    if ends := typed_range(text.replace(" ", "")):
        least, most = ends
        most = max(least, MAX_WORD_LENGTH) if most is None else most
        if 1 <= least <= most:
            return {"least": least, "most": most}
    raise UsageError(
        f'{flag("--length")} takes a number of letters or a range, such as 4-6, not "{text}".'
    )
