"""Credits that have to travel with other people's data."""

import re
from collections.abc import Sequence
from pathlib import Path

WORDFREQ = (
    "Zipf scores and language shares are from wordfreq 3.1.1 by Robyn Speer "
    "(doi:10.5281/zenodo.7199437), CC BY-SA 4.0. It draws on Google Books Ngrams, Wikipedia, "
    "OpenSubtitles, the freely available SUBTLEX lists of Marc Brysbaert and colleagues, and "
    "other sources that its README credits. Keep this credit with the data."
)
PREVALENCE = (
    "Word prevalence is from Brysbaert, Mandera, McCormick and Keuleers (2019), Behavior "
    "Research Methods 51(2), 467-479, CC BY-NC-SA 4.0. Keep this credit with the data."
)
_CREDIT_BY_SOURCE = {
    r"^(ingest wordfreq|wordle forecast|wordle par) ": WORDFREQ,
    r"^ingest prevalence ": PREVALENCE,
    r" bundled:scowl ": "SCOWL is copyright Kevin Atkinson and others, under a permissive licence.",
    r" bundled:offensive ": "The offensive words are from the package cuss by Titus Wormer (MIT).",
    r" bundled:wordle": (
        "The Wordle lists are those of Josh Wardle's original game, from the package doddle (MIT)."
    ),
    r" bundled:today-guesses ": "Today's Wordle guesses are from the package nyt-wordle-cli (MIT).",
    r"/enable1\.txt ": "ENABLE is by Alan Beale and M. Cooper, and is in the public domain.",
}
_CREDIT_BY_COLUMN = {
    r"zipf|language_share|language_rank": WORDFREQ,
    r"answer_forecast_v1|probability_ignoring_past": f"The forecast uses wordfreq. {WORDFREQ}",
    r"answer_par_v1": f"Par uses wordfreq. {WORDFREQ}",
    r"word_weights_v1": f"Weights that were loaded from wordfreq are its scores. {WORDFREQ}",
    r"(?<!ingest )prevalence|share_known": PREVALENCE,
}
_LICENCE_BY_CREDIT = {WORDFREQ: "by-sa", PREVALENCE: "by-nc-sa"}


def credits_for(columns: list[str], query: str = "") -> list[str]:
    """The query's text counts too, since it may give a column another name."""
    text = " ".join([*columns, query]).lower()
    return [credit for pattern, credit in _CREDIT_BY_COLUMN.items() if re.search(pattern, text)]


def licences_for(credits: Sequence[str]) -> list[dict[str, str]]:
    """The licences that bind whoever passes the data on, each by its SPDX name and address."""
    return [
        {
            "name": f"CC-{terms.upper()}-4.0",
            "path": f"https://creativecommons.org/licenses/{terms}/4.0/",
        }
        for credit, terms in _LICENCE_BY_CREDIT.items()
        if any(credit in it for it in credits)
    ]


def short_credits(credits: list[str]) -> list[str]:
    """As much of each as fits under a picture."""
    shorter = {
        WORDFREQ: "Word frequencies: wordfreq by Robyn Speer, CC BY-SA 4.0.",
        PREVALENCE: "Word prevalence: Brysbaert et al. (2019), CC BY-NC-SA 4.0.",
    }
    return [shorter.get(credit, credit) for credit in credits]


def is_only_credits(path: Path) -> bool:
    """Whether wordwh wrote this file, so that it may replace or remove it."""
    known = {*_CREDIT_BY_SOURCE.values(), *_CREDIT_BY_COLUMN.values()}
    if not path.is_file() or path.stat().st_size > 2 * len("".join(known)):
        return False
    return set(path.read_text(encoding="utf-8", errors="replace").strip().split("\n\n")) <= known


def credits_for_sources(loads: list[str]) -> list[str]:
    """Each load is its command, source and digest."""
    return [
        credit
        for pattern, credit in _CREDIT_BY_SOURCE.items()
        if any(re.search(pattern, load) for load in loads)
    ]
