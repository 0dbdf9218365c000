"""What a server does unasked: computers' moves and deadlines, each done by one server."""

import asyncio
import logging
from functools import partial

from wordworm.players import choose
from wordworm.rules import Action, Refusal
from wordworm.rules.refusals import require
from wordworm.storage.transactions import Unavailable
from wordworm.tables.live.background import Background
from wordworm.tables.live.cache import TableCache
from wordworm.tables.live.clock import Clock
from wordworm.tables.live.costly.worker_pool import WorkerPool
from wordworm.tables.live.database_threads import DatabaseThreads
from wordworm.tables.live.live_table import LiveTable
from wordworm.tables.state import playing
from wordworm.tables.state.decisions import Decision
from wordworm.tables.state.least_action import least_action
from wordworm.tables.state.lost_seats.deciding import passing
from wordworm.tables.state.table import Table

log = logging.getLogger(__name__)

OVERDUE_SECONDS = 2.0
"""Work is done by the server that saved the action before it. This late, any server takes it on."""
HOLD_SECONDS = 2.0
CLAIMS_A_ROUND = 200
IDLE_SECONDS = 120.0


class Scheduler:
    def __init__(
        self, cache: TableCache, database: DatabaseThreads, clock: Clock, workers: WorkerPool
    ) -> None:
        self._cache = cache
        self._database = database
        self._clock = clock
        self._workers = workers
        self._background = Background()
        self._held_until: dict[LiveTable, float] = {}
        """For each table being worked on, when the store will next say that it is due."""

    def start(self) -> None:
        self._background.repeat(self._make_round)

    async def stop(self) -> None:
        await self._background.stop()

    def attend(self, live: LiveTable) -> None:
        """Do what is due at a table, or come back when something is."""
        table = live.table
        due_at = table.due_at
        if due_at is None or live.working or live.duty != table.version:
            return
        now = self._clock.now()
        if due_at <= now or table.computer_to_act is not None:
            live.working, self._held_until[live] = True, now
            self._background.spawn(partial(self._work, live, table))
        elif live.alarm is None or due_at < live.alarm_at:  # One that rings early is set again.
            if live.alarm:
                live.alarm.cancel()
            delay, live.alarm_at = max(due_at - now, 0.05), due_at
            live.alarm = asyncio.get_running_loop().call_later(delay, self._ring, live)

    def _ring(self, live: LiveTable) -> None:
        live.alarm = None
        self.attend(live)

    async def _work(self, live: LiveTable, table: Table) -> None:
        try:
            seat = table.computer_to_act
            action = None if seat is None else await self._think(live, table, seat)

            def decide(latest: Table) -> Decision:
                require(latest.version == table.version, "stale", "The table has moved on.")
                if seat is not None and action is not None:
                    return latest.play(seat, action, live.lexicon)
                if passed := passing(latest, live.was_just_here):
                    return passed
                self._database.tally.deadlines += 1
                return playing.timing_out(latest, live.lexicon)

            await self._cache.commit(live, f"table:{table.version}", decide)
        except Refusal as refusal:
            if refusal.code == "no_such_table":  # It was deleted meanwhile.
                return
            if refusal.code != "stale":
                raise
        finally:
            live.working = False
            del self._held_until[live]
        self.attend(live)

    async def _think(self, live: LiveTable, table: Table, seat: int) -> Action:
        game = table.started_game
        level = str(game.players[seat].computer)
        run = self._workers.run if game.people else self._workers.run_when_free
        seed = int(table.id, 36) + table.version
        self._database.tally.thoughts += 1
        try:
            action = await run(choose, game, seat, level, live.lexicon, seed)
            table.play(seat, action, live.lexicon)
        except Unavailable:
            raise  # This server is stopping, and the move stays due for the next.
        except Exception:
            log.exception("The %s computer failed, so it does the least it may.", level)
            return least_action(game, seat)
        return action

    async def _make_round(self) -> None:
        self._cache.drop_idle(IDLE_SECONDS)
        store = self._database.store
        next_due = await self._database.read(store.next_due)
        if next_due is None:
            await self._clock.follow()  # With nothing to time, the disk may rest.
            return
        await self._clock.beat()
        await self._hold_slow_work()
        now = self._clock.now()
        if next_due <= now - OVERDUE_SECONDS:
            claim = now - OVERDUE_SECONDS, now + HOLD_SECONDS, CLAIMS_A_ROUND
            for table_id in await self._database.write(store.claim_due, *claim):
                self._background.spawn(partial(self._take_on, table_id))

    async def _hold_slow_work(self) -> None:
        """Say that it is still in hand, well before other servers would think it abandoned."""
        now = self._clock.now()
        late = now - OVERDUE_SECONDS / 4
        slow = [live for live, until in self._held_until.items() if until < late]
        if slow:
            self._held_until.update(dict.fromkeys(slow, now + HOLD_SECONDS))
            versions = {live.table.id: live.duty for live in slow}
            await self._database.write(self._database.store.hold, versions, now + HOLD_SECONDS)

    async def _take_on(self, table_id: str) -> None:
        live = await self._cache.get(table_id, fresh=True)
        live.duty = live.table.version
        self.attend(live)
