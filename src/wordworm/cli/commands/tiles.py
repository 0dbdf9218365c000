"""`wordworm tiles`: the tile set."""

from pathlib import Path

import click

from wordworm.cli.files import load_tiles
from wordworm.cli.options import json_option, language_option, tiles_option
from wordworm.cli.output import say, say_json
from wordworm.notation import write_tile_set


@click.command()
@language_option
@tiles_option
@json_option
def tiles(language: str, tiles: Path | None, as_json: bool) -> None:
    """Print the tile set, in a form that --tiles reads back."""
    tile_set = load_tiles(tiles, language)
    if as_json:
        say_json(tile_set)
    else:
        say(*write_tile_set(tile_set).splitlines())
