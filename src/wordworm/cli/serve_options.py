"""The options of a server, each of which may also be set in the environment."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import fields
from ipaddress import ip_network
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import typer

from wordworm.cli.options import BadInput

if TYPE_CHECKING:
    from wordworm.web.settings import Limits

USUAL_PORT = 8052

Host = Annotated[
    str,
    typer.Option(envvar="WORDWORM_HOST", help="Listen here: 0.0.0.0 lets other devices join."),
]
Port = Annotated[
    int | None,
    typer.Option(
        envvar="WORDWORM_PORT",
        min=0,
        max=65535,
        metavar="P",
        help=f"By default {USUAL_PORT}, or the next that is free. 0 takes any.",
    ),
]
Database = Annotated[
    str | None,
    typer.Option(
        envvar="WORDWORM_DB",
        metavar="URL",
        help="sqlite:///FILE or postgresql://USER@HOST/NAME. By default, in your data folder.",
    ),
]
WordNet = Annotated[
    Path | None,
    typer.Option(
        envvar="WORDWORM_WORDNET", metavar="DIR", help="A WordNet folder, for definitions."
    ),
]
PublicUrl = Annotated[
    str | None,
    typer.Option(envvar="WORDWORM_PUBLIC_URL", metavar="URL", help="The address that players use."),
]
Grace = Annotated[
    int,
    typer.Option(
        envvar="WORDWORM_GRACE",
        min=0,
        metavar="SECONDS",
        help="How long someone is away before a computer may stand in.",
    ),
]
Limit = Annotated[
    list[str] | None,
    typer.Option(
        envvar="WORDWORM_LIMIT", metavar="NAME=N", help="Change a limit; may be repeated."
    ),
]
DirectDatabase = Annotated[
    str | None,
    typer.Option(
        envvar="WORDWORM_DIRECT_DB",
        metavar="URL",
        help="If --db is a pooler: PostgreSQL itself, to hear other servers at once.",
    ),
]
Proxy = Annotated[
    list[str] | None,
    typer.Option(
        envvar="WORDWORM_PROXY",
        metavar="ADDRESS",
        help="Believe X-Forwarded-For from this address or network; may be repeated.",
    ),
]
WordListFile = Annotated[
    Path | None,
    typer.Option(
        envvar="WORDWORM_LEXICON", metavar="FILE", help="New tables judge words by this word list."
    ),
]
TileFile = Annotated[
    Path | None,
    typer.Option(envvar="WORDWORM_TILES", metavar="FILE", help="New tables use these 52 tiles."),
]


def origin_from(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url.lower())
        if parts.scheme in ("http", "https") and parts.hostname and not parts.path.strip("/"):
            # Browsers leave the usual port out of an Origin.
            usual_port = ":443" if parts.scheme == "https" else ":80"
            return f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}"
    raise BadInput("--public-url looks like https://worm.example.org, with no path.")


def limits_from(changes: list[str]) -> Limits:
    from wordworm.web.settings import Limits

    names = [field.name for field in fields(Limits)]
    values = {}
    for change in changes:
        name, _, value = change.replace("-", "_").partition("=")
        if name not in names or not value.isdecimal() or len(value) > 12 or not int(value):
            raise BadInput(
                f"--limit takes NAME=N, with N from 1 and a name of: {', '.join(names)}."
            )
        values[name] = int(value)
    return Limits(**values)


def proxies_from(addresses: list[str]) -> list[str]:
    try:
        return [str(ip_network(address, strict=False)) for address in addresses]
    except ValueError:
        raise BadInput("--proxy looks like 10.0.0.5 or 10.0.0.0/24.") from None
