"""A sentence as it stands in the source, whichever kind of source that is."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

_NOTE = re.compile(
    r"\{#-?\s*Translators:(?P<block>(?s:.*?))-?#\}"
    r"|/\*\s*Translators:(?P<starred>(?s:.*?))\*/"
    r"|(?P<mark>#|//) Translators:(?P<lines>.*(?:\n\s*(?P=mark).*)*)"
)
_NAME = re.compile(r"\{(\w+)[^{}]*\}")

SIGNATURES = {
    "t": ("template",),
    "rich": ("template",),
    "tn": ("template", "many"),
    "tc": ("context", "template"),
}
"""What the leading arguments are, for the functions of scripts and of Jinja."""


class Found(NamedTuple):
    line: int
    template: str
    many: str | None = None
    context: str | None = None


class Fault(NamedTuple):
    line: int
    cause: str


def called(
    line: int, roles: Sequence[str], texts: Sequence[str | None], given: Collection[str] | None
) -> Found | Fault:
    """A call with these literal arguments, which fills these placeholders if that is known."""
    parts = {role: text for role, text in zip(roles, texts, strict=False) if text}
    if len(parts) < len(roles):
        return Fault(line, "a template must be a literal string")
    found = Found(line, **parts)
    named = set(_NAME.findall(f"{found.template} {found.many}"))
    if given is not None and (unfilled := named - {*given, "count" if found.many else ""}):
        return Fault(line, f"nothing is given for {{{min(unfilled)}}}")
    return found


def with_notes(source: str, sentences: Iterable[Found]) -> Iterator[tuple[Found, list[str]]]:
    """In the order of their lines, each with the `Translators:` comments since the one before."""
    notes = [(source.count("\n", 0, note.start()) + 1, note) for note in _NOTE.finditer(source)]
    for found in sorted(sentences, key=lambda found: found.line):
        yield found, [_text_of(note) for line, note in notes if line <= found.line]
        notes = [(line, note) for line, note in notes if line > found.line]


def _text_of(note: re.Match[str]) -> str:
    text = note["block"] or note["starred"] or note["lines"].replace(note["mark"], " ")
    return " ".join(text.split())
