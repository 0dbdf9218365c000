"""`wordworm copy`, `backup` and `prune`. The database code is imported only when needed."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordworm.cli.options import BadInput, JsonOption
from wordworm.cli.output import counted, say, say_json
from wordworm.cli.serve import database_url
from wordworm.cli.serve_options import Database

if TYPE_CHECKING:
    from sqlalchemy import Engine


def copy(
    source: Annotated[str, typer.Argument(help="A SQLite file, or a database's address.")],
    target: Annotated[str, typer.Argument(help="The same, such as postgresql://USER@HOST/NAME.")],
    as_json: JsonOption = False,
) -> None:
    """Copy every table into another database. Stop the source's server first."""
    from wordworm.tables import upkeep

    with _database(_url(source)) as old, _database(_url(target), create=True) as new:
        copied = upkeep.copy(old, new)
    if as_json:
        say_json(copied._asdict())
        return
    say(f"Copied {counted(copied.tables, 'table')}.")
    if copied.already_there:
        say(f"Left alone {counted(copied.already_there, 'table')} that the target had already.")


def backup(
    file: Annotated[Path, typer.Argument(help="A new file for the backup.")],
    db: Database = None,
    as_json: JsonOption = False,
) -> None:
    """Back up a SQLite database, even while its server runs."""
    from wordworm.tables import upkeep

    if file.exists():
        raise BadInput(f"{file} exists already: name a new file.")
    if not file.parent.is_dir():
        raise BadInput(f"There is no folder {file.parent}.")
    # A backup is wanted most before an upgrade, so it must not be what upgrades the schema.
    with _database(database_url(db), upgrade=False) as engine:
        tables = upkeep.back_up(engine, file)
    if as_json:
        say_json({"tables": tables})
    else:
        say(f"Backed up {counted(tables, 'table')} to {file}.")


def prune(
    days: Annotated[
        int, typer.Option(min=1, max=36500, metavar="N", help="Days without a move or a visit.")
    ],
    finished: Annotated[bool, typer.Option("--finished", help="Finished games too.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count them.")] = False,
    db: Database = None,
    as_json: JsonOption = False,
) -> None:
    """Delete abandoned tables for good."""
    from wordworm.tables import upkeep

    with _database(database_url(db)) as engine:
        tables = upkeep.prune(engine, days, finished=finished, dry_run=dry_run)
    if as_json:
        say_json({"tables": tables, "deleted": not dry_run})
    else:
        say(f"{'Would delete' if dry_run else 'Deleted'} {counted(tables, 'table')}.")


@contextmanager
def _database(url: str, *, create: bool = False, upgrade: bool = True) -> Iterator[Engine]:
    from wordworm.tables import BadDatabase, connect, open_database, upkeep

    try:
        if not create:
            upkeep.check_exists(connect(url))
        engine = open_database(url) if upgrade else connect(url)
        try:
            yield engine
        finally:
            engine.dispose()
    except BadDatabase as error:
        raise BadInput(str(error)) from None


def _url(file_or_url: str) -> str:
    from wordworm.tables import sqlite_url

    return file_or_url if "://" in file_or_url else sqlite_url(Path(file_or_url))
