"""`wordworm copy`, `backup` and `prune`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from sqlalchemy import Engine

from wordworm.cli.options import json_option
from wordworm.cli.output import BadInput, counted, say, say_json
from wordworm.cli.saved_games import database_url, db_option
from wordworm.storage import upkeep
from wordworm.storage.database import BadDatabase, connect, open_database, sqlite_url


@click.command()
@click.argument("source")
@click.argument("target")
@json_option
def copy(source: str, target: str, as_json: bool) -> None:
    """Copy every table, profile and meet into another database. Stop the source's server first.

    Each is a SQLite file, or an address such as postgresql://USER@HOST/NAME.
    """
    with _database(_url(source)) as old, _database(_url(target), create=True) as new:
        copied = upkeep.copy(old, new)
    if as_json:
        say_json(copied._asdict())
        return
    counts = {"table": copied.tables, "profile": copied.profiles, "meet": copied.meets}
    shown = {noun: count for noun, count in counts.items() if count or noun == "table"}
    say(f"Copied {_listed(shown)}.")
    if copied.already_there:
        say(f"Left alone {counted(copied.already_there, 'table')} that the target had already.")


@click.command()
@click.argument("file", type=Path)
@db_option
@json_option
def backup(file: Path, db: str | None, as_json: bool) -> None:
    """Back up a SQLite database to a new FILE, even while its server runs."""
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


@click.command()
@click.option(
    "--days",
    type=click.IntRange(1, 36500),
    required=True,
    metavar="N",
    help="Days without a move or a visit.",
)
@click.option("--finished", is_flag=True, help="Finished games too.")
@click.option("--profiles", is_flag=True, help="Unused profiles that have no table left, too.")
@click.option("--dry-run", is_flag=True, help="Only count them.")
@db_option
@json_option
def prune(
    days: int, finished: bool, profiles: bool, dry_run: bool, db: str | None, as_json: bool
) -> None:
    """Delete abandoned tables and meets for good."""
    with _database(database_url(db)) as engine:
        tables = upkeep.prune(engine, days, finished=finished, dry_run=dry_run)
        meets = upkeep.prune_meets(engine, days, finished=finished, dry_run=dry_run)
        counts = {"table": tables, "meet": meets} if meets or as_json else {"table": tables}
        if profiles:
            counts["profile"] = upkeep.prune_profiles(engine, days, dry_run=dry_run)
    if as_json:
        say_json({**{f"{noun}s": count for noun, count in counts.items()}, "deleted": not dry_run})
    else:
        say(f"{'Would delete' if dry_run else 'Deleted'} {_listed(counts)}.")


def _listed(counts: dict[str, int]) -> str:
    *others, last = (counted(count, noun) for noun, count in counts.items())
    return f"{', '.join(others)} and {last}" if others else last


@contextmanager
def _database(url: str, *, create: bool = False, upgrade: bool = True) -> Iterator[Engine]:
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
    return file_or_url if "://" in file_or_url else sqlite_url(Path(file_or_url))
