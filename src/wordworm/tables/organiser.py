"""The tables of a meet, as the meet runs them. It has checked who is asking."""

from collections.abc import Callable, Sequence
from functools import partial
from secrets import token_hex

from wordworm.rules import Refusal
from wordworm.rules.refusals import require
from wordworm.tables.live.cache import TableCache
from wordworm.tables.live.scheduler import Scheduler
from wordworm.tables.state import lobby, organising
from wordworm.tables.state.changes import Change
from wordworm.tables.state.table import Table

LAST_ROUND_SECONDS = 60


class Organiser:
    """A seat is named by its place, from 0. Any call may be repeated, and on any server."""

    def __init__(
        self,
        cache: TableCache,
        scheduler: Scheduler,
        opening: Callable[[lobby.Plan], lobby.Opening],
    ) -> None:
        self._cache = cache
        self._scheduler = scheduler
        self._opening = opening

    async def open(
        self,
        table_id: str,
        plan: lobby.Plan,
        *,
        meet: str,
        host_hash: str,
        seat_hashes: Sequence[str | None],
    ) -> None:
        """With the meet's own tokens. If there is a table with this id, that is the table."""
        changes = lobby.for_meet(self._opening(plan), meet, host_hash, seat_hashes)
        self._scheduler.attend(await self._cache.open(table_id, changes))

    async def pause(self, table: str, paused: bool = True) -> None:
        """Nobody plays, computers included, and the clock stands still."""
        await self._see_to(table, partial(organising.halting, halted=paused))

    async def end(self, table: str) -> None:
        """Now, on the scores as they stand. A claim that is still open scores nothing."""
        await self._see_to(table, organising.ending)

    async def call_last_round(self, table: str, seconds: int = LAST_ROUND_SECONDS) -> None:
        """The round in progress is the last, and none of its waits is longer than `seconds`."""
        await self._see_to(table, partial(organising.calling_last_round, seconds=seconds))

    async def rename(self, table: str, seat: int, name: str) -> None:
        await self._see_to(table, partial(organising.renaming, seat=seat, name=name))

    async def rekey(self, table: str, seat: int, token_hash: str) -> int:
        """Only this token opens the seat from now on. Gives the id that it must start with."""
        rekeying = partial(organising.rekeying, seat=seat, token_hash=token_hash)
        return (await self._see_to(table, rekeying)).seats[seat].id

    async def take_out(self, table: str, seat: int) -> None:
        """The seat resigns, and the others play on."""
        await self._see_to(table, partial(organising.taking_out, seat=seat))

    async def _see_to(self, table_id: str, power: Callable[[Table], tuple[Change, ...]]) -> Table:
        def decide(table: Table) -> tuple[Change, ...]:
            changes = power(table)
            require(changes, "no_change", "That is so already.")
            return changes

        live = await self._cache.get(table_id, fresh=True)
        try:
            await self._cache.commit(live, f"meet:{token_hex(8)}", decide)
        except Refusal as refusal:
            if refusal.code != "no_change":
                raise
        self._scheduler.attend(live)
        return live.table
