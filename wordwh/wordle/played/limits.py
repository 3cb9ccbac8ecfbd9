"""How much may be loaded at once. docs/limits.md gives the reasons."""

from wordwh.errors import UserError

MAX_GAMES = 1_000_000
MAX_CHAT_LINES = 20_000_000
MAX_ARCHIVED_FILES = 20_000
MAX_NOTES = 100


def too_many_games(origin: str) -> UserError:
    return UserError(
        f"{origin} takes the games past the limit of {MAX_GAMES:,} at once. Load them in parts."
    )


def first_notes(notes: list[str]) -> list[str]:
    rest = len(notes) - MAX_NOTES
    return notes if rest <= 0 else [*notes[:MAX_NOTES], f"And {rest:,} more."]
