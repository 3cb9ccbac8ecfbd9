"""The words that are most worth learning: for anyone, or for one player."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated, Any, NamedTuple

from wordwh.boggle.avoiding import Avoid, offensive_words, words_to_avoid
from wordwh.boggle.editions import find_dice
from wordwh.bundled import sql_file
from wordwh.errors import UsageError, UserError, unknown_name
from wordwh.limits import MAX_WORD_LENGTH
from wordwh.lists.names import chosen_list, list_names, one_list_of
from wordwh.lists.stored import list_spelling
from wordwh.mentions import command, flag
from wordwh.options import File, ListName, Option
from wordwh.output.credits import PREVALENCE, WORDFREQ
from wordwh.output.rows import Rows, records, rows_of
from wordwh.spelling import Spelling
from wordwh.text import counted
from wordwh.vocabulary import cards, learners
from wordwh.vocabulary.chances import (
    ChanceSource,
    SourceEdition,
    SourceRun,
    chance_source,
    list_of_run,
)
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job
from wordwh.warehouse.user_sql import interruptibly

DEFAULT_TOP, MAX_TOP = 100, 10_000
_MAKE_CHANCES = f"Run {command('simulate')} or {command('estimate')}."


class _Asked(NamedTuple):
    run_name: str | None = None
    list_name: str | None = None
    edition: str | None = None
    top: int = DEFAULT_TOP
    min_length: int | None = None
    known: str | None = None
    avoid: Sequence[str] = ()
    allow_offensive: bool = False
    player: str | None = None
    against: Sequence[str] = ()


class _Ranking(NamedTuple):
    rows: Rows
    taught: list[dict[str, Any]]  # The rows that get cards.
    make_deck: Callable[[], cards.Deck]


def learn(
    job: Job,
    *,
    run_name: SourceRun = None,
    list_name: ListName = None,
    edition: SourceEdition = None,
    top: Annotated[int, Option("How many families.", "N", 1, MAX_TOP)] = DEFAULT_TOP,
    min_length: Annotated[int | None, Option("No shorter word.", "N", 1, MAX_WORD_LENGTH)] = None,
    known: Annotated[str | None, Option("Leave out the words of this list.", "LIST")] = None,
    player: Annotated[str | None, Option("Rank by what this player misses.", "NAME")] = None,
    against: Annotated[
        Sequence[str], Option("An opponent, whose finds cancel the player's. Repeatable.", "NAME")
    ] = (),
    avoid: Avoid = (),
    allow_offensive: Annotated[bool, Option("Let cards teach offensive words.")] = False,
    anki: Annotated[File | None, Option("Also write cards for Anki to import.", "FILE")] = None,
    sheet: Annotated[File | None, Option("Also write cards to print, as HTML.", "FILE")] = None,
) -> Rows:
    """List the unfamiliar words that are most worth learning for Boggle.

    A row is a family that is learnt at one go: a word, its plain plural and its reversal. Rows are
    ranked by opportunity, which is the points that the family offers on an average board.

    For a player, a row is one word, new to them or overlooked. Rows are ranked by the points that
    they leave on an average board, which is a ceiling and not an effect of learning the word.

    Example: wordwh learn --top 20 --min-length 4 --sheet cards.html
    """
    cards.check_names(anki, sheet)
    asked = _Asked(
        run_name,
        list_name,
        edition,
        top,
        min_length,
        known,
        avoid,
        allow_offensive,
        player,
        against,
    )
    rows, _, make_deck = _ranked(job, asked)
    if anki is not None or sheet is not None:
        rows.notes += cards.write(make_deck(), anki, sheet)
    return rows


def cards_text(job: Job, kind: cards.CardFile, **options: Any) -> str:
    """What `learn` would write to that file. `options` are its other keywords."""
    return cards.text_of(_ranked(job, _Asked(**options)).make_deck(), kind)


def words_to_drill(
    job: Job, learner: learners.Learner, min_length: int, top: int
) -> dict[str, float]:
    """The words that the player's cards would teach, each with its ceiling, the best first."""
    asked = _Asked(
        list_name=learner.list_name, top=top, min_length=min_length, player=learner.player
    )
    return {it["word"]: it["ceiling"] for it in _ranked(job, asked).taught}


def _ranked(job: Job, asked: _Asked) -> _Ranking:
    if asked.against and asked.player is None:
        raise UsageError(f"{flag('--against')} goes with {flag('--player')}.")
    with job.reading() as warehouse:
        name, learner = list_of_run(warehouse, asked.run_name, asked.list_name), None
        if asked.player is not None:
            learner = learners.find_learner(warehouse, asked.player, asked.against, name)
        name = learner.list_name if learner else _chosen_list(warehouse, name)
        spelling = list_spelling(warehouse, name)
    avoided = [word for source in asked.avoid for word in words_to_avoid(job, source, spelling)]
    with job.reading() as warehouse:
        source = _source(warehouse, name, asked, learner)
        evidence = _evidence(warehouse, name, asked)
        _gather(warehouse, name, asked._replace(edition=source.edition), learner)
        rows = _allowed(warehouse, spelling, avoided, asked.top)
        is_used = {WORDFREQ: evidence.has_zipf, PREVALENCE: evidence.has_norms}
        rows.credits = [credit for credit in is_used if is_used[credit]]
        families = taught = records(rows)
        off_boards = avoided + offensive_words()
        if evidence.is_english and not asked.allow_offensive:
            taught = records(_allowed(warehouse, spelling, off_boards, asked.top))
        on_player = learners.notes_on(warehouse, learner, source.edition) if learner else []
    rows.notes = [
        str(source),
        *(on_player or [_how_settled(families, source)]),
        *_evidence_notes(evidence),
        *_offensive_notes(families, taught),
    ]
    notes = [*on_player, *rows.credits]
    return _Ranking(
        rows, taught, partial(cards.deck_of, job, name, source, taught, off_boards, notes)
    )


def _gather(
    warehouse: Warehouse, name: str, asked: _Asked, learner: learners.Learner | None
) -> None:
    """Fills the temporary table `_families`."""
    values: dict[str, Any] = {
        "list": name,
        "run": asked.run_name,
        "edition": asked.edition,
        "known": asked.known,
        "min_length": asked.min_length or 1,
    }
    if learner:
        values |= {"player": learner.player, "against": learner.opponents}
    query = sql_file("vocabulary/learn_for_player" if learner else "vocabulary/learn")
    interruptibly(warehouse, lambda: warehouse.execute(query, **values))


def _source(
    warehouse: Warehouse, name: str, asked: _Asked, learner: learners.Learner | None
) -> ChanceSource:
    source = None
    if learner and asked.run_name is None and asked.edition is None:
        source = chance_source(warehouse, name, None, learner.usual_edition)
    source = source or chance_source(warehouse, name, asked.run_name, asked.edition)
    if source is None:
        if asked.edition is not None:
            find_dice(warehouse, asked.edition)  # Without dice, no run of it can be made.
        of_edition = "" if asked.edition is None else f' of edition "{asked.edition}"'
        raise UserError(f'the list "{name}" has no run or estimate{of_edition}. {_MAKE_CHANCES}')
    return source


def _allowed(warehouse: Warehouse, spelling: Spelling, avoided: list[str], top: int) -> Rows:
    families = warehouse.relation(
        sql_file("vocabulary/allowed_families"),
        avoided=list(map(spelling.typed_letters, avoided)),
        language=spelling.language,
        spelling=spelling.in_sql,
        top=top,
    )
    return rows_of(families)


def _offensive_notes(families: list[dict[str, Any]], taught: list[dict[str, Any]]) -> list[str]:
    count = len({it["word"] for it in families} - {it["word"] for it in taught})
    if not count:
        return []
    return [
        f"{counted(count, 'row has', 'rows have')} a word that may be offensive, and no card "
        f"teaches it. {flag('--avoid', 'offensive')} leaves such rows out, and "
        f"{flag('--allow-offensive')} gives them cards."
    ]


def _chosen_list(warehouse: Warehouse, name: str | None) -> str:
    if name is not None:
        return chosen_list(warehouse, name)
    names = warehouse.column(sql_file("vocabulary/lists_with_chances"))
    if not names:
        raise UserError(f"this warehouse has no run or estimate. {_MAKE_CHANCES}")
    return one_list_of(warehouse, names)


def _evidence(warehouse: Warehouse, list_name: str, asked: _Asked) -> Any:
    """Which kinds of evidence cover the list. With none, every word would look unfamiliar."""
    known = asked.known
    if known is not None and known not in list_names(warehouse):
        error = unknown_name("word list", known, list_names(warehouse))
        raise UserError(
            f"{error.marked} Load a file of words first, with {command('ingest dictionary')}."
        )
    evidence = warehouse.row(sql_file("vocabulary/familiarity_sources"), list=list_name)
    if not (evidence.has_zipf or evidence.has_norms or known or asked.player):
        raise UserError(
            f'nothing says which words of "{list_name}" are unfamiliar. Run '
            f"{command('ingest wordfreq')}, or name a list of the words that you know with "
            f"{flag('--known')}."
        )
    return evidence


def _evidence_notes(evidence: Any) -> list[str]:
    if not evidence.has_zipf:
        return [f"The list has no Zipf scores. {command('ingest wordfreq')} adds that evidence."]
    if evidence.is_english and not evidence.has_norms:
        return [
            f"Rarity in print stands in for being unfamiliar. {command('ingest prevalence')} adds "
            "how many people know each word."
        ]
    return []


def _how_settled(families: list[dict[str, Any]], source: ChanceSource) -> str:
    count = len(families)
    if not count:
        return "No unfamiliar word is left that is known to be on a board."
    places = max(count, families[-1]["rank"])  # Ranks count the avoided families too.
    sure = sum(it["worst_rank"] <= places for it in families)
    word, worst = families[0]["word"], families[0]["worst_rank"]
    lead = "is clearly first" if worst == 1 else f"could be as low as number {worst:,}"
    verdict = (
        f"How settled: by the 95% intervals, {sure:,} of these {count:,} "
        f"{'is' if sure == 1 else 'are'} sure of a place in the top {places:,}, and {word} {lead}."
    )
    if sure == count:
        return verdict
    remedy = command("estimate")
    if source.has_estimate:
        remedy = f"A smaller {flag('--precision')} for {remedy}"
    return f"{verdict} {remedy} narrows the intervals."
