"""`wordworm play`: the game in this terminal."""

import io
import sys
from pathlib import Path
from typing import Any

import click

from wordworm.cli.options import (
    chosen_preset,
    lexicon_option,
    preset_option,
    rule_options,
    tiles_option,
)
from wordworm.cli.output import BadInput, say
from wordworm.cli.saved_games import db_option, keyring, open_tables
from wordworm.players import LEVELS
from wordworm.rules import Preset
from wordworm.tables import Options, Plan, SeatPlan
from wordworm.terminal.screen import Screen
from wordworm.terminal.seats import sitting
from wordworm.terminal.session import Session


@click.command()
@click.option(
    "--players",
    default="Player,casual",
    metavar="A,B",
    help=f"One to six names or levels: {', '.join(LEVELS)}.",
)
@click.option("--resume", is_flag=True, help="Go on with this computer's latest unfinished game.")
@click.option("--table", metavar="ID", help="Go on with this game instead.")
@click.option(
    "--hints/--no-hints", default=None, help="By default, on unless people play each other."
)
@preset_option
@rule_options()
@lexicon_option
@tiles_option
@db_option
def play(
    players: str,
    resume: bool,
    table: str | None,
    hints: bool | None,
    preset: str,
    lexicon: Path | None,
    tiles: Path | None,
    db: str | None,
    **rules: Any,
) -> None:
    """Play in this terminal. The game is saved as you go, and the browser can continue it."""
    chosen = chosen_preset(preset, rules)
    at = table if resume or table is not None else _plan(players, chosen, hints)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    tables = open_tables(db, lexicon, tiles, language=chosen.rules.language)
    with sitting(tables, keyring(), at) as seats:
        session = Session(seats, Screen())
        try:
            session.play()
        except (EOFError, BrokenPipeError, KeyboardInterrupt) as leaving:
            say(
                "",
                f"The game is saved. Go on with: wordworm play --table {session.table.id}",
                "Or run wordworm, and find it on the home page.",
            )
            if isinstance(leaving, KeyboardInterrupt):
                raise


def _plan(players: str, preset: Preset, hints: bool | None) -> Plan:
    given = [name.strip() for name in players.split(",")]
    if not all(given):
        raise BadInput("--players takes names or levels between commas, as in Ada,casual.")
    if hints is None:
        hints = sum(name.lower() not in LEVELS for name in given) == 1
    seats = tuple(
        SeatPlan(computer=name.lower())
        if name.lower() in LEVELS
        else SeatPlan(name=name, hints=hints)
        for name in given
    )
    # People who share a keyboard need no clock to wait for each other.
    options = Options(answer_seconds=None, draw_lots=preset.draw_lots)
    return Plan(seats=seats, rules=preset.rules, options=options)
