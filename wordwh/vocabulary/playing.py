"""`boards play`. It is here, above boggle/, because a drill hides the words of `learn`."""

import random
from pathlib import Path
from typing import Annotated

from wordwh.boggle.defaults import DEFAULT_EDITION
from wordwh.boggle.editions import EDITION_HELP, find_edition, store_edition
from wordwh.boggle.made.printing import page_path
from wordwh.boggle.made.sets import chosen_set
from wordwh.boggle.played.dealing import Deal, Dealt, numbered, rolled_deal, set_deal
from wordwh.boggle.played.rounds import DEFAULT_ROUND_SECONDS, MAX_ROUND_SECONDS
from wordwh.errors import UsageError
from wordwh.files import replacing
from wordwh.mentions import command, flag
from wordwh.options import MAX_SEED, File, ListName, Option, set_option
from wordwh.output.rows import Receipt, typed_rows
from wordwh.players.names import player_name
from wordwh.players.stored import chosen_player
from wordwh.text import counted
from wordwh.warehouse.job import Job

MAX_BOARDS = 100


def play(
    job: Job,
    file: Annotated[File, Option("The page to write, ending in .html.", "FILE")],
    *,
    set_name: Annotated[str | None, set_option("Play the boards of this stored set.")] = None,
    player: Annotated[
        str | None, Option("Hide the words that this player should learn next.", "NAME")
    ] = None,
    count: Annotated[int, Option("How many boards.", "N", 1, MAX_BOARDS)] = 10,
    seconds: Annotated[
        int, Option("The length of a round.", "S", 1, MAX_ROUND_SECONDS)
    ] = DEFAULT_ROUND_SECONDS,
    list_name: ListName = None,
    edition: Annotated[File | None, Option(EDITION_HELP, "NAME|FILE")] = None,
    seed: Annotated[
        int | None, Option("Gives the same boards again; by default new ones.", "N", 0, MAX_SEED)
    ] = None,
) -> Receipt:
    """Write a page to play timed rounds on. It is one file, and works offline on a phone.

    After each round it shows the words that were missed. It saves a CSV for `ingest rounds`.
    With --set, --player only fills in the name.

    Example: wordwh boards play practice.html --count 5
    """
    from wordwh.boggle.played.page import play_page

    path = page_path(file)
    if set_name is not None:
        given = {"--list": list_name, "--edition": edition, "--seed": seed}
        if clash := next((name for name, value in given.items() if value is not None), None):
            raise UsageError(
                f"a set has its own boards, list and edition. Leave out {flag(clash)}."
            )
        deal, origin = _from_set(job, set_name, count), f'of the set "{set_name}"'
    else:
        seed = new_seed() if seed is None else seed
        if player is None:
            with job.reading() as warehouse:
                deal = rolled_deal(warehouse, list_name, edition or DEFAULT_EDITION, count, seed)
            origin = f"rolled from seed {seed}"
        else:
            with job.reading() as warehouse:
                player = chosen_player(warehouse, player)
            deal = drill_deal(job, player, list_name, edition, count, seed)
            origin = f"with words for {player} to learn, from seed {seed},"
    with job.reading() as warehouse:
        page = play_page(warehouse, deal, seconds, None if player is None else player_name(player))
    with replacing(path) as draft:
        draft.write_bytes(page.encode())
        if edition is not None and Path(edition).is_file():
            _keep_edition(job, edition, deal.list_name)
    note = (
        f"Wrote {counted(len(deal.boards), 'board')} {origin} to {path}. Open it in a browser, and "
        f"load the file that it saves with {command('ingest rounds')}."
    )
    return typed_rows({"path": str}, [(str(path),)], note)


def new_seed() -> int:
    return random.randrange(1_000_000_000)


def drill_deal(
    job: Job, player: str, list_name: str | None, edition: File | None, count: int, seed: int
) -> Deal:
    from wordwh.vocabulary.drills import drill_boards

    drills = drill_boards(job, player, count, list_name=list_name, edition=edition, seed=seed)
    with job.reading() as warehouse:
        rules = find_edition(warehouse, edition or drills.edition, drills.list_name).edition
    names = numbered("Drill", len(drills.boards))
    boards = [
        Dealt(it.board, name, it.words) for it, name in zip(drills.boards, names, strict=True)
    ]
    return Deal(drills.list_name, rules, boards)


def _from_set(job: Job, set_name: str, count: int) -> Deal:
    with job.reading() as warehouse:
        deal = set_deal(warehouse, chosen_set(warehouse, set_name))
    if count < len(deal.boards):
        job.note(f"The set has {len(deal.boards):,} boards. For more, raise {flag('--count')}.")
    return deal._replace(boards=deal.boards[:count])


def _keep_edition(job: Job, edition: File, list_name: str) -> None:
    """The page's CSV has only the edition's name, so one from a file has to be stored."""
    with job.writing() as warehouse, warehouse.transaction():
        store_edition(warehouse, found := find_edition(warehouse, edition, list_name))
    job.note(f'Stored the edition "{found.edition.name}", for the rounds that are played.')
