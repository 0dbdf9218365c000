"""`wordworm replay`: check a game record and show the game."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click

from wordworm.cli.files import load
from wordworm.cli.options import json_option
from wordworm.cli.output import columns, say, say_json
from wordworm.languages import language_named
from wordworm.notation import Record, read_record
from wordworm.rules import ENGLISH, Game, after, events
from wordworm.terminal.racing import is_race
from wordworm.terminal.sketch import sketch


@click.command()
@click.argument("file", type=Path, metavar="RECORD")
@json_option
def replay(file: Path, as_json: bool) -> None:
    """Check a game record against the rules, and show it.

    RECORD is a file, or - for standard input.
    """
    record = load(file, read_record)
    game, players = record.game, record.setup.players
    if as_json:
        say_json(
            {
                "language": game.rules.language,
                "finished": game.finished,
                "scores": game.scores,
                "words": [stood.word for stood in game.words],
                "plays": [asdict(stood) for stood in game.words],
                "players": [asdict(player) for player in players],
                "winners": game.result.winners if game.result else [],
                "ending": game.result.ending if game.result else None,
            }
        )
        return
    standings = [
        (seat + 1, score, f"{player.name}{f' ({player.computer})' if player.computer else ''}")
        for seat, (player, score) in enumerate(zip(players, game.scores, strict=True))
    ]
    code = game.rules.language
    language = "" if code == ENGLISH else f", in {language_named(code).name}"
    kind = "race" if is_race(game) else "game"
    say(
        f"A {kind} to {game.rules.target}{language}."
        f" Lexicon: {record.lexicon_name or 'not named'}.",
        "",
        *columns([("Round", "Seat", "Score", "Play"), *_story(record)], ">>><"),
        *sketch(game.position),
        "",
        *columns([("Seat", "Score", "Player"), *standings], ">><"),
        "",
        _result(game),
    )


def _story(record: Record) -> Iterator[tuple[int, int, int, str]]:
    """A row for each event that ends a turn, changes a score or bends the rules."""
    game = Game.start(record.setup)
    for event in record.events:
        round_, game = game.round, after(game, event)
        match event:
            case events.Stood(seat, word, points, on_appeal):
                told = f"{word} {points:+}{', on appeal' if on_appeal else ''}"
            case events.Fell(seat, word):
                told = f"{word} fell"
            case events.Penalised(seat, points):
                told = f"a wrong dispute -{points}"
            case events.Crawled(seat):
                told = "crawled"
            case events.Resigned(seat):
                told = "resigned"
            case events.Substituted(seat, computer):
                told = f"handed over to the computer ({computer})" if computer else "returned"
            case events.Hinted(seat):
                told = "saw a hint"
            case events.TookBack(seat):
                told = "took back the last turn"
            case events.Retargeted(seat, target):
                told = f"changed the target to {target}"
            case _:
                continue
        yield round_, seat + 1, game.scores[seat], told


def _result(game: Game) -> str:
    if game.result is None:
        return "The game is not finished."
    names = [game.players[seat].name for seat in game.result.winners]
    verdict = f"{' and '.join(names) or 'Nobody'} {'share the win' if names[1:] else 'wins'}."
    return f"{game.result.ending.sentence} {verdict}"
