"""The cookbook's recipes, read from its page in the manual."""

import re
from functools import cache

from wordwh.bundled import COOKBOOK
from wordwh.quoting import literal
from wordwh.web.holdings import Holdings

_RECIPE = re.compile(r"^### ([^\n]+)\n(?:(?!^#).)*?^```sql\n(.*?)\n```", re.MULTILINE | re.DOTALL)
# The names that `wordwh build` makes, which the manual's examples use.
_BUILT_RUN, _BUILT_LIST = "scowl-new-20161126", "scowl"


@cache
def recipes() -> list[tuple[str, str]]:
    """Each question, with its SQL."""
    return _RECIPE.findall(COOKBOOK.read_text(encoding="utf-8"))


def fitted(query: str, holdings: Holdings) -> str:
    """An example with this warehouse's own run and list, where it lacks those of the manual."""
    for name, known in ((_BUILT_RUN, holdings.runs), (_BUILT_LIST, holdings.dictionaries)):
        if known and name not in known:
            query = query.replace(literal(name), literal(next(iter(known))))
    return query
