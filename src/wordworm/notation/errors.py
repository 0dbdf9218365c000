"""The three ways in which a text can be wrong."""

from collections.abc import Iterator
from contextlib import contextmanager

from wordworm.rules import Refusal
from wordworm.rules.messages import Message

_LONGEST_EXCERPT = 40


class NotationError(ValueError):
    """A text that was turned back, with the cause and, where one is to blame, the line.

    `message` is always English. `sentence` is what to translate, for a record that a page imports.
    """

    def __init__(self, message: str | Message, line: int | None = None) -> None:
        self.sentence = message
        self.message = str(message)
        super().__init__(self.message, line)
        self.line = line

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}" if self.line else self.message


class Unreadable(NotationError):
    """It is not in the format, or is past a size limit."""


class Illegal(NotationError):
    """It can be read, but the rules don't allow what it says."""


class Ambiguous(NotationError):
    """It can be read in two ways, and guessing might give the wrong one."""


class LetterLost(UserWarning):
    """A tile that was read as English had a letter of another language, which was folded away."""


@contextmanager
def by_the_rules(line: int | None = None) -> Iterator[None]:
    """What the rules refuse is `Illegal`."""
    try:
        yield
    except Refusal as refusal:
        raise Illegal(refusal.sentence, line) from None


def excerpt(text: str) -> str:
    """A piece of someone's file, cut short and made safe for a message."""
    return repr(text if len(text) <= _LONGEST_EXCERPT else f"{text[:_LONGEST_EXCERPT]}...")
