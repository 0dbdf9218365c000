"""Profiles, and the devices that are signed in to them."""

import secrets
import time
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from wordworm.people.codes import code_hash, new_code
from wordworm.people.database import Database
from wordworm.ratings import NEWCOMER, Rating
from wordworm.rules import Refusal
from wordworm.storage.lookups import Lookup, Rows
from wordworm.storage.schema.people import devices, profiles
from wordworm.tables.state.seats import beside, person
from wordworm.tables.state.tokens import hashed

RECOVERY_LENGTH = 20
MOST_DEVICES = 50
_SEEN_SECONDS = 6 * 60 * 60

_profiles, _devices = profiles.c, devices.c
_SIGNED_IN = select(
    _devices.secret_hash,
    _profiles.id,
    _profiles.name,
    _profiles.mu,
    _profiles.sigma,
    _profiles.rated_games,
    _devices.id.label("device"),
    _devices.seen_at,
    _devices.language,
).join(profiles)
_BY_ONE = Lookup(_SIGNED_IN.where(_devices.secret_hash == bindparam("hash")))
_BY_MANY = _SIGNED_IN.where(_devices.secret_hash.in_(bindparam("hashes", expanding=True)))


@dataclass(frozen=True, slots=True, kw_only=True)
class Me:
    """A profile, as one of its devices knows it."""

    id: str
    name: str
    rating: Rating
    rated_games: int
    device: str
    seen_at: float
    language: str
    """The one that the device last showed a page in."""


@dataclass(frozen=True, slots=True)
class Device:
    id: str
    label: str
    seen_at: float


class Admitted(NamedTuple):
    """A device has been let in. Only it will ever know its secret."""

    profile: str
    secret: str


class Profiles:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, name: str, label: str) -> tuple[Admitted, str]:
        """A profile with its first device, and its recovery code."""
        profile, recovery = secrets.token_hex(12), new_code(RECOVERY_LENGTH)
        making = partial(
            create, profile=profile, name=_checked(name), recovery=recovery, label=label
        )
        return await self._database.write(making), recovery

    async def signed_in(self, device_secrets: Sequence[str]) -> dict[str, Me]:
        """Whom each of these secrets is, in their order. Those that are nobody are left out."""
        if not device_secrets:
            return {}
        by_hash = {hashed(secret): secret for secret in device_secrets}
        rows = await self._by_hashes(list(by_hash))
        found = {
            secret_hash: Me(
                id=profile,
                name=name,
                rating=Rating(mu, sigma),
                rated_games=games,
                device=device,
                seen_at=seen_at,
                language=language,
            )
            for secret_hash, profile, name, mu, sigma, games, device, seen_at, language in rows
        }
        return {secret: found[key] for key, secret in by_hash.items() if key in found}

    async def _by_hashes(self, hashes: list[str]) -> Rows:
        if len(hashes) == 1:  # Most devices are one person's.
            return await self._database.look_up(_BY_ONE, hash=hashes[0])
        return await self._database.read(lambda db: db.execute(_BY_MANY, {"hashes": hashes}).all())

    async def note_visit(self, me: Me) -> None:
        if me.seen_at < time.time() - _SEEN_SECONDS:
            seen = update(devices).where(_devices.id == me.device).values(seen_at=time.time())
            await self._database.write(lambda connection: connection.execute(seen))

    async def note_language(self, people: Iterable[Me], language: str) -> None:
        """For those who share a device, so that their notices follow it when it switches."""
        if switched := [me.device for me in people if me.language != language]:
            noting = update(devices).where(_devices.id.in_(switched)).values(language=language)
            await self._database.write(lambda connection: connection.execute(noting))

    async def rename(self, me: Me, name: str) -> None:
        """For games to come. Those that have begun keep the name that they were played under."""
        naming = update(profiles).where(_profiles.id == me.id).values(name=_checked(name))
        await self._database.write(lambda connection: connection.execute(naming))

    async def devices(self, me: Me) -> list[Device]:
        query = (
            select(_devices.id, _devices.label, _devices.seen_at)
            .where(_devices.profile == me.id)
            .order_by(_devices.seen_at.desc())
        )
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return [Device(*row) for row in rows]

    async def sign_out(self, me: Me, device: str) -> None:
        own = delete(devices).where(_devices.id == device, _devices.profile == me.id)
        await self._database.write(lambda connection: connection.execute(own))


def create(connection: Connection, profile: str, name: str, recovery: str, label: str) -> Admitted:
    row = {"id": profile, "name": name, "recovery_hash": code_hash(recovery), "rated_games": 0}
    connection.execute(insert(profiles).values(**row, **asdict(NEWCOMER), created_at=time.time()))
    return admit(connection, profile, label)


def admit(connection: Connection, profile: str, label: str) -> Admitted:
    """Sign a new device in. Past the limit, the one that has been unused for longest goes."""
    if not lock(connection, profile):
        raise no_profile()
    secret = secrets.token_urlsafe(18)
    row = {"id": secrets.token_hex(8), "profile": profile, "secret_hash": hashed(secret)}
    connection.execute(insert(devices).values(**row, label=label, seen_at=time.time()))
    own = select(_devices.id).where(_devices.profile == profile).order_by(_devices.seen_at.desc())
    connection.execute(delete(devices).where(_devices.id.in_(own.offset(MOST_DEVICES))))
    return Admitted(profile, secret)


def lock(connection: Connection, profile: str) -> bool:
    """Keep other writers off a profile for this transaction, and say whether it is still there."""
    query = select(_profiles.id).where(_profiles.id == profile).with_for_update(key_share=True)
    return connection.scalar(query) is not None


def no_profile() -> Refusal:
    return Refusal("no_profile", "This device is not signed in to that profile, or to any.")


def _checked(name: str) -> str:
    return beside(person(name), ()).name
