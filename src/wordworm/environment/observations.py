"""What an agent sees: whole numbers, laid out from its own seat and its own worm."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple, TypedDict

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from wordworm.environment.choices import CHOICES, PLACES, THIRDS, Decision, Question
from wordworm.languages import language_named
from wordworm.rules import Cell, Tile
from wordworm.rules.pieces.tiles import LONGEST_FRAGMENT
from wordworm.rules.setup import MOST_PLAYERS

_TILE = 3 * LONGEST_FRAGMENT
_GAME = 6 + _TILE + 2 * MOST_PLAYERS
_KIND, _Q, _R, _PICKED, _LETTERS = range(5)
_WORMS, _PATH, _GAINS, _COLUMNS = range(_LETTERS + _TILE, _LETTERS + _TILE + 12, 3)
_OPEN, _FILLED = 1, 2
_SIZE = _GAME + len(PLACES) * _COLUMNS
_LIMIT = np.iinfo(np.int16).max


class Observation(TypedDict):
    observation: NDArray[np.int16]
    action_mask: NDArray[np.int8]


class Parts(NamedTuple):
    """Views of an observation, or of a batch of them. `docs/bots.md` gives the columns."""

    game: Any
    places: Any


def parts(observation: Any) -> Parts:
    """Of a NumPy array or a tensor. Row `n` of `places` is what choice `n` picks."""
    rows = (*observation.shape[:-1], len(PLACES), _COLUMNS)
    return Parts(observation[..., :_GAME], observation[..., _GAME:].reshape(rows))


def observation_space() -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(-_LIMIT, _LIMIT, (_SIZE,), np.int16),
        action_mask=spaces.Box(0, 1, (CHOICES,), np.int8),
    )


def observe(decision: Decision) -> Observation:
    seen, mask = np.zeros(_SIZE, np.int16), np.zeros(CHOICES, np.int8)
    game, places = parts(seen)
    game[:] = np.clip(list(_game(decision)), -_LIMIT, _LIMIT)
    _fill_in_board(places, decision)
    _fill_in_marks(places, decision)
    mask[list(decision.open)] = 1
    return {"observation": seen, "action_mask": mask}


def _from_own(decision: Decision) -> list[int]:
    """The seats in turn order, from the one that is looking."""
    count = len(decision.game.players)
    return [(decision.seat + later) % count for later in range(count)]


def _game(decision: Decision) -> Iterator[int]:
    game, seats = decision.game, _from_own(decision)
    turned = decision.question == Question.SECOND_ROTATION
    yield decision.question
    yield THIRDS.index(decision.chosen[-1]) if turned else 0
    yield from (decision.seat, game.rules.target, len(game.pile), game.last_round is not None)
    yield from _letters(game.drawn, game.rules.language)
    nobody = [0] * (MOST_PLAYERS - len(seats))
    yield from (*(game.scores[seat] for seat in seats), *nobody)
    yield from (*(seat in game.playing for seat in seats), *nobody)


def _fill_in_board(rows: NDArray[np.int16], decision: Decision) -> None:
    game, origin = decision.game, decision.origin
    tiles = [game.board.get(place) for place in decision.places]
    rows = rows[: len(tiles)]
    rows[:, _KIND] = [_FILLED if tile else _OPEN for tile in tiles]
    rows[:, _Q:_PICKED] = [(q - origin.q, r - origin.r) for q, r in decision.places]
    rows[:, _LETTERS:_WORMS] = [_letters(tile, game.rules.language) for tile in tiles]
    worm = game.position.worms[decision.seat]
    if worm and (gains := game.variant.cell_points(replace(game.position, turn=decision.seat))):
        rows[:, _GAINS:] = [[gains.get(cell, 0) for cell in at.cells] for at in decision.places]


def _fill_in_marks(rows: NDArray[np.int16], decision: Decision) -> None:
    def mark(column: int, cell: Cell, number: int) -> None:
        rows[decision.numbers[cell.place], column + cell.k] += number

    for later, seat in enumerate(_from_own(decision)):
        if worm := decision.game.position.worms[seat]:
            mark(_WORMS, worm, 1 << later)
    for number, cell in enumerate(decision.path, 1):
        mark(_PATH, cell, number)
    for number, choice in enumerate(decision.chosen, 1):
        if choice in PLACES:
            rows[choice, _PICKED] = number


@lru_cache(maxsize=1024)
def _letters(tile: Tile | None, language: str) -> tuple[int, ...]:
    """Each letter is its number in the alphabet, from 1, and 0 fills up a short fragment."""
    alphabet = " " + language_named(language).alphabet.letters
    text = "".join(fragment.ljust(LONGEST_FRAGMENT) for fragment in tile or ("", "", ""))
    return tuple(map(alphabet.index, text))
