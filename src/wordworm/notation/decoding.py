"""From a file, however it was saved, to its lines. Every reader starts here."""

import codecs
import re
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

from wordworm.notation.errors import Unreadable

Source = str | bytes | Path | BinaryIO
"""The text itself, its bytes, or the file that holds them. A `str` is never a file's name."""

MEGABYTE = 1024 * 1024
MOST_LINES = 2_500_000

# UTF-32's little-endian mark starts with UTF-16's, so it goes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_OTHER_FORMATS = {
    b"PK\x03\x04": "a spreadsheet, document or zip archive",
    b"\xd0\xcf\x11\xe0": "a spreadsheet or document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
    b"\x1f\x8b": "compressed with gzip",
}
# CRLF that is converted again gains a second CR.
_LINE_ENDINGS = ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029")
_CODE_FENCE = "```"  # comes along with text that is copied from a chat or a README
_SAMPLE = 4096
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_COMMENT = re.compile(r"(?:^|\s)#.*")


class Line(NamedTuple):
    number: int
    raw: str

    @property
    def text(self) -> str:
        return self.raw.strip()


def read_lines(source: Source, what: str, megabytes: int) -> Iterator[Line]:
    """The lines that are not blank. `what` names the kind of file in a refusal."""
    content = _content(source, megabytes * MEGABYTE + 1)
    if len(content) > megabytes * MEGABYTE:
        raise Unreadable(f"This is too large: {what} may be at most {megabytes} MB.")
    text = content if isinstance(content, str) else _decode(content)
    text = text.rstrip("\x1a")  # DOS ends a file with Ctrl-Z.
    for ending in _LINE_ENDINGS:
        text = text.replace(ending, "\n")
    if "\0" in text or len(_CONTROL.findall(text, 0, _SAMPLE)) > min(len(text), _SAMPLE) / 20:
        raise Unreadable("This is not a text file.")
    if text.count("\n") > MOST_LINES:
        raise Unreadable(f"This is too large: {what} may have at most {MOST_LINES:,} lines.")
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
    for signature, kind in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise Unreadable(f"This is {kind}. Save it as plain text or CSV.")
    if encoding := _wide_encoding(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            raise Unreadable("This is not a text file, or is UTF-16 that was cut short.") from None
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Line by line, since a list joined from two files may be in two encodings.
        lines = data.removeprefix(codecs.BOM_UTF8).split(b"\n", MOST_LINES)
        return "\n".join(map(_utf8_or_windows, lines))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows itself by the zero half of every Latin letter.
    sample = data[:_SAMPLE]
    for encoding, high_bytes in (("utf-16-le", sample[1::2]), ("utf-16-be", sample[::2])):
        if high_bytes.count(0) > len(sample) / 4:
            return encoding
    return None


def _utf8_or_windows(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")
