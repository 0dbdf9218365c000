"""Sentences for people, kept as a template and parameters until it is known who will read them."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Message:
    """`str` gives it in English, and a language's catalogue in that language.

    A parameter that is a `Message` or a `Refusal` is translated too. Any other is only text.
    """

    template: str
    parameters: Mapping[str, object] = field(default_factory=dict, hash=False)
    many: str | None = None
    """The plural of the template, if its form goes by the parameter `count`."""
    context: str | None = None

    @property
    def english(self) -> str:
        """The form of the template that English takes."""
        return self.many if self.many and self.parameters["count"] != 1 else self.template

    def __str__(self) -> str:
        return self.english.format_map(self.parameters) if self.parameters else self.english


def message(template: str, /, **parameters: object) -> Message:
    return Message(template, parameters)


def plural(one: str, many: str, count: int, /, **parameters: object) -> Message:
    """A sentence whose form goes by a number, which its templates may show as `{count}`."""
    return Message(one, {"count": count, **parameters}, many)


def in_context(context: str, template: str, /, **parameters: object) -> Message:
    """For English that means different things in different places, as "Play" does."""
    return Message(template, parameters, context=context)


def marked(template: str, /) -> str:
    """Puts a template in the catalogue, for a `Message` that is made of it later."""
    return template
