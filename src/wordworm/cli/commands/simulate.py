"""`wordworm simulate`: computer levels play each other."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from wordworm import players
from wordworm.cli.files import lexicon_name, load_lexicon, load_tiles
from wordworm.cli.options import (
    chosen_preset,
    json_option,
    language_option,
    lexicon_option,
    preset_option,
    rule_options,
    tiles_option,
)
from wordworm.cli.output import BadInput, columns, counted, say, say_json
from wordworm.cli.strategies import players_named
from wordworm.notation import write_record
from wordworm.players.self_play import TURN_CAP
from wordworm.rules import HouseRules, Refusal
from wordworm.rules.variants import RACE

MOST_GAMES = 1_000_000
MOST_WORKERS = 61  # Windows allows a pool no more.


@click.command()
@click.option(
    "--players",
    "seats",
    default="casual,skilled",
    metavar="A,B",
    help=f"One to six of: {', '.join(players.LEVELS)}, or your own as module:function.",
)
@click.option(
    "--games",
    type=click.IntRange(1, MOST_GAMES),
    default=100,
    metavar="N",
    help="How many games to play.",
)
@click.option("--seed", default=0, metavar="S", help="The same seed plays the same games.")
@click.option("--records", type=Path, metavar="DIR", help="Keep each game's record in this folder.")
@lexicon_option
@tiles_option
@click.option(
    "--turn-cap",
    type=click.IntRange(1),
    default=TURN_CAP,
    metavar="N",
    help="A game this many turns long is unfinished.",
)
@click.option(
    "--workers",
    type=click.IntRange(1, MOST_WORKERS),
    metavar="N",
    help="Processes; if unset, one a core, or just one for your own player.",
)
@preset_option
@rule_options(
    "target", "layout", "finish_round", "repeats", "start_anywhere", "shortest_word", "variant"
)
@language_option
@json_option
def simulate(
    seats: str,
    games: int,
    seed: int,
    records: Path | None,
    lexicon: Path | None,
    tiles: Path | None,
    turn_cap: int,
    workers: int | None,
    preset: str,
    as_json: bool,
    **chosen: Any,
) -> None:
    """Play computer levels and your own players against each other, rotating the seats."""
    levels = players_named(seats)
    rules = chosen_preset(preset, chosen).rules
    tile_set, judge = load_tiles(tiles, rules.language), load_lexicon(lexicon, rules.language)
    if records:
        if records.is_file():
            raise BadInput(f"{records}: This is a file, and --records needs a folder.")
        records.mkdir(parents=True, exist_ok=True)

    with (
        _saying_who_chose(),
        click.progressbar(
            length=games,
            label="Playing",
            show_pos=True,
            file=sys.stderr,
            hidden=not sys.stderr.isatty(),
        ) as progress,
    ):

        def on_game(played: players.PlayedGame) -> None:
            if records:
                text = write_record(played.setup, played.events, lexicon_name(lexicon))
                (records / f"seed-{seed}-game-{played.number:04}.record").write_bytes(text.encode())
            progress.update(1)

        summary = players.simulate(
            levels,
            games,
            seed,
            lexicon=judge,
            tiles=tile_set,
            rules=rules,
            turn_cap=turn_cap,
            workers=workers,
            on_game=on_game,
        )
    if as_json:
        say_json(asdict(summary) | {"seed": seed})
    else:
        say(*_report(summary, rules, seed))


@contextmanager
def _saying_who_chose() -> Iterator[None]:
    """A strategy's refused action has a note of who chose what."""
    try:
        yield
    except Refusal as refusal:
        raise BadInput(" ".join([*getattr(refusal, "__notes__", ()), str(refusal)])) from None


def _report(summary: players.Summary, rules: HouseRules, seed: int) -> list[str]:
    heading = (
        "Level",
        "Wins",
        "Shared",
        "Win rate (95% interval)",
        "Steps a turn" if rules.variant == RACE else "Points a turn",
    )
    rows = [
        (x.level, x.wins, x.ties, _rate(x.win_rate), f"{x.points_per_turn:.2f}")
        for x in summary.players
    ]
    lines = [
        f"{counted(summary.games, 'game')} to {rules.target}, seed {seed}.",
        "",
        *columns([heading, *rows], "<>>>>"),
    ]
    if len(rows) > 1:
        even = f"{1 / len(rows):.1%}"
        lines += ["", f"The first seat won {_rate(summary.first_seat)}; an even share is {even}."]
        shares = ", ".join(f"{rate.value:.1%}" for rate in summary.seats)
        lines.append(f"In turn order, the seats won {shares}.")
    if summary.unfinished:
        lines.append(f"Unfinished at the turn cap: {counted(summary.unfinished, 'game')}.")
    return lines


def _rate(rate: players.Rate) -> str:
    return f"{rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%})"
