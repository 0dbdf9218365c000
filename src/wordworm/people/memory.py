"""A profile's settings and puzzle diary. Only the browser knows what they mean."""

import json
from collections.abc import Collection, Mapping
from typing import Literal, get_args

from pydantic import JsonValue
from sqlalchemy import Connection, delete, insert, select

from wordworm.people.database import Database
from wordworm.people.profiles import Me, lock, no_profile
from wordworm.rules import Refusal
from wordworm.rules.refusals import require
from wordworm.storage.schema.people import memories

Name = Literal["theme", "sound", "level", "table-language", "new-table", "puzzles", "put-away"]
NAMES: tuple[Name, ...] = get_args(Name)
LARGEST_VALUE = 512 * 1024

_memories = memories.c


class Memory:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def recall(self, me: Me, names: Collection[str]) -> dict[str, JsonValue]:
        return await self._database.read(lambda connection: _stored(connection, me, names))

    async def amend(self, me: Me, changes: Mapping[Name, JsonValue], *, older: bool) -> None:
        """Only what has changed is sent, so two devices don't undo each other.

        What is `older` only fills gaps, as when a browser's past is carried in.
        """

        def amend(connection: Connection) -> None:
            if not lock(connection, me.id):
                raise no_profile()
            stored = _stored(connection, me, changes)
            own = _memories.profile == me.id, _memories.name.in_(changes)
            connection.execute(delete(memories).where(*own))
            for name, change in changes.items():
                both = change, stored.get(name)
                value = _written(_merged(*both) if older else _merged(*reversed(both)))
                connection.execute(insert(memories).values(profile=me.id, name=name, value=value))

        await self._database.write(amend)


def _stored(connection: Connection, me: Me, names: Collection[str]) -> dict[str, JsonValue]:
    own = _memories.profile == me.id, _memories.name.in_(names)
    rows = connection.execute(select(_memories.name, _memories.value).where(*own))
    return {name: json.loads(value) for name, value in rows}


def _merged(under: JsonValue, over: JsonValue) -> JsonValue:
    """Objects merge key by key, and a null says nothing."""
    if isinstance(under, dict) and isinstance(over, dict):
        return {key: _merged(under.get(key), over.get(key)) for key in {**under, **over}}
    return under if over is None else over


def _written(value: JsonValue) -> str:
    try:
        text = json.dumps(value, separators=(",", ":"), allow_nan=False)
    except ValueError:
        raise Refusal("bad_request", "A number must be finite.") from None
    require(
        len(text) <= LARGEST_VALUE,
        "too_large",
        "A profile keeps at most {most} kB of each setting.",
        most=LARGEST_VALUE // 1024,
    )
    return text
