"""Loading played games from logs and chats."""

from typing import Annotated, Literal

from wordwh.errors import UsageError, UserError, some_of
from wordwh.mentions import flag
from wordwh.options import Encoding, File, Option, Sha256
from wordwh.output.rows import Receipt
from wordwh.players.names import player_name
from wordwh.text import counted
from wordwh.warehouse.job import Job
from wordwh.wordle.played.limits import MAX_GAMES, too_many_games

MOST_DESCRIBED = 10


def games(
    job: Job,
    *files: Annotated[File, Option("Paths, URLs, or - for stdin.", "FILE...")],
    player: Annotated[
        str | None,
        Option("Whose games they are, where a file does not say; by default me.", "NAME"),
    ] = None,
    player_column: Annotated[
        str | int | None, Option("A table's column of senders: name or number.", "C")
    ] = None,
    date_order: Annotated[
        Literal["dmy", "mdy", "ymd"] | None, Option("For a log's dates, such as 03/04/24.")
    ] = None,
    encoding: Encoding = None,
    sha256: Sha256 = None,
) -> Receipt:
    """Load Wordle games that you or your group played. Loading a longer file adds what is new.

    A file is a log, with each game's date or number and its guesses or score; a sheet with a column
    of scores for each player; or any text with shared results in it: pasted, a WhatsApp export, or
    a table of messages. Of a chat, only the senders' names and their games are stored.

    Example: wordwh ingest games chat.txt
    """
    from wordwh.sources.source import open_source
    from wordwh.wordle.played.reading import ReadOptions, read_games
    from wordwh.wordle.played.storing import Load, store_games

    if sha256 is not None and len(files) > 1:
        raise UsageError(f"{flag('--sha256')} is the digest of one file. Load each by itself.")
    name = None if player is None else player_name(player)
    column = None if player_column is None else str(player_column)
    options = ReadOptions(name is not None, column, date_order, encoding)
    parameters = {"date_order": date_order} if date_order else {}
    loads, game_count = [], 0
    for file in files:
        with open_source(file, sha256) as source:
            readings = [it for it in read_games(source, options) if it.entries or it.notes]
        loads.append(Load(source.origin, source.sha256, readings, parameters))
        if (game_count := game_count + sum(len(it.entries) for it in readings)) > MAX_GAMES:
            raise too_many_games(source.origin)
    readings = [it for load in loads for it in load.readings]
    notes = dict.fromkeys(note for it in readings for note in it.notes)
    readings = [it for it in readings if it.entries]
    job.note(*(f"Read {it.origin}: {'; '.join(it.phrases)}." for it in readings[:MOST_DESCRIBED]))
    if len(readings) > MOST_DESCRIBED:
        job.note(f"Read {counted(len(readings) - MOST_DESCRIBED, 'more file')}.")
    job.note(*notes)
    empty = some_of([it.source for it in loads if not any(each.entries for each in it.readings)])
    if not game_count:
        raise UserError(
            f"found no Wordle game in {empty}. A shared result starts as `Wordle 998 3/6` does. A "
            "log needs a header that names its date or number, and its guesses or score."
        )
    job.note(*([f"Found no Wordle game in {empty}."] if empty else []))
    return store_games(job, loads, name)
