"""The HTTP API of turns away from any table: the daily puzzle, and practice."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Body, Path, Request, Response

from wordworm.coaching.practice import Attempt, Verdict, judge
from wordworm.coaching.puzzles import FIRST_DAY, Puzzle
from wordworm.languages import language_named
from wordworm.lexicon import Lexicon
from wordworm.rules import ENGLISH, Alphabet, Board, Cell, Place, Position, Refusal, Tile
from wordworm.rules.alphabet import A_TO_Z
from wordworm.rules.messages import plural
from wordworm.rules.pieces.tiles import TILES_IN_A_SET, is_fragment
from wordworm.rules.refusals import require
from wordworm.search import Play
from wordworm.tables.codec import FromJson
from wordworm.web.limits.memo import Memo
from wordworm.web.reading import reader_of
from wordworm.web.replies import REFUSALS, fields_of, reply
from wordworm.web.routes.inputs import DATE, LanguageCode
from wordworm.web.site import site_of

router = APIRouter(prefix="/api", tags=["coaching"], responses=REFUSALS)

Day = Annotated[str, Path(pattern=DATE, examples=[str(FIRST_DAY)])]

_PUZZLES = Memo[Puzzle](2000)


@dataclass(frozen=True, slots=True)
class DailyPuzzle:
    """Find the swap and word that score most. `par` is the best that an everyday word does."""

    date: str
    language: str
    number: int
    board: tuple[tuple[Place, Tile], ...]
    worm: Cell
    par: int


@dataclass(frozen=True, slots=True, kw_only=True)
class PuzzleVerdict(Verdict):
    par: int


@dataclass(frozen=True, slots=True)
class PuzzleAnswer:
    """`everyday` scores par. `best` is the same, unless a rarer word is longer."""

    everyday: Play
    best: Play


@dataclass(frozen=True, slots=True, kw_only=True)
class Practice(Attempt):
    """A turn on any board. A `lay` lays the tile `drawn`."""

    board: tuple[tuple[Place, Tile], ...]
    worm: Cell
    drawn: Tile | None = None

    def __post_init__(self) -> None:
        tiles = [tile for _, tile in self.board]
        require(
            1 <= len(dict(self.board)) == len(tiles) <= TILES_IN_A_SET,
            "bad_request",
            plural(
                "A board has 1 to {count} tile, each on a place of its own.",
                "A board has 1 to {count} tiles, each on a place of its own.",
                TILES_IN_A_SET,
            ),
        )

    def check_letters(self, alphabet: Alphabet) -> None:
        tiles = (*dict(self.board).values(), self.drawn or ())
        if all(is_fragment(face) and alphabet.spells(face) for tile in tiles for face in tile):
            return
        if alphabet.letters == A_TO_Z.letters:
            raise Refusal("bad_request", "A fragment is one to three capital letters, A to Z.")
        raise Refusal(
            "bad_request", "A fragment is one to three of {letters}.", letters=alphabet.letters
        )


@router.get("/puzzles/{date}", response_model=Annotated[DailyPuzzle, FromJson])
async def view_puzzle(request: Request, date: Day, language: LanguageCode = ENGLISH) -> Response:
    """The puzzle of any day from 2026-01-01 to tomorrow (UTC). It is the same on every server."""
    puzzle = await _puzzle(request, date, language)
    board, worm = tuple(puzzle.position.board.items()), puzzle.position.worm
    return reply(DailyPuzzle(date, language, puzzle.number, board, worm, puzzle.par))


@router.post("/puzzles/{date}/attempts", response_model=PuzzleVerdict)
async def attempt_puzzle(
    request: Request,
    date: Day,
    attempt: Annotated[Attempt, FromJson, Body()],
    language: LanguageCode = ENGLISH,
) -> Response:
    """Score a swap and a word. Rarer words count too, so par can be beaten. Nothing is kept."""
    puzzle = await _puzzle(request, date, language)
    verdict = _judged(request, puzzle.position, attempt, language)
    return reply(PuzzleVerdict(**fields_of(verdict), par=puzzle.par))


@router.get("/puzzles/{date}/answer", response_model=Annotated[PuzzleAnswer, FromJson])
async def answer_puzzle(request: Request, date: Day, language: LanguageCode = ENGLISH) -> Response:
    """Give the puzzle away."""
    puzzle = await _puzzle(request, date, language)
    return reply(PuzzleAnswer(puzzle.everyday, puzzle.best))


@router.post("/practice", response_model=Verdict)
async def practise(
    request: Request,
    practice: Annotated[Practice, FromJson, Body()],
    language: LanguageCode = ENGLISH,
) -> Response:
    """Judge one turn by the standard rules and the built-in lexicon. Nothing is kept."""
    practice.check_letters(language_named(language).alphabet)
    position = Position(Board(practice.board), (practice.worm,))
    return reply(_judged(request, position, practice, language, practice.drawn))


def _judged(
    request: Request, position: Position, attempt: Attempt, language: str, drawn: Tile | None = None
) -> Verdict:
    lexicon, say = Lexicon.builtin(language), reader_of(request).say
    return judge(position, attempt, lexicon, drawn, language=language, say=say)


async def _puzzle(request: Request, written: str, language: str) -> Puzzle:
    try:
        day = date.fromisoformat(written)
    except ValueError:
        raise Refusal("no_such_puzzle", "{written} is not a date.", written=written) from None
    # Tomorrow has begun somewhere to the east.
    tomorrow = datetime.now(UTC).date() + timedelta(days=1)
    require(day <= tomorrow, "no_such_puzzle", "The puzzle of {day} is not out yet.", day=day)
    work = partial(site_of(request).tables.puzzle, day, language)
    return await _PUZZLES.get(request, (day, language), work)
