"""Where this computer keeps its games, and the opening of them."""

import os
from pathlib import Path

import click
import platformdirs

from wordworm.cli.files import lexicon_name, load_lexicon, load_tiles
from wordworm.cli.output import BadInput
from wordworm.rules import ENGLISH
from wordworm.tables import (
    BadDatabase,
    Equipment,
    Keyring,
    Store,
    Tables,
    connect,
    open_database,
    sqlite_url,
)

db_option = click.option(
    "--db",
    envvar="WORDWORM_DB",
    show_envvar=True,
    metavar="URL",
    help="sqlite:///FILE or postgresql://USER@HOST/NAME. By default, in your data folder.",
)


def data_folder() -> Path:
    return Path(os.environ.get("WORDWORM_DATA") or platformdirs.user_data_path("wordworm", False))


def keyring() -> Keyring:
    return Keyring(data_folder() / "keyring")


def database_url(db: str | None) -> str:
    return db or sqlite_url(data_folder() / "wordworm.db")


def open_tables(
    db: str | None,
    lexicon: Path | None,
    tiles: Path | None,
    grace: int = 60,
    direct_db: str | None = None,
    language: str = ENGLISH,
) -> Tables:
    """The word list and the tiles are for new tables in `language`."""
    equipment = Equipment(
        tiles=load_tiles(tiles, language),
        lexicon=load_lexicon(lexicon, language) if lexicon else None,
        lexicon_name=lexicon_name(lexicon),
        language=language,
    )
    try:
        direct = connect(direct_db) if direct_db else None
        if direct and direct.name != "postgresql":
            raise BadInput("--direct-db looks like postgresql://USER@HOST/NAME.")
        engine = open_database(database_url(db))
    except BadDatabase as error:
        raise BadInput(str(error)) from None
    return Tables(Store(engine, direct), equipment, data_folder() / "lexicons", grace)
