"""Messages in a table or in JSON, as Discord, Slack, Telegram and iMessage tools export them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import mode
from typing import Any

from wordwh.errors import UserError, some_of
from wordwh.mentions import flag
from wordwh.sources import dates
from wordwh.sources.raw_table import (
    MAX_TITLE_ROWS,
    Cells,
    Line,
    RawTable,
    cell_at,
    cell_text,
    column_label,
    given_column,
    name_key,
)
from wordwh.sources.table import unguarded
from wordwh.wordle.played.score_sheets import players_in
from wordwh.wordle.played.shares import Message, has_share

# The sender of a message that the file marks as the exporter's own.
ONESELF = ""

# Each list has the best name first, as `name_key` gives it. An identifier is the last resort.
SENDER_NAMES = (
    *("player", "playername", "yourname", "sendername"),
    *("authorhandle", "authorname", "authornickname", "authordisplayname"),
    *("fromname", "realname", "userprofilerealname", "displayname", "sender", "author", "from"),
    *("nickname", "username", "userdisplayname", "screenname", "tweetusername", "authorusername"),
    *("user", "person", "who", "member", "participant", "contactname", "contact", "name"),
    *("absender", "autor", "auteur", "expéditeur", "remitente", "mittente", "afzender"),
    *("spieler", "joueur", "jugador", "nom", "nombre", "nome", "naam"),
    *("handle", "phonenumber", "phone", "address", "senderid", "authorid", "fromid", "userid"),
    *("handleid", "sentby", "postedby", "emailaddress", "email"),
)
_TEXT_NAMES = (
    *("content", "contents", "text", "message", "body", "messagetext", "messagebody"),
    *("messagecontent", "msg", "fulltext", "tweettext", "tweet", "caption", "recordtext"),
)
_JSON_TEXT_NAMES = (*_TEXT_NAMES, "record")  # Bluesky has the text inside a post's record.
_DELETED = "[deleted]"  # Reddit's name for everyone who has left.


def named_column(header: Cells, names: Sequence[str]) -> int | None:
    keys = [name_key(cell) for cell in header]
    return next((keys.index(name) for name in names if name in keys), None)


def possible_headers(raw: RawTable) -> list[Line]:
    return [(0, raw.header)] if raw.header else raw.sample[:MAX_TITLE_ROWS]


class MessageTable:
    """A raw table in which one column has shared results. `find` gives None for any other."""

    def __init__(self, raw: RawTable, header_line: int, header: Cells, text_at: int) -> None:
        self.raw, self.header_line, self.header, self.text_at = raw, header_line, header, text_at
        self.rows = [cells for line, cells in raw.sample if line > header_line]

    @classmethod
    def find(cls, raw: RawTable) -> "MessageTable | None":
        for line, header in possible_headers(raw):
            text_at = named_column(header, _TEXT_NAMES)
            if text_at is not None and named_column(header, SENDER_NAMES) is not None:
                return cls(raw, line, header, text_at)
        # With no such header, it is a table if its rows are alike and one column has results.
        width = mode(len(cells) for _, cells in raw.sample) if raw.sample else 0
        full = [row for row in raw.sample if len(row[1]) == width]
        if raw.separator and (width < 2 or len(full) < 0.6 * len(raw.sample)):
            return None
        counts = Counter(at for _, cells in full for at, it in enumerate(cells) if has_share(it))
        if not counts or (raw.separator and counts.total() < _lines_with_shares(raw)):
            return None
        line, header = (0, raw.header) if raw.header else full[0]
        if any(has_share(it) or dates.is_written_date(it) or it.isdigit() for it in header):
            line, header = 0, []
        return cls(raw, line, header, counts.most_common(1)[0][0])

    def sender_column(self, origin: str, given: str | None, has_player: bool) -> int | None:
        if given is not None:
            at = given_column(self.header, given)
            if at is None or at >= max(map(len, self.rows), default=0):
                raise UserError(
                    f'{origin} has no column "{given}". Check {flag("--player-column")}.'
                )
            return at
        if (at := named_column(self.header, SENDER_NAMES)) is not None or has_player:
            return at
        shared = [cells for cells in self.rows if has_share(cell_at(cells, self.text_at))]
        possible = [
            at
            for at in range(min(map(len, shared), default=0))
            if at != self.text_at and all(_may_be_name(cells[at]) for cells in shared)
        ]
        if len(possible) > 1 or (possible and self.header):
            raise UserError(
                f"{origin} does not say which column has the senders: it may be "
                f"{some_of([column_label(self.header, at) for at in possible])}. Pick one with "
                f"{flag('--player-column')}, or give all its games to one {flag('--player')}."
            )
        return possible[0] if possible else None

    def messages(self, sender_at: int | None) -> Iterator[Message]:
        """iMessage's tables give a message of one's own the other party's name, or none."""
        from_me_at = named_column(self.header, ("isfromme", "fromme", "keyfromme"))
        direction_at = named_column(self.header, ("direction", "type"))
        names_oneself = "sender" in name_key(_optional_cell(self.header, sender_at))
        for line, cells in self._body():
            sender = _name_or_none(unguarded(_optional_cell(cells, sender_at)))
            is_from_me = _optional_cell(cells, from_me_at).lower() in ("1", "true", "yes")
            is_outgoing = _optional_cell(cells, direction_at).lower() in ("outgoing", "sent", "out")
            if is_from_me or (is_outgoing and not (sender and names_oneself)):
                sender = ONESELF
            yield Message(line, sender, self._text(cells), is_one_row=True)

    def player_columns(self) -> dict[int, str]:
        """Whose results each column has, if players paste them under their own names."""
        if not self.header or named_column(self.header, (*SENDER_NAMES, *_TEXT_NAMES)) is not None:
            return {}
        used = {at for _, cells in self._body() for at, it in enumerate(cells) if has_share(it)}
        players = {at: name for at, name in players_in(self.header).items() if at in used}
        return players if len(players) > 1 else {}

    def messages_under(self, players: dict[int, str]) -> Iterator[Message]:
        for line, cells in self._body():
            for at, player in players.items():
                yield Message(line, player, cell_at(cells, at), is_one_row=True)

    def _body(self) -> Iterator[Line]:
        return (row for row in self.raw.rows() if row[0] > self.header_line)

    def _text(self, cells: Cells) -> str:
        """In a last column without quotes, the comma of `Wordle 1,000` makes a cell too many."""
        is_last = self.raw.separator and self.text_at == len(self.header) - 1
        return (
            self.raw.separator.join(cells[self.text_at :])
            if is_last
            else cell_at(cells, self.text_at)
        )


def _optional_cell(cells: Cells, at: int | None) -> str:
    return "" if at is None else cell_at(cells, at)


def _name_or_none(sender: str) -> str | None:
    return None if sender in ("", _DELETED) else sender


def _lines_with_shares(raw: RawTable) -> int:
    """Splitting a pasted text at commas leaves some of its results in pieces."""
    return sum(has_share(raw.separator.join(cells)) for _, cells in raw.sample)


def _may_be_name(cell: str) -> bool:
    return (any(map(str.isalpha, cell)) and not dates.find_date(cell)) or cell.startswith("+")


def json_messages(document: Any) -> Iterator[Message]:
    """Numbered from 1, in the order of the file."""
    for number, fields in enumerate(_records(document), 1):
        text = _joined(_first(fields, _JSON_TEXT_NAMES))
        if "wordle" in text.lower():
            is_own = fields.get("isfromme") or fields.get("fromme")
            sender = ONESELF if is_own else _name_or_none(_mended(_sender(fields)))
            yield Message(number, sender, _mended(text), is_one_row=True)


def _records(value: Any) -> Iterator[dict[str, Any]]:
    """Each object that has a text. What it holds besides, such as a quoted message, is not read."""
    if isinstance(value, dict):
        fields = {name_key(key): it for key, it in value.items()}
        text = _first(fields, _JSON_TEXT_NAMES)
        if "messages" not in fields and (isinstance(text, str) or (text and _sender(fields))):
            if not fields.get("forwardedfrom"):
                yield fields
            return
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _records(item)


def _first(fields: dict[str, Any], names: Sequence[str]) -> Any:
    return next((fields[name] for name in names if fields.get(name) not in (None, "")), None)


def _sender(fields: dict[str, Any]) -> str:
    sender = _first(fields, ["userprofile", *SENDER_NAMES])
    if isinstance(sender, dict):
        inner = {name_key(key): it for key, it in sender.items()}
        sender = _first(inner, ["handle", "nickname", "globalname", *SENDER_NAMES, "id"])
    return cell_text(sender) if isinstance(sender, str | int) else ""


def _joined(text: Any) -> str:
    """Telegram cuts a text into pieces wherever its formatting changes."""
    if isinstance(text, dict):
        return _joined(text.get("text") or text.get("body"))
    return "".join(map(_joined, text)) if isinstance(text, list) else str(text or "")


def _mended(text: str) -> str:
    """Messenger's and Instagram's exports write each byte of UTF-8 as a character."""
    from ftfy import fix_encoding

    is_bytes = not text.isascii() and max(text) <= "\xff"
    return (fix_encoding(text) if is_bytes else text).encode(errors="replace").decode()
