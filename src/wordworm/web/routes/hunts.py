"""The HTTP API of a meet's hunts, for its entrants."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Body, Request, Response
from pydantic import Field, StrictInt

from wordworm.coaching.hunts import HUNT_STEPS, Hunt, HuntHint, hunt_hint, hunts_for, judge_hunt
from wordworm.coaching.practice import Attempt, Verdict
from wordworm.rules import Cell, Place, Refusal, Tile
from wordworm.tables.codec import FromJson
from wordworm.web.limits.memo import Memo
from wordworm.web.reading import reader_of
from wordworm.web.replies import REFUSALS, reply
from wordworm.web.routes.inputs import Strict, Word, as_word
from wordworm.web.site import Token, site_of

router = APIRouter(prefix="/api/meets/{meet}/hunts", tags=["meets"], responses=REFUSALS)

_HUNTS = Memo[Mapping[str, Hunt]](100)


@dataclass(frozen=True, slots=True)
class OwnHunt:
    """`help` is the furthest step of a hint that was seen before the word was found."""

    word: str
    board: tuple[tuple[Place, Tile], ...]
    worm: Cell
    found: bool
    help: int


@dataclass(frozen=True, slots=True)
class OwnHunts:
    language: str
    hunts: tuple[OwnHunt, ...]


class AskHuntHint(Strict):
    step: StrictInt = Field(ge=1, le=HUNT_STEPS)


@router.get("", response_model=Annotated[OwnHunts, FromJson])
async def list_hunts(request: Request, meet: str, token: Token) -> Response:
    """With an entrant's token: a board for each of the meet's words, and how they have fared."""
    hunter = await site_of(request).meets.hunts.of_entrant(meet, token)
    hunts = await hunts_of(request, hunter.rules.own_words, hunter.rules.language)

    def own(hunt: Hunt) -> OwnHunt:
        result = hunter.results.get(hunt.word)
        found, step = (result.found, result.help) if result else (False, 0)
        return OwnHunt(hunt.word, hunt.board, hunt.worm, found, step)

    return reply(OwnHunts(hunter.rules.language, tuple(map(own, hunts.values()))))


@router.post("/{word}/hints", response_model=Annotated[HuntHint, FromJson])
async def ask_hunt_hint(
    request: Request, meet: str, word: Word, token: Token, ask: AskHuntHint
) -> Response:
    """The host's report shows that you asked, unless you had found the word already."""
    hunt, _ = await _hunt(request, meet, word, token)
    await site_of(request).meets.hunts.note(meet, token, hunt.word, help=ask.step)
    return reply(hunt_hint(hunt, ask.step))


@router.post("/{word}/attempts", response_model=Verdict)
async def attempt_hunt(
    request: Request,
    meet: str,
    word: Word,
    token: Token,
    attempt: Annotated[Attempt, FromJson, Body()],
) -> Response:
    """The word is found if the attempt is `valid`, and then stays found."""
    hunt, language = await _hunt(request, meet, word, token)
    verdict = judge_hunt(hunt, attempt, language, reader_of(request).say)
    await site_of(request).meets.hunts.note(meet, token, hunt.word, found=verdict.valid)
    return reply(verdict)


async def hunts_of(request: Request, words: tuple[str, ...], language: str) -> Mapping[str, Hunt]:
    """A whole class asks for the same, and only the first pays."""
    work = partial(site_of(request).tables.work_out, hunts_for, words, language, promptly=True)
    return await _HUNTS.get(request, (words, language), work)


async def _hunt(request: Request, meet: str, word: str, token: str) -> tuple[Hunt, str]:
    rules = (await site_of(request).meets.hunts.of_entrant(meet, token)).rules
    word = as_word(word, rules.language)
    hunt = (await hunts_of(request, rules.own_words, rules.language)).get(word)
    if hunt is None:
        raise Refusal("no_such_hunt", "This meet has no hunt for {word}.", word=word)
    return hunt, rules.language
