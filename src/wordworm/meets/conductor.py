"""Bringing a meet's tables into line with it.

The meet says what should be, and is saved first. Every step from there is safe to repeat, so
whatever a killed server left half done, any server finishes.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from wordworm.meets import rounds
from wordworm.meets.meet import Entrant, Meet, MeetTable, Round, Stage
from wordworm.meets.store import Locks, MeetStore
from wordworm.rules import Refusal
from wordworm.tables.live.background import Background
from wordworm.tables.service import Tables
from wordworm.tables.state.table import Table


class Conductor:
    def __init__(self, tables: Tables, store: MeetStore) -> None:
        self._tables = tables
        self._store = store
        self._working = Locks()
        self._background = Background()

    def start(self) -> None:
        self._background.repeat(self._take_on_what_is_due)

    async def stop(self) -> None:
        await self._background.stop()

    async def attend(self, meet_id: str) -> Meet:
        """Gives the meet once its tables are as it says."""
        async with self._working[meet_id]:
            while True:
                meet = await self._store.latest(meet_id)
                await self._store.change(meet, partial(rounds.keeping_time, now=self._tables.now()))
                await asyncio.gather(
                    *(self._bring_in_line(meet, table) for table in meet.to_attend)
                )
                if await self._store.note_done(meet):
                    return meet

    async def _take_on_what_is_due(self) -> None:
        due_at = await self._store.next_due()
        if due_at is None:
            return
        await self._tables.keep_time()
        if due_at <= (now := self._tables.now()):
            for meet_id in await self._store.claim_due(now):
                self._background.spawn(partial(self._take_on, meet_id))

    async def _take_on(self, meet_id: str) -> None:
        with _unless_deleted():
            await self.attend(meet_id)

    async def _bring_in_line(self, meet: Meet, wanted: MeetTable) -> None:
        people = meet.people_at(wanted)
        with _unless_deleted():
            if wanted.progress is None:
                await self._tables.organiser.open(
                    wanted.id,
                    meet.settings.plan_for([person.name for person in people]),
                    meet=meet.id,
                    host_hash=meet.host_hash,
                    seat_hashes=[person.token_hash for person in people],
                )
            table = await self._tables.latest(wanted.id)
            await self._correct_seats(table, people)
            if not table.finished:
                await self._correct_play(table, people, meet.round)

    async def _correct_seats(self, table: Table, people: list[Entrant]) -> None:
        organiser = self._tables.organiser
        for at, (seat, person) in enumerate(zip(table.seats, people, strict=True)):
            if seat.token_hash != person.token_hash:
                await organiser.rekey(table.id, at, person.token_hash)
            if seat.player and seat.player.name != person.name:
                await organiser.rename(table.id, at, person.name)

    async def _correct_play(self, table: Table, people: list[Entrant], round_: Round) -> None:
        organiser = self._tables.organiser
        for at in table.started_game.playing:
            if people[at].away:
                await organiser.take_out(table.id, at)
        if round_.stage == Stage.ENDED:
            await organiser.end(table.id)
        elif round_.stage == Stage.FINISHING:
            await organiser.call_last_round(table.id)
        if table.halted != round_.paused:
            await organiser.pause(table.id, round_.paused)


@contextmanager
def _unless_deleted() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.code not in ("no_such_table", "no_such_meet"):
            raise
