"""Who plays, by which rules, and how the tiles were dealt."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from wordworm.rules.alphabet import A_TO_Z
from wordworm.rules.free_text import check_name
from wordworm.rules.house_rules import ENGLISH, HouseRules, Layout
from wordworm.rules.pieces.board import Board
from wordworm.rules.pieces.layouts import FIRST_PLACES
from wordworm.rules.pieces.pile import Shuffle
from wordworm.rules.pieces.tiles import ROTATIONS, TILES_IN_A_SET, Tile, is_fragment
from wordworm.rules.refusals import require
from wordworm.rules.variants import FIRST_VERSION, variant_named

MOST_PLAYERS = 6

_MISPLACED = {
    Layout.OPEN: "The tiles dealt are not on the places where the open board starts.",
    Layout.HIVE: "The tiles dealt are not on the places where the hive track starts.",
    Layout.WIDE: "The tiles dealt are not on the places where the wide board starts.",
}


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    computer: str | None = None
    """The level, or None for a person."""

    def __post_init__(self) -> None:
        check_name(self.name)


@dataclass(frozen=True, slots=True)
class Setup:
    """The public start of a game. With the events that follow, it is the whole game."""

    players: tuple[Player, ...]
    rules: HouseRules
    board: Board
    pile: tuple[Tile, ...]
    """The tiles not dealt, in any order."""
    rules_version: int = FIRST_VERSION
    """Of its variant. A game keeps the version that it was dealt under."""

    def __post_init__(self) -> None:
        require(
            1 <= len(self.players) <= MOST_PLAYERS,
            "bad_setup",
            "A game has 1 to {most} players.",
            most=MOST_PLAYERS,
        )
        require(
            len(self.rules.head_start) <= len(self.players),
            "bad_setup",
            "There are more head starts than players.",
        )
        tiles = (*self.board.values(), *self.pile)
        require(
            len(tiles) == TILES_IN_A_SET,
            "bad_setup",
            "A game needs {needed} tiles, not {count}.",
            needed=TILES_IN_A_SET,
            count=len(tiles),
        )
        fragments = [fragment for tile in tiles for fragment in tile]
        require(
            all(map(is_fragment, fragments)),
            "bad_setup",
            "A fragment is one to three letters, in capitals.",
        )
        # The rules know no other alphabet, so whoever deals checks it: see `Language.check_tiles`.
        require(
            self.rules.language != ENGLISH or all(map(A_TO_Z.spells, fragments)),
            "bad_setup",
            "A fragment is one to three letters, A to Z.",
        )
        require(
            set(self.board) == set(FIRST_PLACES[self.rules.layout]),
            "bad_setup",
            _MISPLACED[self.rules.layout],
        )
        variant_named(self.rules.variant, self.rules_version)


def deal(
    players: Sequence[Player], rules: HouseRules, tiles: Sequence[Tile], random: Random
) -> tuple[Setup, Shuffle]:
    """Shuffle the tiles and lay the first ones, in random rotations."""
    shuffled = random.sample(tiles, len(tiles))
    board = Board(
        (place, tile.rotated(random.choice(ROTATIONS)))
        for place, tile in zip(FIRST_PLACES[rules.layout], shuffled, strict=False)
    )
    shuffle = tuple(shuffled[len(board) :])
    newest = variant_named(rules.variant).version
    return Setup(tuple(players), rules, board, tuple(sorted(shuffle)), newest), shuffle
