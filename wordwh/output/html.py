"""Filling the templates of every page: the site's, the report, and those that are printed."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wordwh.output import chances

if TYPE_CHECKING:
    from jinja2 import Environment


def configure(environment: Environment, packages: Sequence[str]) -> Environment:
    """Find templates in each package's templates/ folder, and escape every value as HTML."""
    from jinja2 import ChoiceLoader, PackageLoader

    environment.loader = ChoiceLoader([PackageLoader(package) for package in packages])
    environment.autoescape = environment.trim_blocks = environment.lstrip_blocks = True
    environment.filters.update(chance=chances.chance, chance_range=chances.chance_range)
    return environment


def templates(*packages: str) -> Environment:
    """For a page that is written to a file."""
    from jinja2 import Environment, StrictUndefined

    return configure(Environment(undefined=StrictUndefined), packages)
