"""Each seat's share of the actions that don't move a game on, so that none can wear a table out.

Turns and answers are never counted: there can be only as many as the game and the askers call for.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from wordworm.rules import events
from wordworm.rules.refusals import require
from wordworm.rules.setup import MOST_PLAYERS
from wordworm.tables.state.changes import (
    Change,
    Muted,
    OptionsSet,
    Paused,
    Proposed,
    Rekeyed,
    Responded,
    Seated,
)
from wordworm.tables.state.requests import Help

if TYPE_CHECKING:
    from wordworm.tables.state.table import Table

ASKS_AT_FIRST = 100
ASKS_A_ROUND = 2
MOST_ARRANGEMENTS = 200

_ARRANGING = Seated | OptionsSet | Muted | Rekeyed
_COUNTED = _ARRANGING | Proposed | Responded | Paused | events.StopVoted


@dataclass(frozen=True, slots=True)
class Shares:
    asks: tuple[int, ...] = (0,) * MOST_PLAYERS
    """Each seat's pauses, proposals and offers to stop."""
    arrangements: int = 0
    """Changes to the seats and options, made or proposed."""

    @property
    def used(self) -> int:
        return sum(self.asks) + self.arrangements

    def after(self, first: Change, before: Table) -> Shares:
        """Count an action, by its first change."""
        if not isinstance(first, _COUNTED):
            return self
        deed = first.courtesy if isinstance(first, Proposed) else first
        if isinstance(deed, _ARRANGING | Help):
            return replace(self, arrangements=self.arrangements + 1)
        asker = _asker(first, before)
        return replace(self, asks=tuple(n + (seat == asker) for seat, n in enumerate(self.asks)))


def check_ask(table: Table, first: Change) -> None:
    if (seat := _asker(first, table)) is not None:
        require(
            table.shares.asks[seat] < ASKS_AT_FIRST + ASKS_A_ROUND * table.started_game.round,
            "asked_too_often",
            "You have asked for a great deal at this table: play a round before you ask again.",
        )


def check_arrangement(table: Table, *, by_host: bool) -> None:
    """Guests who come and go can use up only half, which leaves the host the rest."""
    require(
        table.shares.arrangements < (MOST_ARRANGEMENTS if by_host else MOST_ARRANGEMENTS // 2),
        "asked_too_often",
        "This table has been rearranged too often: play at it as it is, or open another.",
    )


def _asker(first: Change, before: Table) -> int | None:
    match first:
        case Proposed(wish) if not isinstance(wish, Help):
            return wish.seat
        case Paused(seat, paused=True):
            return seat
        case events.StopVoted(seat, agree=True) if not before.started_game.stop_votes:
            return seat
        case Responded(seat, agree=True) if before.proposal and seat in before.proposal.agreed:
            return seat
        case _:
            return None
