"""The page to play on. The study's page is built on its round.html and round.js too."""

import hashlib
import json
from collections.abc import Iterable
from typing import NamedTuple

from wordwh.boggle.drawing import Grid, face, grid_of, render
from wordwh.boggle.engine.board import as_typed
from wordwh.boggle.engine.edition import BLOCKED
from wordwh.boggle.played.answers import answer_keys
from wordwh.boggle.played.dealing import Deal
from wordwh.boggle.played.sheet_rows import NO_WORDS
from wordwh.bundled import sql_file
from wordwh.limits import MAX_NAME_LENGTH, MAX_WORD_LENGTH
from wordwh.output.credits import credits_for_sources
from wordwh.spelling import Spelling
from wordwh.warehouse.connection import Warehouse

DEFINITION_CHARACTERS = 400
# The code points from Latin to Arabic, more accented Latin and Greek letters, and ligatures.
_ALPHABETS = (*range(0x80, 0x700), *range(0x1E00, 0x2000), *range(0xFB00, 0xFB07))


class SiteLinks(NamedTuple):
    """The addresses that the page needs when the site serves it."""

    game: str  # Tells this game from others on the same board.
    back: str
    next: str
    save: str | None  # None if the site only reads.
    script: str  # Where `play_script` is served, since the site allows no script in a page.
    icon: str


def play_page(
    warehouse: Warehouse,
    deal: Deal,
    round_seconds: int,
    player: str | None,
    site: SiteLinks | None = None,
) -> str:
    """One document with the boards and their answers. With no player, it asks for a name."""
    edition, list_name = deal.edition, deal.list_name
    keys = answer_keys(warehouse, list_name, edition, [it.board for it in deal.boards])
    grids = [grid_of(str(it.board)) for it in deal.boards]
    boards = [
        {
            "name": it.name,
            "text": as_typed(it.board, edition),
            "tiles": grid,
            "answers": [(found.word, found.points, found.path) for found in key],
            "drill_words": list(it.drill_words),
        }
        for it, grid, key in zip(deal.boards, grids, keys, strict=True)
    ]
    plan: dict[str, object] = {
        "player": player,
        "list_name": list_name,
        "edition": edition.name,
        "round_seconds": round_seconds,
        "min_length": edition.min_length,
    }
    texts = [(it["text"], bool(it["drill_words"])) for it in boards]
    words = sorted({found.word for key in keys for found in key})
    defined = warehouse.rows(
        sql_file("vocabulary/definitions_of_words"), list=list_name, words=words
    )
    plan |= {
        "key": progress_key([plan, texts, site and site.game]),
        "boards": boards,
        "definitions": {it.word: _shortened(it.definition) for it in defined},
        "spelling": spelling_tables(edition.spelling, grids),
        "max_length": MAX_WORD_LENGTH,
        "no_words": NO_WORDS,
        "site": site and site._asdict(),
    }
    loads = warehouse.column(sql_file("boggle/list_loads"), name=list_name)
    return render(
        "wordwh.boggle.played",
        "play.html",
        plan=plan,
        title="Boggle" if player is None else f"Boggle · {player}",
        script_address=site and site.script,
        max_name_length=MAX_NAME_LENGTH,
        credits=credits_for_sources(loads),
    )


def play_script() -> str:
    return render("wordwh.boggle.played", "play_script.js")


def progress_key(game: object) -> str:
    """A browser keeps progress under this key, so that no page resumes a different game's."""
    return hashlib.sha256(json.dumps(game).encode()).hexdigest()[:16]


def spelling_tables(spelling: Spelling, grids: Iterable[Grid]) -> dict[str, object]:
    """The list's rule as look-up tables, so that the page's script needs no copy of it."""
    tiles = sorted({tile for grid in grids for row in grid for tile in row})
    small = [it for it in map(chr, _ALPHABETS) if it == it.lower()]
    letters = {it: spelling.typed_letters(it) for it in small} | _inner_signs(spelling)
    return {
        "faces": {tile: face(tile, spelling) for tile in tiles},
        "blocked": BLOCKED,
        "lower": {capital: spelling.lower(capital) for capital in "Iİ"},
        "letters": {it: same for it, same in letters.items() if it != same},
        "same": list(spelling.same_pairs.items()),
        "inner_signs": spelling.inner_signs,
    }


def _inner_signs(spelling: Spelling) -> dict[str, str]:
    """A language's inner signs are ways to type one thing, which a list stores in one way."""
    stored = next((it for it in spelling.inner_signs if spelling.is_word(f"a{it}a")), "")
    return dict.fromkeys(spelling.inner_signs, spelling.typed_letters(stored))


def _shortened(definition: str) -> str:
    is_long = len(definition) > DEFINITION_CHARACTERS
    return definition[:DEFINITION_CHARACTERS] + "…" if is_long else definition
