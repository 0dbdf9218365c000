"""From a file, however it was saved, to its lines. Every reader starts here."""

import math
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from wordworm.notation.errors import Unreadable
from wordworm.rules.messages import message

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

Source = str | bytes | Path | BinaryIO
"""The text itself, its bytes, or the file that holds them. A `str` is never a file's name."""

MEGABYTE = 1024 * 1024
MOST_LINES = 2_500_000

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
_OTHER_FORMATS = {
    b"PK\x03\x04": (
        "This is a spreadsheet, document or zip archive. Save it as plain text or CSV."
    ),
    b"\xd0\xcf\x11\xe0": "This is a spreadsheet or document. Save it as plain text or CSV.",
    b"%PDF-": "This is a PDF. Save it as plain text or CSV.",
    b"{\\rtf": "This is rich text. Save it as plain text or CSV.",
    b"\x1f\x8b": "This is compressed with gzip. Save it as plain text or CSV.",
}
# CRLF that is converted again gains a second CR.
_LINE_ENDINGS = ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029")
_CODE_FENCE = "```"  # comes along with text that is copied from a chat or a README
_SAMPLE = 4096
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_LATIN = re.compile("[A-Za-z]")
_COMMENT = re.compile(r"(?:^|\s)#.*")


class Line(NamedTuple):
    number: int
    raw: str

    @property
    def text(self) -> str:
        return self.raw.strip()


def read_text(source: Source, megabytes: int) -> str:
    """With a line feed for every kind of line ending."""
    content = _content(source, megabytes * MEGABYTE + 1)
    if len(content) > megabytes * MEGABYTE:
        raise Unreadable(
            message("This is too large: such a file may be at most {most} MB.", most=megabytes)
        )
    text = content if isinstance(content, str) else _decode(content)
    text = text.rstrip("\x1a")  # DOS ends a file with Ctrl-Z.
    for ending in _LINE_ENDINGS:
        text = text.replace(ending, "\n")
    if "\0" in text or len(_CONTROL.findall(text, 0, _SAMPLE)) > min(len(text), _SAMPLE) / 20:
        raise Unreadable(message("This is not a text file, or it was cut short."))
    if text.count("\n") > MOST_LINES:
        raise Unreadable(
            message("This is too large: a file may have at most {most:,} lines.", most=MOST_LINES)
        )
    return text


def read_lines(source: Source, megabytes: int, *, composed: bool = True) -> Iterator[Line]:
    """The lines that are not blank. If `composed`, an N and its tilde become one Ñ."""
    text = read_text(source, megabytes)
    if composed:
        text = unicodedata.normalize("NFC", text)
    # Files that were joined keep their byte-order marks, so any line may start with one.
    lines = (line.lstrip("\ufeff") for line in text.split("\n"))
    return (
        Line(number, line)
        for number, line in enumerate(lines, 1)
        if line.strip() and not line.startswith(_CODE_FENCE)
    )


def without_comment(text: str) -> str:
    """A `#` starts a comment, at the start of a line or after a space."""
    return _COMMENT.sub("", text).rstrip()


def _content(source: Source, most: int) -> str | bytes:
    if isinstance(source, str | bytes):
        return source
    if isinstance(source, Path):
        with source.open("rb") as file:
            return file.read(most)
    return source.read(most)


def _decode(data: bytes) -> str:
    import charset_normalizer  # Slow to import, and most commands read no file.

    for signature in _OTHER_FORMATS:
        if data.startswith(signature):
            raise Unreadable(message(_OTHER_FORMATS[signature]))
    matches = charset_normalizer.from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    # They come best first, but the ranking is for prose. A few bytes of anything pass for Chinese,
    # and a name in UTF-8 passes for Latin-1, whereas other text is hardly ever valid UTF-8.
    readings = (each for match in matches for each in (match, *match.submatch))
    return str(max(readings, key=_likelihood))


def _likelihood(match: "CharsetMatch") -> tuple[bool, bool]:
    text = str(match)
    return bool(_LATIN.search(text)), match.encoding == "utf_8" and "\0" not in text
