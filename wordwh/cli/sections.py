"""The headings of `wordwh --help`, which group the commands by what a user wants to do."""

from typing import Any

from typer.core import TyperGroup

SECTIONS = {
    "Start": ("build", "serve", "status"),
    "Play better": ("wordle", "solve", "find", "word", "learn", "players"),
    "Make puzzles": ("boards", "editions", "dice"),
    "Bring your own data": ("ingest", "use"),
    "Ask, and take the answers away": ("views", "sql", "chart", "export", "report"),
    "Measure": ("simulate", "estimate", "compare", "study"),
    "Look after the file": ("check", "drop", "upgrade"),
}


class InSections(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        for heading, names in SECTIONS.items():
            commands = {name: self.commands[name] for name in names if name in self.commands}
            rows = [
                (name.ljust(width), it.get_short_help_str(100)) for name, it in commands.items()
            ]
            with formatter.section(heading):
                formatter.write_dl(rows)
