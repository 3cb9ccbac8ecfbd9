"""The questions that players ask, answered in words from the views' figures."""

from collections.abc import Mapping
from typing import Any

from wordwh.errors import some_of
from wordwh.mentions import command, flag
from wordwh.output.chances import percent
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse

HOW_TO_READ = "A score is the guesses taken, and a loss counts 7. Ranges are 95% intervals."
TOO_CLOSE = "too close to call"
MOST_ANSWERED = 10

_RANKED = "from wordle_standings_v1 where rank is not null order by rank, player"
_UNCONTESTED = "No one can say, without a puzzle that two players both played."
_MEASURES = {"over_par": "score against par", "score": "score"}


def on_player(warehouse: Warehouse, player: str, *, has_rivals: bool) -> list[str]:
    row = warehouse.row("from wordle_players_v1 where player = $player", player=player)
    return [
        f"How is it going? {_record(row)} {_against_par(row)}",
        *on_trends(warehouse, player),
        f"Skill or luck? {_skill_or_luck(row)}",
        *on_openers(warehouse, player),
        *(on_group(warehouse, player) if has_rivals else []),
    ]


def _record(row: Any) -> str:
    sentences = []
    if row.win_share is not None:
        settled = row.game_count - row.unsettled_count
        shares = f"{percent(row.win_ci_low)} to {percent(row.win_ci_high)}"
        score = _with_range(row.mean_score, row.score_ci_low, row.score_ci_high)
        sentences += [
            f"Won {settled - row.lost_count:,} of {counted(settled, 'game')}, or "
            f"{percent(row.win_share)} ({shares}).",
            f"The longest streak is {row.longest_streak:,}, and the mean score is {score}.",
        ]
    if row.unsettled_count:
        sentences.append(
            f"That leaves out {counted(row.unsettled_count, 'game')} of six guesses, which may be "
            "won or lost, so it flatters."
        )
    return " ".join(sentences)


def _against_par(row: Any) -> str:
    if not row.par_count:
        return (
            f"Par needs the answers, from {command('ingest history', 'FILE')}, and then "
            f"{command('wordle par')}."
        )
    low, high = row.over_par_ci_low, row.over_par_ci_high
    return (
        f"Against par, which is a simulated everyday player's score, it is "
        f"{_with_range(row.mean_over_par, low, high, '+')} over {counted(row.par_count, 'game')}: "
        f"{_side(low, high, 'better than par', 'worse than par')}."
    )


def _skill_or_luck(row: Any) -> str:
    review = command("wordle review", player=row.player)
    if not row.reviewed_count:
        if row.unreviewed_count:
            return f"{review} works that out."
        return "A shared grid cannot tell. That needs a log of the words played."
    cost = _with_range(row.mean_cost, row.cost_ci_low, row.cost_ci_high)
    luck = _with_range(row.mean_luck, row.luck_ci_low, row.luck_ci_high, "+")
    verdict = _side(row.luck_ci_low, row.luck_ci_high, "unlucky", "lucky")
    rest = f" {review} has {row.unreviewed_count:,} more to do." if row.unreviewed_count else ""
    return (
        f"Over {counted(row.reviewed_count, 'reviewed game')}, choices cost {cost} guesses a game "
        f"against the best play found. Luck was {luck} guesses a game, where above 0 is lucky: "
        f"{verdict}.{rest}"
    )


def on_trends(warehouse: Warehouse, player: str | None) -> list[str]:
    query = "from wordle_trends_v1 where player = coalesce($player, player) order by player"
    rows = warehouse.rows(query, player=player)
    return _for_each("Getting better?", {row.player: _trend(row) for row in rows}, player)


def _trend(row: Any) -> str:
    if row.yearly_change is None:
        return f"There are too few games to say: {row.game_count}, and a trend needs ten."
    # A rate for a year would stretch a few weeks' games far beyond themselves.
    years = min(row.day_count / 365.25, 1)
    period = "a year" if years == 1 else f"in {row.day_count} days"
    change = _with_range(years * row.yearly_change, years * row.ci_low, years * row.ci_high, "+")
    return (
        f"The {_MEASURES[row.measure]} changed by {change} {period}, over "
        f"{row.game_count:,} games: {row.verdict}."
    )


def on_openers(warehouse: Warehouse, player: str | None) -> list[str]:
    query = "from wordle_openers_v1 where player = coalesce($player, player) order by difference"
    by_player: dict[str, list[Any]] = {}
    for row in warehouse.rows(f"{query}, opener", player=player):
        by_player.setdefault(row.player, []).append(row)
    if not by_player:
        return ["Which opener? A shared grid cannot tell. That needs a log of the words played."]
    return _for_each("Which opener?", {it: _openers(by_player[it]) for it in by_player}, player)


def _openers(rows: list[Any]) -> str:
    compared = [row for row in rows if row.difference is not None]
    if not compared:
        return "There are too few games to say: it needs ten with one opener, and ten with others."
    called = [row for row in compared if row.verdict != TOO_CLOSE]
    findings = [
        f"With {row.opener}, in {row.game_count:,} games, the {_MEASURES[row.measure]} differs "
        f"from that with other openers by {_difference(row)}: {row.verdict}."
        for row in called or compared[:1]
    ]
    count = counted(len(compared), "opener has", "openers have")
    looks = "" if called or len(compared) == 1 else f", and {compared[0].opener} looks best"
    return " ".join([f"{count} ten games or more{looks}.", *findings])


def on_group(warehouse: Warehouse, player: str | None) -> list[str]:
    """Where one player stands, or else who leads."""
    if player is None:
        more = f"Add {flag('--player')} for one player's answers, and {flag('--against')} for two."
        return [f"Who is ahead? {who_leads(warehouse)}", more]
    rows = warehouse.rows(_RANKED)
    own = next((row for row in rows if row.player == player), None)
    if own is None:
        return [f"Who is ahead? {_UNCONTESTED}"]
    return [f'Who is ahead? "{player}" ranks {own.rank} of {len(rows)}. {_against_rival(own)}']


def who_leads(warehouse: Warehouse) -> str:
    rows = warehouse.rows(_RANKED)
    if not rows:
        return _UNCONTESTED
    leader, *rest = rows
    rivals = [row for row in rest if row.is_regular] or rest
    finding = f'"{leader.player}" is clearly ahead.'
    if close := [f'"{row.player}"' for row in rivals if row.verdict != "behind"]:
        finding = (
            f'It is {TOO_CLOSE}. "{leader.player}" ranks first, but is not clearly ahead of '
            f"{some_of(close)}."
        )
    if few := len(rest) - len(rivals):
        finding += f" That leaves aside {counted(few, 'player')} with few games."
    return f"{finding} {_against_rival(leader)}"


def _against_rival(row: Any) -> str:
    interval = (row.difference, row.difference_ci_low, row.difference_ci_high)
    return _head_to_head(row.player, row.rival, row.shared_count, interval, row.verdict)


def on_pair(row: Mapping[str, Any]) -> str:
    interval = (row["difference"], row["ci_low"], row["ci_high"])
    return _head_to_head(row["player"], row["rival"], row["game_count"], interval, row["verdict"])


def _head_to_head(
    player: str, rival: str, count: int, interval: tuple[float, float, float], verdict: str
) -> str:
    if not count:
        return f'"{player}" and "{rival}" have no puzzle in common.'
    finding = verdict if verdict == TOO_CLOSE else f'"{player}" is {verdict}'
    return (
        f'On the {counted(count, "puzzle")} that both played, the mean score of "{player}" less '
        f'that of "{rival}" is {_with_range(*interval, "+")}: {finding}.'
    )


def _difference(row: Any) -> str:
    return _with_range(row.difference, row.difference_ci_low, row.difference_ci_high, "+")


def _with_range(mean: float, low: float | None, high: float | None, sign: str = "") -> str:
    if low is None or high is None:
        return f"{mean:{sign}.2f}"
    return f"{mean:{sign}.2f} ({low:{sign}.2f} to {high:{sign}.2f})"


def _side(low: float | None, high: float | None, if_below: str, if_above: str) -> str:
    if low is None or high is None or low <= 0 <= high:
        return TOO_CLOSE
    return if_below if high < 0 else if_above


def _for_each(question: str, answers: dict[str, str], player: str | None) -> list[str]:
    if player is not None:
        return [f"{question} {answer}" for answer in answers.values()]
    if len(answers) > MOST_ANSWERED:
        return [f"{question} Add {flag('--player')} for one player's answer."]
    return [f'{question} "{name}": {answer}' for name, answer in sorted(answers.items())]
