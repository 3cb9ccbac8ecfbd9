"""Setting off a word within a sentence of the report."""

BOLD_MARK = "\N{INVISIBLE SEPARATOR}"


def bold(word: str) -> str:
    """Set off a word or letter that a sentence is about, such as "a" or "ate"."""
    return f"{BOLD_MARK}{word}{BOLD_MARK}"
