"""Cards for the words to learn: a file for Anki, and a sheet to print."""

import csv
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any, Literal

from wordwh.boggle.avoiding import as_read_on_tiles
from wordwh.boggle.drawing import render
from wordwh.boggle.editions import find_edition
from wordwh.boggle.engine.edition import Edition
from wordwh.bundled import sql_file
from wordwh.errors import UsageError, UserError
from wordwh.files import replacing
from wordwh.mentions import flag
from wordwh.options import File
from wordwh.text import counted, listed
from wordwh.vocabulary.card_boards import CardBoards
from wordwh.vocabulary.chances import ChanceSource
from wordwh.warehouse.job import Job

CardFile = Literal["anki", "sheet"]
_NEXT_STEP = {
    "anki": "In Anki, choose File, then Import, and check that the note type is the basic one.",
    "sheet": "Open it in a browser to print it.",
}


@dataclass(frozen=True)
class Card:
    word: str
    definition: str | None
    lines: list[str]  # What else it says.


@dataclass(frozen=True)
class Deck:
    list_name: str
    cards: list[Card]
    edition: Edition
    avoided: frozenset[str]  # What the boards must not spell.
    notes: list[str]  # Where its numbers come from, and the credits.


def check_names(anki: File | None, sheet: File | None) -> None:
    """Anki and browsers both choose how to read a file by the end of its name."""
    if anki is not None and Path(anki).suffix.lower() not in (".txt", ".tsv", ".csv"):
        raise UsageError(
            f"{flag('--anki')} writes a text file for Anki to import. End its name in .txt."
        )
    if sheet is not None and Path(sheet).suffix.lower() not in (".html", ".htm"):
        raise UsageError(
            f"{flag('--sheet')} writes a page to print from a browser. End its name in .html."
        )


def deck_of(
    job: Job,
    list_name: str,
    source: ChanceSource,
    families: Sequence[Mapping[str, Any]],
    avoided: Sequence[str],
    notes: Sequence[str],
) -> Deck:
    """`families` are rows of words_to_learn_v1 or player_words_to_learn_v1."""
    words = [it["word"] for it in families]
    query = sql_file("vocabulary/definitions_of_words")
    with job.reading() as warehouse:
        definitions = dict(warehouse.rows(query, list=list_name, words=words))
        edition = find_edition(warehouse, source.edition, list_name).edition
    cards = [Card(it["word"], definitions.get(it["word"]), _lines(it)) for it in families]
    return Deck(
        list_name, cards, edition, as_read_on_tiles(avoided, edition), [str(source), *notes]
    )


def _lines(family: Mapping[str, Any]) -> list[str]:
    lines, reversal, evidence = [], family["reversal"], family["evidence"]
    if others := [it for it in family["family"].split() if it not in (family["word"], reversal)]:
        lines.append(f"Also {listed(others)}.")
    if reversal:
        lines.append(f"Backwards: {reversal}.")
    lines.append(f"{counted(family['points'], 'point')}, {family['how_often']}.")
    if "status" in family:
        return [*lines, _sentence(f"{family['status']}: {evidence}"), _sentence(family["gain"])]
    return [*lines, _sentence(evidence)]


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def write(deck: Deck, anki: File | None, sheet: File | None) -> list[str]:
    """Returns notes."""
    files: dict[CardFile, File | None] = {"anki": anki, "sheet": sheet}
    notes = []
    for kind, file in files.items():
        if file is not None:
            with replacing(Path(file)) as draft:
                draft.write_bytes(text_of(deck, kind).encode())
            notes.append(f"Wrote {counted(len(deck.cards), 'card')} to {file}. {_NEXT_STEP[kind]}")
    return notes


def text_of(deck: Deck, kind: CardFile) -> str:
    if not deck.cards:
        raise UserError("no unfamiliar word is left, so there are no cards to write.")
    return anki_text(deck) if kind == "anki" else sheet_page(deck)


def anki_text(deck: Deck) -> str:
    """Anki updates the note of this deck whose first field is the word, and keeps its history.

    Fields go by their order, since Anki translates their names. The deck is a column, since some
    versions ignore a header that names a new one. A line with # that is no header is a comment.
    """
    headers = ["separator:Tab", "html:true", "notetype:Basic", "tags:wordwh", "deck column:3"]
    # Without this, Anki would overwrite the user's own note on the word, in any deck.
    headers += ["match scope:notetype + deck", "if matches:update current"]
    deck_name = f"Words to learn ({_one_line(deck.list_name)})"
    text = io.StringIO()
    text.writelines(f"#{header}\n" for header in headers)
    text.writelines(f"# Note: {_one_line(note)}\n" for note in deck.notes)
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    for card in deck.cards:
        lines = filter(None, [card.definition, *card.lines])
        # Anki would take [sound:…] or [latex] in a definition for an instruction.
        back = "<br>".join(escape(line).replace("[", "&#91;") for line in lines)
        writer.writerow([card.word, back, deck_name])
    return text.getvalue()


def _one_line(text: str) -> str:
    return " ".join(text.split())


def sheet_page(deck: Deck) -> str:
    boards, spelling, cards = CardBoards(deck.edition, deck.avoided), deck.edition.spelling, []
    for card in deck.cards:
        grid, path = boards.traced(spelling.letters(card.word))
        cards.append((card, [list(map(spelling.upper, row)) for row in grid], path))
    return render("wordwh.vocabulary", "cards.html", deck=deck, cards=cards)
