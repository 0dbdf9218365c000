"""What a table remembers of seats that were asked for."""

from __future__ import annotations

from dataclasses import dataclass, replace

from wordworm.rules import Game
from wordworm.tables.state.changes import Change
from wordworm.tables.state.consent.absences import author
from wordworm.tables.state.seats import Key


@dataclass(frozen=True, slots=True)
class Ask:
    """It is named by its asker's id, which is the one that the seat would take."""

    seat: int
    asker: Key
    not_before: float
    agreed: frozenset[int] = frozenset()
    by_host: bool = False

    def is_granted(self, game: Game) -> bool:
        return self.by_host or (bool(self.agreed) and self.agreed >= game.people - {self.seat})


@dataclass(frozen=True, slots=True)
class Former:
    """Someone whose seat was given away."""

    seat: int
    key: Key
    host_hash: str | None
    """Set if the hosting went with the seat."""
    played_for: bool = False
    """Whether anyone has acted in their name since."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Handover:
    """A seat went from one id to another: to an asker, or `back` to a former holder.

    `given_by` are the seats that agreed, and is empty if the host gave it.
    """

    seat: int
    round: int
    from_id: int
    to_id: int
    given_by: frozenset[int] = frozenset()
    back: bool = False


@dataclass(frozen=True, slots=True)
class LostSeats:
    asks: tuple[Ask, ...] = ()
    """Those that are open, one for a seat at most."""
    asked_for: tuple[int, ...] = ()
    """The seat of every ask so far."""
    last_id: int = 0
    formers: tuple[Former, ...] = ()
    """Oldest first."""
    handovers: tuple[Handover, ...] = ()
    disowned: frozenset[int] = frozenset()
    """Seats that were taken back after someone else had acted for them."""

    def after(self, first: Change, before: Game, game: Game) -> LostSeats:
        """Whoever acts for a seat has not lost it, so that ends any ask for it."""
        if not (self.asks or self.formers):
            return self
        seat = author(first, before)
        return replace(
            self,
            asks=() if game.finished else tuple(ask for ask in self.asks if ask.seat != seat),
            formers=tuple(
                replace(one, played_for=True) if one.seat == seat else one for one in self.formers
            ),
        )

    def ask(self, ask_id: int) -> Ask | None:
        return next((ask for ask in self.asks if ask.asker.id == ask_id), None)

    def without(self, ask_id: int) -> LostSeats:
        return replace(self, asks=tuple(ask for ask in self.asks if ask.asker.id != ask_id))

    def without_asks_for(self, seat: int) -> LostSeats:
        return replace(self, asks=tuple(ask for ask in self.asks if ask.seat != seat))

    @property
    def spare_keys(self) -> list[Key]:
        """Those that open no seat now, but may yet."""
        return [ask.asker for ask in self.asks] + [former.key for former in self.formers]

    def forgetting(self, profile: str) -> LostSeats:
        """An erased person asks for nothing, and can take nothing back."""
        return replace(
            self,
            asks=tuple(ask for ask in self.asks if ask.asker.profile != profile),
            formers=tuple(
                replace(one, key=Key(one.key.id, "", None)) if one.key.profile == profile else one
                for one in self.formers
            ),
        )
