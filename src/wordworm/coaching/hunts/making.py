"""Making a hunt, from its word and language alone: the word is laid out, and a swap breaks it up.

The tiles are made for the word. A set's own can't spell every word that a teacher may choose.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, islice, pairwise
from random import Random
from typing import NamedTuple

from wordworm.coaching.hunts.hunt import Hunt
from wordworm.coaching.puzzle_words import lot
from wordworm.coaching.vocabularies import EVERY_ENTRY
from wordworm.lexicon import Flag, Lexicon
from wordworm.notation import standard_tiles
from wordworm.rules import BY_THE_LETTER, Cell, Layout, Place, Position, Tile
from wordworm.rules.actions import Spell, Swap
from wordworm.rules.pieces.layouts import FIRST_PLACES
from wordworm.rules.pieces.tiles import LONGEST_FRAGMENT
from wordworm.search import Search

_WALKS = 400
_PLANS = 60
_REFILLS = 6
_FEWEST_TILES = 4
_CROWDED = 0.65
"""A path through more of the cells than this seldom comes about by chance."""
_RUDE = (Flag.OFFENSIVE | Flag.HIDDEN).value

_THREE = FIRST_PLACES[Layout.OPEN]
_PLACES = sorted(
    FIRST_PLACES[Layout.WIDE],
    key=lambda place: (place not in _THREE, -sum(near in _THREE for near in place.neighbours)),
)


class _Plan(NamedTuple):
    """A hunt but for the letters around its word. Cells are those of the board before the swap."""

    places: Sequence[Place]
    laid: Mapping[Cell, str]
    worm: Cell
    swap: Swap


def hunts_for(words: Iterable[str], language: str) -> dict[str, Hunt]:
    """Of those words that have one, in their order."""
    return {word: hunt for word in words if (hunt := hunt_for(word, language))}


def may_be_hunted(word: str, language: str) -> bool:
    """Without making its board, which hardly ever fails for a word that passes."""
    return len(word) > 1 and not _is_rude(word, Lexicon.builtin(language))


def hunt_for(word: str, language: str) -> Hunt | None:
    """None for a word of one letter, or one that can't be shown without a rude word."""
    if not may_be_hunted(word, language):
        return None
    random = Random(lot(f"{language} {word}"))
    the_word = Search(Lexicon.from_words([word], language), BY_THE_LETTER)
    for plan in islice(_plans(word, Lexicon.builtin(language), random), _PLANS):
        hunt = _filled(word, plan, language, random)
        if hunt and not the_word.words(hunt.position):
            return hunt
    return None


def rude_spells(position: Position, lexicon: Lexicon) -> list[Spell]:
    """Whatever is offensive or hidden and can be traced anywhere, however rare or short."""
    spells = Search(lexicon, BY_THE_LETTER, EVERY_ENTRY).words(position)
    return [spell for spell in spells if _is_rude(spell.word, lexicon)]


def _is_rude(word: str, lexicon: Lexicon) -> bool:
    entry = lexicon.trie.find(word)
    return entry is not None and bool(entry.flags.value & _RUDE)


def _plans(word: str, lexicon: Lexicon, random: Random) -> Iterator[_Plan]:
    """The worm's tile stays where it is, and no tile needs turning."""
    places, joins = _PLACES[: max(_FEWEST_TILES, len(word) // 3 + 3)], _joins(word, lexicon)
    for _ in range(_WALKS):
        fragments = _fragments(word, joins, random)
        path = _path(len(fragments), places, random)
        if not path or max(map(len, fragments)) > LONGEST_FRAGMENT:
            continue
        beside = [cell for cell in path[0].neighbours if cell.place in places and cell not in path]
        worm = random.choice(beside or path[:1])
        if needed := [cell.place for cell in path if cell.place != worm.place]:
            home = random.choice(needed)
            away = random.choice([place for place in places if place not in (home, worm.place)])
            swap = Swap(away, home)
            laid = {_swapped(cell, swap): text for cell, text in zip(path, fragments, strict=True)}
            yield _Plan(places, laid, worm, swap)


def _joins(word: str, lexicon: Lexicon) -> list[list[int]]:
    """For each rude word inside this one, where two letters could share a cell to break it.

    So CLASS may lie as C·LA·S·S. A path reads backwards too, and then any shared cell will do.
    """
    joins: list[Sequence[int]] = []
    for start, end in combinations(range(len(word) + 1), 2):
        if _is_rude(word[start:end], lexicon):
            joins.append((start, end))
        elif _is_rude(word[start:end][::-1], lexicon):
            joins.append(range(start, end + 1))
    return [[at for at in some if 0 < at < len(word)] for some in joins]


def _fragments(word: str, joins: Iterable[Sequence[int]], random: Random) -> list[str]:
    joined: set[int] = set()
    for some in joins:
        if joined.isdisjoint(some):
            joined.add(random.choice(some))
    cuts = (at for at in range(len(word) + 1) if at not in joined)
    return [word[start:end] for start, end in pairwise(cuts)]


def _path(length: int, places: Sequence[Place], random: Random) -> list[Cell] | None:
    """A walk that never crosses itself, or None if this one met a dead end."""
    free = [cell for place in places for cell in place.cells]
    crowded = length > _CROWDED * len(free)
    path: list[Cell] = []
    while len(path) < length:
        onward = [cell for cell in (path[-1].neighbours if path else free) if cell in free]
        if not onward:
            return None
        random.shuffle(onward)
        if crowded and path:  # Warnsdorff's rule: go where there are fewest ways on, but some.
            onward.sort(key=lambda cell: sum(near in free for near in cell.neighbours) or math.inf)
        path.append(onward[0])
        free.remove(onward[0])
    return path


def _filled(word: str, plan: _Plan, language: str, random: Random) -> Hunt | None:
    """The other cells get the language's usual letters, and new ones wherever they offend."""
    lexicon, tiles = Lexicon.builtin(language), standard_tiles(language)
    letters, path = dict(plan.laid), tuple(_swapped(cell, plan.swap) for cell in plan.laid)
    to_fill = [cell for place in plan.places for cell in place.cells if cell not in plan.laid]
    for _ in range(_REFILLS):
        letters |= {cell: random.choice(random.choice(tiles)) for cell in to_fill}
        board = tuple((at, Tile(*(letters[cell] for cell in at.cells))) for at in plan.places)
        hunt = Hunt(word, board, plan.worm, plan.swap, path)
        rude: list[Sequence[Cell]] = [spell.path for spell in rude_spells(hunt.position, lexicon)]
        for spell in rude_spells(hunt.position.swapped(plan.swap), lexicon):
            rude.append([_swapped(cell, plan.swap) for cell in spell.path])
        if not rude:
            return hunt
        others = [[cell for cell in cells if cell not in plan.laid] for cells in rude]
        if not all(others):
            return None
        to_fill = list(map(random.choice, others))
    return None


def _swapped(cell: Cell, swap: Swap) -> Cell:
    """Where the cell's letters go in the swap, which is also where its new ones come from."""
    place = {swap.first: swap.second, swap.second: swap.first}.get(cell.place, cell.place)
    return Cell(*place, cell.k)
