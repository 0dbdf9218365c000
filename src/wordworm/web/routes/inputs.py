"""What several routes take from a request, checked in one way."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from fastapi import Path
from pydantic import AfterValidator, BaseModel, ConfigDict

from wordworm.languages import language_named
from wordworm.rules import LONGEST_WORD, Refusal
from wordworm.rules.messages import plural
from wordworm.rules.refusals import require

PLAIN = "^[A-Za-z0-9_-]+$"
DATE = "^[0-9]{4}-[0-9]{2}-[0-9]{2}$"
LINK = "^https?://[!-~]+$"

# What a refusal says in place of a field's regular expression.
_PATTERNS = {
    PLAIN: "The {field} must be only letters, digits, - and _.",
    DATE: "The {field} must be a year, month and day, such as 2026-01-01.",
    LINK: "The {field} must be an http or https link.",
}
_LONGEST_PART = 140


def bad_field(fault: Mapping[str, Any], where: Sequence[object]) -> Refusal:
    """One of Pydantic's errors in our words. `where` leads to the field that is at fault."""
    field = ".".join(map(str, where))[:_LONGEST_PART]
    if fault["type"] == "string_pattern_mismatch":
        return Refusal("bad_request", _PATTERNS[fault["ctx"]["pattern"]], field=field)
    cause = fault["msg"][: 2 * _LONGEST_PART - len(field)]
    return Refusal("bad_request", "{field}: {cause}.", field=field, cause=cause)


def as_word(typed: str, language: str) -> str:
    """In the letters of that language's tiles."""
    alphabet = language_named(language).alphabet
    word = alphabet.fold(typed.strip())
    require(
        alphabet.spells(word), "bad_request", "A word has only letters, with or without accents."
    )
    require(
        len(word) <= LONGEST_WORD,
        "bad_request",
        plural(
            "A word has at most {count} letter.",
            "A word has at most {count} letters.",
            LONGEST_WORD,
        ),
    )
    return word


Word = Annotated[str, Path(description="Accents and ligatures fold.", examples=["cat"])]
"""As it was typed. Only its language says what it comes to: see `as_word`."""

LanguageCode = Annotated[str, AfterValidator(lambda code: language_named(code).code)]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")
