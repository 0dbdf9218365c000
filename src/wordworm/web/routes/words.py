"""The HTTP API of single words: whether one counts, and what it means."""

import asyncio
from dataclasses import dataclass

from fastapi import APIRouter, Request, Response

from wordworm.lexicon.definitions import dictionary_url
from wordworm.rules import ENGLISH, HouseRules, Objection
from wordworm.rules.words import verdict_on
from wordworm.web.replies import REFUSALS, fields_of, reply
from wordworm.web.routes.inputs import Word, as_word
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
    """`definition` is null where WordNet is not installed, or lacks the word."""

    word: str
    definition: str | None
    url: str


@dataclass(frozen=True, slots=True)
class RulingWithMeaning(Ruling):
    definition: str | None
    url: str


@router.get("/tables/{table}/words/{word}", response_model=Ruling)
async def ask_referee(request: Request, table: str, word: Word) -> Response:
    """Whether a word counts at this table. Only with the referee, or once the game is over."""
    tables = site_of(request).tables
    word = as_word(word, (await tables.at_hand(table)).rules.language)
    return reply(_ruling(word, await tables.judge(table, word)))


@router.get("/words/{word}", response_model=RulingWithMeaning)
async def check_word(
    request: Request, word: Word, names: bool = True, offensive: bool = True
) -> Response:
    """Settle a dispute by this server's lexicon. `names` and `offensive` are house rules."""
    word = as_word(word, ENGLISH)
    rules = HouseRules(names=names, offensive=offensive)
    ruling = _ruling(word, site_of(request).tables.lexicon.objection(word, rules))
    return reply(RulingWithMeaning(**fields_of(ruling) | fields_of(await _meaning(request, word))))


@router.get("/definitions/{word}", response_model=Meaning)
async def define(request: Request, word: Word) -> Response:
    """What a word means. It says nothing of whether the word counts."""
    return reply(await _meaning(request, as_word(word, ENGLISH)))


def _ruling(word: str, objection: Objection | None) -> Ruling:
    return Ruling(word, objection is None, objection, verdict_on(word, objection))


async def _meaning(request: Request, word: str) -> Meaning:
    definitions = site_of(request).definitions
    definition = await asyncio.to_thread(definitions.define, word) if definitions else None
    return Meaning(word, definition, dictionary_url(word))
