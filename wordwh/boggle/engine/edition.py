"""An edition: its grid, dice, scores and vowels, and the TOML file that states them."""

import json
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from typing import Any, Self

from wordwh.errors import UserError
from wordwh.limits import MAX_WORD_LENGTH
from wordwh.spelling import CH, PLAIN, TYPED_CH, Spelling, spelt_out
from wordwh.text import is_letters

BLOCKED = "#"
MAX_SIDE = 6
MAX_TILES = 63
MAX_TILE_LETTERS = 4
MAX_FACES = 1000
MAX_POINTS = 100_000
MAX_EDITION_BYTES = 100_000

OFFICIAL_SCORES = {"1": 1, "5": 2, "6": 3, "7": 5, "8": 11}
_KEYS = ("name", "rows", "columns", "min_length", "vowels", "dice", "scores", "scores_per_letter")
# What an edition of scores alone need not state, since a typed board or --grid has its own shape.
_DEFAULTS_WITHOUT_DICE = {"rows": 4, "columns": 4, "vowels": "aeiou", "dice": []}

# Languages in which q is a letter like any other, so that a typed q is not short for [qu].
_LONE_Q_LANGUAGES = ("az", "kl", "ku", "mt", "so", "sq", "uz")

Die = tuple[str, ...]


@dataclass(frozen=True)
class Edition:
    name: str
    rows: int
    columns: int
    min_length: int
    vowels: tuple[str, ...]
    dice: tuple[Die, ...]  # Empty for a game that only has scores, such as Word Hunt.
    scores: tuple[tuple[int, int], ...]  # From this many letters on, so many points.
    scores_per_letter: tuple[tuple[int, int], ...] = ()  # Likewise, but for each letter.
    # That of the list that it is played with, by which typed boards and words become its tiles.
    spelling: Spelling = field(default=PLAIN, compare=False)

    @property
    def cell_count(self) -> int:
        return self.rows * self.columns

    @cached_property
    def tiles(self) -> tuple[str, ...]:
        """The different faces, sorted. A tile's id is its index here, and BLOCKED comes last."""
        return tuple(sorted({face for die in self.dice for face in die} - {BLOCKED}))

    @cached_property
    def tile_ids(self) -> dict[str, int]:
        return {tile: number for number, tile in enumerate((*self.tiles, BLOCKED))}

    @property
    def q_means_qu(self) -> bool:
        has_only_qu = "qu" in self.tiles and "q" not in self.tiles
        return has_only_qu and self.spelling.primary_language not in _LONE_Q_LANGUAGES

    def under(self, spelling: Spelling) -> Self:
        """This edition for a list with that rule: every face as the letters that are compared."""

        def faces(tiles: Die) -> Die:
            return tuple(_checked(spelling.typed_letters(tile) or BLOCKED) for tile in tiles)

        vowels = tuple(sorted(set(faces(self.vowels))))
        return replace(self, dice=tuple(map(faces, self.dice)), vowels=vowels, spelling=spelling)

    def points(self, length: int) -> int:
        rules = [*self.scores, *((start, each * length) for start, each in self.scores_per_letter)]
        reached = [rule for rule in rules if rule[0] <= length]
        return max(reached)[1] if reached and length >= self.min_length else 0

    def showing(self, tiles: tuple[str, ...], columns: int) -> Self:
        """This edition with one-faced dice that show these tiles, to solve any typed board."""
        dice = tuple((tile,) for tile in tiles)
        return replace(self, rows=len(tiles) // columns, columns=columns, dice=dice)

    def with_min_length(self, min_length: int) -> Self:
        """A word shorter than the edition allows is then found, though it may score nothing."""
        return replace(self, min_length=min_length)

    @property
    def definition(self) -> str:
        """The rules as canonical JSON, which comments and layout in the file cannot change."""
        fields = {
            "rows": self.rows,
            "columns": self.columns,
            "min_length": self.min_length,
            "vowels": written(self.vowels),
            "dice": [written(die) for die in self.dice],
            "scores": dict(self.scores),
            "scores_per_letter": dict(self.scores_per_letter),
        }
        return json.dumps(fields, ensure_ascii=False)

    @property
    def sha256(self) -> str:
        return sha256(self.definition.encode()).hexdigest()


def written(tiles: tuple[str, ...]) -> str:
    return "".join(tile if len(tile) == 1 else f"[{tile}]" for tile in map(spelt_out, tiles))


def parse_tiles(
    text: str, spelling: Spelling = PLAIN, short_forms: Mapping[str, str] = {}
) -> tuple[str, ...]:
    """`himn[qu]u` as its six tiles, in the lower case of the language.

    `short_forms` has the tile that a sign stands for when it is not in brackets.
    """
    # Tiles are not a word, so the last Σ among them is no final ς.
    text = re.sub(TYPED_CH, CH, spelling.lower(text.replace("Σ", "σ")))
    return tuple(
        _checked(
            token[1:-1].strip() if token[0] + token[-1] == "[]" else short_forms.get(token, token),
            token,
        )
        for token in re.findall(rf"\[[^\[\]]*\]|{CH}|\S", text)
    )


def _checked(tile: str, token: str = "") -> str:
    shown = (token or f"[{tile}]")[:20]
    if tile not in (BLOCKED, "·") and not (tile and is_letters("a" + tile)):
        raise UserError(
            f'"{shown}" is not a tile. A tile is a letter, letters in brackets such as [qu], or # '
            "for a blocked face."
        )
    if len(tile) > MAX_TILE_LETTERS:
        raise UserError(f'"{shown}" has more than the {MAX_TILE_LETTERS} letters of a tile.')
    return tile


def from_toml(text: str, default_name: str, spelling: Spelling = PLAIN) -> Edition:
    try:
        fields = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise UserError(f"it is not valid TOML: {error}.") from error
    return _from_fields(
        default_name, {key.lower(): value for key, value in fields.items()}, spelling
    )


def as_toml(edition: Edition) -> str:
    """A file of these rules. It has no `name`, so that an edited copy takes its file's name."""

    def quoted(tiles: Die) -> str:
        return json.dumps(written(tiles), ensure_ascii=False)

    def table(scores: tuple[tuple[int, int], ...]) -> str:
        pairs = ", ".join(f"{length} = {points}" for length, points in scores)
        return f"{{ {pairs} }}" if pairs else "{}"

    lines = [f"{key} = {getattr(edition, key)}" for key in ("rows", "columns", "min_length")]
    lines.append(f"vowels = {quoted(edition.vowels)}")
    if dice := [f"{quoted(die)}," for die in edition.dice]:
        starts = range(0, len(dice), edition.columns)
        rows = ("    " + " ".join(dice[at : at + edition.columns]) for at in starts)
        lines += ["dice = [", *rows, "]"]
    lines.append(f"scores = {table(edition.scores)}")
    if edition.scores_per_letter:
        lines.append(f"scores_per_letter = {table(edition.scores_per_letter)}")
    return "\n".join(lines) + "\n"


def from_definition(name: str, definition: str) -> Edition:
    return _from_fields(name, json.loads(definition), PLAIN)


def _from_fields(default_name: str, fields: dict[str, Any], spelling: Spelling) -> Edition:
    if unknown := sorted(fields.keys() - set(_KEYS)):
        raise UserError(f'"{unknown[0]}" is not a setting. The settings are: {", ".join(_KEYS)}.')
    if fields.get("dice", []) == []:
        if fields.keys().isdisjoint({"scores", "scores_per_letter"}):
            raise UserError("it needs dice, or else scores for a game without dice.")
        fields = _DEFAULTS_WITHOUT_DICE | fields
    per_letter = _scores("scores_per_letter", fields.get("scores_per_letter", {}))
    first_per_letter = min(dict(per_letter), default=MAX_WORD_LENGTH)
    usual_scores = {at: it for at, it in OFFICIAL_SCORES.items() if int(at) < first_per_letter}
    edition = Edition(
        name=_text("name", fields.get("name", default_name)),
        rows=_whole_number("rows", fields.get("rows"), MAX_SIDE),
        columns=_whole_number("columns", fields.get("columns"), MAX_SIDE),
        min_length=_whole_number("min_length", fields.get("min_length", 3), MAX_WORD_LENGTH),
        vowels=tuple(sorted(set(parse_tiles(_text("vowels", fields.get("vowels")), spelling)))),
        dice=_dice(fields.get("dice"), spelling),
        scores=_scores("scores", fields.get("scores", usual_scores)),
        scores_per_letter=per_letter,
    )
    _check_consistent(edition)
    return edition


def _check_consistent(edition: Edition) -> None:
    if edition.dice and len(edition.dice) != edition.cell_count:
        raise UserError(
            f"a {edition.rows}×{edition.columns} grid needs {edition.cell_count} dice, "
            f"and it has {len(edition.dice)}."
        )
    if edition.dice and not 1 <= len(edition.tiles) <= MAX_TILES:
        raise UserError(f"it has {len(edition.tiles)} different tiles, and needs 1 to {MAX_TILES}.")
    if edition.points(edition.min_length) == 0:
        raise UserError(f"scores gives no points for {edition.min_length} letters, the minimum.")
    if both := dict(edition.scores).keys() & dict(edition.scores_per_letter).keys():
        raise UserError(f"length {min(both)} is in both scores and scores_per_letter.")


def _whole_number(key: str, value: object, most: int) -> int:
    if type(value) is not int or not 1 <= value <= most:
        raise UserError(f"{key} must be a whole number from 1 to {most:,}.")
    return value


def _text(key: str, value: object) -> str:
    if not isinstance(value, str):
        raise UserError(f'{key} must be given as text in quotes, such as {key} = "aeiou".')
    return value


def _dice(value: object, spelling: Spelling) -> tuple[Die, ...]:
    texts = value.split() if isinstance(value, str) else value
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise UserError('dice must be a list of faces in quotes, such as ["aaeegn", "himn[qu]u"].')
    dice = tuple(parse_tiles(text, spelling) for text in texts)
    if not all(1 <= len(die) <= MAX_FACES for die in dice):
        raise UserError(f"every die needs 1 to {MAX_FACES} faces.")
    return dice


def _scores(key: str, value: object) -> tuple[tuple[int, int], ...]:
    if not isinstance(value, dict) or not all(re.fullmatch("[1-9][0-9]?", it) for it in value):
        raise UserError(f"{key} must map lengths to points, such as {{ 3 = 1, 5 = 2 }}.")
    return tuple(
        sorted(
            (int(at), _whole_number(f"each of {key}", it, MAX_POINTS)) for at, it in value.items()
        )
    )
