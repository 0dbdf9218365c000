"""What a table's log shows of who is not there."""

from __future__ import annotations

from dataclasses import dataclass, replace

from wordworm.rules import Game, events
from wordworm.tables.state.changes import (
    Arrangement,
    Call,
    Change,
    ChangedHands,
    Proposed,
    PutAside,
    TimedOut,
)
from wordworm.tables.state.requests import Help


@dataclass(frozen=True, slots=True)
class Absences:
    overdue: frozenset[int] = frozenset()
    """Those who let the turn clock run out, and have not acted since."""
    expected: frozenset[int] = frozenset()
    """Those yet to act in a rematch, or since the game was set aside. No clock runs on them."""
    aside: bool = False
    unseen: frozenset[int] = frozenset()
    """Those who have done nothing at all since the deal."""

    def after(self, changes: tuple[Change, ...], before: Game) -> Absences:
        first, last = changes[0], changes[-1]
        if isinstance(last, PutAside):
            people = before.people
            return Absences(self.overdue - people, people, aside=True, unseen=self.unseen - people)
        if isinstance(last, ChangedHands):
            return replace(self, overdue=self.overdue - {last.seat})
        if isinstance(first, TimedOut) and before.claim is None:
            return replace(self, overdue=self.overdue | {first.seat})
        missed = self.overdue or self.expected or self.unseen
        if not missed or (seat := author(first, before)) is None:
            return self
        return Absences(self.overdue - {seat}, self.expected - {seat}, unseen=self.unseen - {seat})

    def kept_waiting(self, later: Absences, game: Game) -> bool:
        """Whether someone has come for whom the clock was standing still."""
        if later is self:
            return False
        arrived = self.expected - later.expected
        return self.aside or not arrived.isdisjoint(game.waiting_for)


def author(first: Change, before: Game) -> int | None:
    """The person whose action begins with this change, where it tells."""
    deed = first.courtesy if isinstance(first, Proposed) else first
    if isinstance(deed, Arrangement | Call | Help | TimedOut | events.Ended):
        return None
    if isinstance(deed, events.Substituted):
        return None if deed.computer else deed.seat
    return deed.seat if deed.seat in before.people else None
