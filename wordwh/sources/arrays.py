"""The arrays in JSON, and in the source code of a game, as raw tables."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from wordwh.errors import UserError
from wordwh.sources.raw_table import RawTable, cell_text, numbered_rows, shortened
from wordwh.text import is_letters

# An object with more keys than this is keyed by word, whatever its values are.
MOST_FIELDS = 50

_CODE_NAME = re.compile(r"\.(json|jsonl|ndjson|m?js|ts|py)(\.gz)?($|[?#])", re.IGNORECASE)
_CODE = re.compile(
    r"""\A\s*(?://.*\s*)*+[\[{]\s*["'\[\]{}]|[\w\]] ?=\s*(?:new Set\()?\[\s*["'/]""",
)
_STRING = r"""(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')"""
_COMMENT = r"(?://.*+|\#.*+|/\*(?s:.{0,2000}?)\*/)"
_GAP = rf"(?:\s++|{_COMMENT})*+"
_ARRAY = re.compile(rf"[\[{{]{_GAP}(?:{_STRING}{_GAP}(?:,{_GAP}|(?=[\]}}])))++[\]}}]")
_TOKEN = re.compile(f"{_COMMENT}|({_STRING})")
_ASSIGNED = re.compile(r"""([\w$]+)["']?\s*(?::[\w\s\[\]<>]*=|[:=])[\w\s(.]*$""")
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(['\"]))")


def is_code(origin: str, opening: str) -> bool:
    return bool(opening.strip() and (_CODE_NAME.search(origin) or _CODE.search(opening)))


def raw_tables(origin: str, text: str) -> list[RawTable]:
    try:
        return list(_json_tables(_parsed(text), name=""))
    except (ValueError, RecursionError) as error:
        is_cut_short = text.lstrip()[0] in "[{" and text.rstrip("; \t\n")[-1] not in "]})"
        if not is_cut_short and (found := list(_code_tables(text))):
            return found
        raise UserError(
            f"{origin} is neither whole JSON ({error}) nor code with an array of quoted words. "
            "Fetch it again, or save the words one on each line."
        ) from None


def _parsed(text: str) -> Any:
    """One JSON value, or one on each line."""
    lines = text.strip().split("\n")
    if len(lines) > 1 and lines[0].startswith("{") and lines[0].rstrip().endswith("}"):
        return [json.loads(line) for line in lines if line.strip()]
    return json.loads(text)


def _json_tables(value: Any, name: str) -> Iterator[RawTable]:
    if isinstance(value, list):
        yield _raw_table(value, name)
    elif isinstance(value, dict):
        fields = value.items() if len(value) <= MOST_FIELDS else ()
        inner = [
            raw
            for key, item in fields
            if _holds_list(key, item)
            for raw in _json_tables(item, shortened(key))
        ]
        yield from inner or [_raw_table(list(value), name)]


def _holds_list(key: str, value: Any) -> bool:
    """Whether a field is or wraps a list, as against a word's count or its definitions."""
    if isinstance(value, dict):
        is_named = key.lower() in ("words", "answers", "data", "dictionary")
        return (is_named and "definition" not in value) or len(value) > MOST_FIELDS
    return isinstance(value, list) and any(
        isinstance(item, dict | list) or is_letters(cell_text(item)) for item in value
    )


def _code_tables(text: str) -> Iterator[RawTable]:
    for number, array in enumerate(_ARRAY.finditer(text), 1):
        assigned = _ASSIGNED.search(text, max(array.start() - 80, 0), array.start())
        strings = [_unescaped(token[1:-1]) for token in _TOKEN.findall(array[0]) if token]
        yield _raw_table(strings, assigned[1] if assigned else f"array{number}")


def _unescaped(literal: str) -> str:
    return _ESCAPE.sub(lambda code: code[3] or chr(int(code[1] or code[2], 16)), literal)


def _raw_table(items: Sequence[Any], name: str) -> RawTable:
    keys = list({key: None for item in items if isinstance(item, dict) for key in item})
    if len(keys) > MOST_FIELDS:  # Not records, but one small object for each word.
        items, keys = [key for item in items if isinstance(item, dict) for key in item], []
    header = [shortened(key) for key in keys] or None

    def values(item: Any) -> list[Any]:
        if isinstance(item, dict):
            return [item.get(key) for key in keys]
        return item if isinstance(item, list) else [item]

    return RawTable(
        lambda: numbered_rows(map(values, items)), name, "item", header=header, is_plain=True
    )
