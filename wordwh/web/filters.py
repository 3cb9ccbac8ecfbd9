"""A filter that a user has typed for a view, as a condition in SQL."""

import re
from decimal import Decimal
from typing import NamedTuple

from wordwh.errors import UserError
from wordwh.output.cells import cell
from wordwh.quoting import literal
from wordwh.warehouse.connection import Warehouse

TESTS = {
    "is": "{column} = {value}",
    "is not": "{column} is distinct from {value}",
    "at least": "{column} >= {value}",
    "at most": "{column} <= {value}",
    "over": "{column} > {value}",
    "under": "{column} < {value}",
    "contains": "contains({column}::varchar, {text})",
    "starts with": "starts_with({column}::varchar, {text})",
    "ends with": "ends_with({column}::varchar, {text})",
    "is missing": "{column} is null",
    "is present": "{column} is not null",
}
# A table rounds its fractions, so a number copied from it stands for all that round to it.
_ROUNDED_TESTS = {
    "is": "{column} between {low} and {high}",
    "is not": "({column} between {low} and {high}) is not true",
    "at least": "{column} >= {low}",
    "at most": "{column} <= {high}",
    "over": "{column} > {high}",
    "under": "{column} < {low}",
}
# A limit with fewer figures than this, such as 0.05, was chosen and not copied.
_COPIED_FIGURES = 4
_EXAMPLES = {
    "BOOLEAN": "true or false",
    "DATE": "a date such as 2026-01-31",
    "TIMESTAMP": "a time such as 2026-01-31 18:30",
}
_NUMBER_TYPE = re.compile(r"\w*INT(EGER)?|FLOAT|DOUBLE|DECIMAL\([\d, ]+\)")
_NUMBER = re.compile(r"-?([0-9]+\.?[0-9]*|\.[0-9]+)(e[-+]?[0-9]{1,3})?", re.IGNORECASE)


class Filter(NamedTuple):
    column: str
    test: str
    value: str

    @property
    def compares(self) -> bool:
        """Whether its value has to be of the column's type."""
        return "{value}" in TESTS[self.test]


def condition(warehouse: Warehouse, asked: Filter, column: str, type_name: str) -> str:
    """`column` is as SQL names it."""
    value = text = literal(asked.value)
    # As text, 2.5 would be rounded to the column's type before it was compared.
    if _NUMBER_TYPE.fullmatch(type_name) and asked.compares:
        value = asked.value
        if not _NUMBER.fullmatch(value):
            raise UserError(f'{asked.column} needs a number such as 12 or 0.05, not "{value}".')
        if type_name in ("FLOAT", "DOUBLE") and _may_be_rounded(value, asked.test):
            low, high = _rounding_to(Decimal(value))
            return _ROUNDED_TESTS[asked.test].format(column=column, low=low, high=high)
    elif asked.compares and warehouse.value(f"select try_cast({text} as {type_name}) is null"):
        wanted = _EXAMPLES.get(type_name.split()[0], f"a value of the type {type_name}")
        raise UserError(f'{asked.column} needs {wanted}, not "{asked.value}".')
    return TESTS[asked.test].format(column=column, value=value, text=text)


def _may_be_rounded(value: str, test: str) -> bool:
    number = Decimal(value)
    is_as_shown = number != 0 and number == Decimal(cell(value, "double"))
    figures = len(number.normalize().as_tuple().digits)
    return is_as_shown and (test in ("is", "is not") or figures >= _COPIED_FIGURES)


def _rounding_to(number: Decimal) -> tuple[Decimal, Decimal]:
    """The least and the greatest that `cell` shows as this number."""
    last_place = -1 if 10**5 <= abs(number) < 10**15 else number.adjusted() - 5
    half = Decimal(5).scaleb(last_place - 1)
    return number - half, number + half
