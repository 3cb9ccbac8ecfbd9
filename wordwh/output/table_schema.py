"""DuckDB's types in the terms of Table Schema (specs.frictionlessdata.io/table-schema)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from wordwh.output.cells import FLOAT_TYPES, NUMBER_TYPES
from wordwh.output.columns import NOT_IN_PARQUET, carried_as
from wordwh.output.formats import Part
from wordwh.quoting import quoted

if TYPE_CHECKING:
    from duckdb.sqltypes import DuckDBPyType

_WITH_ZONE = "timestamp with time zone"
# Any other type is a string, as DuckDB spells it.
_TYPES = {
    **dict.fromkeys(NUMBER_TYPES, "integer"),
    **dict.fromkeys([*FLOAT_TYPES, "decimal"], "number"),
    **dict.fromkeys(["list", "array"], "array"),
    **dict.fromkeys(["struct", "map"], "object"),
    **dict.fromkeys(["timestamp", "timestamp_s", "timestamp_ms", "timestamp_ns"], "datetime"),
    _WITH_ZONE: "datetime",
    "boolean": "boolean",
    "date": "date",
    "time": "time",
}


def csv_field(kind: DuckDBPyType) -> dict[str, Any]:
    return {"type": _TYPES.get(kind.id, "string")}


def parquet_field(kind: DuckDBPyType) -> dict[str, Any]:
    """Parquet has its own types and NULLs, but the standard's validator reads it through pandas.

    There a NULL turns into NaN or NaT, and a list into a NumPy array, which it takes for no array.
    """
    if carried_as(kind, NOT_IN_PARQUET) == "VARCHAR" or kind.id == "enum":
        return {"type": "string"}
    name = _TYPES.get(kind.id, "any")
    if name in ("integer", "number", "datetime"):
        return {"type": name, "missingValues": ["NaT" if name == "datetime" else "nan"]}
    return {"type": "any" if name in ("array", "object") else name}


def in_standard_spelling(part: Part) -> Part:
    """For CSV: moments as ISO 8601 has them, and lists and structs as JSON."""
    columns = zip(map(quoted, part.rows.columns), part.rows.types, strict=True)
    spelt = ", ".join(f"{_spelt(name, kind.id)} as {name}" for name, kind in columns)
    return part._replace(rows=part.rows.project(spelt))


def _spelt(value: str, type_id: str) -> str:
    if type_id == _WITH_ZONE:
        return f"{_spelt(f'make_timestamp(epoch_us({value}))', 'timestamp')} || 'Z'"
    if _TYPES.get(type_id) == "datetime":
        return f"replace({value}::varchar, ' ', 'T')"
    if _TYPES.get(type_id) in ("array", "object"):
        return f"to_json({value})"
    return value
