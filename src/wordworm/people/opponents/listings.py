"""Tables whose hosts have put them on the open list."""

import time
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Connection, bindparam, delete, exists, select, update

from wordworm.people.database import Database
from wordworm.people.opponents.blocks import apart_from
from wordworm.people.profiles import Me, lock, no_profile
from wordworm.ratings import Rating
from wordworm.rules import Validity
from wordworm.rules.refusals import require
from wordworm.storage import schema
from wordworm.storage.results import summaries
from wordworm.storage.schema.opponents import challenges, listings
from wordworm.storage.schema.people import profiles
from wordworm.storage.upserts import insert_for
from wordworm.tables.service import Tables
from wordworm.tables.state.privacy import check_public
from wordworm.tables.state.results.rated import Unrated
from wordworm.tables.state.table import Table

MOST_SHOWN = 20
MOST_EACH = 5
# How long a table stays on the list without its host. Nobody sits and waits for a slow game.
LIFE_SECONDS = 5 * 60
SLOW_LIFE_SECONDS = 3 * 24 * 60 * 60
SLOW_TURN_SECONDS = 60 * 60
_MOST_READ = 10 * MOST_SHOWN

_listings, _profiles, _tables = listings.c, profiles.c, schema.tables.c
# Only the summary knows for sure. As a join, this has SQLite go through every idle table.
_PLAINLY_BEGUN = exists().where(
    _tables.id == _listings.table_id, _tables.finished | _tables.due_at.is_not(None)
)
_ATTENDED = (
    select(listings, _profiles.name, _profiles.mu, _profiles.sigma, schema.summaries.c.summary)
    .join(profiles)
    .join(schema.summaries, schema.summaries.c.table_id == _listings.table_id)
    .where(_listings.expires_at > bindparam("now"), ~_PLAINLY_BEGUN)
    .order_by(_listings.listed_at.desc())
    .limit(_MOST_READ)
)


@dataclass(frozen=True, slots=True, kw_only=True)
class OpenTable:
    """`name` and `rating` are its host's. `free` of its `seats` are open."""

    table: str
    name: str
    rating: int
    seats: int
    free: int
    target: int
    language: str
    turn_seconds: int | None
    referee: bool
    unrated: Unrated | None


class Listings:
    def __init__(self, tables: Tables, database: Database) -> None:
        self._tables = tables
        self._database = database

    async def open_to(self, me: Me | None) -> tuple[OpenTable, ...]:
        """The latest that this person could join."""
        return await self._database.read_in_turn(partial(_open_to, me=me))

    async def is_listed(self, table: Table) -> bool:
        query = select(exists().where(_listings.table_id == table.id))
        return bool(await self._database.read(lambda connection: connection.scalar(query)))

    async def check_open_to(self, me: Me, table: Table) -> None:
        if await self.is_listed(table):
            apart = await self._database.read_in_turn(partial(apart_from, profile=me.id))
            welcome = me.id in table.profiles or apart.isdisjoint(table.profiles)
            require(welcome, "no_open_seat", "That seat has been taken.")

    async def add(self, me: Me, table_id: str) -> None:
        """Past the limit, the host's earliest listing goes."""
        table, now = await self._hosted(me, table_id), time.time()
        check_public(table)
        require(table.game is None, "started", "The game has already started.")
        row = {
            "table_id": table.id,
            "profile": me.id,
            "turn_seconds": table.options.turn_seconds,
            "referee": table.rules.validity == Validity.REFEREE,
            "listed_at": now,
            "expires_at": now + _life_of(table),
        }
        own = select(_listings.table_id).where(_listings.profile == me.id)
        extra = own.order_by(_listings.listed_at.desc()).offset(MOST_EACH)

        def add(connection: Connection) -> None:
            if not lock(connection, me.id):
                raise no_profile()
            kept = connection.scalar(select(exists().where(challenges.c.table_id == table.id)))
            require(
                not kept, "no_open_seat", "That seat is kept for the person who was challenged."
            )
            adding = insert_for(connection, listings).values(row)
            renewing = {"expires_at": row["expires_at"]}
            connection.execute(
                adding.on_conflict_do_update(index_elements=["table_id"], set_=renewing)
            )
            connection.execute(delete(listings).where(_listings.table_id.in_(extra)))

        await self._database.write(add)

    async def renew(self, me: Me, table_id: str) -> None:
        """The host is still there. This lists nothing that another tab has taken off."""
        table = await self._hosted(me, table_id)
        own = update(listings).where(_listings.table_id == table.id)
        renewing = own.values(expires_at=time.time() + _life_of(table))
        await self._database.write(lambda connection: connection.execute(renewing))

    async def remove(self, me: Me, table_id: str) -> None:
        table = await self._hosted(me, table_id)
        removing = delete(listings).where(_listings.table_id == table.id)
        await self._database.write(lambda connection: connection.execute(removing))

    async def _hosted(self, me: Me, table_id: str) -> Table:
        table = await self._tables.latest(table_id)
        require(table.opened.host_profile == me.id, "not_host", "Only the host can do that.")
        return table


def _life_of(table: Table) -> int:
    slow = (table.options.turn_seconds or 0) >= SLOW_TURN_SECONDS
    return SLOW_LIFE_SECONDS if slow else LIFE_SECONDS


def _open_to(connection: Connection, me: Me | None) -> tuple[OpenTable, ...]:
    rows = connection.execute(_ATTENDED, {"now": time.time()}).all()
    shunned = {me.id, *apart_from(connection, me.id)} if me and rows else set()
    found = []
    for row in rows:
        summary = summaries.parsed(row.summary)
        if summary is None or summary.started:
            continue
        free = sum(player.name is None for player in summary.players)
        if free and shunned.isdisjoint(one.profile for one in (summary.host, *summary.holders)):
            found.append(
                OpenTable(
                    table=row.table_id,
                    name=row.name,
                    rating=Rating(row.mu, row.sigma).points,
                    seats=len(summary.players),
                    free=free,
                    target=summary.target,
                    language=summary.language,
                    turn_seconds=row.turn_seconds,
                    referee=row.referee,
                    unrated=summary.unrated,
                )
            )
        if len(found) == MOST_SHOWN:
            break
    return tuple(found)
