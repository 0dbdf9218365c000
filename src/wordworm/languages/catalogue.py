"""Our sentences in one language, from the `messages.po` in its folder."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from wordworm.languages.catalogue_file import Translations, key_of, read_translations
from wordworm.languages.language import language_named
from wordworm.rules.messages import Message
from wordworm.rules.refusals import Refusal

Sayable = Message | Refusal | str
"""A string is a marked template with no parameters."""


@dataclass(frozen=True, slots=True, eq=False)
class Catalogue:
    """Whatever it has no sound translation of, it says in English."""

    code: str
    translations: Translations = field(default_factory=Translations)

    def say(self, said: Sayable) -> str:
        if isinstance(said, Refusal):
            said = said.sentence
        elif isinstance(said, str):
            said = Message(said)
        template = self.template_for(said)
        return template.format_map(self.values_for(said)) if said.parameters else template

    def template_for(self, message: Message) -> str:
        forms = self.translations.forms.get(key_of(message.template, message.context))
        if not forms:
            return message.english
        return forms[self.translations.plural(message.parameters["count"]) if message.many else 0]

    def values_for(self, message: Message) -> dict[str, object]:
        return {name: self._value(value) for name, value in message.parameters.items()}

    def _value(self, value: object) -> object:
        if isinstance(value, Message | Refusal):
            return self.say(value)
        if isinstance(value, int | float) and self.translations.number_marks:
            return _Number(value, self.translations.number_marks)
        return value


@dataclass(frozen=True, slots=True)
class _Number:
    """Where English has 1,000 and 4.5, German has 1.000 and 4,5."""

    value: float
    marks: Mapping[int, str]

    def __format__(self, specification: str) -> str:
        return format(self.value, specification).translate(self.marks)

    def __repr__(self) -> str:
        return repr(self.value)


@cache
def catalogue_of(code: str) -> Catalogue:
    """It is read when first asked for. English has no file to read."""
    file = language_named(code).catalogue_file
    return Catalogue(code, read_translations(file)) if file.is_file() else Catalogue(code)
