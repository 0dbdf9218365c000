"""The commands gathered into one program, and how that program ends."""

import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

import click

from wordworm.cli.console import tolerate_any_encoding
from wordworm.cli.output import BadInput, note, say

BAD_INPUT = 2
INTERRUPTED = 130

COMMANDS = {
    "launch": ("serve", None),
    "serve": ("serve", "Serve tables for other people."),
    "play": ("play", "Play in this terminal."),
    "check": ("check", "Judge words."),
    "words": ("words", "List what the worm can spell with no tile step, longest first."),
    "best": ("words", "Find the swap and word that score most."),
    "simulate": ("simulate", "Play computer levels against each other, rotating the seats."),
    "replay": ("replay", "Check a game record against the rules, and show it."),
    "tiles": ("tiles", "Print the tile set, in a form that --tiles reads back."),
    "kit": ("kit", "Write the game as a PDF, to print and cut out."),
    "backup": ("upkeep", "Back up a SQLite database, even while its server runs."),
    "copy": ("upkeep", "Copy every table into another database."),
    "prune": ("upkeep", "Delete abandoned tables for good."),
    "delete": ("delete", "Delete one table or one person for good."),
}
"""Each one's file in `commands`, and its line in the help if it has one."""

_HELP = ["--help", "-h"]


class _Commands(click.Group):
    """Imports only the command that is run, as a server's code takes a second to load."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            raise click.NoSuchCommand(cmd_name, possibilities=COMMANDS, ctx=ctx)
        module = import_module(f"wordworm.cli.commands.{COMMANDS[cmd_name][0]}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, line) for name, (_, line) in COMMANDS.items() if line])

    def invoke(self, ctx: click.Context) -> Any:
        from wordworm.languages import BadLanguage
        from wordworm.rules import Refusal

        try:
            return super().invoke(ctx)
        except (Refusal, BadLanguage) as error:
            raise BadInput(str(error)) from None
        except KeyboardInterrupt:  # Click would print a blank line.
            raise click.Abort from None


def _say_version(context: click.Context, _option: click.Parameter, asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        from wordworm.search import COMPILED

        kernel = "compiled" if COMPILED else "interpreted, so the top levels are slower"
        say(f"wordworm {version('wordworm')} (search kernel: {kernel})")
        context.exit()


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": _HELP, "show_default": True},
    subcommand_metavar="[COMMAND] [ARGS]...",
)
@click.option(
    "--version",
    is_flag=True,
    expose_value=False,
    callback=_say_version,
    help="Show the version and the search kernel.",
)
def app() -> None:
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
    except click.ClickException as error:
        note(" ".join(error.format_message().split()))
    except BadInput as error:
        note(str(error))
    except OSError as error:
        note(f"{f'{error.filename}: ' if error.filename else ''}{error.strerror or error}.")
    except (click.Abort, KeyboardInterrupt):
        return INTERRUPTED
    return BAD_INPUT


def main() -> NoReturn:
    tolerate_any_encoding()
    sys.exit(run(sys.argv[1:]))
