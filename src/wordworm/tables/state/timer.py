"""A table's clock: how long the game has waited, and how long it may."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordworm.rules import Event, Game, Stage, events
from wordworm.tables.state.changes import Paused
from wordworm.tables.state.seats import Options

# Finding a book, or weighing an appeal, takes longer than doubting a word.
APPEAL_FACTOR = 3
DAY = 24 * 60 * 60


@dataclass(frozen=True, slots=True)
class Timer:
    since: float = 0
    """When the present turn, or the present stage of a claim, began; pauses move it on."""
    paused_at: float | None = None
    favour_of: int | None = None
    """The seat that paused it without asking."""
    restarted: bool = False
    """Whether someone has put an end to another's pause during this wait."""
    appeals: int = 0
    """Those made against the referee in this turn."""
    turn_spent: float = 0
    """The seconds of the turn that had gone when the latest of them was made."""

    def spent(self, now: float) -> float:
        return self._reading(now) - self.since

    def afresh(self, now: float) -> Timer:
        return Timer(self._reading(now), self.paused_at, self.favour_of)

    def running(self, now: float) -> Timer:
        return replace(self, since=now - self.spent(now), paused_at=None, favour_of=None)

    def stopped(self, now: float) -> Timer:
        return replace(self.running(now), paused_at=now)

    def after_pause(self, pause: Paused, now: float) -> Timer:
        timer = self.running(now)
        if pause.paused:
            return replace(timer, paused_at=now, favour_of=pause.seat if pause.favour else None)
        return replace(timer, restarted=self.restarted or pause.seat != self.favour_of)

    def for_a_sleeper(self, limit: int | None, now: float) -> Timer:
        """A slow clock that another starts again has a day on it, as its person may be asleep."""
        if limit is None or limit < DAY:
            return self
        return replace(self, since=max(self.since, self._reading(now) - limit + DAY))

    def for_next_wait(
        self, before: Game, happened: Sequence[Event], game: Game, options: Options, now: float
    ) -> Timer:
        """Each wait has its own time, but a turn that outlives an appeal has only what it had.

        The voters' time is their own, unless the player cuts it short by withdrawing.
        """
        timer = self.afresh(now)
        if (game.round, game.turn) != (before.round, before.turn) or not game.refereed:
            return timer
        if game.claim:
            return replace(timer, appeals=self.appeals + 1, turn_spent=self.spent(now))
        withdrawn = isinstance(happened[0], events.Withdrew)
        spent = self.turn_spent + (self.spent(now) if withdrawn else 0)
        timer = replace(timer, since=timer.since - spent, appeals=self.appeals)
        return timer if withdrawn else timer.for_a_sleeper(options.turn_seconds, now)

    def _reading(self, now: float) -> float:
        return now if self.paused_at is None else self.paused_at


def time_limit(game: Game, options: Options) -> int | None:
    """The seconds allowed for what the game is waiting for."""
    if game.claim is None:
        return options.turn_seconds
    seconds = options.answer_seconds
    return seconds and seconds * (1 if game.claim.stage == Stage.OPEN else APPEAL_FACTOR)
