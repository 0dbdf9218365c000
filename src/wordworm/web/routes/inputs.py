"""What several routes take from a request, checked in one way."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from fastapi import Path
from pydantic import AfterValidator, BaseModel, ConfigDict

from wordworm.languages import language_named
from wordworm.notation.letters import fold, is_word
from wordworm.rules import LONGEST_WORD, Refusal
from wordworm.rules.refusals import require

PATTERNS: dict[str, str] = {}
_LONGEST_PART = 140


def pattern(expression: str, in_words: str) -> str:
    """A regular expression for a field, with what a refusal says in its place."""
    PATTERNS[expression] = in_words
    return expression


PLAIN = pattern("^[A-Za-z0-9_-]+$", "only letters, digits, - and _")


def bad_field(fault: Mapping[str, Any], where: Sequence[object]) -> Refusal:
    """One of Pydantic's errors in our words. `where` leads to the field that is at fault."""
    field = ".".join(map(str, where))[:_LONGEST_PART]
    if fault["type"] == "string_pattern_mismatch":
        form = PATTERNS[fault["ctx"]["pattern"]]
        return Refusal("bad_request", "The {field} must be {form}.", field=field, form=form)
    cause = fault["msg"][: 2 * _LONGEST_PART - len(field)]
    return Refusal("bad_request", "{field}: {cause}.", field=field, cause=cause)


def _as_word(text: str) -> str:
    word = fold(text.strip())
    require(is_word(word), "bad_request", "A word has only letters, with or without accents.")
    require(
        len(word) <= LONGEST_WORD,
        "bad_request",
        "A word has at most {most} letters.",
        most=LONGEST_WORD,
    )
    return word


Word = Annotated[
    str, Path(description="Accents and ligatures fold.", examples=["cat"]), AfterValidator(_as_word)
]


LanguageCode = Annotated[str, AfterValidator(lambda code: language_named(code).code)]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")
