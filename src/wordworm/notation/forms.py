"""Line templates, such as `{seat} crawled to {cell}`, that both write a line and read it.

A placeholder is `{name:field}`, or just `{field}` where the two are the same.
"""

import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from string import Formatter
from typing import Any, NamedTuple

from wordworm.notation.decoding import Line
from wordworm.notation.errors import Unreadable, excerpt
from wordworm.notation.escapes import printable
from wordworm.rules import Cell, Ending, Objection, Place, Tile
from wordworm.rules.messages import message
from wordworm.rules.pieces.tiles import LONGEST_FRAGMENT


class Field(NamedTuple):
    pattern: str
    hint: str
    """Stands for the field when a message shows how a line should go."""
    read: Callable[[str], Any]
    write: Callable[[Any], str] = str


_NUMBER = r"[0-9]{1,9}"
_COORDINATE = rf"[-+\u2212\u2013]?{_NUMBER}"
_PLACE = rf"{_COORDINATE}\s*,\s*{_COORDINATE}"
_LETTER = r"(?:[^\W\d_][\u0300-\u036f]*+)"  # of any alphabet, perhaps with its accent apart
_FRAGMENT = rf"{_LETTER}{{1,{LONGEST_FRAGMENT}}}"
_GAP = r"[\s,]++"


def _coordinates(text: str) -> list[int]:
    return [int(part) for part in re.sub(r"[\u2212\u2013]", "-", text).split(",")]


def _capitals(text: str) -> str:
    return unicodedata.normalize("NFC", text.upper())


def _quoted(text: str) -> str:
    return printable(json.dumps(text, ensure_ascii=False))


def choice(kind: type[StrEnum]) -> Field:
    options = "|".join(kind)
    return Field(f"(?a:{options})", options, lambda text: kind(text.lower()))


def one_or_more(field: Field) -> Field:
    return Field(
        rf"(?:{field.pattern})(?:{_GAP}(?:{field.pattern}))*",
        f"{field.hint}...",
        lambda text: tuple(map(field.read, re.findall(field.pattern, text))),
        lambda values: " ".join(map(field.write, values)),
    )


def several(field: Field) -> Field:
    """One or more of a field, or the word `none`."""
    some = one_or_more(field)
    return some._replace(
        pattern=f"(?a:none)|{some.pattern}", write=lambda values: some.write(values) or "none"
    )


NUMBER = Field(_NUMBER, "NUMBER", int)
NAME = Field("(?a:[A-Z0-9-])+", "NAME", str.lower)
YES_OR_NO = Field(
    "(?a:yes|no)", "yes|no", lambda text: text.lower() == "yes", lambda yes: "yes" if yes else "no"
)
_SEAT = Field(_NUMBER, "SEAT", lambda text: int(text) - 1, lambda seat: str(seat + 1))
_CELL = Field(rf"{_PLACE}\s*,\s*[012]", "q,r,k", lambda text: Cell(*_coordinates(text)))

FIELDS = {
    "number": NUMBER,
    "seat": _SEAT,
    "seats": several(_SEAT),
    "place": Field(_PLACE, "q,r", lambda text: Place(*_coordinates(text))),
    "cell": _CELL,
    "path": several(_CELL),
    "tile": Field(
        _GAP.join([_FRAGMENT] * 3), "A B C", lambda text: Tile(*re.split(_GAP, _capitals(text)))
    ),
    "word": Field(f"{_LETTER}+", "WORD", _capitals),
    "text": Field(
        r'"(?-i:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*+"', '"TEXT"', json.loads, _quoted
    ),
    "objection": choice(Objection),
    "ending": choice(Ending),
}


class Form:
    """One way to write a line. `fixed` holds the values that its wording implies."""

    def __init__(self, template: str, fields: Mapping[str, Field] = FIELDS, /, **fixed: Any):
        self._fixed = fixed
        self._fields: dict[str, Field] = {}
        self._template = pattern = ""
        for words, name, kind, _ in Formatter().parse(template):
            self._template += words
            pattern += r"\s++".join(map(re.escape, words.split(" ")))
            if name:
                self._fields[name] = field = fields[kind or name]
                self._template += f"{{{name}}}"
                pattern += f"(?P<{name}>{field.pattern})"
        self._pattern = re.compile(rf"{pattern}(?:\s+#.*)?", re.IGNORECASE)

    def __str__(self) -> str:
        return self._template.format_map({name: each.hint for name, each in self._fields.items()})

    def read(self, text: str) -> dict[str, Any] | None:
        """The values on a line, or None if it is not in this form."""
        match = self._pattern.fullmatch(text)
        if match is None:
            return None
        return {name: each.read(match[name]) for name, each in self._fields.items()} | self._fixed

    def fits(self, **values: Any) -> bool:
        return all(values[name] == value for name, value in self._fixed.items())

    def write(self, **values: Any) -> str:
        written = {name: each.write(values[name]) for name, each in self._fields.items()}
        return self._template.format_map(written)


def unreadable(line: Line, forms: Iterable[Form]) -> Unreadable:
    """The error for a line in none of the forms. It shows those that share the line's verb."""
    text = excerpt(line.text)
    match [f"'{form}'" for form in forms if _verb(str(form)) == _verb(line.text)]:
        case []:
            cause = message("{text} is no line of a game record.", text=text)
        case [form]:
            cause = message("{text} should read {form}.", text=text, form=form)
        case [*others, last]:
            cause = message(
                "{text} should read {forms} or {last}.",
                text=text,
                forms=", ".join(others),
                last=last,
            )
    return Unreadable(cause, line.number)


def _verb(text: str) -> str | None:
    words = (word.lower() for word in text.split(maxsplit=2)[:2] if word != "SEAT")
    return next(filter(str.isalpha, words), None)
