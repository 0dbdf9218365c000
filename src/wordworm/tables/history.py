"""The little of a game's past that its page shows: the words, and the last turn."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from wordworm.rules import Event, Game, Position, events


@dataclass(frozen=True, slots=True)
class PlayedWord:
    """A settled claim. One that fell has no points."""

    seat: int
    word: str
    points: int
    on_appeal: bool
    hinted: bool
    round: int


@dataclass(frozen=True, slots=True)
class TurnSoFar:
    before: Position
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class History:
    words: tuple[PlayedWord, ...] = ()
    last_turn: TurnSoFar | None = None
    """The latest turn in which a tile has moved."""
    hint: int = 0
    """The furthest step of a hint that the player on turn has seen."""
    take_backs: int = 0

    def after(self, happened: Iterable[Event], before: Game, game: Game) -> History:
        """Take in the events of one action, which never spans two turns."""
        words, turn, hint = self.words, self.last_turn, self.hint
        for event in happened:
            match event:
                case events.Laid() | events.Swapped():
                    turn = TurnSoFar(before.position, ())
                case events.Stood(seat, word, points, on_appeal):
                    words += (PlayedWord(seat, word, points, on_appeal, hint > 0, before.round),)
                case events.Fell(seat, word):
                    words += (PlayedWord(seat, word, 0, False, hint > 0, before.round),)
                case events.Hinted(step=step):
                    hint = max(step, hint)
                case events.TookBack():
                    now = (game.round, game.turn)
                    words = tuple(word for word in words if (word.round, word.seat) < now)
                    return History(words, take_backs=self.take_backs + 1)
            if turn and isinstance(event, _SHOWN_AGAIN):
                turn = TurnSoFar(turn.before, (*turn.events, event))
        same_turn = (game.round, game.turn) == (before.round, before.turn)
        return History(words, turn, hint if same_turn else 0, self.take_backs)


_SHOWN_AGAIN = (
    events.Laid | events.Swapped | events.Crawled | events.Claimed | events.Stood | events.Fell
)
