"""Every kind of stored thing. `status`, `drop`, hints, completion and the site loop over these."""

from wordwh.boggle.kinds import ESTIMATE, RUN, SET
from wordwh.boggle.played.kinds import PLAYERS_ROUNDS, ROUNDS
from wordwh.lists.kinds import HISTORY_AND_WEIGHTS, LIST
from wordwh.players.kinds import player_kind
from wordwh.study.kinds import NORMS, STUDY
from wordwh.vocabulary.kinds import GLOSSARY
from wordwh.warehouse.kinds import Content
from wordwh.wordle.kinds import FORECAST, PAR, RESULTS
from wordwh.wordle.played.kinds import GAMES

PLAYER = player_kind(GAMES, PLAYERS_ROUNDS)

KINDS = {
    it.name: it
    for it in (
        LIST,
        RUN,
        ESTIMATE,
        SET,
        ROUNDS,
        RESULTS,
        FORECAST,
        PAR,
        GLOSSARY,
        NORMS,
        STUDY,
        PLAYER,
    )
}


def _contents() -> list[Content]:
    """In the released order of `status`, where histories and weights follow the glossaries."""
    contents = [content for kind in KINDS.values() for content in kind.contents]
    others = [content for content in contents if content not in HISTORY_AND_WEIGHTS]
    place = others.index(GLOSSARY.contents[-1]) + 1
    return [*others[:place], *HISTORY_AND_WEIGHTS, *others[place:]]


CONTENTS = _contents()
