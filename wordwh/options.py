"""How an operation describes its parameters, once, for the command line and Python alike.

A parameter is annotated with an Option. Those before `*` are the command's arguments, and the rest
are its flags. The aliases here are the ones that several operations share.
"""

from collections.abc import Mapping
from os import PathLike
from typing import Annotated, Any, BinaryIO, Literal, NamedTuple

MAX_SEED = 2**63 - 1

File = str | PathLike[str]
Format = Literal["table", "csv", "tsv", "json", "markdown", "parquet", "xlsx"]


class Option(NamedTuple):
    help: str
    metavar: str | None = None
    least: float | None = None
    most: float | None = None
    flag: str | None = None  # Where it is not the parameter's name with dashes.
    names: str | None = None  # The stored kind that it names, where the flag does not say.


def list_option(help: str) -> Option:
    return Option(help, "NAME", flag="--list")


def run_option(help: str) -> Option:
    return Option(help, "NAME", flag="--run")


def set_option(help: str) -> Option:
    return Option(help, "NAME", flag="--set")


ListName = Annotated[str | None, list_option("The word list, if not the default one.")]
RunName = Annotated[str | None, run_option("The run, if there is more than one.")]
Replace = Annotated[bool, Option("Replace different content that has this name.")]
Encoding = Annotated[str | None, Option("The file's encoding, if the guess is wrong.", "NAME")]
Sha256 = Annotated[str | None, Option("Refuse the file unless it has this digest.", "HEX")]
Seed = Annotated[int, Option("Fixes the random draws.", "N", 0, MAX_SEED)]
WorkerCount = Annotated[
    int | None, Option("Threads; by default, and at most, one a core.", "N", 1, 1024)
]
Scheduler = Annotated[str | None, Option("Run the batches on this Dask cluster.", "ADDRESS")]
Parameters = Annotated[
    Mapping[str, Any] | None, Option("Bind $NAME; NAME[]=A,B is a list. Repeatable.", "NAME=VALUE")
]
RowFormat = Annotated[
    Format | None, Option("By default CSV, or on a terminal a table of the main columns.")
]
Output = Annotated[
    File | BinaryIO | None, Option("Write here; the name's ending picks the format.", "FILE")
]
