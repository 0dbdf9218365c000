"""Other tile steps that make the same word. The search gives one, but each leaves its own board."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import product
from random import Random

from wordworm.rules import ROTATIONS, Game, Place
from wordworm.rules.actions import Lay, Swap, TileStep
from wordworm.search import Play

_STEPS_TRIED = 80


def variations(game: Game, play: Play, threat: Play | None, random: Random) -> Iterator[Play]:
    """In an order left to chance. If the play allows a `threat`, they move tiles that it needs."""
    if isinstance(play.tile_step, Swap):
        steps = _swaps(game, play.tile_step, _needed_by(threat) if threat else game.board, random)
    else:
        steps = [Lay(*lay) for lay in product(game.board.open_places, ROTATIONS)]
    needed = _path_after(game, play, play.tile_step)
    for step in random.sample(steps, min(len(steps), _STEPS_TRIED)):
        if step != play.tile_step and _path_after(game, play, step) == needed:
            yield replace(play, tile_step=step)


def _needed_by(play: Play) -> set[Place]:
    step = play.tile_step
    moved = (step.first, step.second) if isinstance(step, Swap) else ()
    return {*moved, *(cell.place for cell in play.path)}


def _swaps(game: Game, swap: Swap, targets: Collection[Place], random: Random) -> list[TileStep]:
    """Each target trades places with either tile of the swap, or with any other."""
    places = sorted(game.board)
    pairs = {
        (min(target, other), max(target, other))
        for target in places
        if target in targets
        for other in (swap.first, swap.second, random.choice(places))
        if other != target
    }
    return [Swap(*pair, *turns) for pair in sorted(pairs) for turns in product(ROTATIONS, repeat=2)]


def _path_after(game: Game, play: Play, step: TileStep) -> list[str | None]:
    """The fragments on the play's path after a tile step, or none if the worm can't start there."""
    position = game.position.after_tile_step(step, game.drawn)
    if game.rules.start_anywhere or play.path[0] in position.starts(game.rules):
        return [position.board.fragment(cell) for cell in play.path]
    return []
