import ast
import re
from pathlib import Path

import pytest

import wordwh
from wordwh.api.client import COMMANDS
from wordwh.api.wording import in_python
from wordwh.mentions import command, flag, in_shell

PACKAGE = Path(wordwh.__file__).parent


@pytest.mark.parametrize(
    ("marked", "shell", "python"),
    [
        (flag("--replace"), "--replace", "`replace=True`"),
        (flag("--list"), "--list", "`list_name`"),
        (flag("--format", "csv"), "--format csv", "`format='csv'`"),
        (flag("--param", "w[]=A,B"), "--param w[]=A,B", "`w=[…]`"),
        (
            command("drop", list="my --hard list", cascade=True, run=None),
            '`wordwh drop --list "my --hard list" --cascade`',
            "`wh.drop(list_name='my --hard list', cascade=True)`",
        ),
        (command("wordle rate", "$x"), "`wordwh wordle rate '$x'`", "`wh.wordle.rate('$x')`"),
    ],
)
def test_a_mention_is_worded_for_its_reader(marked, shell, python):
    assert in_shell(marked) == shell
    assert in_python(marked, COMMANDS) == python


def test_a_users_text_is_never_reworded(db):
    with pytest.raises(wordwh.UserError, match=re.escape("--hard `wordwh status`.txt")):
        wordwh.open(db).ingest.dictionary("lists/--hard `wordwh status`.txt")


def texts(node):
    """The strings that may reach a message: not docstrings, help, or a flag on its own."""
    for child in ast.iter_child_nodes(node):
        is_help = isinstance(child, ast.Call) and "option" in ast.unparse(child.func).lower()
        if isinstance(child, ast.Constant) and isinstance(child.value, str):
            if not isinstance(node, ast.Expr) and " " in child.value:
                yield child.value
        elif not is_help:
            yield from texts(child)


def test_every_message_marks_its_flags_and_commands():
    flags = {
        "--db",
        "--wait",
        *re.findall(r"--[\w-]+", (PACKAGE.parent / "tests/contract.txt").read_text("utf-8")),
    }
    unmarked = [
        (file.name, text)
        for file in PACKAGE.rglob("*.py")
        if file.parent.name != "cli"
        for text in texts(ast.parse(file.read_text("utf-8")))
        if "`wordwh " in text or flags.intersection(re.findall(r"--[\w-]+", text))
    ]

    assert unmarked == []
