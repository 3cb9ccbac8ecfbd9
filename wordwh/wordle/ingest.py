"""Loading a Wordle game's two lists."""

from difflib import get_close_matches
from pathlib import Path
from typing import Annotated

from wordwh.errors import UsageError
from wordwh.lists.ingest import (
    FoldAccents,
    Keep,
    Language,
    Same,
    WordColumn,
    list_receipt,
    load_wordle_lists,
)
from wordwh.lists.names import chosen_list, list_names
from wordwh.lists.stored import NewList
from wordwh.mentions import flag
from wordwh.options import Encoding, File, Option, Replace, Sha256
from wordwh.output.rows import Receipt
from wordwh.warehouse.job import Job


def wordle(
    job: Job,
    answers: Annotated[File | None, Option("By default the original game's.", "[ANSWERS]")] = None,
    *,
    guesses: Annotated[
        File | None, Option("The legal guesses besides the answers.", "FILE|LIST")
    ] = None,
    weights: Annotated[
        str | int | None, Option("Make answers as likely as this says.", "COLUMN|wordfreq")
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
    same: Same = (),
    replace: Replace = False,
) -> Receipt:
    """Load a Wordle game's answers and legal guesses, of any one length.

    Example: wordwh ingest wordle
    """
    from wordwh.lists.new_lists import file_list, read_options
    from wordwh.lists.wordle_lists import loaded_guesses, weighted_by_wordfreq, wordle_lists

    def read(
        source: File, digest: str | None, column: str | int | None, weights: str | None = None
    ) -> NewList:
        options = read_options(column, encoding, fold_accents, False, language, keep, same)
        return file_list(source, digest, name, options, weights)

    if answers is None:
        answers, guesses = "wordle-answers", guesses or "wordle-other-guesses"
    if answers == guesses == "-":
        raise UsageError("only one of the two lists can come from stdin.")
    if weights == "wordfreq":
        listed = weighted_by_wordfreq(read(answers, sha256, column))
    else:
        listed = read(answers, sha256, column, None if weights is None else str(weights))
    is_file = guesses is not None and _is_source(job, guesses)
    if (guesses_sha256 or guesses_column) and not is_file:
        raise UsageError(
            f"{flag('--guesses-sha256')} and {flag('--guesses-column')} need {flag('--guesses')} "
            "to name a file, not a list."
        )
    others = None
    if guesses is not None and is_file:
        others = read(guesses, guesses_sha256, guesses_column)
    elif guesses is not None:
        with job.reading() as warehouse:
            others = loaded_guesses(warehouse, chosen_list(warehouse, str(guesses)), listed)
    wordle_lists(listed, others)  # A refusal should come before a new warehouse is made.
    with job.writing(create=True) as warehouse:
        score = weights == "wordfreq"
        names = load_wordle_lists(job, warehouse, listed, others, replace=replace, score=score)
        return list_receipt(warehouse, names)


def _is_source(job: Job, guesses: File) -> bool:
    """Whether to read it as a file. A file wins over a loaded list of its name."""
    from wordwh.sources.download import PINNED
    from wordwh.sources.source import BUNDLED

    if not isinstance(guesses, str) or not job.path.exists():
        return True
    if Path(guesses).exists() and not Path(guesses).is_dir():
        return True
    with job.reading() as warehouse:
        names = list_names(warehouse)
    if guesses in names:
        return False
    # A near miss of a list's name is taken for a list, so that the error suggests that name.
    return guesses in {*BUNDLED, *PINNED} or not (
        guesses.isidentifier() and get_close_matches(guesses, names)
    )
