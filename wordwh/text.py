"""What counts as a word in any language, and wording for messages."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from io import BytesIO, TextIOWrapper
from typing import IO

from wordwh.errors import UserError
from wordwh.limits import MAX_GUESSED_BYTES, MAX_WORD_LENGTH


def text_of(file: IO[bytes], encoding: str | None = None) -> TextIOWrapper:
    """A file as text, with line ends made uniform and without a leading byte-order mark."""
    from ftfy import guess_bytes

    if not encoding:
        content = file.read(MAX_GUESSED_BYTES + 1)
        encoding = guess_bytes(content)[1] if len(content) <= MAX_GUESSED_BYTES else "utf-8"
        file.seek(0)
    text = TextIOWrapper(file, encoding)
    if text.read(1) != "\ufeff":
        text.seek(0)
    return text


def decoded(content: bytes) -> str:
    return text_of(BytesIO(content)).read()


def refuse_broken_text(text: str) -> None:
    """Bytes that are not UTF-8 reach Python as lone surrogates, which nothing can store."""
    if not text.isascii() and any("\ud800" <= character <= "\udfff" for character in text):
        raise UserError(f"{text!a} is not valid UTF-8. Retype it, or rename the file.")


def normalised(text: str) -> str:
    """Lower case and NFC. Not casefold, which would turn ß into ss."""
    # Python lowers the Turkish İ to i and a combining dot, which no word list means.
    composed = unicodedata.normalize("NFC", text).replace("İ", "i")
    return unicodedata.normalize("NFC", composed.lower())


def is_letters(text: str) -> bool:
    """Whether text is letters and their marks (Unicode categories L and M), in any script.

    The dot of the Catalan l·l counts as a mark.
    """
    return text.isalpha() or (
        text[:1].isalpha()
        and all(unicodedata.category(it)[0] in "LM" for it in re.sub("(?i)l·l", "ll", text))
    )


def typed_word(text: str, spelled: Callable[[str], str] = normalised) -> str:
    """A word that the user typed. For one that meets a list, use `Spelling.word`."""
    word = spelled(text.strip())
    if len(word) > MAX_WORD_LENGTH:
        raise UserError(f'"{word[:20]}…" is longer than the limit of {MAX_WORD_LENGTH} letters.')
    if not is_letters(word):
        raise UserError(f'"{text}" is not a word: a word has letters only.')
    return word


def counted(count: int, noun: str, plural: str = "") -> str:
    """`1 board`, `15,000 boards`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """`a, b and c`."""
    *most, last = items
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def with_error(mean: float, std_error: float | None) -> str:
    return f"{mean:,.2f}" if std_error is None else f"{mean:,.2f} ± {std_error:,.2f}"


def typed_range(text: str) -> tuple[int, int | None] | None:
    """The ends of 5, 4-6, 8- or 8+, with None for an open end. None if it is no range."""
    ends = re.fullmatch(r"([0-9]{1,9})(?:([-–+])([0-9]{1,9})?)?", text)
    if ends is None:
        return None
    last = ends[3] if ends[2] else ends[1]
    return int(ends[1]), None if last is None else int(last)
