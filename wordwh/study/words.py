"""Choosing a study's words and pairing them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, product
from typing import Any

import numpy as np

from wordwh.boggle.engine.edition import Edition
from wordwh.bundled import sql_file
from wordwh.errors import UserError, some_of
from wordwh.mentions import command, flag
from wordwh.study.engine import matching
from wordwh.study.engine.matching import Candidate, Matching
from wordwh.study.pool import POOL_BOARDS, Pool
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse

DEFAULT_PAIRS = 20
MAX_OWN_WORDS = 300
# A word is worth teaching if most people lack it.
MOST_SHARE_KNOWN = 0.5
MOST_ZIPF = 2.0
FEWEST_POOL_HITS = 20
WORDS_PER_PAIR = (3, 4, 5)
# The words with most opportunity are unlike the rest, so matching tends to drop them. The top three
# are therefore required at first, and are optional only if the lists will not balance with them.
LEADERS_KEPT = (3, 0)


@dataclass(frozen=True)
class WordRequest:
    run_name: str
    pair_count: int | None
    min_length: int
    own_words: Sequence[str] | None
    included: Sequence[str]


@dataclass(frozen=True)
class Lists:
    matching: Matching
    matched_on: str
    facts: dict[str, Any]  # By word: its probability, prevalence and zipf.
    pool: Pool
    notes: list[str]


class WordChooser:
    def __init__(
        self, warehouse: Warehouse, request: WordRequest, edition: Edition, seed: int
    ) -> None:
        self._warehouse, self._request = warehouse, request
        self._edition, self._seed, self._spelling = edition, seed, edition.spelling
        [loaded] = warehouse.rows(sql_file("study/familiarity_sources"), run=request.run_name)
        self._has_zipf: bool = loaded.has_zipf
        self._matched_on = "prevalence" if loaded.has_norms else "zipf"
        self._notes: list[str] = []
        self._facts: dict[str, Any] = {}

    def lists(self, rng: np.random.Generator) -> Lists:
        if self._matched_on == "zipf":
            self._notes.append(
                "No prevalence norms cover this list, so familiarity is matched on Zipf frequency."
                if self._has_zipf
                else "Neither norms nor Zipf scores cover this list, so familiarity is not matched."
            )
        included = self._checked_included()
        own = self._request.own_words
        matched, pool = (
            self._picked(included, rng) if own is None else self._own(own, included, rng)
        )
        return Lists(matched, self._matched_on, self._facts, pool, self._notes)

    def _checked_included(self) -> list[str]:
        words = list(dict.fromkeys(self._request.included))
        if missing := sorted(set(words) - set(self._look_up("study/named_words", words=words))):
            raise UserError(
                f"{some_of(missing)} cannot be included: a study word must be in the run's list "
                "and on at least one of its boards."
            )
        for word, other in combinations(words, 2):
            if matching.teaches(word, other, self._spelling):
                raise UserError(f"teaching {word} would teach {other}. Include only one of them.")
        return words

    def _own(
        self, own: Sequence[str], included: list[str], rng: np.random.Generator
    ) -> tuple[Matching, Pool]:
        if len(own) > MAX_OWN_WORDS:
            raise UserError(
                f"{flag('--words')} takes at most {MAX_OWN_WORDS} words, not {len(own):,}. "
                "Cut the file down."
            )
        known = self._look_up("study/named_words", words=list(own))
        self._leave_out(set(own) - set(known), "not in the run's list, or on none of its boards")
        pool = self._pool([*included, *known], included)
        common = [word for word in known if pool.hit_count(word) >= FEWEST_POOL_HITS]
        self._leave_out(set(known) - set(common), "too rare to find boards for")
        words = included + matching.unrelated(common, len(common), included, self._spelling)
        related = {
            f"{word} for {next(it for it in words if matching.teaches(word, it, self._spelling))}"
            for word in set(common) - set(words)
        }
        self._leave_out(
            related, f"an anagram, part or whole of another; {flag('--include')} picks which stays"
        )
        candidates = [self._candidate(word, pool) for word in words]
        possible = matching.most_pairs(candidates)
        pair_count = self._request.pair_count or max(possible, 1)
        if pair_count > possible:
            shortfall = f"these words make {counted(possible, 'pair')}, not {pair_count}."
            remedy = f"Add words, or lower {flag('--pairs')}."
            raise UserError(" ".join([shortfall, *self._notes, remedy]))
        matched = matching.match(candidates, pair_count, rng, included)
        paired = {candidate.word for candidate in matched.words}
        self._leave_out(set(words) - paired, "with no place among the closest pairs")
        return matched, pool

    def _picked(self, included: list[str], rng: np.random.Generator) -> tuple[Matching, Pool]:
        pair_count = self._request.pair_count or DEFAULT_PAIRS
        words = self._promising(included, max(WORDS_PER_PAIR) * pair_count)
        pool = self._pool(words, included)
        candidates = [
            self._candidate(word, pool)
            for word in words
            if pool.hit_count(word) >= FEWEST_POOL_HITS
        ]
        if (possible := matching.most_pairs(candidates)) < pair_count:
            raise UserError(
                f"the run's rarer words make {counted(possible, 'pair')}, not {pair_count}. "
                f"Lower {flag('--pairs')} or {flag('--min-length')}, simulate more boards, or "
                f"give {flag('--words')}."
            )
        lacking = [it for it in candidates if it.familiarity is None]
        having = [it for it in candidates if it.familiarity is not None]
        # Aim for half the pairs with a familiarity score and half without. Just a few pairs of
        # either kind would be hard to balance, and too few to draw conclusions from.
        lacking_pairs = min(max(pair_count // 2, pair_count - len(having) // 2), len(lacking) // 2)
        kinds = (lacking, lacking_pairs), (having, pair_count - lacking_pairs)
        tried = []
        for leaders, per_pair in product(LEADERS_KEPT, WORDS_PER_PAIR):
            offered, required = [], set(included)
            for kind, pairs in kinds:
                offered += kind[: max(per_pair * pairs, len(included))]
                required |= {candidate.word for candidate in kind[: min(leaders, pairs)]}
            tried.append(matching.match(offered, pair_count, rng, required, lacking_pairs))
            if tried[-1].worst_difference < matching.BALANCED:
                break
        return min(tried, key=lambda it: it.worst_difference), pool

    def _promising(self, included: list[str], most: int) -> list[str]:
        """Little-known words by opportunity: `most` with a familiarity, and as many without."""
        if not self._has_zipf:
            raise UserError(
                f"picking little-known words needs Zipf scores. Run {command('ingest wordfreq')}, "
                f"or give your own words with {flag('--words')}."
            )
        ranked = self._look_up(
            "study/little_known_words",
            min_length=self._request.min_length,
            most_share=MOST_SHARE_KNOWN,
            most_zipf=MOST_ZIPF,
        )
        words, room = list(included), {True: most, False: most}
        for word in ranked:
            lacks = self._familiarity(word) is None
            if room[lacks] and matching.unrelated([word], 1, words, self._spelling):
                words.append(word)
                room[lacks] -= 1
        return words

    def _look_up(self, query: str, **parameters: object) -> list[str]:
        """The words that the query gives, in its order. Their facts are kept for later."""
        rows = self._warehouse.rows(sql_file(query), run=self._request.run_name, **parameters)
        self._facts |= {row.word: row for row in rows}
        return [row.word for row in rows]

    def _pool(self, words: Sequence[str], included: Sequence[str]) -> Pool:
        if not words:
            raise UserError(
                "no word fits: a study word must be in the run's list and on at least one of its "
                f"boards. Check {flag('--run')}, {flag('--words')} and {flag('--min-length')}."
            )
        pool = Pool(self._edition, self._seed, sorted(set(words)))
        if rare := [word for word in included if pool.hit_count(word) < FEWEST_POOL_HITS]:
            raise UserError(
                f"{rare[0]} is too rare to include: it is on {pool.hit_count(rare[0])} of "
                f"{POOL_BOARDS:,} boards, and a study needs {FEWEST_POOL_HITS}."
            )
        return pool

    def _familiarity(self, word: str) -> float | None:
        score: float | None = getattr(self._facts[word], self._matched_on)
        return score

    def _candidate(self, word: str, pool: Pool) -> Candidate:
        facts = self._facts[word]
        shape = pool.mean_turns(word), pool.mean_paths(word)
        return Candidate(word, facts.probability, *shape, self._familiarity(word), facts.zipf)

    def _leave_out(self, words: set[str], why: str) -> None:
        if words:
            self._notes.append(
                f"Left out {counted(len(words), 'word')} ({why}): {some_of(sorted(words))}."
            )
