"""Printing, for people and for programs. Whatever came from a user stays text."""

import json
import os
import sys
from collections.abc import Iterable, Sequence

import click

from wordworm.notation.escapes import printable

CLOSED_PIPE = 141
"""What a shell reports for a program that SIGPIPE ended."""


class BadInput(Exception):
    """Ends a command with its message as one line on standard error, and exit status 2."""


def say(*lines: str) -> None:
    """Print lines on standard output, and stop quietly if nobody is reading any more."""
    try:
        sys.stdout.writelines(f"{printable(line)}\n" for line in lines)
        sys.stdout.flush()
    except OSError as error:
        # What is still buffered would fail again, aloud, as Python shuts down.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise click.exceptions.Exit(CLOSED_PIPE) from None
        raise


def say_json(value: object) -> None:
    say(json.dumps(value))


def note(message: str) -> None:
    """Print one line on standard error."""
    print(f"wordworm: {printable(message)}", file=sys.stderr)


def columns(rows: Iterable[Sequence[object]], align: str) -> list[str]:
    """Lines of a table. `align` has a `<` or a `>` for each column."""
    table = [[str(value) for value in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return [
        "  ".join(
            f"{text:{side}{width}}" for text, side, width in zip(row, align, widths, strict=True)
        ).rstrip()
        for row in table
    ]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
