"""A word list from a spreadsheet: its header, and the columns that hold the words."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordworm.notation.decoding import Line
from wordworm.notation.errors import Ambiguous, excerpt
from wordworm.notation.letters import fold
from wordworm.notation.spreadsheets import delimiter_of, read_rows
from wordworm.rules.messages import message

WORD_COLUMN = re.compile(
    r"((SPELLING|KEY|HEAD|NEW|TARGET|SIGHT|ENGLISH|VOCAB\w*) ?)?WORDS?"
    r"|TERMS?|LEMMA|SPELLINGS?|VOCAB(ULARY)?"
    r"|PALABRAS?|VOCABULARIO|MOTS?|VOCABULAIRE|WORT|(LERN|MERK)?WORTER|VOKABELN?"
)
_ABOUT = (
    "DEFINITION|MEANING|DESCRIPTION|NOTE|REMARK|COMMENT|CLUE|HINT|EXAMPLE|SENTENCE|TRANSLATION"
    "|SYNONYM|TYPE|CATEGORY|TOPIC|FREQ|FREQUENCY|COUNT|RANK|NUMBER|SCORE|POINTS|LENGTH|LEVEL"
    "|DIFFICULTY|WEEK|DATE|LESSON|PART OF SPEECH"
    "|DEFINICION|SIGNIFICADO|EJEMPLO|SEMANA|EXEMPLE|SEMAINE|BEDEUTUNG|BEISPIEL|WOCHE"
)
OTHER_COLUMN = re.compile(f"({_ABOUT})S?|ID|NO|POS")
MOST_TITLES = 10

_ABOUT_A_WORD = re.compile(rf"(WORD )?(({_ABOUT})\w*( \w+)?|ID|NO|POS|CLASS)")
_TITLE = re.compile(r"^[^,]*, [^,]*[0-9]$")  # as in `Spellings, Week 3`
_NAME = re.compile(r"[^\W\d][\w.]*( [\w.]+)?")
_OPENS_A_CELL = re.compile(r'([\t;|,])"[^"]*$')
_LONGEST_HEADER = 1000


class Table(NamedTuple):
    headings: list[Line]
    """The header's lines, and the titles above it."""
    cells: list[Line]
    """Those of the columns of words, row by row."""


def name_of(cell: str) -> str:
    """A column's name, less its number and anything in brackets: `Word 2 (UK)` is `WORD`."""
    return " ".join(re.findall(r"[A-Z]+", re.sub(r"(?<=\w) ?\(.*", "", fold(cell))))


def read_table(lines: Sequence[Line]) -> Table | None:
    """The columns of words, if a header names any."""
    topmost = True
    for at, line in enumerate(lines[:MOST_TITLES]):
        header = _cells(line)
        names = list(map(name_of, header))
        if (columns := _word_columns(names)) and not _TITLE.search(line.text):
            others = [x for column, x in enumerate(header) if x and column not in columns]
            if (
                any(_ABOUT_A_WORD.fullmatch(name_of(other)) for other in others)
                or (topmost and not others and columns != [0])
                or (topmost and _stands_out(header, lines[at + 1 : at + 2], columns[0]))
            ):
                return _table(lines, at, columns)
        topmost = topmost and sum(map(bool, header)) < 2
    return None


def check_no_header(lines: Sequence[Line]) -> None:
    """Refuse a header that leaves open which column holds the words."""
    header = _cells(lines[0])
    named = any(OTHER_COLUMN.fullmatch(fold(cell)) for cell in header[1:])
    if lines[1:2] and (named or _stands_out(header, lines[1:2], 0)):
        cause = message(
            "{text} looks like a header, but does not say which column holds the words."
            " Call that column 'word'.",
            text=excerpt(lines[0].text),
        )
        raise Ambiguous(cause, lines[0].number)


def without_run_on_cells(lines: Sequence[Line]) -> Sequence[Line]:
    """Leave out the further lines of a quoted cell, which would pass for rows."""
    unclosed = (line.raw for line in lines if line.raw.count('"') % 2)
    opening = next(filter(None, map(_OPENS_A_CELL.search, unclosed)), None)
    if not opening:
        return lines
    starts = {row.number for row in read_rows(lines, opening[1])}
    return [line for line in lines if line.number in starts]


def _word_columns(names: Sequence[str]) -> list[int]:
    named = [name for name in names if WORD_COLUMN.fullmatch(name)]
    # Beside a column of words, a term is a part of the year and a spelling is a pattern.
    surest = [name for name in named if re.search("WORD|LEMMA", name)][:1] or set(named)
    return [at for at, name in enumerate(names) if name in surest] if len(surest) == 1 else []


def _cells(line: Line) -> list[str]:
    delimiter = delimiter_of([line]) if len(line.raw) <= _LONGEST_HEADER else None
    return [cell.strip() for cell in read_rows([line], delimiter)[0].cells] if delimiter else []


def _stands_out(header: Sequence[str], below: Sequence[Line], column: int) -> bool:
    """Capitals, or a name above a number, tell a header from a row such as `word,work`."""
    row = [cell for line in below for cell in _cells(line) or [line.text]]
    names = [cell for cell in header if cell]
    if len(names) < 2 or not all(_NAME.fullmatch(name) for name in names):
        return False
    first_word = next((cell for cell in row[column:] if cell[:1].isalpha()), "")
    capitals = first_word.islower() and all(name[0].isupper() for name in names)
    return capitals or any(name and cell.isdigit() for name, cell in zip(header, row, strict=False))


def _table(lines: Sequence[Line], at: int, columns: Sequence[int]) -> Table:
    header, *rows = read_rows(lines[at:], delimiter_of([lines[at]]) or ",")
    table = Table(list(lines[: at + 1]), [])
    last = columns[-1]
    runs_on = not any(map(str.strip, header.cells[last + 1 :]))
    for row in rows:
        if row.cells == header.cells:
            table.headings.append(Line(row.number, lines[at].raw))
            continue
        cells = [row.cell(column) for column in columns]
        if runs_on:  # Cells past the header's end are more words, or else follow the last word.
            past = row.cells[last + 1 :]
            cells = [*cells, *past] if columns[1:] else ["\t".join([*cells, *past])]
        table.cells.extend(Line(row.number, x) for x in list(filter(str.strip, cells)) or [""])
    return table
