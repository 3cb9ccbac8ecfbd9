"""What a player's name is, and when two spellings are one name. A name is always text."""

import re
import unicodedata

from wordwh.errors import UserError
from wordwh.limits import MAX_NAME_LENGTH
from wordwh.text import normalised

# Whose games they are, if neither the file nor the user says.
DEFAULT_PLAYER = "me"

# Control characters, and the marks of direction that phones put around names and numbers.
_UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufdd0-\ufdef\ufeff]"
)
# One phone writes these where another writes their plain forms.
_PLAIN_FORMS = str.maketrans({"’": "'", "\u2011": "-", "\ufe0e": None, "\ufe0f": None})


def tidy_name(text: str) -> str:
    """Without unseen characters or extra spaces. It may come out empty."""
    return unicodedata.normalize("NFC", " ".join(_UNSEEN.sub("", text).split()))


def player_name(text: str) -> str:
    """The name as it is stored. Any text will do, so long as there is some and not too much."""
    name = tidy_name(text)
    if not name:
        raise UserError("a player's name cannot be empty.")
    if len(name) > MAX_NAME_LENGTH:
        raise UserError(f"a player's name has at most {MAX_NAME_LENGTH} characters.")
    return name


def name_key(name: str) -> str:
    """The same whatever a name's case and spacing. Accents and leading zeros count."""
    return normalised(tidy_name(name)).translate(_PLAIN_FORMS)
