"""A meet as a value: its settings, its entrants, its latest round and its games."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from wordworm.meets.settings import MeetSettings
from wordworm.rules import Refusal
from wordworm.rules.refusals import require
from wordworm.storage.results.progress import Progress
from wordworm.tables.state.stock_names import FORMER_PLAYER
from wordworm.tables.state.tokens import hashed, table_id, token_for


@dataclass(frozen=True, slots=True)
class Entrant:
    id: str
    name: str
    token_hash: str
    """It is that of each of their seats too."""
    away: bool = False
    expected: bool = False
    """Whether whoever next joins by this name takes their place."""


@dataclass(frozen=True, slots=True)
class MeetTable:
    id: str
    week: int
    round: int
    number: int
    entrants: tuple[str, ...]
    """In turn order. Some may have been removed since."""
    progress: Progress | None = None
    """None until the table is open. Only a finished game's is sure to be the latest."""

    @property
    def finished(self) -> bool:
        return self.progress is not None and self.progress.finished


class Stage(StrEnum):
    """What the host or the time limit wants of a round's games."""

    PLAYING = "playing"
    FINISHING = "finishing"
    ENDED = "ended"


@dataclass(frozen=True, slots=True)
class Round:
    """Its times are on the `Clock`, so neither a pause nor downtime is taken from the players."""

    number: int = 0
    """Counts from 1 in each week."""
    stage: Stage = Stage.PLAYING
    ends_at: float | None = None
    paused_at: float | None = None

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    def seconds_left(self, now: float) -> float | None:
        if self.ends_at is None:
            return None
        return max(0, self.ends_at - (now if self.paused_at is None else self.paused_at))


@dataclass(frozen=True, kw_only=True)
class Meet:
    id: str
    code: str
    host_hash: str
    settings: MeetSettings
    version: int = 1
    week: int = 1
    first_week: int = 1
    """The first that the standings count."""
    round: Round = Round()
    entrants: Mapping[str, Entrant] = field(default_factory=dict, hash=False)
    tables: tuple[MeetTable, ...] = field(default=(), hash=False)
    """In order, from the week before the first that counts, whose meetings are still avoided."""

    @cached_property
    def round_tables(self) -> list[MeetTable]:
        latest = self.week, self.round.number
        return [table for table in self.tables if (table.week, table.round) == latest]

    @cached_property
    def in_play(self) -> list[MeetTable]:
        return [table for table in self.round_tables if not table.finished]

    @cached_property
    def to_attend(self) -> list[MeetTable]:
        """The games in play, and any others whose people have changed since."""
        return [table for table in self.tables if not table.finished or self._is_outdated(table)]

    @cached_property
    def seating(self) -> dict[str, MeetTable]:
        """Each entrant's table in the latest round."""
        return {entrant: table for table in self.round_tables for entrant in table.entrants}

    @cached_property
    def present(self) -> list[str]:
        return sorted(entrant.id for entrant in self.entrants.values() if not entrant.away)

    @property
    def deadline(self) -> float | None:
        return self.round.ends_at if self.in_play and not self.round.paused else None

    @property
    def screen_token(self) -> str:
        """It follows from the host's, which can't be worked out from it."""
        return token_for("screen", hashed(f"screen:{self.host_hash}"))

    def new_id(self, purpose: object) -> str:
        """For something that the next change adds. Nobody outside can foresee it."""
        return table_id(f"{self.host_hash}:{self.id}:{self.version}:{purpose}")

    def is_host(self, token: str) -> bool:
        return hashed(token) == self.host_hash

    def check_host(self, token: str) -> None:
        require(self.is_host(token), "not_host", "Only the host can do that.")

    def entrant(self, entrant: str) -> Entrant:
        require(entrant in self.entrants, "no_such_entrant", "There is no such person here.")
        return self.entrants[entrant]

    def holder_of(self, token: str) -> Entrant:
        """An entrant's token is their id and their secret."""
        entrant = self.entrants.get(token.partition(".")[0])
        if entrant is None:
            raise Refusal("removed", "You are not in this meet.")
        require(
            entrant.token_hash == hashed(token),
            "bad_token",
            "Your place has moved to another device.",
        )
        return entrant

    def people_at(self, table: MeetTable) -> list[Entrant]:
        return [self.entrants.get(one) or _nobody(seat) for seat, one in enumerate(table.entrants)]

    def with_entrant(self, entrant: Entrant) -> Meet:
        return replace(self, entrants={**self.entrants, entrant.id: entrant})

    def _is_outdated(self, table: MeetTable) -> bool:
        """A whole class may change devices each week, so earlier weeks keep their tokens."""
        assert table.progress
        this_week = table.week == self.week
        return any(
            seat.name != one.name or (this_week and seat.token_hash != one.token_hash)
            for seat, one in zip(table.progress.seats, self.people_at(table), strict=True)
        )


def _nobody(seat: int) -> Entrant:
    """For the seat of someone who was removed, perhaps for their name. No token has this hash."""
    return Entrant("", f"{FORMER_PLAYER} {seat + 1}", f"removed {seat}", away=True)


def no_such_meet() -> Refusal:
    return Refusal("no_such_meet", "There is no such meet.")
