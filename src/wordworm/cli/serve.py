"""`wordworm` and `wordworm serve`. The web stack is slow to import, so it waits until needed."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import platformdirs
import typer

from wordworm.cli.options import BadInput, lexicon_name, load_lexicon, load_tiles
from wordworm.cli.output import note, say
from wordworm.cli.serve_options import (
    USUAL_PORT,
    Database,
    DirectDatabase,
    Grace,
    Host,
    Limit,
    Port,
    Proxy,
    PublicUrl,
    TileFile,
    WordListFile,
    WordNet,
    limits_from,
    origin_from,
    proxies_from,
)
from wordworm.search import COMPILED

if TYPE_CHECKING:
    from socket import socket

    from wordworm.tables import Keyring, Tables
    from wordworm.web.settings import Limits

LOOPBACK = "127.0.0.1"
ANY_PORT = 0


def launch(
    host: Host = LOOPBACK,
    port: Port = None,
    db: Database = None,
    lexicon: WordListFile = None,
    tiles: TileFile = None,
    wordnet: WordNet = None,
    browser: Annotated[bool, typer.Option(help="Whether to open the browser.")] = True,
) -> None:
    """Start the game and open it in your browser."""
    from wordworm.tables import Keyring

    listener = _listen(host, port, or_next=True)
    keyring = Keyring(data_folder() / "keyring")
    tables = open_tables(db, lexicon, tiles)
    _run(tables, listener, browser=browser, keyring=keyring, wordnet=wordnet)


def serve(
    host: Host = LOOPBACK,
    port: Port = None,
    db: Database = None,
    lexicon: WordListFile = None,
    tiles: TileFile = None,
    wordnet: WordNet = None,
    public_url: PublicUrl = None,
    grace: Grace = 60,
    limit: Limit = None,
    proxy: Proxy = None,
    direct_db: DirectDatabase = None,
) -> None:
    """Serve tables for other people."""
    limits, public_url = limits_from(limit or []), public_url and origin_from(public_url)
    proxies = proxies_from(proxy or [])
    listener = _listen(host, port, or_next=port is None)
    tables = open_tables(db, lexicon, tiles, grace, direct_db)
    _run(tables, listener, public_url=public_url, limits=limits, wordnet=wordnet, proxies=proxies)


def data_folder() -> Path:
    return Path(os.environ.get("WORDWORM_DATA") or platformdirs.user_data_path("wordworm", False))


def database_url(db: str | None) -> str:
    from wordworm.tables import sqlite_url

    return db or sqlite_url(data_folder() / "wordworm.db")


def open_tables(
    db: str | None,
    lexicon: Path | None,
    tiles: Path | None,
    grace: int = 60,
    direct_db: str | None = None,
) -> Tables:
    from wordworm.tables import BadDatabase, Equipment, Store, Tables, connect, open_database

    equipment = Equipment(
        tiles=load_tiles(tiles),
        lexicon=load_lexicon(lexicon) if lexicon else None,
        lexicon_name=lexicon_name(lexicon),
    )
    try:
        direct = connect(direct_db) if direct_db else None
        if direct and direct.name != "postgresql":
            raise BadInput("--direct-db looks like postgresql://USER@HOST/NAME.")
        engine = open_database(database_url(db))
    except BadDatabase as error:
        raise BadInput(str(error)) from None
    return Tables(Store(engine, direct), equipment, data_folder() / "lexicons", grace)


def _run(
    tables: Tables,
    listener: socket,
    *,
    wordnet: Path | None,
    browser: bool = False,
    keyring: Keyring | None = None,
    public_url: str | None = None,
    limits: Limits | None = None,
    proxies: Sequence[str] = (),
) -> None:
    from wordworm.lexicon.definitions import NoWordNet
    from wordworm.web import addresses, server
    from wordworm.web.app import create_app
    from wordworm.web.settings import Limits, Settings

    url = addresses.local_url(listener)
    others = [public_url] if public_url else addresses.network_urls(listener)
    settings = Settings(
        limits=limits or Limits(),
        public_url=next(iter(others), None),
        keyring=keyring,
        wordnet=wordnet,
    )
    try:
        app = create_app(tables, settings)
    except NoWordNet as error:
        raise BadInput(str(error)) from None

    def on_ready() -> None:
        _announce(url, others)
        if browser:
            threading.Thread(target=_open_browser, args=[url], daemon=True).start()

    server.run(app, listener, on_ready, proxies)


def _listen(host: str, port: int | None, *, or_next: bool) -> socket:
    from wordworm.web.addresses import listen

    first = USUAL_PORT if port is None else port
    ports = [*range(first, min(first + 20, 65536)), ANY_PORT] if or_next else [first]
    try:
        listener = listen(host, ports)
    except (OSError, UnicodeError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise BadInput(f"Can't listen on {host}, port {first}: {cause}.") from None
    if first not in (ANY_PORT, listener.getsockname()[1]):
        note(f"Port {first} is busy, so the game is on another.")
    return listener


def _announce(url: str, others: list[str]) -> None:
    import segno

    say(f"Word Worm is at {url}")
    if others:
        say(f"Other devices can join at {' or '.join(others)}")
        with suppress(UnicodeError):
            segno.make_qr(others[0]).terminal(compact=True)
    if not COMPILED:
        note("The search is not compiled, so the top computer levels are slower.")
    say("Games are saved as you play. Press Ctrl-C to stop.")
    sys.stdout.flush()


def _open_browser(url: str) -> None:
    import webbrowser

    # With no screen, a text browser would take over the terminal.
    screen = sys.platform in ("win32", "darwin") or os.environ.keys() & {
        "BROWSER",
        "DISPLAY",
        "WAYLAND_DISPLAY",
    }
    with suppress(webbrowser.Error, OSError):
        if screen and webbrowser.open(url):
            return
    note(f"No browser opened by itself: go to {url} in yours.")
