"""A value as a table shows it, on a terminal, in a notebook or on a page."""

FLOAT_TYPES = {"float", "double"}
NUMBER_TYPES = FLOAT_TYPES | {
    "decimal",
    *(sign + size for sign in ("", "u") for size in ("tinyint", "smallint", "integer")),
    *(sign + size for sign in ("", "u") for size in ("bigint", "hugeint")),
}


def cell(text: str, type_id: str) -> str:
    """`text` is the value as DuckDB writes it. A float is cut to six figures, or one decimal."""
    if type_id not in FLOAT_TYPES:
        return text
    number = float(text)
    return f"{number:.1f}".removesuffix(".0") if 1e5 <= abs(number) < 1e15 else f"{number:.6g}"
