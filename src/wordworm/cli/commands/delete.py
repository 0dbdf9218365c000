"""`wordworm delete`: one table or one person. Servers may be running, and notice by themselves."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

import click

from wordworm.cli.options import json_option
from wordworm.cli.output import BadInput, counted, say, say_json
from wordworm.cli.saved_games import database_url, db_option, open_tables
from wordworm.people import People
from wordworm.people.database import Database
from wordworm.people.personal_data import Erased
from wordworm.storage import upkeep
from wordworm.storage.database import BadDatabase, connect
from wordworm.storage.deletion import delete_tables
from wordworm.tables import Tables
from wordworm.tables.state.names import look
from wordworm.tables.state.table import no_such_table

_Result = TypeVar("_Result")


@click.group()
def delete() -> None:
    """Delete one table or one person for good, even while servers run."""


@delete.command()
@click.argument("table")
@db_option
@json_option
def table(table: str, db: str | None, as_json: bool) -> None:
    """Delete a table, with its names, moves and chat. TABLE is its id or its link."""
    table_id = _id_in(table)

    async def work(tables: Tables) -> int:
        # Nothing of it is read, so a damaged table can be deleted too.
        return await Database(tables.database).write(partial(delete_tables, ids=[table_id]))

    if not _run(db, work):
        raise no_such_table()
    if as_json:
        say_json({"tables": 1})
    else:
        say(f"Deleted table {table_id}.")


@delete.command()
@click.argument("name", required=False)
@click.option("--table", metavar="TABLE", help="The id or link of a table where NAME has a seat.")
@click.option("--profile", metavar="ID", help="Their profile's id, in place of a name and a table.")
@db_option
@json_option
def person(
    name: str | None, table: str | None, profile: str | None, db: str | None, as_json: bool
) -> None:
    """Erase a person's name and remarks at every table of theirs, and any profile that they have.

    They resign any game in progress. The other players keep their games.
    """
    if (name is None) != (table is None) or (table is None) == (profile is None):
        raise BadInput("Give either a NAME and --table, or --profile.")

    async def work(tables: Tables) -> Erased:
        data = People(tables).personal_data
        if profile is not None:
            return await data.erase_profile(profile)
        table_id = _id_in(str(table))
        return await data.erase_person(table_id, await _seat_named(tables, table_id, str(name)))

    erased = _run(db, work)
    if not any(erased):
        raise BadInput("There is no such profile.")
    if as_json:
        say_json(erased._asdict())
    else:
        what = "their profile, and their name" if erased.profiles else "their name"
        say(f"Erased {what} at {counted(erased.tables, 'table')}.")


def _run(db: str | None, work: Callable[[Tables], Awaitable[_Result]]) -> _Result:
    try:
        upkeep.check_exists(connect(database_url(db)))
    except BadDatabase as error:
        raise BadInput(str(error)) from None

    async def run() -> _Result:
        async with open_tables(db, lexicon=None, tiles=None) as tables:
            return await work(tables)

    return asyncio.run(run())


def _id_in(id_or_link: str) -> str:
    found = re.fullmatch(r"(?:.*/t/)?([a-z0-9]+)(?:[/#?].*)?", id_or_link.strip().lower())
    if found is None:
        raise BadInput("A table is given by its id or its link, such as k3v9xq7mw2ne.")
    return found[1]


async def _seat_named(tables: Tables, table: str, name: str) -> int:
    seats = enumerate((await tables.latest(table)).seats)
    people = {at: seat.player.name for at, seat in seats if seat.player and seat.token_hash}
    for at, theirs in people.items():
        if look(theirs) == look(name):
            return at
    there = ", ".join(map(repr, people.values())) or "nobody"
    raise BadInput(f"No person at that table has that name. It has {there}.")
