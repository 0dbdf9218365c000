"""Lines that were saved from a spreadsheet, as rows of cells."""

import csv
from collections.abc import Sequence
from typing import NamedTuple

from wordworm.notation.decoding import Line

# A comma comes last, since it is the likeliest to be mere punctuation.
_DELIMITERS = "\t;|,"


class Row(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""


def delimiter_of(lines: Sequence[Line]) -> str | None:
    """What separates the cells on most of these lines, if anything does."""
    common = (x for x in _DELIMITERS if 2 * sum(x in line.text for line in lines) > len(lines))
    return next(common, None)


def read_rows(lines: Sequence[Line], delimiter: str) -> list[Row]:
    """A quoted cell may hold delimiters and run over several lines."""
    reader = csv.reader(
        (f"{line.raw}\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    rows, start = [], 0
    try:
        for cells in reader:
            rows.append(Row(lines[start].number, cells))
            start = reader.line_num
    except csv.Error:
        # Typed by hand, then, and its quotation marks are only text.
        return [Row(line.number, line.raw.split(delimiter)) for line in lines]
    return rows
