"""Storing wordfreq's scores for a list's own words."""

import gzip
from collections import Counter, defaultdict
from collections.abc import Callable
from math import log10
from pathlib import Path
from typing import Any, cast

from wordwh.digests import file_sha256
from wordwh.errors import UserError
from wordwh.lists.stored import list_spelling, list_words
from wordwh.spelling import Spelling
from wordwh.text import is_letters
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.provenance import record_load

# The codes that wordfreq files these languages under.
_FILED_UNDER = {"bs": "sh", "hr": "sh", "sr": "sh", "no": "nb", "tl": "fil"}
# The first release missed some words of these languages, so their scores are worked out again.
_CHECKED_AGAIN = ("uk", "zh")

# Bucket i holds the words whose frequency is i hundredths of a power of ten below 1.
Buckets = list[list[str]]


class NoScoresError(UserError):
    """wordfreq does not have the language."""


def is_scored(warehouse: Warehouse, list_name: str) -> bool:
    sql = "select 1 from _store.list_scorings where list_name = $name"
    return warehouse.row(sql, name=list_name) is not None


def store_scores(warehouse: Warehouse, list_name: str) -> bool:
    """Score a list in its own language, and say whether that changed anything."""
    from importlib.metadata import version

    spelling = list_spelling(warehouse, list_name)
    was_scored = is_scored(warehouse, list_name)
    if was_scored and spelling.primary_language not in _CHECKED_AGAIN:
        return False
    code, file, buckets = _frequency_list(list_name, spelling)
    scores = _scores(buckets, spelling, list_words(warehouse, list_name))
    letters = _letter_shares(buckets)
    query = "select word_id, zipf from _store.list_scores where list_name = $name"
    if was_scored and dict(warehouse.rows(query, name=list_name)) == scores:
        return False
    with warehouse.transaction():
        for table in ("list_scorings", "list_scores", "list_language_letters"):
            warehouse.execute(f"delete from _store.{table} where list_name = $name", name=list_name)
        load_number = record_load(
            warehouse,
            command="ingest wordfreq",
            target=list_name,
            source=f"wordfreq {version('wordfreq')}",
            sha256=file_sha256(file),
            parameters={"language": code, "fold_accents": spelling.fold_accents},
        )
        warehouse.insert_row("list_scorings", list_name=list_name, load_number=load_number)
        for table, columns in {
            "list_scores": {"word_id": list(scores), "zipf": list(scores.values())},
            "list_language_letters": {"letter": list(letters), "share": list(letters.values())},
        }.items():
            warehouse.insert(table, columns, list_name=list_name)
    return True


def word_zipfs(list_name: str, spelling: Spelling, words: list[str]) -> dict[int, float]:
    """For a list that is not stored yet: each listed word's score, by its place among the words."""
    return _scores(_frequency_list(list_name, spelling)[2], spelling, words)


def _frequency_list(list_name: str, spelling: Spelling) -> tuple[str, Path, Buckets]:
    """wordfreq's code for the list's language, its file, and its words, folded if the list is."""
    import wordfreq

    primary = spelling.primary_language
    code, files = _FILED_UNDER.get(primary, primary), wordfreq.available_languages()
    # wordfreq itself would fall back to another language, with only a warning.
    if code not in files:
        raise NoScoresError(
            f'wordfreq has no scores for "{spelling.language}", the language of "{list_name}". '
            f"It has: {', '.join(sorted(files))}."
        )
    buckets = wordfreq.get_frequency_list(code)
    if spelling.fold_accents or primary == "fa":  # Persian is stored without its non-joiners.
        buckets = [[spelling.stored(word).replace("ʼ", "'") for word in it] for it in buckets]
    return code, Path(files[code]), buckets


def _scores(buckets: Buckets, spelling: Spelling, words: list[str]) -> dict[int, float]:
    zipfs, forms = _zipfs(buckets), map(_look_up_form(spelling.primary_language), words)
    return {word_id: zipfs[form] for word_id, form in enumerate(forms) if form in zipfs}


def _look_up_form(language: str) -> Callable[[str], str]:
    """A word as wordfreq's own look-up writes it, short of cutting it into several words."""
    from ftfy.fixes import uncurl_quotes
    from wordfreq.language_info import get_language_info
    from wordfreq.preprocess import preprocess_text

    code = cast(Any, language)  # Annotated as a langcodes.Language, but wordfreq passes codes.
    is_chinese = get_language_info(code)["lookup_transliteration"] == "zh-Hans"
    simplified = _simplified_characters() if is_chinese else {}

    def form(word: str) -> str:
        word = preprocess_text(word, code)
        return word if word.isascii() else uncurl_quotes(word.translate(simplified))

    return form


def _simplified_characters() -> dict[int, str]:
    """The table of wordfreq.chinese, which cannot be imported without the word splitter jieba."""
    import msgpack
    from wordfreq.util import data_path

    with gzip.open(data_path("_chinese_mapping.msgpack.gz")) as file:
        return dict(msgpack.load(file, strict_map_key=False))


def _zipfs(buckets: Buckets) -> dict[str, float]:
    zipfs: dict[str, float] = {}
    merged = set()
    for index, bucket in enumerate(buckets):
        zipf = (900 - index) / 100
        for word in bucket:
            # Once folded, côte, côté and cote are one word, as common as the three together.
            if word in zipfs:
                zipfs[word] = log10(10 ** zipfs[word] + 10**zipf)
                merged.add(word)
            else:
                zipfs[word] = zipf
    zipfs.update({word: round(zipfs[word], 2) for word in merged})
    return zipfs


def _letter_shares(buckets: Buckets) -> dict[str, float]:
    weights: defaultdict[str, float] = defaultdict(float)
    for index, bucket in enumerate(buckets):
        for letter, count in Counter("".join(bucket)).items():
            if is_letters("a" + letter):
                weights[letter] += count * 10 ** (-index / 100)
    total = sum(weights.values())
    return {letter: weight / total for letter, weight in weights.items()}
