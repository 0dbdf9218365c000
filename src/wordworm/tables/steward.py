"""What a server does unasked: computers' moves and deadlines, each done by one server."""

import asyncio
import logging
from functools import partial

from wordworm.players import choose
from wordworm.rules import Action, Refusal
from wordworm.rules.refusals import require
from wordworm.tables import playing
from wordworm.tables.chores import Chores
from wordworm.tables.clock import Clock
from wordworm.tables.fallback import least_action
from wordworm.tables.room import Room
from wordworm.tables.rooms import Decision, Rooms
from wordworm.tables.storage import Storage
from wordworm.tables.table import Table
from wordworm.tables.thinking import Thinkers

log = logging.getLogger(__name__)

OVERDUE_SECONDS = 2.0
"""Work is done by the server that saved the action before it. This late, any server takes it on."""
HOLD_SECONDS = 2.0
CLAIMS_A_ROUND = 200
IDLE_SECONDS = 120.0


class Steward:
    def __init__(self, rooms: Rooms, storage: Storage, clock: Clock, thinkers: Thinkers) -> None:
        self._rooms = rooms
        self._storage = storage
        self._clock = clock
        self._thinkers = thinkers
        self._chores = Chores()
        self._held_until: dict[Room, float] = {}
        """For each room being worked on, when the store will next say that it is due."""

    def start(self) -> None:
        self._chores.repeat(self._make_round)

    async def stop(self) -> None:
        await self._chores.stop()

    def attend(self, room: Room) -> None:
        """Do what is due at a table, or come back when something is."""
        table = room.table
        due_at = table.due_at
        if due_at is None or room.working or room.duty != table.version:
            return
        now = self._clock.now()
        if due_at <= now or table.computer_to_act is not None:
            room.working, self._held_until[room] = True, now
            self._chores.spawn(partial(self._work, room, table))
        elif room.alarm is None or due_at < room.alarm_at:  # One that rings early is set again.
            if room.alarm:
                room.alarm.cancel()
            delay, room.alarm_at = max(due_at - now, 0.05), due_at
            room.alarm = asyncio.get_running_loop().call_later(delay, self._ring, room)

    def _ring(self, room: Room) -> None:
        room.alarm = None
        self.attend(room)

    async def _work(self, room: Room, table: Table) -> None:
        try:
            seat = table.computer_to_act
            action = None if seat is None else await self._think(room, table, seat)

            def decide(latest: Table) -> Decision:
                require(latest.version == table.version, "stale", "The table has moved on.")
                if seat is None or action is None:
                    self._storage.tally.deadlines += 1
                    return playing.timing_out(latest, room.lexicon)
                return playing.acting(latest, seat, action, room.lexicon)

            await self._rooms.commit(room, f"table:{table.version}", decide)
        except Refusal as refusal:
            if refusal.code != "stale":
                raise
        finally:
            room.working = False
            del self._held_until[room]
        self.attend(room)

    async def _think(self, room: Room, table: Table, seat: int) -> Action:
        game = table.started_game
        level = str(game.players[seat].computer)
        think = self._thinkers.think if game.people else self._thinkers.think_when_free
        seed = int(table.id, 36) + table.version
        self._storage.tally.thoughts += 1
        try:
            action = await think(choose, game, seat, level, room.lexicon, seed)
            playing.acting(table, seat, action, room.lexicon)
        except Exception:
            log.exception("The %s computer failed, so it does the least it may.", level)
            return least_action(game, seat)
        return action

    async def _make_round(self) -> None:
        self._rooms.drop_idle(IDLE_SECONDS)
        store = self._storage.store
        next_due = await self._storage.read(store.next_due)
        if next_due is None:
            await self._clock.follow()  # With nothing to time, the disk may rest.
            return
        await self._clock.beat()
        await self._hold_slow_work()
        now = self._clock.now()
        if next_due <= now - OVERDUE_SECONDS:
            claim = now - OVERDUE_SECONDS, now + HOLD_SECONDS, CLAIMS_A_ROUND
            for table_id in await self._storage.write(store.claim_due, *claim):
                self._chores.spawn(partial(self._take_on, table_id))

    async def _hold_slow_work(self) -> None:
        """Say that it is still in hand, well before other servers would think it abandoned."""
        now = self._clock.now()
        late = now - OVERDUE_SECONDS / 4
        slow = [room for room, until in self._held_until.items() if until < late]
        if slow:
            self._held_until.update(dict.fromkeys(slow, now + HOLD_SECONDS))
            versions = {room.table.id: room.duty for room in slow}
            await self._storage.write(self._storage.store.hold, versions, now + HOLD_SECONDS)

    async def _take_on(self, table_id: str) -> None:
        room = await self._rooms.get(table_id, fresh=True)
        room.duty = room.table.version
        self.attend(room)
