"""Jinja, set up for one reader's language. `t`, `tn` and `tc` are as in `js/lib/messages.js`.

A sentence may have bare tags in it. One that needs attributes is given as a value of its name:

    {{ t("It is <b>quicker</b> to <a>learn by playing</a>.", a=link("/learn")) }}

Everything else in a translation is escaped, as is each value that the template didn't mark up.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple, ParamSpec

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from wordworm.languages.catalogue import Catalogue
from wordworm.languages.catalogue_file import TAG
from wordworm.rules.messages import Message, in_context, message, plural

TEMPLATES = Path(__file__).parent / "templates"

_Arguments = ParamSpec("_Arguments")


class _Tag(NamedTuple):
    opening: Markup
    closing: Markup


@cache
def templates_for(reader: Catalogue) -> Environment:
    """Each language has its own, as an imported macro sees nothing but globals."""

    def saying(make: Callable[_Arguments, Message]) -> Callable[_Arguments, Markup]:
        return lambda *arguments, **values: _as_html(reader, make(*arguments, **values))

    templates = Environment(
        loader=FileSystemLoader(TEMPLATES), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    templates.globals.update(
        reader=reader.code,
        t=saying(message),
        tn=saying(plural),
        tc=saying(in_context),
        say=reader.say,
        tag=_tag,
        link=lambda href, **attributes: _tag("a", href=href, **attributes),
    )
    return templates


def _tag(name: str, /, **attributes: object) -> _Tag:
    written = Markup().join(Markup(' {}="{}"').format(*pair) for pair in attributes.items())
    return _Tag(Markup("<{}{}>").format(name, written), Markup("</{}>").format(name))


def _as_html(reader: Catalogue, sentence: Message) -> Markup:
    values = reader.values_for(sentence)
    first, *rest = TAG.split(reader.template_for(sentence))
    html = Markup.escape(first).format_map(values)
    for closes, name, text in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        given = values.get(name)
        tag = given if isinstance(given, _Tag) else _tag(name)
        html += (tag.closing if closes else tag.opening) + Markup.escape(text).format_map(values)
    return html
