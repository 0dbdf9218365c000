"""The HTTP API of single words: whether one counts, and what it means."""

import asyncio
from dataclasses import dataclass

from fastapi import APIRouter, Request, Response

from wordworm.lexicon.definitions import dictionary_url
from wordworm.lexicon.spellings import as_written
from wordworm.rules import ENGLISH, HouseRules, Objection
from wordworm.rules.words import verdict
from wordworm.web.admission import check_admitted
from wordworm.web.reading import reader_of
from wordworm.web.replies import REFUSALS, fields_of, reply
from wordworm.web.routes.inputs import LanguageCode, Word, as_word
from wordworm.web.site import site_of

router = APIRouter(prefix="/api", tags=["words"], responses=REFUSALS)


@dataclass(frozen=True, slots=True)
class Ruling:
    """Whether a word counts, and why not."""

    word: str
    valid: bool
    reason: Objection | None
    message: str


@dataclass(frozen=True, slots=True)
class Meaning:
    """Only English words have a `definition`.

    `written` is the word with its accents and capitals, and `url` finds that in the language's own
    Wiktionary.
    """

    word: str
    definition: str | None
    url: str
    language: str
    written: str


@dataclass(frozen=True, slots=True)
class RulingWithMeaning(Ruling):
    definition: str | None
    url: str
    language: str
    written: str


@router.get("/tables/{table}/words/{word}", response_model=Ruling)
async def ask_referee(request: Request, table: str, word: Word) -> Response:
    """Whether a word counts at this table. Only with the referee, or once the game is over."""
    await check_admitted(request, table)
    tables = site_of(request).tables
    word = as_word(word, (await tables.at_hand(table)).rules.language)
    return reply(_ruling(request, word, await tables.judge(table, word)))


@router.get("/words/{word}", response_model=RulingWithMeaning)
async def check_word(
    request: Request,
    word: Word,
    names: bool = True,
    offensive: bool = True,
    language: LanguageCode = ENGLISH,
) -> Response:
    """Settle a dispute by this server's lexicon. `names` and `offensive` are house rules."""
    word = as_word(word, language)
    rules = HouseRules(names=names, offensive=offensive, language=language)
    objection = site_of(request).tables.lexicon_for(language).objection(word, rules)
    ruling, meaning = _ruling(request, word, objection), await _meaning(request, word, language)
    return reply(RulingWithMeaning(**fields_of(ruling) | fields_of(meaning)))


@router.get("/definitions/{word}", response_model=Meaning)
async def define(request: Request, word: Word, language: LanguageCode = ENGLISH) -> Response:
    """What a word means. It says nothing of whether the word counts."""
    return reply(await _meaning(request, as_word(word, language), language))


def _ruling(request: Request, word: str, objection: Objection | None) -> Ruling:
    sentence = reader_of(request).say(verdict(word, objection))
    return Ruling(word, objection is None, objection, sentence)


async def _meaning(request: Request, word: str, language: str) -> Meaning:
    definitions = site_of(request).definitions

    def look_up() -> Meaning:
        definition, url = definitions.define(word, language), dictionary_url(word, language)
        return Meaning(word, definition, url, language, as_written(word, language))

    return await asyncio.to_thread(look_up)
