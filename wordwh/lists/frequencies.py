"""Storing wordfreq's scores for a list's own words."""

from collections import Counter, defaultdict
from importlib.metadata import version
from math import log10
from pathlib import Path
from typing import Any, cast

from wordwh.errors import UserError
from wordwh.files import file_sha256
from wordwh.lists.stored import list_spelling, list_words
from wordwh.text import is_letters
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.provenance import record_load

# The codes that wordfreq files these languages under.
_FILED_UNDER = {"bs": "sh", "hr": "sh", "sr": "sh", "no": "nb", "tl": "fil"}

# Bucket i holds the words whose frequency is i hundredths of a power of ten below 1.
Buckets = list[list[str]]


class NoScoresError(UserError):
    """wordfreq does not have the language."""


def is_scored(warehouse: Warehouse, list_name: str) -> bool:
    sql = "select 1 from _store.list_scorings where list_name = $name"
    return warehouse.row(sql, name=list_name) is not None


def score_counts(warehouse: Warehouse, list_name: str) -> tuple[int, int]:
    """How many of a scored list's words have a score, and how many have none."""
    query = "select count(zipf), count_if(is_unlisted) from words_v1 where list_name = $name"
    listed, unlisted = warehouse.row(query, name=list_name)
    return listed, unlisted


def store_scores(warehouse: Warehouse, list_name: str) -> bool:
    """Score a list in its own language, and say whether that changed anything."""
    if is_scored(warehouse, list_name):
        return False
    import wordfreq
    from wordfreq.preprocess import preprocess_text

    spelling = list_spelling(warehouse, list_name)
    language, primary = spelling.language, spelling.primary_language
    is_folded = spelling.fold_accents
    code, files = _FILED_UNDER.get(primary, primary), wordfreq.available_languages()
    # wordfreq itself would fall back to another language, with only a warning.
    if code not in files:
        raise NoScoresError(
            f'wordfreq has no scores for "{language}", the language of "{list_name}". '
            f"It has: {', '.join(sorted(files))}."
        )
    buckets = wordfreq.get_frequency_list(code)
    if is_folded:
        buckets = [list(map(spelling.stored, bucket)) for bucket in buckets]
    zipfs, letters = _zipfs(buckets), _letter_shares(buckets)
    # Annotated as a langcodes.Language, but wordfreq itself passes codes.
    words = (preprocess_text(word, cast(Any, primary)) for word in list_words(warehouse, list_name))
    scores = {word_id: zipfs[word] for word_id, word in enumerate(words) if word in zipfs}
    with warehouse.transaction():
        load_number = record_load(
            warehouse,
            command="ingest wordfreq",
            target=list_name,
            source=f"wordfreq {version('wordfreq')}",
            sha256=file_sha256(Path(files[code])),
            parameters={"language": code, "fold_accents": is_folded},
        )
        warehouse.insert_row("list_scorings", list_name=list_name, load_number=load_number)
        for table, columns in {
            "list_scores": {"word_id": list(scores), "zipf": list(scores.values())},
            "list_language_letters": {"letter": list(letters), "share": list(letters.values())},
        }.items():
            warehouse.insert(table, columns, list_name=list_name)
    return True


def _zipfs(buckets: Buckets) -> dict[str, float]:
    zipfs: dict[str, float] = {}
    for index, bucket in enumerate(buckets):
        zipf = (900 - index) / 100
        for word in bucket:
            # Once folded, côte, côté and cote are one word, as common as the three together.
            zipfs[word] = log10(10 ** zipfs[word] + 10**zipf) if word in zipfs else zipf
    return {word: round(zipf, 2) for word, zipf in zipfs.items()}


def _letter_shares(buckets: Buckets) -> dict[str, float]:
    weights: defaultdict[str, float] = defaultdict(float)
    for index, bucket in enumerate(buckets):
        for letter, count in Counter("".join(bucket)).items():
            if is_letters("a" + letter):
                weights[letter] += count * 10 ** (-index / 100)
    total = sum(weights.values())
    return {letter: weight / total for letter, weight in weights.items()}
