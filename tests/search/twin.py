"""The search's plain twin: short enough to be right by reading, and far too slow to play with."""

from functools import cache
from itertools import combinations, product

from wordworm.lexicon import Flag
from wordworm.rules import ROTATIONS, readings
from wordworm.rules.actions import Lay, Swap


@cache
def known_words(lexicon, rules, vocabulary):
    """The words that may be offered, and every way that they begin."""
    words = {
        word
        for word, entry in lexicon.entries()
        if entry.objection(rules) is None
        and rules.shortest_word <= len(word) <= vocabulary.longest
        and entry.tier <= vocabulary.tier
        and (vocabulary.names or Flag.NAME not in entry.flags)
        and (vocabulary.hidden or Flag.HIDDEN not in entry.flags)
    }
    return words, {word[:end] for word in words for end in range(1, len(word) + 1)}


def spellings(fragments, neighbours, starts, words, beginnings):
    """Each (word, last cell) on a graph."""

    def walk(path, text):
        for reading in readings(fragments[path[-1]]):
            if text + reading in words:
                yield text + reading, path[-1]
            if text + reading in beginnings:
                for cell in neighbours(path[-1]):
                    if cell in fragments and cell not in path:
                        yield from walk([*path, cell], text + reading)

    return {found for start in starts for found in walk([start], "")}


def words(search, position):
    """Each (word, last cell) that the worm can spell."""
    fragments = {
        cell: fragment
        for place, tile in position.board.items()
        for cell, fragment in zip(place.cells, tile, strict=True)
    }
    known = known_words(search.lexicon, search.rules, search.vocabulary)
    found = spellings(
        fragments, lambda cell: cell.neighbours, position.starts(search.rules), *known
    )
    return {
        (word, end) for word, end in found if search.rules.repeats or word not in position.played
    }


def swaps(position):
    pairs = combinations(position.board, 2)
    return [Swap(*pair, *turns) for pair in pairs for turns in product(ROTATIONS, ROTATIONS)]


def lays(position):
    return [Lay(*choice) for choice in product(position.board.open_places, ROTATIONS)]


def after(position, step, tile=None):
    if isinstance(step, Swap):
        return position.swapped(step)
    return position.with_tile(step.place, tile.rotated(step.rotation))


def words_after(search, position, steps, tile=None):
    """Each (word, last cell) that follows any of the tile steps."""
    return {found for step in steps for found in words(search, after(position, step, tile))}
