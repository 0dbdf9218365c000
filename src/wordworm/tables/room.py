"""A table while it is in memory, with whoever is watching it."""

import asyncio
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from wordworm.lexicon import Lexicon
from wordworm.tables.codec import to_json
from wordworm.tables.company import Attendance, Company, Watcher
from wordworm.tables.notices import Marks
from wordworm.tables.table import Table
from wordworm.tables.views import REMARKS_KEPT, Chat, Message, Presence, Remark

PRESENCE_DELAY = 0.1
"""A crowd that arrives together is told of once, not once for each of its members."""


@dataclass(eq=False, slots=True)
class Room:
    table: Table
    lexicon: Lexicon
    grace: int
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held from deciding an action until it is saved and told."""
    used_at: float = field(default_factory=time.monotonic)
    remarks: tuple[Remark, ...] = ()
    company: Company = field(default_factory=Company)
    attendance_mark: int = 0
    stirred: bool = False
    """Whether the company may have changed since other servers were told of it."""
    duty: int = 0
    """The version whose computer move or deadline is this server's to see to."""
    alarm: asyncio.TimerHandle | None = None
    alarm_at: float = 0
    working: bool = False
    _presence_due: bool = False

    @property
    def marks(self) -> Marks:
        last_remark = self.remarks[-1].number if self.remarks else 0
        return Marks(self.table.version, last_remark, self.attendance_mark)

    @property
    def in_use(self) -> bool:
        return bool(self.company.watchers) or self.working or self.lock.locked()

    def tell(self, message: Message | dict[str, Any]) -> None:
        if self.company.watchers:
            text = to_json(message)
            for watcher in self.company.watchers:
                watcher.send(text)

    def enter(self, watcher: Watcher) -> None:
        self._stir()
        self.company.watchers.append(watcher)
        watcher.send(to_json(self.presence()))
        if self.remarks:
            watcher.send(to_json(Chat(self.remarks)))

    def leave(self, watcher: Watcher) -> None:
        self.company.leave(watcher, self.table.seats)
        self.used_at = time.monotonic()
        self._stir()

    def note_action(self, seat: int) -> None:
        token_hash = self.table.seats[seat].token_hash
        if token_hash and not self.company.is_here(token_hash):
            self.company.note_action(token_hash)
            self._stir()

    def meet(self, others: Sequence[Attendance]) -> None:
        if others or self.company.elsewhere:
            self.company.meet(others)
            self._stir()

    def hear(self, remarks: Iterable[Remark]) -> None:
        heard = self.marks.remarks
        if new := tuple(remark for remark in remarks if remark.number > heard):
            self.remarks = (*self.remarks, *new)[-REMARKS_KEPT:]
            self.tell(Chat(new))

    def presence(self) -> Presence:
        seats, company = self.table.seats, self.company
        return Presence(tuple(map(company.away, seats)), self.grace, company.spectators(seats))

    def gone(self) -> dict[int, bool]:
        """For each seat, whether its person has been away for the whole grace period."""
        away = enumerate(map(self.company.away, self.table.seats))
        return {seat: seconds is not None and seconds >= self.grace for seat, seconds in away}

    def _stir(self) -> None:
        self.stirred = True
        if self.company.watchers and not self._presence_due:
            self._presence_due = True
            asyncio.get_running_loop().call_later(PRESENCE_DELAY, self._tell_presence)

    def _tell_presence(self) -> None:
        self._presence_due = False
        self.tell(self.presence())
