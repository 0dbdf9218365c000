"""The daily puzzle: one board for each date and language, worked out from those alone.

The day's word is laid out with real tiles, and a swap then breaks it up.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import islice
from random import Random
from typing import TypeVar

from wordworm.coaching.kept_puzzles import Draft, kept_drafts
from wordworm.coaching.puzzle_words import lot, words_for
from wordworm.coaching.vocabularies import ANY_WORD, EVERY_ENTRY, EVERYDAY
from wordworm.lexicon import Flag, Lexicon
from wordworm.notation import standard_tiles
from wordworm.rules import (
    BY_THE_LETTER,
    ENGLISH,
    ROTATIONS,
    Board,
    Cell,
    Place,
    Position,
    Tile,
    readings,
)
from wordworm.rules.actions import Swap
from wordworm.rules.refusals import require
from wordworm.search import Play, Search

FIRST_DAY = date(2026, 1, 1)
SWAP_GAINS = 2
"""The answer is at least this much longer than any everyday word that needs no swap."""

_TILES_BY_WEEKDAY = (5, 5, 6, 6, 7, 7, 8)
_PLACES = (Place(0, 0), *Place(0, 0).neighbours, Place(1, 1))
_TRIES_A_WORD = 400
_TILES_WEIGHED = 4
_PLAYS_WEIGHED = 20
_SHORTEST_RUDE_WORD = 3
_WIDELY_KNOWN = 3

_Option = TypeVar("_Option")


@dataclass(frozen=True, slots=True)
class Puzzle:
    day: date
    position: Position
    everyday: Play
    """The answer: no everyday word scores more."""
    best: Play
    """Of all the words that may be shown. It is the answer unless a rarer word is longer."""

    @property
    def number(self) -> int:
        return (self.day - FIRST_DAY).days + 1

    @property
    def par(self) -> int:
        return self.everyday.score


def puzzle_for(day: date, language: str = ENGLISH) -> Puzzle:
    """It uses the built-in lexicon and tiles, whatever a host's tables play with."""
    require(day >= FIRST_DAY, "no_such_puzzle", "The first puzzle is that of {day}.", day=FIRST_DAY)
    kept = kept_drafts(language).get(day)
    return kept_puzzle(day, kept, language) if kept else fresh_puzzle(day, language)


def fresh_puzzle(day: date, language: str) -> Puzzle:
    """The first of the day's drafts that passes every check by the lexicon as it is now."""
    lexicon = Lexicon.builtin(language)
    for word in words_for(day, len(_places_on(day)) + 3, language):
        for position, answer in drafts(day, word, language):
            if puzzle := _checked(day, position, answer, lexicon):
                return puzzle
    raise AssertionError("one of thousands of words makes a puzzle")


def kept_puzzle(day: date, kept: Draft, language: str) -> Puzzle:
    """One that an earlier lexicon chose. Its board and par stand, and only `best` may be new."""
    lexicon = Lexicon.builtin(language)
    position, answer = next(islice(drafts(day, kept.word, language), kept.number, None))
    rarer = Search(lexicon, vocabulary=ANY_WORD).best_swaps(position, _PLAYS_WEIGHED)
    clean = (play for play in rarer if not rude_words(play.after(position), lexicon))
    best = max(answer, next(clean, answer), key=lambda play: play.score)
    return Puzzle(day, position, answer, best)


def drafts(day: date, word: str, language: str) -> Iterator[tuple[Position, Play]]:
    """Boards that are one swap from the word, each with that play. No lexicon has a say in them."""
    tiles, random = sorted(standard_tiles(language)), Random(lot(f"{day} {word}"))
    for _ in range(_TRIES_A_WORD):
        if laid_out := _laid_out(word, _places_on(day), tiles, random):
            yield _broken_up(word, *laid_out, random)


def rude_words(position: Position, lexicon: Lexicon) -> set[str]:
    """What lies anywhere on the board and is offensive, or is hidden and widely known."""
    found = Search(lexicon, BY_THE_LETTER, EVERY_ENTRY).words(position)
    return {spell.word for spell in found if _is_rude(spell.word, lexicon)}


def _is_rude(word: str, lexicon: Lexicon) -> bool:
    entry = lexicon.entry(word)
    if entry is None or len(word) < _SHORTEST_RUDE_WORD:
        return False
    return Flag.OFFENSIVE in entry.flags or (
        Flag.HIDDEN in entry.flags and entry.tier <= _WIDELY_KNOWN
    )


def _places_on(day: date) -> Sequence[Place]:
    return _PLACES[: _TILES_BY_WEEKDAY[day.weekday()]]


def _laid_out(
    word: str, places: Sequence[Place], tiles: Sequence[Tile], random: Random
) -> tuple[Board, tuple[Cell, ...]] | None:
    """A board that spells the word, with its path; or None if this walk met a dead end."""
    spare, laid = list(tiles), dict[Place, Tile]()
    path: list[Cell] = []
    while word:
        reach = path[-1].neighbours if path else [cell for at in places for cell in at.cells]
        free = [cell for cell in reach if cell.place in places and cell not in path]
        cells = [at for at in free if at.place in laid and _begins(word, laid[at.place][at.k])]
        cells = cells or [at for at in free if at.place not in laid]
        if not cells:
            return None
        cell = _pick(cells, random)
        if cell.place not in laid:
            faces = [(tile, k) for tile in spare for k in ROTATIONS if _begins(word, tile[k])]
            if not faces:
                return None
            # Few tiles must hold the word, so favour those that have what follows too.
            tile, k = max(
                (_pick(faces, random) for _ in range(_TILES_WEIGHED)),
                key=lambda face: sum(fragment in word[:4] for fragment in face[0]),
            )
            spare.remove(tile)
            laid[cell.place] = tile.rotated((cell.k - k) % 3)
        path.append(cell)
        word = word[len(laid[cell.place][cell.k]) :]
    for place in places:
        if place not in laid:
            tile = spare.pop(_pick(range(len(spare)), random))
            laid[place] = tile.rotated(_pick(ROTATIONS, random))
    # In the order of the places, as the order of laying would give the path away.
    return Board((place, laid[place]) for place in places), tuple(path)


def _broken_up(
    word: str, board: Board, path: tuple[Cell, ...], random: Random
) -> tuple[Position, Play]:
    """The position one swap before the word, and the play that mends it."""
    worm = _pick([path[0], *board.filled_around(path[0])], random)
    first = _pick(path, random).place
    second = _pick([place for place in board if place != first], random)
    there, back = _pick(ROTATIONS, random), _pick(ROTATIONS, random)
    position = Position(board, (worm,)).swapped(Swap(first, second, there, back))
    return position, Play(Swap(second, first, -there % 3, -back % 3), word, path)


def _checked(day: date, position: Position, answer: Play, lexicon: Lexicon) -> Puzzle | None:
    """The puzzle, if it needs its swap, no everyday word beats it, and nothing rude shows."""
    everyday, every_word = Search(lexicon, vocabulary=EVERYDAY), Search(lexicon)
    for search, most in ((everyday, answer.score - SWAP_GAINS), (every_word, answer.score - 1)):
        if any(len(spell.word) > most for spell in search.words(position)):
            return None
    if rude_words(position, lexicon) or rude_words(answer.after(position), lexicon):
        return None
    if everyday.best_swaps(position)[0].score > answer.score:
        return None
    rarer = Search(lexicon, vocabulary=ANY_WORD).best_swaps(position)
    best = max(answer, *rarer, key=lambda play: play.score)
    if rude_words(best.after(position), lexicon):
        return None
    return Puzzle(day, position, answer, best)


def _begins(word: str, fragment: str) -> bool:
    return word.startswith(readings(fragment))


def _pick(options: Sequence[_Option], random: Random) -> _Option:
    """Of a generator's methods, Python promises to keep only `random` the same."""
    return options[int(random.random() * len(options))]
