"""The examples in the manual are what the program does."""

import re
import shlex
from pathlib import Path

import pytest

from tests.cli.command import wordworm
from wordworm.notation import read_position, read_word_list
from wordworm.terminal.sketch import sketch

ROOT = Path(__file__).parents[2]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(name, language):
    found = re.findall(r"^```(\w*)\n(.*?)^```$", page(name), re.MULTILINE | re.DOTALL)
    return [text for marked, text in found if marked == language]


SESSIONS = re.findall(
    r"^\$ wordworm (.*)\n((?:(?!\$ ).*\n)*)",
    "".join(blocks("commands.md", "console")),
    re.MULTILINE,
)


@pytest.mark.parametrize(("command", "output"), SESSIONS, ids=[command for command, _ in SESSIONS])
def test_a_command_prints_what_the_manual_shows(command, output, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert wordworm(*shlex.split(command)).out == output


def test_the_python_example_of_the_formats_runs(monkeypatch):
    monkeypatch.chdir(ROOT)
    (example,) = blocks("formats.md", "python")
    exec(example)


def test_each_example_line_of_a_word_list_gives_its_word():
    (example,) = (text for text in blocks("formats.md", "") if text.startswith("cat\n"))
    found = read_word_list(example)
    assert (found.words, found.report) == ({"CAT"}, None)


def test_the_board_in_the_rules_is_the_rulebooks_example():
    drawn = sketch(read_position(ROOT / "examples" / "example.position"))
    assert blocks("rules.md", "")[0].splitlines() == drawn
