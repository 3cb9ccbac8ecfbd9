"""Every kind of stored thing. `status`, `drop`, hints, completion and the site loop over these."""

from wordwh.boggle.kinds import ESTIMATE, RUN, SET
from wordwh.boggle.played.kinds import PLAYERS_ROUNDS, ROUNDS
from wordwh.lists.kinds import LIST
from wordwh.players.kinds import player_kind
from wordwh.study.kinds import NORMS, STUDY
from wordwh.vocabulary.kinds import GLOSSARY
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
CONTENTS = [content for kind in KINDS.values() for content in kind.contents]
