"""A challenge is a table with one open seat, which is kept for one person."""

import time
from contextlib import suppress
from dataclasses import replace
from functools import partial

from sqlalchemy import ColumnElement, Connection, and_, delete, insert, or_, select, update

from wordworm.people.database import Database
from wordworm.people.opponents import two_seats
from wordworm.people.opponents.blocks import apart_from, blocked_by
from wordworm.people.opponents.past import opponent_at
from wordworm.people.opponents.summons import (
    LIFE_SECONDS,
    WEEK,
    Challenge,
    Summons,
    check_not_pestering,
    summonses,
)
from wordworm.people.opponents.summons import ChallengeState as State
from wordworm.people.opponents.two_seats import Pace, Terms
from wordworm.people.profiles import Me, lock
from wordworm.people.seats import BY_PROFILE
from wordworm.rules import Refusal
from wordworm.rules.refusals import require
from wordworm.storage import schema
from wordworm.storage.results.outbox import post_invitation, withdraw_invitations
from wordworm.storage.schema.opponents import challenges
from wordworm.tables.service import Tables
from wordworm.tables.state import lobby
from wordworm.tables.state.changes import Change, Seated
from wordworm.tables.state.table import Table
from wordworm.tables.state.tokens import token_for

_challenges = challenges.c


class Challenges:
    def __init__(self, tables: Tables, database: Database) -> None:
        self._tables = tables
        self._database = database

    async def of(self, me: Me) -> tuple[Challenge, ...]:
        """Those that wait for this person, and their own until they have seen what came of them."""
        now = time.time()
        to_me = and_(
            _challenges.recipient == me.id,
            _challenges.open_until > now,
            _challenges.state == State.OPEN,
        )
        from_me = and_(
            _challenges.profile == me.id,
            _challenges.open_until > now - WEEK,
            _challenges.state != State.ACCEPTED,
            ~_challenges.dismissed,
        )
        found = await self._up_to_date(or_(to_me, from_me))
        blocked = await self._blocked_by(me.id) if found else set()
        return tuple(
            one.shown_to(me.id, now)
            for one in found
            if one.sender not in blocked
            and one.state not in (State.ACCEPTED, State.WITHDRAWN)
            and (one.sender == me.id or one.state == State.OPEN)
        )

    async def tables_sent_by(self, me: Me) -> set[str]:
        """Those that are no games of theirs, as they have not been accepted."""
        query = select(_challenges.table_id).where(
            _challenges.profile == me.id, _challenges.state != State.ACCEPTED
        )
        return await self._database.read_in_turn(lambda connection: set(connection.scalars(query)))

    async def at(self, me: Me, table: Table) -> Challenge | None:
        summons, now = await self._summons(table), time.time()
        if summons is None or me.id not in (summons.sender, summons.recipient):
            return None
        return replace(summons, state=summons.state_by(table, now)).shown_to(me.id, now)

    async def send(
        self, me: Me, shared: str, seat: int, pace: Pace, language: str | None
    ) -> Challenge:
        """Asking again gets the same challenge, and to ask for one that is offered accepts it.

        One to someone who has blocked the sender goes the same way, but is never shown to them.
        With no language, it is in that of the game that the two shared.
        """
        played = await self._tables.latest(shared)
        other, name = opponent_at(played, seat, me.id)
        terms = Terms(pace, language or played.rules.language)
        require(other not in await self._blocked_by(me.id), "blocked", "You have blocked them.")
        lately = await self._up_to_date(_lately_between(me.id, other))
        summons = _open_among(lately, terms)
        if summons is None:
            check_not_pestering(lately, me.id, time.time())
            table = await self._tables.open(two_seats.for_challenge(terms, me.name), me.id)
            keeping = partial(_keep, table=table.id, me=me, to=other, name=name, terms=terms)
            summons = await self._database.write(keeping)
        if summons.recipient == me.id:
            await self._begin(summons, me.name)
            summons = replace(summons, state=State.ACCEPTED)
        return summons.shown_to(me.id, time.time())

    async def accept(self, me: Me | None, table: Table, name: str) -> str | None:
        """Start the game, and give the seat's token. None if the table is no challenge."""
        summons = await self._summons(table)
        if summons is None:
            return None
        if me is None or me.id != summons.recipient:
            raise Refusal("no_open_seat", "That seat is kept for the person who was challenged.")
        if table.game is None and summons.sender in await self._blocked_by(me.id):
            raise _over()
        await self._begin(summons, name)
        for seat in (await self._tables.latest(table.id)).seats:
            if seat.profile == me.id:
                return token_for(seat.id, BY_PROFILE)
        raise _over()

    async def end(self, me: Me, table_id: str) -> None:
        """Its recipient declines it. Its sender withdraws it, and is shown it no more."""
        summons = await self._summons(await self._tables.latest(table_id))
        if summons is None or me.id not in (summons.sender, summons.recipient):
            raise Refusal("no_such_challenge", "There is no such challenge.")
        sent = me.id == summons.sender

        def end(connection: Connection) -> None:
            _close(connection, table_id, State.WITHDRAWN if sent else State.DECLINED)
            if sent:
                connection.execute(update(challenges).where(_at(table_id)).values(dismissed=True))

        # The row goes first, so that a waiting room which sees the table change can learn why.
        await self._database.write(end)
        await self._tables.change(
            table_id, "challenge:end", partial(_vacating, profile=summons.sender)
        )

    async def _begin(self, summons: Summons, name: str) -> None:
        """The log decides between this and an end that comes at the same moment."""

        def decide(table: Table) -> tuple[Change, ...]:
            if summons.state_by(table, time.time()) != State.OPEN:
                raise _over()
            return two_seats.beginning(table, {summons.recipient: name})

        await self._tables.change(summons.table, "challenge:accept", decide)
        await self._database.write(partial(_note_acceptance, table=summons.table))

    async def _summons(self, table: Table) -> Summons | None:
        found = await self._database.read(lambda connection: summonses(connection, _at(table.id)))
        return found[0] if found else None

    async def _blocked_by(self, profile: str) -> set[str]:
        return await self._database.read_in_turn(partial(blocked_by, profile=profile))

    async def _up_to_date(self, where: ColumnElement[bool]) -> list[Summons]:
        """Those that seem open are held against their tables, and closed if they are not."""
        found = []
        for summons in await self._database.read_in_turn(lambda db: summonses(db, where)):
            with suppress(Refusal):  # One damaged table must not empty the list.
                found.append(await self._checked(summons))
        return found

    async def _checked(self, summons: Summons) -> Summons:
        if summons.state != State.OPEN:
            return summons
        state = summons.state_by(await self._tables.latest(summons.table), time.time())
        if state != State.OPEN:
            await self._database.write(partial(_close, table=summons.table, state=state))
        return replace(summons, state=state)


def _keep(connection: Connection, table: str, me: Me, to: str, name: str, terms: Terms) -> Summons:
    """Make a new table the challenge, unless another request has got there first."""
    if not all(lock(connection, profile) for profile in sorted((me.id, to))):
        raise Refusal("no_such_opponent", "That profile has been erased.")
    if first := _open_among(summonses(connection, _lately_between(me.id, to)), terms):
        connection.execute(delete(schema.tables).where(schema.tables.c.id == table))
        return first
    now = time.time()
    connection.execute(
        insert(challenges).values(
            table_id=table,
            profile=me.id,
            recipient=to,
            recipient_name=name,
            pace=terms.pace,
            language=terms.language,
            state=State.OPEN,
            dismissed=False,
            sent_at=now,
            open_until=now + LIFE_SECONDS[terms.pace],
        )
    )
    if to not in apart_from(connection, me.id):
        post_invitation(connection, to, table, me.name)
    return summonses(connection, _at(table))[0]


def _note_acceptance(connection: Connection, table: str) -> None:
    """Even over an end that the log has since refused."""
    connection.execute(update(challenges).where(_at(table)).values(state=State.ACCEPTED))
    withdraw_invitations(connection, table)


def _close(connection: Connection, table: str, state: State) -> None:
    still_open = update(challenges).where(_at(table), _challenges.state == State.OPEN)
    connection.execute(still_open.values(state=state))
    now = time.time()
    early = update(challenges).where(_at(table), _challenges.open_until > now)
    connection.execute(early.values(open_until=now))
    withdraw_invitations(connection, table)


def _vacating(table: Table, profile: str) -> tuple[Change, ...]:
    require(table.game is None, "started", "The game has already started.")
    held = [at for at, seat in enumerate(table.seats) if seat.profile == profile]
    return lobby.leaving(table, held[0]) if held else (Seated(table.seats),)


def _open_among(lately: list[Summons], terms: Terms) -> Summons | None:
    return next((one for one in lately if (one.state, one.terms) == (State.OPEN, terms)), None)


def _lately_between(one: str, other: str) -> ColumnElement[bool]:
    both = (one, other)
    recent = _challenges.sent_at > time.time() - WEEK
    return and_(_challenges.profile.in_(both), _challenges.recipient.in_(both), recent)


def _at(table: str) -> ColumnElement[bool]:
    return _challenges.table_id == table


def _over() -> Refusal:
    return Refusal("challenge_over", "That challenge is no longer open.")
