"""The one way into meets. Each request is checked, saved, and then carried to the tables."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from random import Random, SystemRandom
from typing import Any, Self

from wordworm.meets import entering, rounds, rows
from wordworm.meets.codes import as_code, new_code
from wordworm.meets.conductor import Conductor
from wordworm.meets.hunts import Hunts
from wordworm.meets.meet import Meet
from wordworm.meets.pairing import seating
from wordworm.meets.report import Report, report_of
from wordworm.meets.settings import MeetSettings, Pairing, adjusted
from wordworm.meets.standings import standings_of
from wordworm.meets.store import Change, Locks, MeetStore
from wordworm.meets.views import Door, Overview, OwnPlace, door_of, overview_of, place_of
from wordworm.people.database import Database
from wordworm.rules import Refusal
from wordworm.storage.transactions import Conflict
from wordworm.tables.service import Tables
from wordworm.tables.state.tokens import HOST, hashed, new_secret, table_id, token_for

_RANDOM = SystemRandom()

Pay = Callable[[int], None]
"""It is told how many tables a request is about to open, and may refuse."""


def _free(_tables: int) -> None:
    pass


@dataclass(frozen=True, slots=True)
class NewMeet:
    """The host's token is shown only this once."""

    id: str
    code: str
    host_token: str


@dataclass(frozen=True, slots=True)
class Admission:
    """`name` may have gained a number, to tell it from another's."""

    id: str
    name: str
    token: str


@dataclass(frozen=True, slots=True)
class StartedRound:
    round: int
    tables: tuple[str, ...]


class Meets:
    """Use it as an async context manager, inside that of its tables.

    What takes a `Meet` is the host's to ask, and `hosted` gives one only for the host's token.
    """

    def __init__(self, tables: Tables) -> None:
        database = Database(tables.database)
        self._tables = tables
        self._store = MeetStore(tables, database)
        self._conductor = Conductor(tables, self._store)
        self._changing = Locks()
        self.hunts = Hunts(self._store, database)

    async def __aenter__(self) -> Self:
        self._conductor.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._conductor.stop()

    async def open(self, wishes: Mapping[str, Any], secret: str | None = None) -> NewMeet:
        """The same secret again gives the same meet."""
        settings = adjusted(MeetSettings(name=wishes["name"]), **wishes)
        token = token_for(HOST, secret or new_secret(_RANDOM))
        while not (meet := await self._store.by_host(hashed(token))):
            meet_id, code = table_id(new_secret(_RANDOM)), new_code()
            with suppress(Conflict):
                await self._store.add(
                    Meet(id=meet_id, code=code, host_hash=hashed(token), settings=settings)
                )
        return NewMeet(meet.id, meet.code, token)

    async def find(self, code: str) -> Door:
        if meet := await self._store.by_code(as_code(code)):
            return door_of(meet)
        raise Refusal("no_such_meet", "No meet has that code. Check it, and try again.")

    async def door(self, meet_id: str) -> Door:
        return door_of(await self._store.latest(meet_id))

    async def join(
        self, meet_id: str, name: str, secret: str | None = None, pay: Pay = _free
    ) -> Admission:
        """The same secret again gives the same entrant."""
        secret = secret or new_secret(_RANDOM)
        joining = partial(entering.joining, given=name, token_hash=hashed(secret))
        return _admission(await self._change(meet_id, joining, pay), secret)

    async def place(self, meet_id: str, token: str) -> OwnPlace:
        meet = await self._store.latest(meet_id)
        hunts = await self.hunts.of(meet, meet.holder_of(token).id)
        found = sum(hunt.found for hunt in hunts.values())
        return place_of(meet, token, found, self._tables.now())

    async def answer(self, meet_id: str, token: str, *, away: bool, pay: Pay = _free) -> None:
        await self._change(meet_id, partial(entering.answering, token=token, away=away), pay)

    async def overview(self, meet_id: str, token: str) -> Overview:
        meet = await self._store.latest(meet_id)
        return overview_of(meet, token, await self._store.progress(meet), self._tables.now())

    async def hosted(self, meet_id: str, token: str) -> Meet:
        meet = await self._store.latest(meet_id)
        meet.check_host(token)
        return meet

    async def adjust(self, meet: Meet, wishes: Mapping[str, Any]) -> None:
        await self._change(meet.id, lambda m: replace(m, settings=adjusted(m.settings, **wishes)))

    async def start_round(
        self, meet: Meet, number: int | None = None, pay: Pay = _free
    ) -> StartedRound:
        """However often it is asked for, and of however many servers, one round starts."""
        async with self._changing[meet.id]:  # Those who join meanwhile wait, and spoil no pairing.
            while rounds.is_due(meet := await self._store.latest(meet.id), number):
                groups = await self._pair(meet)
                pay(len(groups))
                number = meet.round.number + 1
                await self._store.change(meet, partial(self._starting, meet, groups))
        meet = await self._conductor.attend(meet.id)
        asked = meet.week, number if number and number <= meet.round.number else meet.round.number
        ids = tuple(table.id for table in meet.tables if (table.week, table.round) == asked)
        return StartedRound(asked[1], ids)

    async def order(self, meet: Meet, number: int, order: rounds.Order) -> None:
        await self._change(meet.id, lambda m: rounds.ordering(m, number, order, self._tables.now()))

    async def begin_week(self, meet: Meet, week: int, *, keep_standings: bool) -> None:
        def ending(latest: Meet) -> Meet:
            if not rounds.is_next_week(latest, week):
                return latest
            return rounds.ordering(
                latest, latest.round.number, rounds.Order.END, self._tables.now()
            )

        await self._change(meet.id, ending)
        beginning = partial(rounds.beginning_week, week=week, keep_standings=keep_standings)
        await self._change(meet.id, beginning)

    async def amend(
        self, meet: Meet, entrant: str, *, name: str | None, away: bool | None, pay: Pay = _free
    ) -> None:
        amending = partial(entering.amending, entrant_id=entrant, name=name, away=away)
        await self._change(meet.id, amending, pay)

    async def move(self, meet: Meet, entrant: str, table: str, pay: Pay = _free) -> None:
        await self._change(meet.id, partial(rounds.moving, entrant=entrant, table_id=table), pay)

    async def swap(
        self, meet: Meet, one: str, other: str, table: str | None = None, pay: Pay = _free
    ) -> None:
        swapping = partial(rounds.swapping, one=one, other=other, table_id=table)
        await self._change(meet.id, swapping, pay)

    async def readmit(self, meet: Meet, entrant: str) -> Admission:
        secret = new_secret(_RANDOM)
        readmitting = partial(entering.readmitting, entrant_id=entrant, token_hash=hashed(secret))
        return _admission(await self._change(meet.id, readmitting), secret)

    async def remove(self, meet: Meet, entrant: str) -> None:
        await self._change(meet.id, partial(entering.removing, entrant_id=entrant))

    async def report(self, meet: Meet) -> Report:
        return report_of(meet, await self._store.progress(meet), await self.hunts.of_everyone(meet))

    async def delete(self, meet: Meet) -> None:
        await self._store.delete(meet)

    async def _change(self, meet_id: str, change: Change, pay: Pay = _free) -> Meet:
        async with self._changing[meet_id]:
            meet = await self._store.latest(meet_id)
            pay(len(rows.added_tables(meet, change(meet))))
            await self._store.change(meet, change)
        meet = await self._store.latest(meet_id)
        return await self._conductor.attend(meet_id) if meet.to_attend else meet

    async def _pair(self, meet: Meet) -> list[tuple[str, ...]]:
        settings, past = meet.settings, [table.entrants for table in meet.tables]
        points = None
        if settings.pairing == Pairing.SWISS:
            points = {standing.entrant: standing.points for standing in standings_of(meet)}
        random = Random(_RANDOM.getrandbits(64))
        return await self._tables.work_out(
            seating, meet.present, settings.seats_per_table, past, random, points, promptly=True
        )

    def _starting(self, paired: Meet, groups: list[tuple[str, ...]], latest: Meet) -> Meet:
        """Another server may have started the round, or let someone in, while this one paired."""
        before, now = ((meet.week, meet.round, meet.present) for meet in (paired, latest))
        if now != before:
            return latest
        return rounds.starting(latest, groups, self._tables.now())


def _admission(meet: Meet, secret: str) -> Admission:
    entrant = entering.holder(meet, hashed(secret))
    if entrant is None:
        raise Refusal("bad_token", "Your place has moved to another device.")
    return Admission(entrant.id, entrant.name, token_for(entrant.id, secret))
