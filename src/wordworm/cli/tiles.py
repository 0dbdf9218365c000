"""`wordworm tiles`: the tile set."""

from wordworm.cli.options import JsonOption, TilesOption, load_tiles
from wordworm.cli.output import say, say_json
from wordworm.notation import write_tile_set


def tiles(tiles: TilesOption = None, as_json: JsonOption = False) -> None:
    """Print the tile set, in a form that --tiles reads back."""
    tile_set = load_tiles(tiles)
    if as_json:
        say_json(tile_set)
    else:
        say(*write_tile_set(tile_set).splitlines())
