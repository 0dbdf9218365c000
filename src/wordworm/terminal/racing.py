"""What the terminal says differently in a race."""

from wordworm.rules import Game, Phase
from wordworm.rules.variants import RACE
from wordworm.terminal.labels import Labels


def is_race(game: Game) -> bool:
    return game.rules.variant == RACE


def finish_of(game: Game) -> int | None:
    return game.rules.target if is_race(game) else None


def opening(game: Game) -> str:
    return (
        f"Word Worm, a race of {_steps(game.rules.target)}. Words carry your worm the way the"
        " arrows point, and the line | is the finish. Type help at any time."
    )


def standing(game: Game) -> str:
    first, *others = sorted(game.playing, key=lambda seat: -game.scores[seat]) or [game.turn]
    finish = f"The finish is at {game.rules.target}."
    if not others:
        return finish
    lead = game.scores[first] - game.scores[others[0]]
    name = game.players[first].name
    return f"{finish} {name} leads by {_steps(lead)}." if lead else f"{finish} Nobody leads."


def question(game: Game) -> str | None:
    if game.phase == Phase.PLACE_WORM:
        cells = ", ".join(sorted(map(Labels(game.board).of_cell, game.worm_places)))
        return f"Put your worm on one of these: {cells}."
    if game.phase == Phase.TILE_STEP:
        return "Swap two tiles: swap 1 3, or with a word that ends far ahead: swap 1 3 honey"
    return None


def progress(steps: int) -> str:
    if not steps:
        return "gains no ground"
    return f"{'gains' if steps > 0 else 'loses'} {_steps(abs(steps))}"


def _steps(count: int) -> str:
    return f"{count} step{'s' * (count != 1)}"
