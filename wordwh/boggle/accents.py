"""Notes on words that are left out because tiles, or typed letters, lack their accents."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from wordwh.boggle.engine.board import Board
from wordwh.boggle.engine.edition import Edition
from wordwh.boggle.engine.solution import solution
from wordwh.bundled import sql_file
from wordwh.lists.names import list_size
from wordwh.lists.stored import list_spelling
from wordwh.mentions import command, flag
from wordwh.spelling import Spelling
from wordwh.text import counted, listed
from wordwh.warehouse.connection import Warehouse

# With fewer, as in an English list that has café, a note on every search would be noise.
_NOTABLE_SHARE = 0.01
_REMEDY = (
    f"load the list again with {command('ingest dictionary', 'FILE', fold_accents=True)}, and name "
    f"any letter that must stay apart with {flag('--keep')}."
)


def folding_onto(tiles: Iterable[str], spelling: Spelling) -> Spelling:
    """The spelling that drops each accent that no tile has, and that --same gave no meaning."""
    accented = sorted(it for it in set("".join([*tiles, *spelling.same_pairs])) if not it.isascii())
    return replace(spelling, fold_accents=True, keep="".join(accented))


def accented_on_board(board: Board, words: list[str], edition: Edition) -> list[str]:
    """The words that only their accents keep off the board, the best first."""
    if edition.spelling.fold_accents:
        return []
    folded = _without_accents(words, folding_onto((*edition.tiles, *board.tiles), edition.spelling))
    spelt = set(map(edition.spelling.letters, words))
    plain = {letters: word for word, letters in folded.items() if letters not in spelt}
    return [plain[it.word] for it in solution(board, sorted(plain), edition)]


def left_out_note(words: list[str], *, names_one: bool = True) -> list[str]:
    if not words:
        return []
    example = f", such as {words[0]}" if names_one else ""
    return [
        f"Left out, for accents that no tile has: {counted(len(words), 'word')}{example}. "
        f"To count them, {_REMEDY}"
    ]


def accents_off_dice(warehouse: Warehouse, list_name: str, edition: Edition) -> list[str]:
    """A note if the list has words that only their accents keep off the dice, or else none."""
    shown, folding = set("".join(edition.tiles)), folding_onto(edition.tiles, edition.spelling)
    folded = _without_accents(_accented_words(warehouse, list_name), folding)
    return left_out_note([word for word, letters in folded.items() if shown.issuperset(letters)])


def accents_not_typed(
    warehouse: Warehouse, list_name: str, typed: Collection[str], has_words: bool
) -> list[str]:
    """A note if a search has plain letters that the list also has with accents, or else none."""
    text = "".join(typed)
    # Someone who has typed one accent knows that they count.
    words = _accented_words(warehouse, list_name) if text and text.isascii() else []
    if has_words and len(words) < _NOTABLE_SHARE * list_size(warehouse, list_name):
        return []
    spelling = list_spelling(warehouse, list_name)
    folded = _without_accents(sorted(set("".join(words))), folding_onto([], spelling))
    letters = set(spelling.typed_letters(text))
    accented = [it for it, plain in folded.items() if plain and letters.issuperset(plain)]
    if not accented:
        return []
    return [
        f'Accents count in "{list_name}": words with {listed(accented, "or")} are left out, unless '
        f"a wildcard stands for that letter. Type the accent, or {_REMEDY}"
    ]


def _accented_words(warehouse: Warehouse, list_name: str) -> list[str]:
    """None for a list that was folded, since any accent that it has was kept on purpose."""
    if list_spelling(warehouse, list_name).fold_accents:
        return []
    words: str | None = warehouse.value(sql_file("boggle/accented_words"), name=list_name)
    return (words or "").split()


def _without_accents(words: Iterable[str], folding: Spelling) -> dict[str, str]:
    """Each word that has an accent to drop, with the letters that are then left."""
    folded = ((word, folding.typed_letters(word)) for word in words if not word.isascii())
    return {word: letters for word, letters in folded if letters != folding.letters(word)}
