"""Passkeys: a way back into a profile with nothing to write down.

`origin` is that of the page which asks. A passkey works only at the host name where it was made.
"""

import asyncio
import time
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, delete, func, select, update

from wordworm.people.database import Database
from wordworm.people.passkeys import ceremonies
from wordworm.people.passkeys.challenges import new_challenge, spend
from wordworm.people.profiles import Admitted, Me, admit, lock, no_profile
from wordworm.rules import Refusal
from wordworm.rules.messages import plural
from wordworm.rules.refusals import require
from wordworm.storage.schema.people import passkeys
from wordworm.storage.upserts import insert_for

MOST_PASSKEYS = 20

_keys = passkeys.c
_KEY = select(_keys.id, _keys.profile, _keys.public_key, _keys.sign_count)


@dataclass(frozen=True, slots=True)
class Passkey:
    """`label` names the kind of device that made it."""

    id: str
    label: str
    created_at: float


class Passkeys:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, me: Me) -> list[Passkey]:
        query = (
            select(_keys.id, _keys.label, _keys.created_at)
            .where(_keys.profile == me.id)
            .order_by(_keys.created_at)
        )
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return [Passkey(*row) for row in rows]

    async def options_to_add(self, me: Me, origin: str) -> dict[str, Any]:
        known = [passkey.id for passkey in await self.of(me)]
        _check_count(len(known) + 1)
        challenge = await new_challenge(self._database, me.id)
        return await asyncio.to_thread(ceremonies.options_to_add, origin, challenge, me, known)

    async def add(self, me: Me, origin: str, credential: dict[str, Any], label: str) -> None:
        key, challenge = await asyncio.to_thread(ceremonies.check_new, origin, credential, me)
        row = {**key._asdict(), "label": label, "created_at": time.time()}

        def add(connection: Connection) -> None:
            if not lock(connection, me.id):
                raise no_profile()
            spend(connection, challenge, me.id)
            adding = insert_for(connection, passkeys).values(row).on_conflict_do_nothing()
            if connection.scalar(adding.returning(_keys.id)) is None:
                raise Refusal("passkey_taken", "That passkey has been added already.")
            own = select(func.count()).where(_keys.profile == me.id)
            _check_count(connection.execute(own).scalar_one())

        await self._database.write(add)

    async def remove(self, me: Me, passkey: str) -> None:
        own = delete(passkeys).where(_keys.id == passkey, _keys.profile == me.id)
        await self._database.write(lambda connection: connection.execute(own))

    async def options_to_sign_in(self, origin: str) -> dict[str, Any]:
        challenge = await new_challenge(self._database, None)
        return await asyncio.to_thread(ceremonies.options_to_sign_in, origin, challenge)

    async def use(self, origin: str, credential: dict[str, Any], label: str) -> Admitted:
        query = _KEY.where(_keys.id == credential["id"])
        row = await self._database.read(lambda connection: connection.execute(query).first())
        if row is None:
            raise _unknown()
        kept = ceremonies.Key(*row)
        key, challenge = await asyncio.to_thread(
            ceremonies.check_signature, origin, credential, kept
        )

        def use(connection: Connection) -> Admitted:
            lock(connection, key.profile)
            # It may have been removed while its signature was checked.
            if connection.execute(query.where(_keys.profile == key.profile)).first() is None:
                raise _unknown()
            spend(connection, challenge, None)
            behind = _keys.id == key.id, _keys.sign_count < key.sign_count
            connection.execute(update(passkeys).where(*behind).values(sign_count=key.sign_count))
            return admit(connection, key.profile, label)

        return await self._database.write(use)


def _check_count(count: int) -> None:
    require(
        count <= MOST_PASSKEYS,
        "too_many_passkeys",
        plural(
            "A profile has at most {count} passkey: remove one first.",
            "A profile has at most {count} passkeys: remove one first.",
            MOST_PASSKEYS,
        ),
    )


def _unknown() -> Refusal:
    return Refusal("bad_code", "That passkey has been removed, or was made for another server.")
