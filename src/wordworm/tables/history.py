"""The little of a game's past that its page shows: the words, and the last turn."""

from __future__ import annotations

from dataclasses import dataclass, replace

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

    def after(self, event: Event, before: Game, game: Game) -> History:
        history = self
        match event:
            case events.TookBack():
                now = (game.round, game.turn)
                words = tuple(word for word in self.words if (word.round, word.seat) < now)
                return History(words, take_backs=self.take_backs + 1)
            case events.Hinted(step=step):
                return replace(self, hint=max(step, self.hint))
            case events.Laid() | events.Swapped():
                history = replace(self, last_turn=TurnSoFar(before.position, ()))
            case events.Stood(seat, word, points, on_appeal):
                history = self._with(
                    PlayedWord(seat, word, points, on_appeal, self.hint > 0, before.round)
                )
            case events.Fell(seat, word):
                history = self._with(PlayedWord(seat, word, 0, False, self.hint > 0, before.round))
        if history.last_turn and isinstance(event, _SHOWN_AGAIN):
            turn = TurnSoFar(history.last_turn.before, (*history.last_turn.events, event))
            history = replace(history, last_turn=turn)
        if history.hint and (game.round, game.turn) != (before.round, before.turn):
            history = replace(history, hint=0)
        return history

    def _with(self, word: PlayedWord) -> History:
        return replace(self, words=(*self.words, word))


_SHOWN_AGAIN = (
    events.Laid | events.Swapped | events.Crawled | events.Claimed | events.Stood | events.Fell
)
