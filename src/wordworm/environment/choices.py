"""A step of a turn as a few small choices, so that 11,934 swaps and any word need only 172."""

from enum import IntEnum
from functools import cached_property
from itertools import pairwise

from wordworm.lexicon import Lexicon
from wordworm.rules import Action, Cell, Game, Phase, Place, legal_actions
from wordworm.rules.actions import Crawl, Draw, Lay, PlaceWorm, Spell, Swap
from wordworm.rules.pieces.tiles import TILES_IN_A_SET
from wordworm.search import Search
from wordworm.search.shapes import distance

PLACES = range(3 * TILES_IN_A_SET + 4)
"""The filled and open places, nearest to the worm first. Tiles in one line have this many."""
THIRDS = range(PLACES.stop, PLACES.stop + 3)
"""A rotation, or the `k` of a cell."""
DIRECTIONS = range(THIRDS.stop, THIRDS.stop + 6)
"""To a touching cell, clockwise from straight up."""
DRAW, CRAWL, SPELL, CHOICES = range(DIRECTIONS.stop, DIRECTIONS.stop + 4)

Choices = tuple[int, ...]


class Question(IntEnum):
    """What the next choice decides."""

    NONE = 0
    WORM_PLACE = 1
    WORM_CELL = 2
    DRAW_OR_FIRST_TILE = 3
    SECOND_TILE = 4
    FIRST_ROTATION = 5
    SECOND_ROTATION = 6
    LAY_PLACE = 7
    LAY_ROTATION = 8
    CRAWL_OR_FIRST_PLACE = 9
    FIRST_CELL = 10
    ONWARD_OR_SPELL = 11
    CRAWL_DIRECTION = 12


_FIRST_AND_LAST = {
    Phase.PLACE_WORM: (Question.WORM_PLACE, Question.WORM_CELL),
    Phase.TILE_STEP: (Question.DRAW_OR_FIRST_TILE, Question.SECOND_ROTATION),
    Phase.LAY: (Question.LAY_PLACE, Question.LAY_ROTATION),
    Phase.WORD_STEP: (Question.CRAWL_OR_FIRST_PLACE, Question.ONWARD_OR_SPELL),
}


class Decision:
    """One seat's view of a game, and the choices that it has made towards its next action.

    Every choice that is `open` leads on to an action that the rules and the lexicon allow.
    """

    def __init__(self, game: Game, seat: int, lexicon: Lexicon) -> None:
        self.game, self.seat, self._lexicon = game, seat, lexicon
        self.chosen: Choices = ()
        worm = game.position.worms[seat]
        self.origin = origin = worm.place if worm else Place(0, 0)
        self.places = sorted(
            (*game.board, *game.board.open_places), key=lambda at: (distance(origin, at), at)
        )
        self.numbers = {place: number for number, place in enumerate(self.places)}

    @property
    def question(self) -> Question:
        if self.seat != self.game.turn or self.game.phase not in _FIRST_AND_LAST:
            return Question.NONE
        if self.chosen == (CRAWL,):
            return Question.CRAWL_DIRECTION
        first, last = _FIRST_AND_LAST[self.game.phase]
        return Question(min(first + len(self.chosen), last))

    @property
    def open(self) -> set[int]:
        match self.question:
            case Question.NONE:
                return set()
            case Question.DRAW_OR_FIRST_TILE:
                return self._tiles | ({DRAW} if self.game.pile else set())
            case Question.SECOND_TILE:
                return self._tiles - {*self.chosen}
            case Question.FIRST_ROTATION | Question.SECOND_ROTATION:
                return set(THIRDS)
            case _:
                made = len(self.chosen)
                return {way[made] for way in self._actions if way[:made] == self.chosen}

    @property
    def path(self) -> list[Cell]:
        """Of the word so far."""
        if self.question != Question.ONWARD_OR_SPELL:
            return []
        place, third, *directions = self.chosen
        path = [self.places[place].cells[THIRDS.index(third)]]
        for direction in directions:
            path.append(path[-1].neighbours[DIRECTIONS.index(direction)])
        return path

    def choose(self, choice: int) -> Action | None:
        """The action, if this choice completes one."""
        if choice not in self.open:
            raise ValueError(f"The action mask rules out {choice} for {self.question.name}.")
        question, self.chosen = self.question, (*self.chosen, choice)
        if question == Question.SECOND_ROTATION:
            first, second, *thirds = self.chosen
            return Swap(self.places[first], self.places[second], *map(THIRDS.index, thirds))
        if self.game.phase == Phase.TILE_STEP:
            return Draw() if choice == DRAW else None
        return self._actions.get(self.chosen)

    def choices_for(self, step: Action) -> Choices:
        """Those that make a single step. A word goes by the open path that ends where it does."""
        if isinstance(step, Spell):
            ends_alike = (one for one in self._spells if one.path[-1] == step.path[-1])
            step = next((one for one in ends_alike if one.word == step.word), step)
        return self._spelled_out(step)

    @cached_property
    def _tiles(self) -> set[int]:
        return {self.numbers[place] for place in self.game.board}

    @cached_property
    def _spells(self) -> list[Spell]:
        if self.game.phase != Phase.WORD_STEP:
            return []
        return Search.in_game(self.game, self._lexicon).words(self.game.position)

    @cached_property
    def _actions(self) -> dict[Choices, Action]:
        """Outside the tile step. Of two words on one path, such as NO and ON, the first is kept."""
        legal = legal_actions(self.game, self.seat)
        steps = [step for step in legal if isinstance(step, PlaceWorm | Lay | Crawl)]
        return {self._spelled_out(step): step for step in (*steps, *reversed(self._spells))}

    def _spelled_out(self, step: Action) -> Choices:
        numbers = self.numbers
        match step:
            case PlaceWorm(cell):
                return numbers[cell.place], THIRDS[cell.k]
            case Draw():
                return (DRAW,)
            case Lay(place, rotation):
                return numbers[place], THIRDS[rotation]
            case Swap(first, second, there, back):
                return numbers[first], numbers[second], THIRDS[there], THIRDS[back]
            case Crawl(cell):
                return CRAWL, _direction(self.game.position.worm, cell)
            case Spell(path=path):
                onward = (_direction(*pair) for pair in pairwise(path))
                return numbers[path[0].place], THIRDS[path[0].k], *onward, SPELL
            case _:
                raise ValueError(f"{step} is not a single step of a turn.")


def _direction(start: Cell, end: Cell) -> int:
    return DIRECTIONS[start.neighbours.index(end)]
