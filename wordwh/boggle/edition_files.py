"""Writing an edition's TOML file: one that exists, or new dice for a list."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated, BinaryIO

from wordwh.boggle.defaults import DEFAULT_SEED
from wordwh.boggle.editions import EDITION_HELP, bundled_names, find_edition, typed_grid
from wordwh.boggle.engine.alphabet import letters_that_matter, tiles_for
from wordwh.boggle.engine.edition import MAX_TILES, Edition, as_toml, from_toml
from wordwh.boggle.engine.tiling import Speller
from wordwh.errors import UsageError, UserError
from wordwh.files import refuse_to_overwrite, replacing
from wordwh.lists.names import chosen_dictionary
from wordwh.lists.stored import list_spelling, list_words
from wordwh.mentions import command, flag
from wordwh.options import File, ListName, Option, RowFormat, Seed, WorkerCount
from wordwh.output.rows import Rows, typed_rows
from wordwh.parallel.workers import Workers, open_workers
from wordwh.spelling import Spelling, spelt_out
from wordwh.text import counted, listed
from wordwh.warehouse.job import Job

if TYPE_CHECKING:
    from wordwh.boggle.engine.series import Interval

COLUMNS = {"measure": str, "edition": str, "value": float, "ci_low": float, "ci_high": float}
REPORT_BOARDS = 50_000
REPORT_WORDS = 10_000
POOREST_SHARE = 0.05
# However many letters a list has, a third of the faces are kept for repeats of the common ones.
MOST_TILES_PER_DIE = 4
_SHOWN_LETTERS = 12


def show(
    job: Job,
    edition: Annotated[File, Option(EDITION_HELP, "NAME", names="edition")],
    *,
    output: Annotated[File | BinaryIO | None, Option("Write it to this file.", "FILE")] = None,
) -> Rows:
    """Print an edition as a TOML file, to edit and then name with --edition.

    Example: wordwh editions show classic --output mine.toml
    """
    if job.path.exists():
        with job.reading() as warehouse:
            rules = find_edition(warehouse, edition).stated
    else:
        rules = find_edition(None, edition).stated
    text = _file_text(rules, f"A copy of the edition {rules.name!r}.", output)
    rows = typed_rows({"edition": str, "toml": str}, [(rules.name, text)])
    if isinstance(output, str | PathLike):
        rows.notes.append(_write(text, Path(output)))
    elif output is not None:
        output.write(text.encode())
    return rows


def design(
    job: Job,
    *,
    output: Annotated[File, Option("The edition's file, ending in .toml.", "FILE")],
    list_name: ListName = None,
    grid: Annotated[str, Option("Rows and columns.", "ROWSxCOLUMNS")] = "4x4",
    min_length: Annotated[
        int | None, Option("By default 3, or 4 on a grid larger than 4×4.", "N", 1, 36)
    ] = None,
    seed: Seed = DEFAULT_SEED,
    workers: WorkerCount = None,
    format: RowFormat = None,
) -> Rows:
    """Design dice for a list in any language, and report what they give.

    The dice aim at many different words over 100 games. The report is from fresh boards, with 95%
    intervals, beside the nearest bundled edition.

    Example: wordwh editions design --list scowl --grid 5x5 --output rich.toml
    """
    path, (row_count, column_count) = _toml_path(output), typed_grid(grid)
    with job.reading() as warehouse:
        list_name = chosen_dictionary(warehouse, list_name)
        spelling, words = list_spelling(warehouse, list_name), list_words(warehouse, list_name)
    bundled = _nearest_bundled(row_count * column_count, spelling)
    shortest = min_length or bundled.min_length
    rules = replace(bundled, rows=row_count, columns=column_count, min_length=shortest)
    if not rules.points(shortest):
        rules = replace(rules, scores=((shortest, 1), *rules.scores))
    words = [word for word in words if spelling.length(word) >= shortest]
    if not any(spelling.length(word) <= rules.cell_count for word in words):
        raise UserError(
            f'no word of "{list_name}" has {shortest} letters or more and fits a '
            f"{row_count}×{column_count} grid. Change {flag('--grid')} or {flag('--min-length')}."
        )
    texts = list(map(spelling.letters, words))
    most_tiles = min(MOST_TILES_PER_DIE * rules.cell_count, MAX_TILES)
    tiles = tiles_for(letters_that_matter(texts)[:most_tiles], texts)
    with job.reading() as warehouse:
        query = "from unnest($tiles) as tiles(tile) where is_vowel_v1(tile, language := $language)"
        vowels = warehouse.column(query, tiles=tiles, language=spelling.language)
    from wordwh.boggle.engine.designing import ROUND_BOARDS, ROUNDS, designed_dice

    with open_workers(workers, None) as pool:
        advance = job.progress("Boards to design on", ROUNDS * ROUND_BOARDS)
        dice = designed_dice(words, tiles, rules, seed, pool, advance)
        origin = f"Dice designed for the list {list_name!r}, with the seed {seed}."
        text = _file_text(replace(rules, dice=dice, vowels=tuple(sorted(vowels))), origin, path)
        # What is measured is the file, as other commands will read it.
        designed = from_toml(text, path.stem, spelling).under(spelling)
        reports = {it.name: _measures(words, it, rules, seed, pool) for it in (designed, bundled)}
    rows = [
        (measure, name, *report[measure])
        for measure in reports[designed.name]
        for name, report in reports.items()
    ]
    return typed_rows(
        COLUMNS,
        rows,
        f"Both editions rolled {REPORT_BOARDS:,} fresh {row_count}×{column_count} boards, with the "
        f'words of "{list_name}" that have {shortest} letters or more. Intervals are 95%.',
        *_letters_left_out(texts, designed),
        _write(text, path),
        f"To use it: {command('simulate', list=list_name, edition=str(path))}.",
    )


def _nearest_bundled(cell_count: int, spelling: Spelling) -> Edition:
    """The smallest that has enough dice."""
    names = ("french" if spelling.primary_language == "fr" else "new", "big", "super-big")
    editions = (find_edition(None, name).stated for name in names)
    return next(it for it in editions if it.cell_count >= cell_count).under(spelling)


def _measures(
    words: Sequence[str], edition: Edition, rules: Edition, seed: int, workers: Workers
) -> dict[str, Interval]:
    """Of the edition's dice, with the grid and minimum length of `rules`."""
    from wordwh.boggle.engine.series import mean, played, quantile, share
    from wordwh.boggle.engine.solver import Solver

    rules = replace(rules, dice=edition.dice)
    games = played(Solver(words, rules), edition, f"{seed}/report", REPORT_BOARDS, workers)
    tried, speller = Random(seed).sample(words, min(len(words), REPORT_WORDS)), Speller(rules)
    spelt = [it for it in tried if speller.spell(rules.spelling.letters(it))[0]]
    return {
        "words a board": mean(games.word_counts),
        "words a board, 5th percentile": quantile(games.word_counts, POOREST_SHARE),
        "different words in 100 games": mean(games.different_counts),
        "share of words that can be spelt": share(len(spelt), len(tried), len(words)),
    }


def _letters_left_out(texts: Sequence[str], edition: Edition) -> list[str]:
    shown = set("".join(edition.tiles))
    if not (lost := [text for text in texts if not shown.issuperset(text)]):
        return []
    letters = sorted(map(spelt_out, set("".join(lost)) - shown))
    if len(letters) > _SHOWN_LETTERS + 1:
        letters[_SHOWN_LETTERS:] = [f"{len(letters) - _SHOWN_LETTERS:,} other letters"]
    return [
        f"No die has {listed(letters, 'or')}, which leaves out {len(lost):,} of "
        f"{counted(len(texts), 'word')}."
    ]


def _toml_path(output: File) -> Path:
    """Checked before the work."""
    if (path := Path(output)).suffix.lower() != ".toml":
        raise UsageError(f"{flag('--output')} is the edition's file. End its name in .toml.")
    refuse_to_overwrite(path)
    return path


def _file_text(edition: Edition, comment: str, output: File | BinaryIO | None) -> str:
    """An edition is named after its file, but it may not take a bundled one's name."""
    stem = Path(output).stem.lower() if isinstance(output, str | PathLike) else None
    name = f'name = "my-{stem}"\n' if stem in bundled_names() else ""
    return f"# {comment}\n{name}{as_toml(edition)}"


def _write(text: str, path: Path) -> str:
    with replacing(path) as draft:
        draft.write_bytes(text.encode())
    return f"Wrote {path}."
