"""What someone pastes or uploads on a page: a short text, or a workbook."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from wordworm.languages import Language
from wordworm.notation.decoding import read_text
from wordworm.notation.errors import NotationError, Unreadable
from wordworm.notation.letters import loss_in
from wordworm.notation.workbooks import ZIP_SIGNATURE, read_sheet
from wordworm.rules import ENGLISH
from wordworm.rules.messages import Message, message

UPLOAD_MEGABYTES = 1
MOST_LINES = 1000
MOST_CHARACTERS = 100_000


class Upload(NamedTuple):
    text: str
    cautions: tuple[Message, ...]


@contextmanager
def reading_upload(data: bytes) -> Iterator[Upload]:
    """An error in what is read from it comes with its cautions, as the wrong sheet may be why."""
    upload = _upload(data)
    try:
        yield upload
    except NotationError as error:
        cause = error.sentence
        for caution in upload.cautions:
            cause = message("{cause} {caution}", cause=cause, caution=caution)
        raise type(error)(cause, error.line) from None


def _upload(data: bytes) -> Upload:
    cautions: tuple[Message, ...] = ()
    if data.startswith(ZIP_SIGNATURE):
        sheet = read_sheet(data)
        text = read_text(sheet.text, UPLOAD_MEGABYTES)
        if sheet.others:
            caution = message(
                "Only the sheet {name} was read. For another, save the workbook with it open.",
                name=repr(sheet.name),
            )
            cautions = (caution,)
    else:
        text = read_text(data, UPLOAD_MEGABYTES)
    filled = sum(bool(line.strip(' \t,;"')) for line in text.split("\n"))
    if len(text) > MOST_CHARACTERS or filled > MOST_LINES:
        raise Unreadable(
            message(
                "This is too long: it may have {lines:,} lines and {characters:,} characters.",
                lines=MOST_LINES,
                characters=MOST_CHARACTERS,
            )
        )
    return Upload(text, cautions)


def lost_letter(text: str, language: Language) -> tuple[Message, ...]:
    """A caution for what may be of another language, since English is where a page starts."""
    loss = loss_in(text, language) if language.code == ENGLISH else None
    if loss is None:
        return ()
    caution = message(
        "{letter} was read as {plain}. If that is wrong, choose the language {language}.",
        letter=loss.letter,
        plain=language.alphabet.fold(loss.letter),
        language=loss.owner.name,
    )
    return (caution,)
