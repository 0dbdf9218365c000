"""`wordworm kit`: the printable game."""

from pathlib import Path
from typing import Annotated

import typer

from wordworm.cli.options import JsonOption, TilesOption, load_tiles
from wordworm.cli.output import say, say_json
from wordworm.kit import Ink, Paper, make_kit


def kit(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE.pdf", help="Where to write it.")
    ] = Path("wordworm-kit.pdf"),
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The size.")] = Paper.A4,
    ink: Annotated[
        Ink, typer.Option(case_sensitive=False, help="Colour, or black outlines only.")
    ] = Ink.COLOUR,
    tiles: TilesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write the game as a PDF, to print and cut out."""
    output.write_bytes(make_kit(load_tiles(tiles), paper, ink))
    if as_json:
        say_json({"output": str(output), "paper": paper, "ink": ink})
    else:
        say(f"Wrote {output}. Print it at actual size, on one side of the paper.")
