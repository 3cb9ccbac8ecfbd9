"""Playing Boggle: choosing a board, the page to play it on, and storing the round."""

from datetime import datetime
from secrets import token_hex

from wordwh.boggle.defaults import DEFAULT_EDITION
from wordwh.boggle.engine.board import as_typed, parse_board
from wordwh.boggle.played.answers import answer_keys
from wordwh.boggle.played.dealing import Deal, Dealt, rolled_deal, set_deal
from wordwh.boggle.played.page import SiteLinks, play_page
from wordwh.boggle.played.rounds import DEFAULT_ROUND_SECONDS, MAX_ROUND_SECONDS, PlayedRound
from wordwh.boggle.played.saving import save_round
from wordwh.boggle.played.sheet_rows import NO_WORDS
from wordwh.errors import UserError
from wordwh.players.names import name_key, player_name
from wordwh.players.stored import players_by_key
from wordwh.text import counted
from wordwh.vocabulary.playing import drill_deal, new_seed
from wordwh.warehouse.connection import Warehouse
from wordwh.web.form import Form, address
from wordwh.web.job import SiteJob
from wordwh.web.pages.boggle import list_and_rules
from wordwh.web.pages.page import Context, Page, Request
from wordwh.web.sealing import SealedJob

PLAY, ROUND, SCRIPT = "/boggle/play", "/boggle/round", "/boggle/round.js"
SET_PREFIX = "set:"
_CHOICES = ("player", "boards", "list", "edition", "seconds")


def _dealt(job: SealedJob, request: Request) -> Context:
    """The board goes in the address, so that a reload shows the same one."""
    form, holdings = request.form, request.holdings
    player, seconds = _player(form), _seconds(form)
    kinds = ["drill", *(SET_PREFIX + it for it in holdings.sets)]
    kind, edition = form.choice("boards", kinds), form.choice("edition", holdings.editions)
    with job.holding() as job, job.reading() as warehouse:
        if kind is None:
            deal = rolled_deal(
                warehouse, request.dictionary, edition or DEFAULT_EDITION, 1, new_seed()
            )
        elif kind == "drill":
            if name_key(player) not in players_by_key(warehouse):
                raise UserError(f"drills come from earlier rounds, and {player} has none yet.")
            deal = drill_deal(job, player, request.dictionary, edition, 1, new_seed())
        else:
            deal = _next_of_set(warehouse, kind.removeprefix(SET_PREFIX), player, form)
        [dealt] = deal.boards
        # As places in the answer key, since the words themselves would show in the address bar.
        answers = _answers(warehouse, deal) if dealt.drill_words else []
    target = address(
        ROUND,
        player=player,
        boards=kind,
        list=deal.list_name,
        edition=deal.edition.name,
        seconds=seconds,
        game=token_hex(4),
        title=dealt.name,
        hides=[str(at) for at, word in enumerate(answers) if word in dealt.drill_words],
        board=as_typed(dealt.board, deal.edition),
    )
    return {"redirect": target}


def _next_of_set(warehouse: Warehouse, set_name: str, player: str, form: Form) -> Deal:
    """The first that the player has no round on, after the board that they come from, if any."""
    deal, known = set_deal(warehouse, set_name), players_by_key(warehouse).get(name_key(player))
    query = "select board from rounds_v1 where player = $player"
    played = set(warehouse.column(query, player=known))
    texts = [as_typed(it.board, deal.edition) for it in deal.boards]
    if (last := form.text("after")) in texts:
        played.update(texts[: texts.index(last) + 1])
    left = [it for it, text in zip(deal.boards, texts, strict=True) if text not in played]
    if not left:
        raise UserError(
            f'{player} has come to the end of the set "{set_name}". Choose other boards.'
        )
    return deal._replace(boards=left[:1])


def _round(job: SealedJob, request: Request) -> Context:
    form = request.form
    choices = {name: form.text(name) for name in _CHOICES}
    links = SiteLinks(
        game=form.text("game") or "",
        back=address(PLAY, **choices),
        next=address(PLAY, **choices, after=form.text("board"), deal=1),
        save=ROUND if request.can_save else None,
        script=SCRIPT,
        icon="/static/icon.svg",
    )
    with job.holding() as job, job.reading() as warehouse:
        list_name, rules = list_and_rules(job, request)
        dealt = Dealt(parse_board(form.text("board") or "", rules), form.text("title") or "Board")
        deal = Deal(list_name, rules, [dealt])
        if places := form.all("hides"):
            hidden = [it for at, it in enumerate(_answers(warehouse, deal)) if str(at) in places]
            deal = deal._replace(boards=[dealt._replace(drill_words=hidden)])
        return {"html": play_page(warehouse, deal, _seconds(form), _player(form), links)}


def _save(job: SiteJob, request: Request) -> str:
    """The fields are the columns of the page's CSV, with each row's in turn."""
    form, holdings = request.form, request.holdings
    try:
        played_at = datetime.strptime(form.text("played_at") or "", "%Y-%m-%d %H:%M:%S")
        entries = zip(form.all("word"), form.all("seconds"), strict=True)
        typed = [(word, float(seconds)) for word, seconds in entries if word != NO_WORDS]
    except ValueError:
        raise UserError("that is not a round as the page to play on sends it.") from None
    played = PlayedRound(
        player=_player(form),
        board=form.text("board") or "",
        typed=list(typed),
        list_name=form.text("list_name"),
        edition=form.choice("edition", holdings.editions) or DEFAULT_EDITION,
        played_at=played_at,
        round_seconds=_seconds(form, "round_seconds"),
        is_drill=form.text("is_drill") == "true",
    )
    player, number = save_round(job, played)
    with job.reading() as warehouse:
        query = "from rounds_v1 where player = $player and round_number = $number"
        stored = warehouse.row(query, player=player, number=number)
    job.note(f"Saved as {player}'s round {number:,}{', a drill' if played.is_drill else ''}.")
    if stored.opponent_count:
        job.note(
            f"Against {counted(stored.opponent_count, 'opponent')} so far, it scores "
            f"{stored.uncancelled_points:,}, since shared words cancel."
        )
    return address("/player", player=player)


def _answers(warehouse: Warehouse, deal: Deal) -> list[str]:
    [key] = answer_keys(warehouse, deal.list_name, deal.edition, [deal.boards[0].board])
    return [it.word for it in key]


def _player(form: Form) -> str:
    if not form.has("player"):
        raise UserError("type your name. Your rounds are saved under it.")
    return player_name(form.text("player") or "")


def _seconds(form: Form, field: str = "seconds") -> int:
    return form.number(field, 1, MAX_ROUND_SECONDS) or DEFAULT_ROUND_SECONDS


PAGES = {
    PLAY: Page("play.html", _dealt, ("deal",), is_slow=True),
    ROUND: Page("play.html", _round, ("board",), "choose the boards, and press Play.", save=_save),
}
