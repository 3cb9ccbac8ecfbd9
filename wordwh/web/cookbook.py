"""The cookbook's recipes, read from its page in the manual."""

import re
from functools import cache

from wordwh.bundled import COOKBOOK
from wordwh.mentions import command
from wordwh.quoting import literal
from wordwh.web.holdings import Holdings

_RECIPE = re.compile(r"^### ([^\n]+)\n(?:(?!^#).)*?^```sql\n(.*?)\n```", re.MULTILINE | re.DOTALL)
# The names that `wordwh build` makes, which the manual's examples use.
_BUILT_RUN, _BUILT_LIST = "scowl-new-20161126", "scowl"
_LONG_WORDS = "select word from words_v1 where list_name = 'scowl' and word like 'inter%'"
# Each list and run that a recipe names, and the commands that make it.
MADE_BY = {
    _BUILT_RUN: [command("build")],
    _BUILT_LIST: [command("build")],
    "wordle": [command("ingest wordle")],
    "wordle_guesses": [command("ingest wordle")],
    "scowl-new-1": [command("simulate", seed=1, totals_only=True)],
    "scowl-classic-2": [command("simulate", edition="classic", seed=2, totals_only=True)],
    "long": [command("ingest query", "long", _LONG_WORDS), command("estimate", list="long")],
    "history_game": [
        command("ingest history", "past-answers.csv", game="wordle"),
        command("wordle strategy", "salet", "crane", "slate", "trace", list="history_game"),
    ],
}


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


def on_missing_names(query: str, holdings: Holdings) -> list[str]:
    """Notes for the manual's lists and runs that the query names and this warehouse lacks."""
    # After `word =`, 'long' is only a word.
    named = re.findall(r"'([\w-]+)'", re.sub(r"\bword\s*(=\s*'[^']*'|in\s*\('.*?\))", "", query))
    return [
        f'This warehouse has no list or run "{name}". To make it, run {" and then ".join(steps)}.'
        for name, steps in MADE_BY.items()
        if name in named and name not in (*holdings.lists, *holdings.runs)
    ]
