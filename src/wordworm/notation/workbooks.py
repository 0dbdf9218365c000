"""An Excel workbook's open sheet, as the text that copying it would give."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from contextlib import closing
from typing import NamedTuple

from wordworm.notation.decoding import MEGABYTE
from wordworm.notation.errors import Unreadable
from wordworm.rules.messages import message

ZIP_SIGNATURE = b"PK\x03\x04"
UNPACKED_MEGABYTES = 4
MOST_CELLS = 200_000
"""Empty ones too: a few bytes can put a cell in the millionth row."""


class Sheet(NamedTuple):
    name: str
    text: str
    """A line for each row, with tabs between its cells."""
    others: int
    """How many more sheets the workbook has."""


def read_sheet(data: bytes) -> Sheet:
    """The one that was open when it was saved or, if that is empty, the first that isn't."""
    try:
        _check_size(data)
        return _open_sheet(data)
    except (Unreadable, ImportError):
        raise
    except Exception:  # A damaged workbook raises whatever its parser happens to meet.
        raise Unreadable(
            message("This file can't be read. Save it as text, CSV or .xlsx, or paste from it.")
        ) from None


def _check_size(data: bytes) -> None:
    """`zipfile` never unpacks more than a part's stated size, so a lie gains nothing."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        unpacked = sum(part.file_size for part in archive.infolist())
    if unpacked > UNPACKED_MEGABYTES * MEGABYTE:
        raise _too_large()


def _open_sheet(data: bytes) -> Sheet:
    import openpyxl  # Slow to import.

    with warnings.catch_warnings(action="ignore"):  # It warns of styles and the like that it drops.
        book = openpyxl.load_workbook(
            io.BytesIO(data), read_only=True, data_only=True, keep_links=False
        )
        with closing(book):
            sheets = sorted(book.worksheets, key=lambda sheet: sheet is not book.active)
            cells_left = MOST_CELLS
            for sheet in sheets:
                sheet.reset_dimensions()  # Some programs state them wrongly.
                rows = []
                for row in sheet.iter_rows(values_only=True):
                    if (cells_left := cells_left - max(len(row), 1)) < 0:
                        raise _too_large()
                    rows.append(row)
                if text := _as_text(rows):
                    return Sheet(sheet.title, text, len(sheets) - 1)
    return Sheet("", "", 0)


def _as_text(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    for row in rows:
        filled = [at for at, cell in enumerate(row) if cell is not None]
        writer.writerow(row[: filled[-1] + 1] if filled else ())
    return text.getvalue().rstrip()


def _too_large() -> Unreadable:
    return Unreadable(message("This workbook is too large. Copy what you need to a new one."))
