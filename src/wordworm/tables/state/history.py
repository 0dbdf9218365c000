"""The little of a game's past that its page shows: the words, and the last turn."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from wordworm.rules import Event, Game, Position, events


@dataclass(frozen=True, slots=True)
class PlayedWord:
    """A settled claim. One that `fell` has no points, and in a race so may one that stood."""

    seat: int
    word: str
    points: int
    on_appeal: bool
    hinted: bool
    round: int
    fell: bool = False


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
    hints: tuple[tuple[int, int, int], ...] = ()
    """The round, seat and step of every hint, which stays seen if its turn is taken back."""
    take_backs: int = 0
    resigned: tuple[tuple[int, int], ...] = ()
    """Each seat that has resigned, in order, with the turns that it had played."""
    stood_in: frozenset[tuple[int, int]] = frozenset()
    """The round and seat of each word that a computer played."""

    def turns(self, game: Game, seat: int) -> int:
        """How many turns the seat has played to their end."""
        return dict(self.resigned).get(seat, max(0, game.round - (seat >= game.turn)))

    def after(self, happened: Iterable[Event], before: Game, game: Game) -> History:
        """Take in the events of one action, which never spans two turns."""
        words, turn, hint, hints = self.words, self.last_turn, self.hint, self.hints
        now, take_backs, resigned = (game.round, game.turn), self.take_backs, self.resigned
        stood_in = self.stood_in
        for event in happened:
            match event:
                case events.Laid() | events.Swapped():
                    turn = TurnSoFar(before.position, ())
                case events.Stood(seat, word, points, on_appeal):
                    words += (PlayedWord(seat, word, points, on_appeal, hint > 0, before.round),)
                    if before.players[seat].computer:
                        stood_in |= {(before.round, seat)}
                case events.Fell(seat, word):
                    words += (PlayedWord(seat, word, 0, False, hint > 0, before.round, fell=True),)
                case events.Hinted(seat, step):
                    hints += ((before.round, seat, step),)
                case events.Resigned(seat):
                    resigned += ((seat, self.turns(before, seat)),)
                case events.TookBack():
                    words = tuple(word for word in words if (word.round, word.seat) < now)
                    stood_in = frozenset(played for played in stood_in if played < now)
                    turn, take_backs = None, take_backs + 1
            if turn and isinstance(event, _SHOWN_AGAIN):
                turn = TurnSoFar(turn.before, (*turn.events, event))
        hint = max((step for round_, seat, step in hints if (round_, seat) == now), default=0)
        return History(words, turn, hint, hints, take_backs, resigned, stood_in)


_SHOWN_AGAIN = (
    events.Laid | events.Swapped | events.Crawled | events.Claimed | events.Stood | events.Fell
)
