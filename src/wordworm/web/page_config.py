"""What the server writes into a page for its scripts, so that they need not ask."""

import asyncio
from contextlib import suppress
from dataclasses import asdict
from functools import cache

from fastapi import Request

from wordworm.coaching.lesson import lesson_in
from wordworm.languages import languages
from wordworm.languages.catalogue import Catalogue
from wordworm.people.memory import NAMES
from wordworm.people.profiles import Me
from wordworm.players import LEVELS
from wordworm.ratings import closest_level
from wordworm.rules import LONGEST_WORD, PRESETS, Ending, Objection
from wordworm.rules.free_text import LONGEST_NAME
from wordworm.rules.messages import marked
from wordworm.rules.variants import VARIANTS
from wordworm.tables import Unavailable
from wordworm.tables.state.stock_names import STOCK_NAMES
from wordworm.web.reading import reader_of
from wordworm.web.site import site_of
from wordworm.web.visitors import people_at

_RULES = {
    "languages": {
        code: {"name": one.name, "letters": one.alphabet.letters, "folds": dict(one.alphabet.folds)}
        for code, one in languages().items()
    },
    "levels": list(LEVELS),
    "longestName": LONGEST_NAME,
    "variants": [
        {**asdict(variant), "points": list(map(variant.points, range(LONGEST_WORD + 1)))}
        for variant in VARIANTS
    ],
}
_LEVEL_TITLES = {
    # Translators: These six are the computer's levels, weakest first.
    "beginner": marked("Beginner"),
    "casual": marked("Casual"),
    "skilled": marked("Skilled"),
    "strong": marked("Strong"),
    "expert": marked("Expert"),
    "champion": marked("Champion"),
}
_LISTS_GAMES = ("home", "games")
# These grow with the years, so only the pages that use them get them.
_ONLY_FOR = {"puzzles": ("puzzle",), "put-away": (*_LISTS_GAMES, "table")}


async def config_for(request: Request, page: str, table: str) -> dict[str, object]:
    """`me` is left out if the database can't say who it is: the rules must show all the same."""
    site, reader = site_of(request), reader_of(request)
    config: dict[str, object] = {
        **_RULES,
        **_words_for(reader),
        **_teaching(page, reader.code),
        "table": table,
        "publicUrl": site.settings.public_url or "",
        "openList": site.settings.open_list,
    }
    with suppress(Unavailable):
        people = list((await people_at(request)).values())
        await site.people.profiles.note_language(people, reader.code)
        config["keyring"] = await _keyring(request, people) if page in _LISTS_GAMES else {}
        config["me"] = await _about(request, people[0], page, table) if people else None
    return config


@cache
def _teaching(page: str, language: str) -> dict[str, object]:
    """Pictures are in the reader's language, and the lesson in whichever the browser plays."""
    if page == "learn":
        return {"lessons": {code: asdict(lesson_in(code)) for code in languages()}}
    return {"lesson": asdict(lesson_in(language))} if page in ("home", "rules") else {}


@cache
def _words_for(reader: Catalogue) -> dict[str, object]:
    say = reader.say
    return {
        "language": reader.code,
        "endings": {ending.value: say(ending.sentence) for ending in Ending},
        "levelTitles": {level: say(_LEVEL_TITLES[level]) for level in LEVELS},
        "objections": {objection.value: say(objection.refusal("{}")) for objection in Objection},
        "presets": {
            name: asdict(preset) | {"title": say(preset.title), "summary": say(preset.summary)}
            for name, preset in PRESETS.items()
        },
        "stockNames": {name: say(name) for name in STOCK_NAMES},
    }


async def _about(request: Request, me: Me, page: str, table: str) -> dict[str, object]:
    people = site_of(request).people
    await people.profiles.note_visit(me)
    names = [name for name in NAMES if page in _ONLY_FOR.get(name, (page,))]
    return {
        "id": me.id,
        "name": me.name,
        "rating": me.rating.points,
        "ratedGames": me.rated_games,
        "closeLevel": closest_level(me.rating),
        "memory": await people.memory.recall(me, names),
        "tokens": await people.seats.tokens(me, table) if table else [],
    }


async def _keyring(request: Request, people: list[Me]) -> dict[str, list[str]]:
    """This computer's tokens, but for tables that someone who is signed in here holds."""
    site = site_of(request)
    keyring = site.keyring_for(request)
    if keyring is None:
        return {}
    held = await site.people.games.held_by([me.id for me in people])
    tokens = await asyncio.to_thread(keyring.read)
    return {table: some for table, some in tokens.items() if table not in held}
