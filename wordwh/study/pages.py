"""What players use: a page for a screen, or a pack on paper."""

import io
import random
import re
import unicodedata
from codecs import BOM_UTF8
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from wordwh.boggle.drawing import Grid, render
from wordwh.boggle.played.page import progress_key, spelling_tables
from wordwh.boggle.played.sheet_rows import NO_WORDS
from wordwh.output.rows import typed_rows
from wordwh.spelling import PLAIN, Spelling
from wordwh.study.engine.trials import SITTINGS
from wordwh.study.seating import Group, fitted

# Four rows of five, which leave room on Letter and A4 for the longest names and words.
CARDS_PER_SIDE = 20


@dataclass(frozen=True)
class Card:
    word: str
    points: int
    tiles: Grid
    path: Sequence[int]  # Cells count from 0, row by row.


@dataclass(frozen=True)
class PlannedRound:
    sitting: str
    round_number: int
    board_number: int
    tiles: Grid


@dataclass(frozen=True)
class Player:
    number: int
    name: str
    cards: Sequence[Card]
    rounds: Sequence[PlannedRound]


@dataclass(frozen=True)
class Rules:
    study: str
    round_seconds: int
    delay_days: int
    min_length: int


def page_name(player: Player) -> str:
    """A file name that is the player's alone, and legal on any system."""
    if re.fullmatch(rf"p0*{player.number}", player.name):
        return f"{player.name}.html"
    plain = unicodedata.normalize("NFKD", player.name.lower()).encode("ascii", "ignore").decode()
    return "-".join([f"{player.number:02}", *re.findall(r"[a-z0-9]+", plain[:40])]) + ".html"


def player_page(rules: Rules, player: Player, spelling: Spelling = PLAIN) -> str:
    """Holds the player's own cards and bare boards: no list's name, control word or answer."""
    plan = asdict(rules) | {
        "player": player.name,
        "file_stem": page_name(player).removesuffix(".html"),
        "no_words": NO_WORDS,
        "cards": [asdict(card) for card in _shuffled_cards(rules, player)],
        "rounds": [asdict(each) for each in player.rounds],
    }
    plan["key"] = progress_key(plan)
    grids = [*(it.tiles for it in player.cards), *(it.tiles for it in player.rounds)]
    plan["spelling"] = spelling_tables(spelling, grids)
    return render("wordwh.study", "player.html", plan=plan)


def paper_pages(
    rules: Rules, players: Sequence[Player], spelling: Spelling = PLAIN
) -> dict[str, str]:
    """For each sitting, a pack to print with every player's pages, by file name."""
    cards = {player.number: _shuffled_cards(rules, player) for player in players}
    values = {"rules": rules, "players": players, "cards": cards, "cards_per_side": CARDS_PER_SIDE}
    return {
        f"{each}.html": render("wordwh.study", "paper.html", spelling, sitting=each, **values)
        for each in SITTINGS
    }


def seating_page(rules: Rules, players: Sequence[Player]) -> str:
    """Who shares each board. It shows no board and no list, so it can go on the wall."""
    plans = {sitting: fitted(_groups(players, sitting)) for sitting in SITTINGS}
    return render("wordwh.study", "seating.html", rules=rules, plans=plans)


def _groups(players: Sequence[Player], sitting: str) -> list[Group]:
    names = defaultdict(list)
    for player in players:
        for it in player.rounds:
            if it.sitting == sitting:
                names[it.board_number, it.round_number].append(player.name)
    return [Group(*board, " · ".join(names[board])) for board in sorted(names)]


def blank_sheet(rules: Rules, players: Sequence[Player]) -> bytes:
    """A CSV row for each player's round, for the organiser to type its words into."""
    columns = {"study": str, "player": str, "sitting": str, "round": int, "board_number": int}
    rows = [
        (rules.study, player.name, sitting, it.round_number, it.board_number, None)
        for sitting in SITTINGS
        for player in players
        for it in player.rounds
        if it.sitting == sitting
    ]
    typed_rows(columns | {"words": str}, rows).save(sheet := io.BytesIO(), "csv")
    return BOM_UTF8 + sheet.getvalue()  # Excel needs the mark to read the file as UTF-8.


def _shuffled_cards(rules: Rules, player: Player) -> list[Card]:
    """Each player has an order of their own, so that no word is always taught first or last."""
    return random.Random(f"{rules.study}/{player.number}").sample(player.cards, len(player.cards))
