"""What a server does unasked: computers' moves, deadlines, and keeping up with other servers."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from wordworm.players import choose
from wordworm.rules import Action, Refusal
from wordworm.rules.refusals import require
from wordworm.tables import playing
from wordworm.tables.changes import Change
from wordworm.tables.clock import Clock
from wordworm.tables.fallback import least_action
from wordworm.tables.room import Room
from wordworm.tables.rooms import Rooms
from wordworm.tables.storage import Storage
from wordworm.tables.store import Unavailable
from wordworm.tables.table import Table
from wordworm.tables.thinking import Thinkers

log = logging.getLogger(__name__)

ROUND_SECONDS = 0.5
OVERDUE_SECONDS = 2
"""Work is done by the server that saved the action before it. This late, any server takes it on."""
CLAIM_SECONDS = 3
IDLE_SECONDS = 120


class Steward:
    def __init__(self, rooms: Rooms, storage: Storage, clock: Clock, thinkers: Thinkers) -> None:
        self._rooms = rooms
        self._storage = storage
        self._clock = clock
        self._thinkers = thinkers
        self._tasks: set[asyncio.Task[None]] = set()
        self._stopped = False

    def start(self) -> None:
        self._spawn(self._make_rounds())

    async def stop(self) -> None:
        self._stopped = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def attend(self, room: Room) -> None:
        """Do what is due at a table, or come back when something is."""
        if room.alarm:
            room.alarm.cancel()
            room.alarm = None
        due_at = room.table.due_at
        if due_at is None or room.working or self._stopped:
            return
        delay = due_at - self._clock.now()
        if delay > 0 and room.table.computer_to_act is None:
            room.alarm = asyncio.get_running_loop().call_later(max(delay, 0.05), self.attend, room)
        else:
            room.working = True
            self._spawn(self._work(room))

    async def _work(self, room: Room) -> None:
        table = room.table
        try:
            seat = table.computer_to_act
            action = None if seat is None else await self._think(room, table, seat)

            def decide(latest: Table) -> tuple[Change, ...]:
                require(latest.version == table.version, "stale", "The table has moved on.")
                if seat is None or action is None:
                    return playing.timing_out(latest, room.lexicon)
                return playing.acting(latest, seat, action, room.lexicon)

            await self._rooms.commit(room, f"table:{table.version}", decide)
        except Unavailable:
            return  # It stays due in the store, and a later round takes it on.
        except Refusal as refusal:
            if refusal.code != "stale":
                raise
        finally:
            room.working = False
        self.attend(room)

    async def _think(self, room: Room, table: Table, seat: int) -> Action:
        game = table.started_game
        level = str(game.players[seat].computer)
        think = self._thinkers.think if game.people else self._thinkers.think_when_free
        seed = int(table.id, 36) + table.version
        try:
            action = await think(choose, game, seat, level, room.lexicon, seed)
            playing.acting(table, seat, action, room.lexicon)
        except Exception:
            log.exception("The %s computer failed, so it does the least it may.", level)
            return least_action(game, seat)
        return action

    async def _make_rounds(self) -> None:
        last_round = time.time()
        while True:
            began = time.time()
            with suppress(Unavailable):
                await self._follow_other_servers(since=last_round - OVERDUE_SECONDS)
                last_round = began
                await self._take_on_overdue_work()
            self._rooms.drop_idle(IDLE_SECONDS)
            await asyncio.sleep(ROUND_SECONDS)

    async def _follow_other_servers(self, since: float) -> None:
        touched = await self._storage.read(self._storage.store.touched_since, since)
        for table_id, version in touched.items():
            room = self._rooms.loaded(table_id)
            if room and room.table.version < version and not room.lock.locked():
                await self._rooms.get(table_id, fresh=True)

    async def _take_on_overdue_work(self) -> None:
        store = self._storage.store
        next_due = await self._storage.read(store.next_due)
        if next_due is None:
            await self._clock.follow()  # With nothing to time, the disk may rest.
            return
        await self._clock.beat()
        now = self._clock.now()
        if next_due <= now - OVERDUE_SECONDS:
            by, until = now - OVERDUE_SECONDS, now + CLAIM_SECONDS
            for table_id in await self._storage.write(store.claim_due, by, until):
                self._spawn(self._resume(table_id))

    async def _resume(self, table_id: str) -> None:
        with suppress(Unavailable):
            self.attend(await self._rooms.get(table_id, fresh=True))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._forget)

    def _forget(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A table's work failed.", exc_info=error)
