"""Loading a Wordle game's two lists."""

import dataclasses
from collections import Counter
from typing import Annotated

from wordwh.errors import UsageError, UserError, some_of
from wordwh.lists.ingest import FoldAccents, Keep, Language, WordColumn, list_receipt, summary
from wordwh.lists.stored import NewList, is_stored, make_room, store_list
from wordwh.options import Encoding, File, Option, Replace, Sha256
from wordwh.output.rows import Receipt
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job
from wordwh.warehouse.provenance import checked_name


def wordle(
    job: Job,
    answers: Annotated[File | None, Option("By default the original game's.", "[ANSWERS]")] = None,
    *,
    guesses: Annotated[
        File | None, Option("The legal guesses besides the answers.", "FILE")
    ] = None,
    name: Annotated[str, Option("Makes NAME and NAME_guesses.", "NAME")] = "wordle",
    sha256: Sha256 = None,
    guesses_sha256: Annotated[str | None, Option("As --sha256, for the guesses.", "HEX")] = None,
    language: Language = "en",
    column: WordColumn = None,
    guesses_column: Annotated[
        str | int | None, Option("As --column, for the guesses.", "C")
    ] = None,
    encoding: Encoding = None,
    fold_accents: FoldAccents = False,
    keep: Keep = None,
    replace: Replace = False,
) -> Receipt:
    """Load a Wordle game's answers and legal guesses, of any one length.

    Example: wordwh ingest wordle
    """
    from wordwh.lists.new_lists import file_list, read_options

    def read(source: File, digest: str | None, column: str | int | None) -> NewList:
        options = read_options(column, encoding, fold_accents, False, language, keep)
        return file_list(source, digest, name, options)

    if answers is None:
        answers, guesses = "wordle-answers", guesses or "wordle-other-guesses"
    if guesses is None and (guesses_sha256 or guesses_column):
        raise UsageError("--guesses-sha256 and --guesses-column need --guesses.")
    if answers == guesses == "-":
        raise UsageError("only one of the two lists can come from stdin.")
    lists = wordle_lists(
        read(answers, sha256, column),
        None if guesses is None else read(guesses, guesses_sha256, guesses_column),
    )
    with job.writing(create=True) as warehouse:
        is_new = store_wordle(warehouse, *lists, replace=replace)
        job.note(*(line for new in lists for line in summary(new, is_new=is_new)))
        if is_new and (note := _marks_note(lists[0])):
            job.note(note)
        if guesses is None and is_new:
            job.note("Only the answers are legal guesses. To allow more, give them with --guesses.")
        return list_receipt(warehouse, [new.name for new in lists])


def wordle_lists(answers: NewList, others: NewList | None) -> tuple[NewList, NewList]:
    """The answers, and every legal guess: the answers and any others."""
    from wordwh.sources.words import WordEntries

    length = Counter(map(len, answers.entries.words)).most_common(1)[0][0]
    given = others or dataclasses.replace(answers, entries=WordEntries([], [], 0, []))
    for each in (answers, given):
        if odd := [word for word in each.entries.words if len(word) != length]:
            raise UserError(
                f"a Wordle list has one word length, and most answers have {length} letters, but "
                f"{each.source} has {counted(len(odd), 'word')} of other lengths: {some_of(odd)}. "
                + (
                    _marks_note(each)
                    or "Correct the file, or load it with `wordwh ingest dictionary` and pick one "
                    "length with `wordwh ingest query`."
                )
            )
    words = sorted({*answers.entries.words, *given.entries.words})
    guesses = dataclasses.replace(
        given,
        name=checked_name(f"{answers.name}_guesses"),
        kind="wordle_guesses",
        entries=dataclasses.replace(given.entries, words=words),
        parameters={
            **given.parameters,
            "answers": answers.source,
            "answers_sha256": answers.sha256,
        },
    )
    return dataclasses.replace(
        answers, kind="wordle_answers", guesses_list_name=guesses.name
    ), guesses


def _marks_note(new: NewList) -> str | None:
    """Why a word that looks right may have the wrong length, if the list has such a word."""
    word = next((word for word in new.entries.words if not word.isalpha()), None)
    if word is None:
        return None
    signs = "the dot of l·l" if "·" in word else "combining marks"
    folding = dataclasses.replace(new.spelling, fold_accents=True, keep="")
    remedy = (
        "--fold-accents leaves those out."
        if folding.stored(word).isalpha()
        else "A game that has a letter and its marks in one square cannot be analysed."
    )
    return (
        f"Letters are counted as code points, and these words have {signs}: {word} counts as "
        f"{len(word)}. {remedy}"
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
