"""`wordworm kit`: the printable game."""

from pathlib import Path

import click

from wordworm.cli.files import load_tiles
from wordworm.cli.options import json_option, language_option, tiles_option
from wordworm.cli.output import say, say_json
from wordworm.kit import Ink, Paper, make_kit


@click.command()
@click.option(
    "--output",
    "-o",
    type=Path,
    default=Path("wordworm-kit.pdf"),
    metavar="FILE.pdf",
    help="Where to write it.",
)
@click.option(
    "--paper", type=click.Choice(Paper, case_sensitive=False), default="a4", help="The size."
)
@click.option(
    "--ink",
    type=click.Choice(Ink, case_sensitive=False),
    default="colour",
    help="Colour, or black outlines only.",
)
@language_option
@tiles_option
@json_option
def kit(
    output: Path, paper: Paper, ink: Ink, language: str, tiles: Path | None, as_json: bool
) -> None:
    """Write the game as a PDF, to print and cut out."""
    output.write_bytes(make_kit(load_tiles(tiles, language), paper, ink, language))
    if as_json:
        say_json({"output": str(output), "paper": paper, "ink": ink, "language": language})
    else:
        say(f"Wrote {output}. Print it at actual size, on one side of the paper.")
