"""Cards for the words to learn: a file for Anki, and a sheet to print."""

import csv
import io
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from math import ceil
from pathlib import Path
from typing import Any

from wordwh.boggle.drawing import Grid, render
from wordwh.boggle.editions import find_edition
from wordwh.boggle.engine.board import neighbours
from wordwh.boggle.engine.edition import Edition
from wordwh.boggle.engine.tiling import Speller
from wordwh.bundled import sql_file
from wordwh.errors import UsageError
from wordwh.files import replacing
from wordwh.mentions import flag
from wordwh.options import File
from wordwh.text import counted, listed
from wordwh.vocabulary.chances import ChanceSource
from wordwh.warehouse.connection import Warehouse

# A word that nearly fills the grid seldom fits a random walk. After this many, it snakes by rows.
_WALKS = 50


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
    warehouse: Warehouse,
    list_name: str,
    source: ChanceSource,
    families: Sequence[Mapping[str, Any]],
    credits: Sequence[str],
) -> Deck:
    """`families` are rows of words_to_learn_v1."""
    words = [it["word"] for it in families]
    query = sql_file("vocabulary/definitions_of_words")
    definitions = dict(warehouse.rows(query, list=list_name, words=words))
    cards = [Card(it["word"], definitions.get(it["word"]), _lines(it)) for it in families]
    edition = find_edition(warehouse, source.edition, list_name).edition
    return Deck(list_name, cards, edition, [str(source), *credits])


def _lines(family: Mapping[str, Any]) -> list[str]:
    lines, reversal, evidence = [], family["reversal"], family["evidence"]
    if others := [it for it in family["family"].split() if it not in (family["word"], reversal)]:
        lines.append(f"Also {listed(others)}.")
    if reversal:
        lines.append(f"Backwards: {reversal}.")
    lines.append(f"{counted(family['points'], 'point')}, {family['how_often']}.")
    return [*lines, f"{evidence[0].upper()}{evidence[1:]}."]


def write(deck: Deck, anki: File | None, sheet: File | None) -> list[str]:
    """Returns notes."""
    notes = []
    for file, text_of, next_step in (
        (anki, anki_text, "In Anki, choose File, then Import."),
        (sheet, sheet_page, "Open it in a browser to print it."),
    ):
        if file is not None:
            with replacing(Path(file)) as draft:
                draft.write_bytes(text_of(deck).encode())
            notes.append(f"Wrote {counted(len(deck.cards), 'card')} to {file}. {next_step}")
    return notes


def anki_text(deck: Deck) -> str:
    """The word is the first field, by which Anki updates a card that it has and keeps its history.

    The headers are those of Anki 2.1.54 and later. Any other line that starts with # is a comment.
    """
    headers = ["separator:Tab", "html:true", "notetype:Basic", "tags:wordwh"]
    headers += [f"deck:Words to learn ({_one_line(deck.list_name)})", "columns:Front\tBack"]
    text = io.StringIO()
    text.writelines(f"#{header}\n" for header in headers)
    text.writelines(f"# Note: {_one_line(note)}\n" for note in deck.notes)
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    for card in deck.cards:
        lines = filter(None, [card.definition, *card.lines])
        # Anki would take [sound:…] or [latex] in a definition for an instruction.
        back = "<br>".join(escape(line).replace("[", "&#91;") for line in lines)
        writer.writerow([card.word, back])
    return text.getvalue()


def _one_line(text: str) -> str:
    return " ".join(text.split())


def sheet_page(deck: Deck) -> str:
    speller, spelling, cards = Speller(deck.edition), deck.edition.spelling, []
    for card in deck.cards:
        grid, path = traced(spelling.letters(card.word), speller)
        cards.append((card, [list(map(spelling.upper, row)) for row in grid], path))
    return render("wordwh.vocabulary", "cards.html", deck=deck, cards=cards)


def traced(letters: str, speller: Speller) -> tuple[Grid, list[int]]:
    """A board that is made up to show a word, always the same one, and the word's cells on it."""
    edition, rng = speller.edition, random.Random(letters)
    tilings, _ = speller.spell(letters)
    # An ingested run can hold a word that the edition's dice cannot spell, or its grid hold.
    tiles = tilings[0] if tilings else tuple(letters)
    columns = edition.columns
    rows = max(edition.rows, ceil(len(tiles) / columns))
    path = _path(len(tiles), rows, columns, rng)
    faces = [face for die in edition.dice for face in die]
    on_path = dict(zip(path, tiles, strict=True))
    cells = [on_path.get(cell) or rng.choice(faces) for cell in range(rows * columns)]
    return [cells[start : start + columns] for start in range(0, len(cells), columns)], path


def _path(length: int, rows: int, columns: int, rng: random.Random) -> list[int]:
    adjacent = neighbours(rows, columns)
    for _ in range(_WALKS):
        path = [rng.randrange(rows * columns)]
        while len(path) < length and (free := [it for it in adjacent[path[-1]] if it not in path]):
            path.append(rng.choice(free))
        if len(path) == length:
            return path
    places = (divmod(step, columns) for step in range(length))
    return [row * columns + (columns - 1 - at if row % 2 else at) for row, at in places]
