"""Play someone: people who wait keep asking, and whichever request finds a partner pairs the two.

Each step is safe to repeat, so a later request on any server finishes what a killed one began.
"""

import time
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from wordworm.people.database import Database
from wordworm.people.opponents import two_seats
from wordworm.people.opponents.blocks import APART_FROM_ME
from wordworm.people.profiles import Me, lock, no_profile
from wordworm.ratings import closest_level
from wordworm.storage import schema
from wordworm.storage.schema.opponents import seekers
from wordworm.storage.schema.people import profiles
from wordworm.tables.service import Tables

FIRST_GAP = 200
GAP_A_SECOND = 30
"""The ratings of a pair may differ by this much more for each second that both have waited."""
LIFE_SECONDS = 8
"""Someone who has not asked for this long has gone."""
PAIRED_SECONDS = 60
"""For this long, a second tab is led to the same game."""
LONELY_SECONDS = 20

_seekers, _profiles = seekers.c, profiles.c
_gap = func.abs(_profiles.mu - bindparam("mu"))
_CLOSEST = (
    select(_seekers.profile)
    .join(profiles)
    .where(_seekers.table_id.is_(None), _seekers.expires_at > bindparam("fresher_than"))
    .where(_seekers.profile != bindparam("me"), _seekers.profile.not_in(APART_FROM_ME))
    .where(_seekers.language == bindparam("language"))
    .where(_gap <= bindparam("allowed"))
    .where(_gap <= FIRST_GAP + GAP_A_SECOND * (bindparam("now", 0.0) - _seekers.since))
    .order_by(_gap, _seekers.since)
    .limit(1)
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Seeking:
    """`table` is the game that was found. With neither that nor `waiting`, the search has ended.

    `language` is the game's. `computer` is the closest level, once nobody has come for a while.
    """

    waiting: bool = False
    table: str | None = None
    computer: str | None = None
    language: str | None = None


class _Seeker(NamedTuple):
    table: str | None
    since: float
    expires_at: float
    language: str


class Pairing:
    def __init__(self, tables: Tables, database: Database) -> None:
        self._tables = tables
        self._database = database

    async def start(self, me: Me, language: str) -> Seeking:
        """A search in this language goes on, and any that has just found a game gives that."""
        await self._database.write(partial(_enter, profile=me.id, language=language))
        return await self.ask(me)

    async def ask(self, me: Me) -> Seeking:
        """This starts no search, so one that comes late can't undo a `stop`."""
        seeker, partner = await self._database.write(partial(_look, me=me))
        if seeker is None:
            return Seeking()
        table, language = seeker.table, seeker.language
        if partner:
            spare = await self._tables.open(two_seats.for_strangers(language))
            claiming = partial(
                _claim, table=spare.id, profile=me.id, partner=partner, language=language
            )
            table = await self._database.write(claiming)
        if table:
            return await self._game_at(table)
        lonely = time.time() >= seeker.since + LONELY_SECONDS
        computer = closest_level(me.rating) if lonely else None
        return Seeking(waiting=True, computer=computer, language=language)

    async def stop(self, me: Me) -> Seeking:
        """It may be too late."""

        def stop(connection: Connection) -> _Seeker | None:
            alone = delete(seekers).where(_seekers.profile == me.id, _seekers.table_id.is_(None))
            connection.execute(alone)
            return _seeker(connection, me.id)

        seeker = await self._database.write(stop)
        return await self._game_at(seeker.table) if seeker and seeker.table else Seeking()

    async def _game_at(self, table: str) -> Seeking:
        """Seat the pair, unless that has been done, or one of them has gone for good."""
        names = await self._database.read(partial(_pair_at, table=table))
        if len(names) == 2:
            await self._tables.change(table, "paired", partial(two_seats.beginning, names=names))
        elif (await self._tables.latest(table)).game is None:
            parting = delete(seekers).where(_seekers.table_id == table)
            await self._database.write(lambda connection: connection.execute(parting))
            return Seeking()
        return Seeking(table=table, language=(await self._tables.at_hand(table)).rules.language)


def _enter(connection: Connection, profile: str, language: str) -> None:
    if not lock(connection, profile):
        raise no_profile()
    now, tables = time.time(), schema.tables.c
    is_over = select(tables.id).where(tables.id == _seekers.table_id, tables.finished).exists()
    given_up = _seekers.table_id.is_(None) & (_seekers.language != language)
    spent = (_seekers.expires_at < now) | is_over | given_up
    connection.execute(delete(seekers).where(_seekers.profile == profile, spent))
    if _seeker(connection, profile) is None:
        row = {"profile": profile, "since": now, "expires_at": now + LIFE_SECONDS}
        connection.execute(insert(seekers).values(**row, language=language))


def _look(connection: Connection, me: Me) -> tuple[_Seeker | None, str | None]:
    """Note that this person is still here, and find the closest who has asked since they last did.

    So a page that was closed without a word is never paired with someone who comes after it.
    """
    seeker, now = _seeker(connection, me.id), time.time()
    if seeker is None or seeker.table:
        return seeker, None
    still_here = update(seekers).where(_seekers.profile == me.id)
    connection.execute(still_here.values(expires_at=now + LIFE_SECONDS))
    wanted = {
        "me": me.id,
        "mu": me.rating.mu,
        "language": seeker.language,
        "now": now,
        "allowed": FIRST_GAP + GAP_A_SECOND * (now - seeker.since),
        "fresher_than": max(now, seeker.expires_at),
    }
    return seeker, connection.scalar(_CLOSEST, wanted)


def _claim(
    connection: Connection, table: str, profile: str, partner: str, language: str
) -> str | None:
    """Give the two this table if both still want it. Returns whichever this person now has."""
    both = _seekers.profile.in_((profile, partner))
    # In the order of their ids, so that servers never deadlock.
    query = select(seekers).where(both).order_by(_seekers.profile)
    rows = connection.execute(query.with_for_update()).all()
    if [(row.table_id, row.language) for row in rows] != [(None, language)] * 2:
        connection.execute(delete(schema.tables).where(schema.tables.c.id == table))
        return next((row.table_id for row in rows if row.profile == profile), None)
    paired = {"table_id": table, "expires_at": time.time() + PAIRED_SECONDS}
    connection.execute(update(seekers).where(both).values(paired))
    return table


def _seeker(connection: Connection, profile: str) -> _Seeker | None:
    query = select(_seekers.table_id, _seekers.since, _seekers.expires_at, _seekers.language)
    row = connection.execute(query.where(_seekers.profile == profile).with_for_update()).first()
    return _Seeker(*row) if row else None


def _pair_at(connection: Connection, table: str) -> dict[str, str]:
    query = select(_profiles.id, _profiles.name).join(seekers)
    pair = query.where(_seekers.table_id == table, _seekers.expires_at > time.time())
    return dict(connection.execute(pair).all())
