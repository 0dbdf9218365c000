"""The standings and the report as CSV, written so that a spreadsheet opens them rightly."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache

from wordworm.meets.meet import Meet
from wordworm.meets.report import Report
from wordworm.meets.standings import Result, results_of, standings_of
from wordworm.rules.messages import Message, in_context, message

Row = Sequence[Message | str | float | None]

_STARTS_A_FORMULA = ("=", "+", "-", "@")
_FIGURES = re.compile(r"0\d+|\d+([-/.,:]\d+)+")
"""They would lose their zeros, or become a date or a time."""
_CALENDARS = ("en", "es", "fr", "de")


def as_csv(rows: Iterable[Row], say: Callable[[Message], str], *, decimal_comma: bool) -> bytes:
    """Where the comma is the decimal mark, a spreadsheet expects semicolons between cells."""

    def cell(value: Message | str | float | None) -> str | int | None:
        if isinstance(value, Message):
            return say(value)
        if isinstance(value, str):
            return _as_text(value)
        if isinstance(value, float):
            number = f"{value:.3f}".rstrip("0").rstrip(".")
            return number.replace(".", ",") if decimal_comma else number
        return value

    text = io.StringIO()
    # Quoted, a name stays one cell whichever delimiter the spreadsheet looks for.
    writer = csv.writer(text, delimiter=";" if decimal_comma else ",", quoting=csv.QUOTE_ALL)
    writer.writerows(map(cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def standings_rows(meet: Meet) -> Iterator[Row]:
    """A row for each entrant, which goes on with their result in each round."""
    results = results_of(meet)
    played = sorted({(r.table.week, r.table.round) for own in results.values() for r in own})
    yield [
        in_context("column", "Name"),
        in_context("column", "Rank"),
        in_context("column", "Points"),
        in_context("column", "Wins"),
        in_context("column", "Opponents' points"),
        in_context("column", "Total score"),
        in_context("column", "Games"),
        *(heading for week, number in played for heading in _round_headings(meet, week, number)),
    ]
    for one in standings_of(meet):
        own = {(result.table.week, result.table.round): result for result in results[one.entrant]}
        yield [
            *(one.name, one.rank, one.points, one.wins, one.opponents, one.score, one.games),
            *(cell for round_ in played for cell in _round_cells(meet, own.get(round_))),
        ]


def report_rows(report: Report) -> Iterator[Row]:
    """A row for each entrant and word, which a spreadsheet can filter and add up."""
    yield [
        in_context("column", "Name"),
        in_context("column", "Word"),
        in_context("column", "Found in its hunt"),
        in_context("column", "Help in its hunt"),
        in_context("column", "Times played in games"),
        in_context("column", "Help in games"),
    ]
    for entrant in report.entrants:
        for line in entrant.words:
            hunt = (int(line.hunt.found), line.hunt.help) if line.hunt else (None, None)
            game = (line.game.times, line.game.help) if line.game else (0, None)
            yield [entrant.name, line.word, *hunt, *game]


def _round_headings(meet: Meet, week: int, number: int) -> Row:
    round_ = in_context("column", "Round {number}", number=number)
    if meet.first_week < meet.week:
        round_ = message("Week {week}, round {number}", week=week, number=number)
    return [
        message("{round}: points", round=round_),
        message("{round}: score", round=round_),
        message("{round}: against", round=round_),
    ]


def _round_cells(meet: Meet, result: Result | None) -> Row:
    if result is None:
        return [None, None, None]
    others = (meet.entrants[other].name for other in result.others if other in meet.entrants)
    return [float(result.points), result.score, " / ".join(map(_as_text, others))]


def _as_text(text: str) -> str:
    """A spreadsheet neither runs nor converts a cell that starts with an apostrophe."""
    plain = unicodedata.normalize("NFKC", text).strip()
    is_misread = plain.startswith(_STARTS_A_FORMULA) or _FIGURES.fullmatch(plain) or _is_date(plain)
    return f"'{text}" if is_misread else text


def _is_date(text: str) -> bool:
    """The second pupil called May is May 2."""
    word, _, number = text.rpartition(" ")
    return number.isdigit() and word.casefold() in _months()


@cache
def _months() -> frozenset[str]:
    from babel.dates import get_month_names  # Seldom needed.

    return frozenset(
        name.casefold().rstrip(".")
        for locale in _CALENDARS
        for width in ("wide", "abbreviated")
        for name in get_month_names(width, locale=locale).values()
    )
