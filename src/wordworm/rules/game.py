"""The state of a game. All of it is public: the order of the pile is not here."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import StrEnum

from wordworm.rules.claims import Claim
from wordworm.rules.events import Ended, Stood
from wordworm.rules.house_rules import HouseRules, Validity
from wordworm.rules.pieces.board import Board
from wordworm.rules.pieces.geometry import Cell
from wordworm.rules.pieces.pile import Pile
from wordworm.rules.pieces.position import Position
from wordworm.rules.pieces.tiles import Tile
from wordworm.rules.setup import Player, Setup
from wordworm.rules.variants import FIRST_VERSION, RACE, STANDARD, variant_named
from wordworm.rules.variants.variant import Variant


class Phase(StrEnum):
    """What the game is waiting for."""

    PLACE_WORM = "place_worm"
    TILE_STEP = "tile_step"
    LAY = "lay"
    WORD_STEP = "word_step"
    CLAIM = "claim"
    OVER = "over"


@dataclass(frozen=True, slots=True, kw_only=True)
class Game:
    players: tuple[Player, ...]
    rules: HouseRules
    variant: Variant = field(default=variant_named(STANDARD, FIRST_VERSION), repr=False)
    position: Position
    pile: Pile
    scores: tuple[int, ...]
    playing: tuple[int, ...]
    """The seats that have not resigned, in turn order."""
    idle_turns: tuple[int, ...]
    """For each seat, the turns it has had since anyone scored."""
    phase: Phase = Phase.PLACE_WORM
    round: int = 0
    """Counts from 1; placing the worms is round 0."""
    last_round: int | None = None
    """The round in which the target was first reached."""
    drawn: Tile | None = None
    claim: Claim | None = None
    claims_made: int = 0
    words: tuple[Stood, ...] = ()
    stop_votes: frozenset[int] = frozenset()
    result: Ended | None = None
    turn_starts: tuple[Game, ...] = field(default=(), compare=False, repr=False)
    """The game as each seat's latest turn began, oldest first, for taking that turn back."""
    high_scores: tuple[int, ...] = field(default=(), compare=False, repr=False)
    """The most that each seat has had, as a score can fall."""

    @classmethod
    def start(cls, setup: Setup) -> Game:
        seats = len(setup.players)
        variant = variant_named(setup.rules.variant, setup.rules_version)
        scores = variant.opening_scores(setup.rules, seats)
        return cls(
            players=setup.players,
            rules=setup.rules,
            variant=variant,
            position=Position(setup.board, worms=(None,) * seats, riding=variant.riding),
            pile=Pile(tuple(sorted(setup.pile))),
            scores=scores,
            high_scores=scores,
            playing=tuple(range(seats)),
            idle_turns=(0,) * seats,
        )

    def _repr_svg_(self) -> str:
        return self.position.picture(self.rules.target if self.variant.name == RACE else None)

    @property
    def board(self) -> Board:
        return self.position.board

    @property
    def turn(self) -> int:
        return self.position.turn

    @property
    def finished(self) -> bool:
        return self.result is not None

    @property
    def refereed(self) -> bool:
        """A lone player has nobody to dispute with, and so always has the referee."""
        return self.rules.validity == Validity.REFEREE or len(self.players) == 1

    @property
    def people(self) -> frozenset[int]:
        """The people still playing: those who vote."""
        return frozenset(seat for seat in self.playing if self.players[seat].computer is None)

    @property
    def waiting_for(self) -> frozenset[int]:
        """The seats that can move the game on."""
        if self.finished:
            return frozenset()
        return self.claim.waiting if self.claim else frozenset({self.turn})

    @property
    def worm_places(self) -> list[Cell]:
        """Where the worm on turn may be placed, before the first turn."""
        return self.variant.worm_places(self)

    def with_points(self, seat: int, points: int) -> Game:
        scores = _bumped(self.scores, seat, points)
        return replace(self, scores=scores, high_scores=tuple(map(max, self.high_scores, scores)))

    def turn_scored(self, points: int) -> Game:
        """Give the seat on turn what its word or crawl is worth, and pass the turn."""
        game = self.with_points(self.turn, points) if points else self
        if self.variant.reaches_target(self.rules, game.scores[self.turn]):
            game = replace(game, last_round=self.round)
        return game.next_turn(scored=self.variant.gets_on(self, points))

    def turn_begun(self) -> Game:
        others = (start for start in self.turn_starts if start.turn != self.turn)
        return replace(self, turn_starts=(*others, replace(self, turn_starts=())))

    def next_turn(self, *, scored: bool = False) -> Game:
        """Pass the turn to the next seat still playing."""
        later = [seat for seat in self.playing if seat > self.turn]
        round_ = self.round if later else self.round + 1
        if scored or self.round == 0:
            idle_turns = (0,) * len(self.players)
        else:
            idle_turns = _bumped(self.idle_turns, self.turn, 1)
        return replace(
            self,
            position=replace(self.position, turn=(*later, *self.playing, self.turn)[0]),
            phase=Phase.TILE_STEP if round_ else Phase.PLACE_WORM,
            round=round_,
            idle_turns=idle_turns,
            claim=None,
            # Playing on takes back an offer to stop.
            stop_votes=self.stop_votes - {self.turn},
        )


def _bumped(values: tuple[int, ...], at: int, by: int) -> tuple[int, ...]:
    return (*values[:at], values[at] + by, *values[at + 1 :])
