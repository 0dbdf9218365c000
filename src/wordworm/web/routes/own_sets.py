"""The HTTP API that says how someone's own words or tiles would be read. Nothing is kept."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, TypeVar

from fastapi import APIRouter, Request, Response

from wordworm.notation import Ambiguous, NotationError
from wordworm.notation.decoding import MEGABYTE
from wordworm.notation.own_tiles import read_own_tiles
from wordworm.notation.uploads import UPLOAD_MEGABYTES
from wordworm.notation.word_lists.own_words import LeftOut, read_own_words
from wordworm.rules import ENGLISH, HouseRules, Refusal, Tile
from wordworm.rules.messages import message
from wordworm.tables.codec import FromJson
from wordworm.web.limits.costly import searched
from wordworm.web.reading import reader_of
from wordworm.web.replies import REFUSALS, fields_of, reply
from wordworm.web.routes.hunts import hunts_of
from wordworm.web.routes.inputs import LanguageCode
from wordworm.web.site import site_of

router = APIRouter(prefix="/api", tags=["words"], responses=REFUSALS)

_Read = TypeVar("_Read")
_FILE = {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}
_upload = partial(
    router.post, openapi_extra={"requestBody": _FILE}, max_body_size=UPLOAD_MEGABYTES * MEGABYTE
)


@dataclass(frozen=True, slots=True)
class LeftOutLine(LeftOut):
    message: str


@dataclass(frozen=True, slots=True)
class WordListReading:
    """`words` are fit for the rule `own_words`. The lexicon lacks those that are also `unknown`.

    `text` is what was read, and `left_out` counts its lines from 1.
    """

    text: str
    words: tuple[str, ...]
    unknown: tuple[str, ...]
    no_hunt: tuple[str, ...]
    left_out: tuple[LeftOutLine, ...]
    cautions: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TileSetReading:
    """`tiles` are fit for a new table."""

    text: str
    tiles: tuple[Tile, ...]
    cautions: tuple[str, ...]


@_upload("/word-lists", response_model=WordListReading)
async def read_words(
    request: Request,
    language: LanguageCode = ENGLISH,
    offensive: bool = True,
    hunts: bool = False,
    every_word: bool = False,
) -> Response:
    """The body is text, CSV or .xlsx. With `hunts`, `no_hunt` has the words that would get none.

    A list that is refused as `unclear_file` can be sent again with `every_word`.
    """
    rules, say = HouseRules(language=language, offensive=offensive), reader_of(request).say
    read = await _read(request, partial(read_own_words, rules=rules, every_word=every_word))
    hunted = await hunts_of(request, read.words, language) if hunts else read.words
    left_out = (LeftOutLine(**fields_of(x), message=say(x.reason.sentence)) for x in read.left_out)
    return reply(
        WordListReading(
            text=read.text,
            words=read.words,
            unknown=read.unknown,
            no_hunt=tuple(word for word in read.words if word not in hunted),
            left_out=tuple(left_out),
            cautions=tuple(map(say, read.cautions)),
        )
    )


@_upload("/tile-sets", response_model=Annotated[TileSetReading, FromJson])
async def read_tiles(request: Request, language: LanguageCode = ENGLISH) -> Response:
    """The body is text, CSV or .xlsx, with 52 rows of three fragments."""
    read = await _read(request, partial(read_own_tiles, language=language))
    cautions = tuple(map(reader_of(request).say, read.cautions))
    return reply(TileSetReading(read.text, read.tiles, cautions))


async def _read(request: Request, reader: Callable[[bytes], _Read]) -> _Read:
    """In a worker, since a workbook may take a while."""
    work = partial(site_of(request).tables.work_out, reader, await request.body(), promptly=True)
    try:
        return await searched(request, work)
    except NotationError as error:
        cause = error.sentence
        if error.line:
            cause = message("Line {line}: {cause}", line=error.line, cause=cause)
        if isinstance(error, Ambiguous):
            raise Refusal("unclear_file", "{cause}", cause=cause) from None
        raise Refusal("bad_file", "{cause}", cause=cause) from None
