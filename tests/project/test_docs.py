"""The examples in the manual are what the program does."""

import json
import re
import shlex
import shutil
import subprocess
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


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl: apt install curl")
def test_the_requests_that_open_the_protocol_page(server):
    (example,) = blocks("protocol.md", "console")
    lines = example.replace("\\\n", "").splitlines()
    opening, shown_table, acting, shown_receipt = (line.removeprefix("$ ") for line in lines)

    def ask(command):
        words = shlex.split(command.replace("localhost:8052", server.url))
        return json.loads(subprocess.check_output([*words, "--silent", "--noproxy", "*"]))

    shown, table = json.loads(shown_table), ask(opening)
    assert table.keys() == shown.keys()
    acting = acting.replace(shown["id"], table["id"])
    assert ask(acting.replace(shown["tokens"][0], table["tokens"][0])) == json.loads(shown_receipt)
