"""Reading a `messages.po`, and judging which of its translations are safe to use."""

import gettext
import logging
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from babel.messages import Message as Entry

PLACEHOLDER = re.compile(r"\{[^{}]*\}")
TAG = re.compile(r"<(/?)(\w+)>")
_ELEMENT = re.compile(r"<(\w+)>([^<>]*)</\1>")

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Translations:
    forms: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By `key_of`. An entry with no plural has one form."""
    in_scripts: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """The keys that the browser's scripts use, each with those scripts."""
    plural_rule: str = "n != 1"
    """Which form the number `n` takes, as an expression of C."""
    plural: Callable[[Any], int] = lambda count: int(count != 1)
    number_marks: Mapping[int, str] = field(default_factory=dict)
    """What takes the place of English's comma and point in a number, for `str.translate`."""


def key_of(template: str, context: str | None = None) -> str:
    """As gettext joins them."""
    return f"{context}\x04{template}" if context else template


def read_translations(file: Path) -> Translations:
    """Leaves out whatever `fault_in` finds fault with. A file that can't be read gives none."""
    from babel.messages.pofile import PoFileError, read_po
    from babel.numbers import get_decimal_symbol, get_group_symbol

    try:
        with file.open("rb") as stream:
            entries = read_po(stream, abort_invalid=True)
        choose, last = gettext.c2py(entries.plural_expr), entries.num_plurals - 1
    except (PoFileError, ValueError, LookupError) as error:
        _log.warning("%s can't be read, so English is shown: %s", file, error)
        return Translations()
    forms, in_scripts = {}, {}
    for entry in entries:
        if entry.id and not fault_in(entry, entries.num_plurals):
            key = key_of(forms_of(entry.id)[0], entry.context)
            forms[key] = forms_of(entry.string)
            if scripts := scripts_with(entry):
                in_scripts[key] = scripts
    locale = entries.locale or "en"
    marks = {ord(","): get_group_symbol(locale), ord("."): get_decimal_symbol(locale)}
    return Translations(
        forms, in_scripts, entries.plural_expr, lambda count: min(choose(count), last), marks
    )


def fault_in(entry: "Entry", plural_forms: int) -> str | None:
    """A translation has its template's own placeholders and tags, so it can do nothing new."""
    sources, forms = forms_of(entry.id), forms_of(entry.string)
    if not any(forms):
        return "is not translated"
    if entry.fuzzy:
        return "is marked as fuzzy"
    if len(list(filter(None, forms))) != (wanted := plural_forms if entry.pluralizable else 1):
        return f"needs {wanted} plural forms"
    # A form may say its number in words, or show a number that English leaves out.
    optional = {"{count}"} if entry.pluralizable else set()
    named = [set(PLACEHOLDER.findall(source)) for source in sources]
    needed, allowed = set.intersection(*named) - optional, optional.union(*named)
    for form in forms:
        stray = re.search(r"[{}]", PLACEHOLDER.sub("", form))
        if stray or not needed <= set(PLACEHOLDER.findall(form)) <= allowed:
            return "has other placeholders than the English"
        if _markup(form) not in map(_markup, sources):
            return "has other markup than the English"
    return None


def scripts_with(entry: "Entry") -> frozenset[str]:
    return frozenset(file for file, _ in entry.locations if file.endswith(".js"))


def forms_of(text: str | Sequence[str] | None) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or ())


def _markup(text: str) -> tuple[list[str], list[str]]:
    """Its elements in any order, and any brackets that belong to none."""
    elements = []
    while found := _ELEMENT.search(text):
        elements.append(found[1])
        text = text[: found.start()] + found[2] + text[found.end() :]
    return sorted(elements), re.findall(r"[<>]", text)
