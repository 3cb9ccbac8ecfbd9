"""Writing a study's kit."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from wordwh.boggle.drawing import grid_of
from wordwh.boggle.editions import find_edition
from wordwh.errors import UserError
from wordwh.files import replacing
from wordwh.study import pages
from wordwh.study.players import known_player, player_key
from wordwh.study.stored import chosen_study, refuse_if_synthetic
from wordwh.warehouse.connection import Warehouse

PAPER_FOLDER = "paper"
SHEET = "sheet.csv"


def write_kit(warehouse: Warehouse, name: str, folder: Path, typed_names: Sequence[str]) -> int:
    """Write pages and packs for the named players, or else for all. Returns for how many."""
    study = chosen_study(warehouse, name)
    refuse_if_synthetic(study, "and has nobody to play it")
    edition = find_edition(warehouse, study.edition, study.list_name).edition
    rules = pages.Rules(name, study.round_seconds, study.delay_days, edition.min_length)
    spelling, everyone = edition.spelling, _players(warehouse, name)
    known = {player_key(player.name): player.name for player in everyone}
    chosen = {known_player(typed, known) for typed in typed_names}
    players = [player for player in everyone if not chosen or player.name in chosen]
    paper = folder / PAPER_FOLDER
    files = {
        folder / pages.page_name(player): pages.player_page(rules, player, spelling)
        for player in players
    }
    files |= {
        paper / file: page for file, page in pages.paper_pages(rules, players, spelling).items()
    }
    files[paper / "seating.html"] = pages.seating_page(rules, everyone)
    if folder.is_file():
        raise UserError(f"{folder} is a file. Name a folder for the kit.")
    paper.mkdir(parents=True, exist_ok=True)
    for path, text in files.items():
        with replacing(path) as draft:
            draft.write_bytes(text.encode())
    sheet = pages.blank_sheet(rules, everyone)
    if (paper / SHEET).exists() and (paper / SHEET).read_bytes() != sheet:
        warehouse.note(f"Kept {paper / SHEET}, which may hold results. Move it to get a blank one.")
    else:
        with replacing(paper / SHEET) as draft:
            draft.write_bytes(sheet)
    return len(players)


def _players(warehouse: Warehouse, name: str) -> list[pages.Player]:
    where = "where study_name = $name"
    cards, rounds = defaultdict(list), defaultdict(list)
    for it in warehouse.rows(f"from _store.study_words {where} order by word", name=name):
        path = [cell - 1 for cell in it.card_path]
        cards[it.arm].append(pages.Card(it.word, it.points, grid_of(it.card_board), path))
    for it in warehouse.rows(f"from study_rounds_v1 {where} order by board_number", name=name):
        rounds[it.player].append(
            pages.PlannedRound(it.sitting, it.round_number, it.board_number, grid_of(it.board))
        )
    return [
        pages.Player(it.player_number, it.player, cards[it.arm], rounds[it.player])
        for it in warehouse.rows(f"from study_players_v1 {where} order by player_number", name=name)
    ]
