"""The test player, by whose games a tile set is measured.

It knows the familiar words, makes its tile step at random, and plays the longest word it then has.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

from wordworm.lexicon import Lexicon
from wordworm.rules import (
    ENGLISH,
    ROTATIONS,
    Board,
    HouseRules,
    Player,
    Position,
    Tile,
    Validity,
    deal,
)
from wordworm.rules.actions import Crawl, Lay, Spell, Swap
from wordworm.search import Search, Vocabulary

RULES = HouseRules(target=250, validity=Validity.REFEREE)
PLAYERS = (Player("First"), Player("Second"))
ADDS_UNTIL = 12
"""With this many tiles down, it starts tossing a coin between an add and a swap."""
WORDLESS_ROUNDS = 10
FAMILIAR = Vocabulary(tier=2, names=False)


def familiar_words(lexicon: Lexicon) -> Search:
    """The test player's search: the 11,000 or so words of the first two tiers."""
    return Search(lexicon, RULES, FAMILIAR)


class Turn(NamedTuple):
    tile_step: Lay | Swap
    position: Position
    """After the tile step."""
    word_step: Spell | Crawl

    @property
    def points(self) -> int:
        return len(self.word_step.word) if isinstance(self.word_step, Spell) else 0


def play_game(
    tiles: Sequence[Tile], search: Search, random: Random, language: str = ENGLISH
) -> Iterator[Turn]:
    """A game between two test players."""
    setup, shuffle = deal(PLAYERS, replace(RULES, language=language), tiles, random)
    pile = list(reversed(shuffle))
    position = Position(setup.board, tuple(random.choices(setup.board.rim, k=len(PLAYERS))))
    scores = [0] * len(PLAYERS)
    wordless = 0
    while max(scores) < RULES.target and wordless < WORDLESS_ROUNDS * len(PLAYERS):
        seat = position.turn
        tile_step = _tile_step(position.board, bool(pile), random)
        if isinstance(tile_step, Lay):
            position = position.with_tile(tile_step.place, pile.pop().rotated(tile_step.rotation))
        else:
            position = position.swapped(tile_step)

        word_step = _word_step(position, search, random)
        turn = Turn(tile_step, position, word_step)
        yield turn

        if isinstance(word_step, Spell):
            position = position.with_worm(seat, word_step.path[-1])
            position = replace(position, played=position.played | {word_step.word})
        else:
            position = position.with_worm(seat, word_step.cell)
        position = replace(position, turn=(seat + 1) % len(PLAYERS))
        scores[seat] += turn.points
        wordless = 0 if turn.points else wordless + 1


def _tile_step(board: Board, can_add: bool, random: Random) -> Lay | Swap:
    if can_add and (len(board) < ADDS_UNTIL or random.random() < 0.5):
        return Lay(random.choice(board.open_places), random.choice(ROTATIONS))
    first, second = random.sample(list(board), 2)
    return Swap(first, second, random.choice(ROTATIONS), random.choice(ROTATIONS))


def _word_step(position: Position, search: Search, random: Random) -> Spell | Crawl:
    spells = search.words(position)
    if not spells:
        return Crawl(random.choice(position.board.filled_around(position.worm)))
    return random.choice([spell for spell in spells if len(spell.word) == len(spells[0].word)])


def unturned(tile: Tile) -> Tile:
    """The same value for a tile however it lies."""
    return min(tile.rotated(rotation) for rotation in ROTATIONS)


@dataclass
class Tally:
    """What a run of games came to."""

    turns: int = 0
    wordless: int = 0
    points: int = 0
    words: set[str] = field(default_factory=set)
    uses: Counter[Tile] = field(default_factory=Counter)
    """For each tile, the words that passed through it."""

    def add(self, turns: Iterable[Turn]) -> None:
        for turn in turns:
            self.turns += 1
            self.points += turn.points
            if isinstance(turn.word_step, Spell):
                self.words.add(turn.word_step.word)
                places = {cell.place for cell in turn.word_step.path}
                self.uses.update(unturned(turn.position.board[place]) for place in places)
            else:
                self.wordless += 1

    @property
    def wordless_share(self) -> float:
        return self.wordless / self.turns

    @property
    def points_a_turn(self) -> float:
        return self.points / self.turns
