"""All that is kept of a person: handing it over, and erasing it."""

from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection, Table, delete, select

from wordworm.people.database import Database
from wordworm.people.profiles import Me
from wordworm.rules import Refusal, actions
from wordworm.storage import schema
from wordworm.storage.deletion import forget_entrant
from wordworm.storage.schema.people import holdings, profiles
from wordworm.tables.service import Tables
from wordworm.tables.state import requests
from wordworm.tables.state.changes import Forgotten, Held
from wordworm.tables.state.tokens import Vouched

Rows = list[dict[str, object]]

_NO_PROFILE = "guest:"

# Whichever of these fit a table's state are done, and the others are refused.
_WAYS_OUT: tuple[requests.Request, ...] = (requests.Leave(), requests.Reclaim(), actions.Resign())


class Erased(NamedTuple):
    tables: int
    profiles: int


class PersonalData:
    def __init__(self, tables: Tables, database: Database) -> None:
        self._tables = tables
        self._database = database

    async def rows(self, me: Me) -> dict[str, Rows]:
        """From every part of the schema that belongs to profiles, but for secrets."""
        return await self._database.read_in_turn(partial(_rows, profile=me.id))

    async def erase(self, me: Me) -> None:
        await self.erase_profile(me.id)

    async def erase_profile(self, profile: str) -> Erased:
        """The profile goes last, so that an erasure that was cut short can be asked for again."""
        query = select(holdings.c.table_id).where(holdings.c.profile == profile)
        tables = await self._database.read_in_turn(lambda db: db.scalars(query).all())
        for table in tables:
            await self._forget(table, profile)
        erasing = delete(profiles).where(profiles.c.id == profile)
        count = await self._database.write(lambda connection: connection.execute(erasing).rowcount)
        return Erased(len(tables), count)

    async def erase_person(self, table: str, seat: int) -> Erased:
        """Whoever has this seat: their profile, or else their seats in its rematches or meet."""
        held = (await self._tables.latest(table)).seats[seat]
        assert held.token_hash, "only a person is erased"
        if held.profile and not held.profile.startswith(_NO_PROFILE):
            return await self.erase_profile(held.profile)
        seats = {
            *await self._seats_opened_by(Vouched(held.token_hash)),
            *await self._database.write(lambda db: forget_entrant(db, table, seat)),
        }
        # This table goes last, since its name is how an erasure that was cut short is found again.
        for other in sorted(seats, key=lambda one: one[0] == table):
            await self._erase_seat(*other)
        return Erased(len(seats), profiles=0)

    async def _seats_opened_by(self, token: Vouched) -> list[tuple[str, int]]:
        """It reads every log in the database, which only a host's command may."""
        entries = schema.entries.c
        query = select(entries.table_id).where(entries.changes.contains(str(token))).distinct()
        tables = await self._database.read_in_turn(lambda db: db.scalars(query).all())
        seats = [(table, (await self._tables.latest(table)).seat_of(token)) for table in tables]
        return [(table, seat) for table, seat in seats if seat is not None]

    async def _erase_seat(self, table: str, seat: int) -> None:
        """A table forgets profiles, so the seat is first given to one that is made up."""
        held = (await self._tables.latest(table)).seats[seat]
        made_up = f"{_NO_PROFILE}{held.token_hash}"
        await self._tables.change(table, made_up, lambda _: [Held(made_up, (held.id,), host=False)])
        await self._forget(table, made_up)

    async def _forget(self, table: str, profile: str) -> None:
        await self._leave(table, profile)
        await self._tables.change(table, f"forget:{profile}", lambda _: [Forgotten(profile)])

    async def _leave(self, table: str, profile: str) -> None:
        """Nobody must be left waiting for someone who can never come."""
        latest = await self._tables.latest(table)
        for place, seat in enumerate(latest.seats):
            if seat.profile != profile:
                continue
            if latest.opened.meet:
                await self._tables.organiser.take_out(table, place)
                continue
            for at, request in enumerate(_WAYS_OUT):
                try:
                    await self._tables.act(table, Vouched(seat.token_hash), f"erase:{at}", request)
                except Refusal as refusal:
                    if refusal.code == "unavailable":
                        raise


def _rows(connection: Connection, profile: str) -> dict[str, Rows]:
    def own(part: Table, owner: str) -> Rows:
        shown = [column for column in part.c if not column.info.get("secret")]
        rows = connection.execute(select(*shown).where(part.c[owner] == profile)).mappings()
        return [dict(row) for row in rows]

    parts = (part for part in schema.metadata.sorted_tables if "profile" in part.c)
    return {"profiles": own(profiles, "id"), **{part.name: own(part, "profile") for part in parts}}
