"""Names and types for a result's columns, where its destination cannot take them as they are."""

from __future__ import annotations

from collections.abc import Sequence, Set
from itertools import count
from typing import TYPE_CHECKING

from wordwh.quoting import quoted

if TYPE_CHECKING:
    from duckdb import DuckDBPyRelation
    from duckdb.sqltypes import DuckDBPyType

# Their values would change or be lost on the way, so they travel as text.
NOT_IN_ARROW = {"bit", "time with time zone", "uhugeint"}
NOT_IN_PARQUET = NOT_IN_ARROW | {"bignum", "geometry", "interval", "union", "variant"}
_NESTED = {"array", "list", "map", "struct", "tuple", "union"}


def unique_names(names: Sequence[str]) -> list[str]:
    """A query may give two columns one name. The second `a` becomes `a_1`, as in DuckDB."""
    unique: list[str] = []
    for name in names:
        others = (f"{name}_{number}" for number in count(1))
        free = (other for other in others if other not in names and other not in unique)
        unique.append(next(free) if name in unique else name)
    return unique


def carried_as(kind: DuckDBPyType, lacking: Set[str]) -> str:
    """Text, if it is one of the types that the destination lacks, or has one inside it."""
    return "VARCHAR" if _has_any(kind, lacking) else str(kind)


def recast(rows: DuckDBPyRelation, names: Sequence[str], types: Sequence[str]) -> DuckDBPyRelation:
    """The columns under these names and types. They are taken by position, as names may repeat."""
    columns = []
    for place, (name, old, new) in enumerate(zip(names, rows.types, types, strict=False), 1):
        cast = "" if new == str(old) else f"::{new}"
        columns.append(f"#{place}{cast} as {quoted(name)}")
    return rows.project(", ".join(columns) or "*")


def _has_any(kind: DuckDBPyType, type_ids: Set[str]) -> bool:
    if kind.id not in _NESTED or kind.id in type_ids:
        return kind.id in type_ids
    inner = [child for _, child in kind.children if not isinstance(child, int | list)]
    return not inner or any(_has_any(child, type_ids) for child in inner)
