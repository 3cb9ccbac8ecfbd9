"""The arrays and objects in JSON, and in the source code of a game, as raw tables."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, takewhile
from typing import Any

from wordwh.errors import UserError
from wordwh.sources.dates import counted_as, is_written_date
from wordwh.sources.raw_table import RawTable, cell_text, numbered_rows, shortened
from wordwh.text import is_letters

# An object with more keys than this is a list of its own, and not a record.
MOST_FIELDS = 50

_CODE_NAME = re.compile(r"\.(json|jsonl|ndjson|m?js|ts|py)(\.gz)?($|[?#])", re.IGNORECASE)
_CODE = re.compile(
    r"""\A\s*(?://.*\s*)*+[\[{]\s*["'\[\]{}]|[\w\]] ?=\s*(?:new Set\()?[\[{]\s*["'/\[{]""",
)
_STRING = r"""(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')"""
_SCALAR = rf"(?:{_STRING}|new Date\([^()]*+\)|[\w$.+!-]++)"
_COMMENT = r"(?://.*+|\#.*+|/\*(?s:.{0,2000}?)\*/)"
_GAP = rf"(?:\s++|{_COMMENT})*+"
# An array, set or object, given a pattern for the values in it.
_AROUND = rf"[\[{{]{_GAP}(?:(?:{_SCALAR}\s*+:{_GAP})?+(?:%s){_GAP}(?:,{_GAP}|(?=[\]}}])))*+[\]}}]"
_LITERAL = re.compile(_AROUND % f"{_SCALAR}|{_AROUND % f'{_SCALAR}|{_AROUND % _SCALAR}'}")
_TOKEN = re.compile(rf"{_COMMENT}|([\[\]{{}}]|{_SCALAR})(\s*+:)?")
_ASSIGNED = re.compile(r"""([\w$]+)["']?\s*(?::[\w\s\[\]<>]*=|[:=])[\w\s(.]*$""")
_DATE = re.compile(r"\d+[-/.]\d")
_PUZZLE_FIELDS = ("date", "day", "game", "no", "num", "number", "puzzle", "puzzle_number")
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(['\"]))")


def is_code(origin: str, opening: str) -> bool:
    return bool(opening.strip() and (_CODE_NAME.search(origin) or _CODE.search(opening)))


def raw_tables(origin: str, text: str) -> list[RawTable]:
    try:
        document = parsed(text)
        return [replace(raw, document=document) for raw in _json_tables(document, name="")]
    except (ValueError, RecursionError) as error:
        is_cut_short = text.lstrip()[0] in "[{" and text.rstrip("; \t\n")[-1] not in "]})"
        if not is_cut_short and (found := list(_code_tables(text))):
            return found
        raise UserError(
            f"{origin} is neither whole JSON ({error}) nor code with an array of quoted words. "
            "Fetch it again, or save the words one on each line."
        ) from None


def parsed(text: str) -> Any:
    """One JSON value, or one on each line."""
    lines = text.strip().split("\n")
    if len(lines) > 1 and lines[0].startswith("{") and lines[0].rstrip().endswith("}"):
        return [json.loads(line) for line in lines if line.strip()]
    return json.loads(text)


def _json_tables(value: Any, name: str) -> Iterator[RawTable]:
    if isinstance(value, list):
        yield _raw_table(value, name)
    elif isinstance(value, dict) and (records := _dated_records(value)):
        yield _raw_table(records, name)
    elif isinstance(value, dict):
        fields = value.items() if len(value) <= MOST_FIELDS else ()
        inner = [
            raw
            for key, item in fields
            if _holds_list(key, item) and not _DATE.match(key)
            for raw in _json_tables(item, shortened(key))
        ]
        yield from inner or [_raw_table(_keyed_items(value), name)]


def _dated_records(document: dict[str, Any]) -> list[dict[str, Any]]:
    """The rows of a dated table that is saved by column, as pandas saves one. Else none."""
    if not 1 < len(document) <= MOST_FIELDS:
        return []
    columns = {
        key: list(it.values()) if isinstance(it, dict) and all(map(str.isdigit, it)) else it
        for key, it in document.items()
    }
    lengths = {len(it) if isinstance(it, list) else 0 for it in columns.values()}
    if len(lengths) > 1 or max(lengths) < 2 or any(map(_DATE.match, columns)):
        return []
    dated = [key for key, (first, *_) in columns.items() if _is_date(first) or _is_time(key, first)]
    rows = zip(*columns.values(), strict=True)
    return [dict(zip(columns, row, strict=True)) for row in rows] if len(dated) == 1 else []


def _is_time(key: str, item: Any) -> bool:
    return "date" in key.lower() and counted_as(cell_text(item)) is not None


def _holds_list(key: str, value: Any) -> bool:
    """Whether a field is or wraps a list, as against a word's count or its definitions."""
    if isinstance(value, dict):
        is_named = key.lower() in ("words", "answers", "data", "dictionary")
        if (is_named and "definition" not in value) or len(value) > MOST_FIELDS:
            return True
        value = [item for inner, item in value.items() if inner[:1].isdigit()]
    return isinstance(value, list) and any(
        isinstance(item, dict | list) or is_letters(cell_text(item)) for item in value
    )


def _keyed_items(keyed: dict[str, Any]) -> list[Any]:
    """An object as rows, with its keys as the first column. If they are words, text is left out."""
    if sum(map(is_letters, keyed)) > len(keyed) / 4:
        return [row for word, item in keyed.items() for row in _rows_of_word(word, item)]
    return [
        {"key": key} | item if isinstance(item, dict) else [key, *_cells(item)]
        for key, item in keyed.items()
    ]


def _rows_of_word(word: str, item: Any) -> list[Any]:
    """A word with its number or its dates, or with the fields of its record that date it."""
    if isinstance(item, dict):
        kept = {key: it for key, it in item.items() if _is_date(it) or _is_number(key, it)}
        return [{"word": word} | kept if kept else word]
    if isinstance(item, list) and item and all(map(_is_date, item)):
        return [[word, day] for day in item]
    return [[word, item] if type(item) in (int, float) or _is_date(item) else word]


def _is_number(key: str, item: Any) -> bool:
    return key.lower() in _PUZZLE_FIELDS and cell_text(item).isdecimal()


def _is_date(item: Any) -> bool:
    return isinstance(item, str) and bool(_DATE.match(item) or is_written_date(item))


def _code_tables(text: str) -> Iterator[RawTable]:
    start, numbers = 0, count(1)
    while literal := _LITERAL.search(text, start):
        assigned = _ASSIGNED.search(text, max(literal.start() - 80, 0), literal.start())
        value = _evaluated(iter(_TOKEN.findall(literal[0][1:])))
        if _holds_list(assigned[1] if assigned else "", value):
            number, start = next(numbers), literal.end()
            yield from _json_tables(value, assigned[1] if assigned else f"array{number}")
        else:
            start = literal.start() + 1  # It may have a list inside.


def _evaluated(tokens: Iterator[tuple[str, str]]) -> Any:
    """The array or object whose opening bracket was just read. A variable's value is unknown."""
    keys, values = [], []
    for token, colon in takewhile(lambda it: it[0] not in ("]", "}"), tokens):
        quoted = re.search(_STRING, token)
        text = _unescaped(quoted[0][1:-1]) if quoted else token
        if colon:
            keys.append(text)
        elif token in ("[", "{"):
            values.append(_evaluated(tokens))
        elif token:
            values.append(text if quoted or token[0].isdigit() else None)
    return dict(zip(keys, values, strict=False)) if keys else values


def _unescaped(literal: str) -> str:
    return _ESCAPE.sub(lambda code: code[3] or chr(int(code[1] or code[2], 16)), literal)


def _cells(item: Any) -> list[Any]:
    return item if isinstance(item, list) else [item]


def _raw_table(items: Sequence[Any], name: str) -> RawTable:
    keys = list({key: None for item in items if isinstance(item, dict) for key in item})
    if len(keys) > MOST_FIELDS or (len(keys) == len(items) > 0 and all(map(_DATE.match, keys))):
        # Not records, but one small object for each word or date.
        pairs = (pair for item in items if isinstance(item, dict) for pair in item.items())
        return _raw_table([[key, None if is_letters(key) else it] for key, it in pairs], name)
    header = [shortened(key) for key in keys] or None

    def values(item: Any) -> list[Any]:
        return [item.get(key) for key in keys] if isinstance(item, dict) else _cells(item)

    return RawTable(
        lambda: numbered_rows(map(values, items)), name, "item", header=header, is_plain=True
    )
