"""A Wordle game's two lists: its answers, perhaps weighted, and its legal guesses."""

import re
import unicodedata
from collections import Counter
from dataclasses import replace as changed

from wordwh.errors import UserError, some_of
from wordwh.lists.frequencies import word_zipfs
from wordwh.lists.stored import (
    NewList,
    is_stored,
    list_words,
    make_room,
    store_list,
    words_digest,
)
from wordwh.mentions import command, flag
from wordwh.sources.words import WordEntries
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.provenance import checked_name


def wordle_lists(answers: NewList, others: NewList | None) -> tuple[NewList, NewList]:
    """The answers, and every legal guess: the answers and any others."""
    length, length_of = _usual_length(answers), answers.spelling.length
    given = others or changed(answers, entries=WordEntries([], [], 0, []))
    for each in (answers, given):
        if odd := [word for word in each.entries.words if length_of(word) != length]:
            origin = "the query" if each.kind == "query" else each.source
            remedy = (
                f"Keep one length, as with `where length(word) = {length}`."
                if each.kind == "query"
                else f"Correct the file, or load it with {command('ingest dictionary')} and pick "
                f"one length with {command('ingest query')}."
            )
            raise UserError(
                f"a Wordle list has one word length, and most answers have {length} letters, but "
                f"{origin} has {counted(len(odd), 'word')} of other lengths: {some_of(odd)}. "
                + " ".join(filter(None, [marks_note(each), remedy]))
            )
    words = sorted({*answers.entries.words, *given.entries.words})
    guesses = changed(
        given,
        name=checked_name(f"{answers.name}_guesses"),
        kind="wordle_guesses",
        entries=changed(given.entries, words=words),
        weights=None,
        parameters={
            **{name: it for name, it in given.parameters.items() if name != "weights"},
            "answers": answers.source,
            "answers_sha256": answers.sha256,
        },
    )
    possible = _without_zero_weights(answers)
    return changed(possible, kind="wordle_answers", guesses_list_name=guesses.name), guesses


def loaded_guesses(warehouse: Warehouse, list_name: str, answers: NewList) -> NewList:
    """A stored list's words of the answers' length, spelt as the answers are."""
    listed, length = list_words(warehouse, list_name), _usual_length(answers)
    spelt = list(map(answers.spelling.stored, listed))
    fitting = [word for word in spelt if answers.spelling.length(word) == length]
    if not fitting:
        raise UserError(
            f'"{list_name}" has no word of {counted(length, "letter")}, as the answers have. Give '
            f"{flag('--guesses')} another list."
        )
    words = sorted(set(fitting))
    note = (
        f'Took as guesses the {counted(len(words), "word")} of {length} letters in "{list_name}".'
    )
    kept = answers.spelling.parameters
    entries = WordEntries(words, [], len(fitting) - len(words), [note])
    source, digest = f"list:{list_name}", words_digest(listed)
    return NewList(answers.name, "dictionary", entries, source, digest, answers.language, kept)


def weighted_by_wordfreq(answers: NewList) -> NewList:
    """Each word's weight is its uses per billion words."""
    words = answers.entries.words
    zipfs = word_zipfs(answers.name, answers.spelling, words)
    if unlisted := [word for at, word in enumerate(words) if at not in zipfs]:
        raise UserError(
            f"wordfreq lacks {len(unlisted):,} of the {counted(len(words), 'answer')}, and a "
            f"missing weight is not a zero: {some_of(unlisted)}. Load the list without "
            f"{flag('--weights')} and run {command('ingest wordfreq')}. Then "
            f"{command('ingest query')} can leave them out, or give them a weight of your choice, "
            "such as pow(10, coalesce(zipf, 1))."
        )
    weights = [10 ** zipfs[at] for at in range(len(words))]
    return changed(
        answers, weights=weights, parameters={**answers.parameters, "weights": "wordfreq"}
    )


def store_wordle(
    warehouse: Warehouse, answers: NewList, guesses: NewList, *, replace: bool = False
) -> bool:
    """Store both lists or neither, and say whether that changed anything."""
    with warehouse.transaction():
        if is_stored(warehouse, guesses):
            return store_list(warehouse, answers, replace=replace)
        # The old answers depend on the old guesses, so they go first.
        if replace:
            make_room(warehouse, answers.name, replace)
        store_list(warehouse, guesses, replace=replace)
        store_list(warehouse, answers, replace=replace)
    return True


def marks_note(new: NewList) -> str | None:
    """Why a word that looks right may have the wrong length, if the list has such a word."""
    if word := next((word for word in new.entries.words if re.fullmatch("[가-힣]+", word)), None):
        jamo = "".join(map(_lone_jamo, unicodedata.normalize("NFD", word)))
        return (
            f"Korean is stored in syllables: the {len(jamo)} jamo of {word} count as "
            f"{counted(len(word), 'letter')}. To play in jamo, write each word in separate ones, "
            f"as {jamo}."
        )
    length = new.spelling.length
    if word := next((word for word in new.entries.words if length(word) != len(word)), None):
        return f"By this list's spelling, {word} has {counted(length(word), 'letter')}."
    word = next((word for word in new.entries.words if not word.isalpha()), None)
    if word is None:
        return None
    signs = "the dot of l·l" if "·" in word else "combining marks"
    folding = changed(new.spelling, fold_accents=True, keep="")
    remedy = (
        f"{flag('--fold-accents')} leaves those out."
        if folding.stored(word).isalpha()
        else "A game that has a letter and its marks in one square cannot be analysed."
    )
    return (
        f"Letters are counted as code points, and these words have {signs}: {word} counts as "
        f"{len(word)}. {remedy}"
    )


def _lone_jamo(jamo: str) -> str:
    """The form that stands alone, which Unicode never joins into a syllable."""
    return unicodedata.lookup(re.sub(r"\w+SEONG", "LETTER", unicodedata.name(jamo)))


def _usual_length(answers: NewList) -> int:
    return Counter(map(answers.spelling.length, answers.entries.words)).most_common(1)[0][0]


def _without_zero_weights(answers: NewList) -> NewList:
    """A word that has no chance is no answer, though it is still a legal guess."""
    if answers.weights is None or all(answers.weights):
        return answers
    weights = dict(zip(answers.entries.words, answers.weights, strict=True))
    zeros = [word for word, weight in weights.items() if not weight]
    if len(zeros) == len(weights):
        raise UserError(
            f"every weight is 0, so no word can be the answer. Check {flag('--weights')}."
        )
    note = f"A weight of 0 makes these legal guesses, but not answers: {some_of(zeros)}."
    entries = changed(
        answers.entries,
        words=[word for word, weight in weights.items() if weight],
        notes=[*answers.entries.notes, note],
    )
    return changed(answers, entries=entries, weights=list(filter(None, answers.weights)))
