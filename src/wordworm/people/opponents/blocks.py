"""People who keep apart. A block works both ways, and only the one who made it knows of it."""

import secrets
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, literal, select, union_all

from wordworm.people.database import Database
from wordworm.people.profiles import Me, lock, no_profile
from wordworm.rules import Refusal
from wordworm.storage.schema.opponents import blocks
from wordworm.storage.schema.people import profiles
from wordworm.storage.upserts import insert_for
from wordworm.tables.service import Tables
from wordworm.tables.state.privacy import check_public
from wordworm.tables.state.table import Table

_blocks = blocks.c
BLOCKED_BY_ME = select(_blocks.blocked).where(_blocks.profile == bindparam("me"))
APART_FROM_ME = union_all(
    BLOCKED_BY_ME, select(_blocks.profile).where(_blocks.blocked == bindparam("me"))
)


@dataclass(frozen=True, slots=True)
class Block:
    """`name` is the one that they went by when they were blocked."""

    handle: str
    name: str


class Blocks:
    def __init__(self, tables: Tables, database: Database) -> None:
        self._tables = tables
        self._database = database

    async def of(self, me: Me) -> list[Block]:
        query = select(_blocks.handle, _blocks.name).where(_blocks.profile == me.id)
        rows = await self._database.read_in_turn(lambda db: db.execute(query).all())
        return sorted((Block(*row) for row in rows), key=lambda block: block.name.casefold())

    async def add(self, me: Me, table_id: str, seat: int | None) -> None:
        """Block whoever has a seat at a table or, with None, its host."""
        other, name = _person_at(await self._tables.latest(table_id), seat)
        if other in (None, me.id):
            raise Refusal("no_such_opponent", "There is nobody else's profile there to block.")
        row = select(
            literal(me.id),
            profiles.c.id,
            literal(secrets.token_hex(8)),
            literal(name) if name else profiles.c.name,
        ).where(profiles.c.id == other)

        def add(connection: Connection) -> None:
            if not lock(connection, me.id):
                raise no_profile()
            # Someone who has just been erased needs no blocking.
            living = row.with_for_update(read=True, key_share=True)
            adding = insert_for(connection, blocks).from_select(blocks.c.keys(), living)
            connection.execute(adding.on_conflict_do_nothing())

        await self._database.write(add)

    async def lift(self, me: Me, handle: str) -> None:
        own = delete(blocks).where(_blocks.profile == me.id, _blocks.handle == handle)
        await self._database.write(lambda connection: connection.execute(own))


def apart_from(connection: Connection, profile: str) -> set[str]:
    return set(connection.scalars(APART_FROM_ME, {"me": profile}))


def blocked_by(connection: Connection, profile: str) -> set[str]:
    return set(connection.scalars(BLOCKED_BY_ME, {"me": profile}))


def _person_at(table: Table, at: int | None) -> tuple[str | None, str | None]:
    check_public(table)  # A list of blocks shows the name.
    if at is None:
        return table.opened.host_profile, None
    if 0 <= at < len(table.seats) and (player := table.seats[at].player):
        return table.seats[at].profile, player.name
    return None, None
