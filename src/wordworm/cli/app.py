"""The commands gathered into one program, and how that program ends."""

import io
import sys
from collections.abc import Sequence
from typing import Annotated, NoReturn

import typer

from wordworm.cli.check import check
from wordworm.cli.kit import kit
from wordworm.cli.options import BadInput
from wordworm.cli.output import note, say
from wordworm.cli.play import play
from wordworm.cli.replay import replay
from wordworm.cli.serve import launch, serve
from wordworm.cli.simulate import simulate
from wordworm.cli.tiles import tiles
from wordworm.cli.upkeep import backup, copy, prune
from wordworm.cli.words import best, words
from wordworm.rules import Refusal
from wordworm.search import COMPILED

BAD_INPUT = 2
INTERRUPTED = 130

_HELP = ["--help", "-h"]

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": _HELP},
    subcommand_metavar="[COMMAND] [ARGS]...",
)
app.command(hidden=True)(launch)
for command in (serve, play, check, words, best, simulate, replay, tiles, kit):
    app.command()(command)
for upkeep in (backup, copy, prune):
    app.command()(upkeep)


def _say_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        kernel = "compiled" if COMPILED else "interpreted, so the top levels are slower"
        say(f"wordworm {version('wordworm')} (search kernel: {kernel})")
        raise typer.Exit


@app.callback()
def _wordworm(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_say_version, help="Show the version and the search kernel."
        ),
    ] = False,
) -> None:
    """Word Worm, the honeycomb word game.

    With no command, wordworm starts the game and opens it in your browser.
    It then takes --port, --lexicon, --tiles and the other options that
    `wordworm launch --help` lists.
    """


def run(args: Sequence[str]) -> int:
    """Run a command line and give its exit status. Bad input is one line on standard error."""
    if not args or (args[0].startswith("-") and args[0] not in (*_HELP, "--version")):
        args = ["launch", *args]
    try:
        return int(app(args, prog_name="wordworm", standalone_mode=False) or 0)
    except typer.TyperException as error:
        note(" ".join(error.format_message().split()))
    except (BadInput, Refusal) as error:
        note(str(error))
    except OSError as error:
        note(f"{f'{error.filename}: ' if error.filename else ''}{error.strerror or error}.")
    except (typer.Abort, KeyboardInterrupt):
        return INTERRUPTED
    return BAD_INPUT


def main() -> NoReturn:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that this terminal's encoding lacks is no reason to fail.
        sys.stdout.reconfigure(errors="backslashreplace")
    sys.exit(run(sys.argv[1:]))
