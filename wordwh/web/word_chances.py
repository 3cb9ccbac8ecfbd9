"""What a player asks of a word: what it scores, how often a board has it, and if never, why."""

from typing import Any

from wordwh.boggle.defaults import DEFAULT_EDITION
from wordwh.boggle.editions import find_edition
from wordwh.boggle.engine.tiling import Speller
from wordwh.vocabulary.chances import chance_source
from wordwh.warehouse.connection import Warehouse


class WordChances:
    """For the run or estimate that `find` and `learn` use for the list."""

    def __init__(self, warehouse: Warehouse, list_name: str) -> None:
        self._warehouse, self._list_name = warehouse, list_name
        self.source = chance_source(warehouse, list_name, None, None)
        edition = self.source.edition if self.source else DEFAULT_EDITION
        self.edition = find_edition(warehouse, edition, list_name).edition
        self._speller = Speller(self.edition)

    def why_never(self, word: str) -> str | None:
        """Why no roll of the dice can score the word, if none can."""
        _, reason = self._speller.spell(self.edition.spelling.letters(word))
        return reason

    def of(self, word: str) -> dict[str, Any]:
        query = "from _store.best_chances($list, null, null) where word = $word"
        chance = self._warehouse.row(query, list=self._list_name, word=word)
        return {
            "word": word,
            "edition": self.edition.name,
            "points": self.edition.points(self.edition.spelling.length(word)),
            "chance": chance and chance._asdict(),
            # Boards that were loaded, and not rolled, can hold what the dice cannot show.
            "why_never": None if chance and chance.probability else self.why_never(word),
        }
