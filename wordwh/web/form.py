"""A page's state, which is all in its address."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from urllib.parse import urlencode

from markupsafe import Markup

from wordwh.errors import UserError, unknown_name
from wordwh.mentions import flag

Value = str | int | Sequence[str] | None
# What a field names, where that is not the field's own name.
_KINDS = {"avoid": "list", "known": "list", "download": "format"}
# These ask for something once, so no link passes them on.
_ONE_OFF = ("stopped", "download", "cards", "draw", "play", "saving", "saved")


@dataclass(frozen=True)
class Form:
    path: str
    fields: Sequence[tuple[str, str]] = ()

    def all(self, name: str) -> list[str]:
        return [value for key, value in self.fields if key == name]

    def text(self, name: str) -> str | None:
        """None for a field that was left empty."""
        return next(iter(self.all(name)), "").strip() or None

    def has(self, name: str) -> bool:
        return self.text(name) is not None

    def words(self, name: str) -> list[str]:
        return re.findall(r"[^\s,;]+", self.text(name) or "")

    def number(self, name: str, least: int = 0, most: int = 2**63 - 1) -> int | None:
        if (text := self.text(name)) is None:
            return None
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise UserError(
                f"{flag(f'--{name}')} takes a whole number from {least:,} to {most:,}, "
                f'not "{text[:40]}".'
            )
        return int(text)

    def choice(self, name: str, known: Iterable[str], default: str | None = None) -> str | None:
        """One of the known names. An operation might take any other for a file or a URL."""
        text, names = self.text(name), list(known)
        if text is not None and text not in names:
            raise unknown_name(_KINDS.get(name, name), text, names)
        return text or default

    def changed(self, path: str | None = None, /, **changes: Value) -> str:
        """This address with some fields changed, or left out by None."""
        changes = dict.fromkeys(_ONE_OFF) | changes
        kept = [(name, value) for name, value in self.fields if name not in changes]
        return address(path or self.path, kept, **changes)

    def link(self, path: str | None = None, at: str = "", /, **changes: Value) -> Markup:
        """The attributes of a link to `changed`, which leads to the element whose id is `at`.

        The server knows only the form as it was sent. So the link names the fields that it sets,
        and static/form.js takes all the others from the form as it is when the link is used.
        """
        href = self.changed(path, **changes) + (f"#{at}" if at else "")
        return Markup('href="{}" data-sets="{}"').format(href, " ".join([*_ONE_OFF, *changes]))

    def __str__(self) -> str:
        return address(self.path, self.fields)


def address(path: str, fields: Sequence[tuple[str, str]] = (), /, **more: Value) -> str:
    given = [*fields, *((name, value) for name, value in more.items() if value is not None)]
    return f"{path}?{urlencode(given, doseq=True, safe='/')}" if given else path
