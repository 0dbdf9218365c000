"""Games set up from a picture, and played by naming letters instead of cells."""

import re
import textwrap
from dataclasses import replace
from random import Random

import pytest

from wordworm.lexicon import Lexicon
from wordworm.notation import standard_tiles
from wordworm.rules import (
    Board,
    Cell,
    Game,
    HouseRules,
    Phase,
    Pile,
    Place,
    Player,
    Position,
    Refusal,
    Tile,
    actions,
    deal,
    play,
)

# A letter touches those two lines above and below it, and the four on its diagonals.
# The tiles are A C B, IN T H, P E S and Y Z X, then M D R, ON K O and V W L.
HONEYCOMB = """
    B       H       S       X
        A       IN      P       Y
    C       T       E       Z
        R       O       L
            M       ON      V
        D       K       W
"""
WORDS = "a o at art bat cat cats hat rat car cart hint thin nit tin moon mono one no on to"
LEXICON = Lexicon.from_words(WORDS.split())
PILE = (Tile("F", "G", "J"), Tile("QU", "U", "I"), Tile("N", "EA", "ET"))
IDLE_SWAP = actions.Swap(Place(3, 0), Place(2, 1))
"""It moves only X, Y, Z, L, V and W, which none of the words need."""


def board_from(picture):
    """Columns are four characters apart, and the top left letter is cell 0,0,2."""
    fragments = {}
    for row, line in enumerate(textwrap.dedent(picture).strip("\n").splitlines()):
        r, k = row // 3, (2, 0, 1)[row % 3]
        for found in re.finditer("[A-Z]+", line):
            fragments[Cell((found.start() // 4 - r - (k == 0)) // 2, r, k)] = found[0]
    places = sorted({cell.place for cell in fragments})
    return Board((place, Tile(*(fragments[cell] for cell in place.cells))) for place in places)


def seats(count, computers=()):
    return [Player(f"P{n + 1}", "casual" if n in computers else None) for n in range(count)]


class Table:
    """A game that remembers itself, so that a test reads as a list of moves."""

    def __init__(self, game, shuffle, lexicon=LEXICON):
        self.game, self.shuffle, self.lexicon = game, shuffle, lexicon

    @classmethod
    def dealt(cls, players=2, *, computers=(), seed=1, **rules):
        setup, shuffle = deal(
            seats(players, computers), HouseRules(**rules), standard_tiles(), Random(seed)
        )
        return cls(Game.start(setup), shuffle)

    @classmethod
    def at(cls, players=2, *, picture=HONEYCOMB, worms="A", pile=PILE, lexicon=LEXICON, **options):
        """The first turn on a drawn board. Seats past the end of `worms` share its last letter."""
        table = cls.dealt(players, **options)
        game = replace(table.game, position=Position(board_from(picture), ()))
        table = cls(game, pile, lexicon)
        cells = [table.cell(letter) for letter in worms.split()]
        table.game = replace(
            game,
            position=Position(game.board, (*cells, *cells[-1:] * players)[:players]),
            pile=Pile(tuple(sorted(pile))),
            phase=Phase.TILE_STEP,
            round=1,
        )
        return table

    def cell(self, fragment):
        board = self.game.board
        (cell,) = (cell for cell in board.cells if board.fragment(cell) == fragment)
        return cell

    def worm(self, seat):
        """The fragment under a worm."""
        return self.game.board.fragment(self.game.position.worms[seat])

    def put_worm(self, seat, cell):
        self.game = replace(self.game, position=self.game.position.with_worm(seat, cell))

    def spelling(self, fragments, word=None, appeal=None):
        path = tuple(map(self.cell, fragments.split()))
        return actions.Spell(word or fragments.replace(" ", ""), path, appeal)

    def do(self, action, seat=None):
        """Act for a seat, or for the one on turn, and give the events."""
        seat = self.game.turn if seat is None else seat
        self.game, events = play(self.game, seat, action, self.lexicon, self.shuffle)
        return list(events)

    def refusal(self, action, seat=None):
        with pytest.raises(Refusal) as caught:
            self.do(action, seat)
        return caught.value

    def claim(self, fragments, word=None, appeal=None):
        """A whole turn: the idle swap, then the word."""
        return self.do(actions.Turn(IDLE_SWAP, self.spelling(fragments, word, appeal)))

    def answer(self, seat, kind, *details):
        return self.do(kind(self.game.claim.number, *details), seat)

    def score(self, fragments, word=None):
        """A whole turn whose word everyone accepts."""
        events = self.claim(fragments, word)
        while self.game.claim:
            events += self.answer(min(self.game.waiting_for), actions.Accept)
        return events

    def crawl(self):
        """A whole turn without a word."""
        self.do(IDLE_SWAP)
        return self.do(actions.Crawl(self.game.board.filled_around(self.game.position.worm)[0]))


def at_word_step(players=2, **options):
    table = Table.at(players, **options)
    table.game = replace(table.game, phase=Phase.WORD_STEP)
    return table


def in_a_row(fragments, **options):
    """A table whose worm is at the start of a zigzag of fragments, and the path along it."""
    table = at_word_step(**options)
    padded = [*fragments, "X"]
    tiles = [Tile(padded[at + 1], "X", padded[at]) for at in range(0, len(fragments), 2)]
    board = Board((Place(q, 0), tile) for q, tile in enumerate(tiles))
    table.game = replace(table.game, position=replace(table.game.position, board=board))
    path = tuple(Cell(at // 2, 0, (2, 0)[at % 2]) for at in range(len(fragments)))
    table.put_worm(0, path[0])
    return table, path
