"""Everything that a player can ask to do."""

from dataclasses import dataclass

from wordworm.rules.pieces.geometry import Cell, Place


@dataclass(frozen=True, slots=True)
class PlaceWorm:
    """Put the worm on one of the game's `worm_places`, before the first turn."""

    cell: Cell


@dataclass(frozen=True, slots=True)
class Draw:
    """Turn up the top tile of the pile. It must then be laid."""


@dataclass(frozen=True, slots=True)
class Lay:
    """Lay the drawn tile, turned clockwise by `rotation` thirds."""

    place: Place
    rotation: int = 0


@dataclass(frozen=True, slots=True)
class Swap:
    """Trade two tiles. Each rotation belongs to the tile that leaves that place."""

    first: Place
    second: Place
    first_rotation: int = 0
    second_rotation: int = 0


@dataclass(frozen=True, slots=True)
class Spell:
    """Claim that a path spells a word."""

    word: str
    path: tuple[Cell, ...]
    appeal: str | None = None
    """The book to cite, which may be empty, should the referee refuse the word."""


@dataclass(frozen=True, slots=True)
class Crawl:
    """Move the worm to a touching filled cell, in place of a word."""

    cell: Cell


TileStep = Lay | Swap
WordStep = Spell | Crawl


@dataclass(frozen=True, slots=True)
class Turn:
    """Both steps at once, accepted or refused whole."""

    tile_step: TileStep
    word_step: WordStep


@dataclass(frozen=True, slots=True)
class Accept:
    """Let an opponent's open claim pass."""

    claim: int


@dataclass(frozen=True, slots=True)
class Dispute:
    """Ask the lexicon about an opponent's open claim."""

    claim: int


@dataclass(frozen=True, slots=True)
class Keep:
    """Hold to a disputed claim that the lexicon accepts."""

    claim: int


@dataclass(frozen=True, slots=True)
class Withdraw:
    """Give up a disputed or appealed claim."""

    claim: int


@dataclass(frozen=True, slots=True)
class Appeal:
    """Ask the other people to overrule the lexicon."""

    claim: int
    book: str = ""


@dataclass(frozen=True, slots=True)
class Vote:
    """Answer an appeal."""

    claim: int
    agree: bool


@dataclass(frozen=True, slots=True)
class Stop:
    """Offer or agree to stop early; or, with `agree` false, turn down every such offer.

    At a table, `offer` names the offer that is being answered, and 0 says that there is none yet.
    """

    agree: bool = True
    offer: int | None = None


@dataclass(frozen=True, slots=True)
class Resign:
    """Leave the game."""


Answer = Accept | Dispute | Keep | Withdraw | Appeal | Vote
"""An action that names the claim it is about."""

Action = PlaceWorm | Draw | TileStep | WordStep | Turn | Answer | Stop | Resign
