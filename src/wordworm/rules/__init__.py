"""The rules of Word Worm. Pure: no clock, file, network or global random.

`deal` makes a `Setup`, `Game.start` makes it a game, and `play` takes an action to the next game
and the events that led there. `replay` folds those events back into the same game.
"""

from wordworm.rules import actions, events
from wordworm.rules.actions import Action
from wordworm.rules.alphabet import Alphabet
from wordworm.rules.claims import Claim, Stage
from wordworm.rules.events import Ending, Event
from wordworm.rules.fold import after, replay
from wordworm.rules.fold.outcomes import outcome_due
from wordworm.rules.game import Game, Phase
from wordworm.rules.house_rules import BY_THE_LETTER, ENGLISH, HouseRules, Layout, Validity
from wordworm.rules.legal import legal_actions
from wordworm.rules.pieces.board import Board
from wordworm.rules.pieces.geometry import Cell, Place
from wordworm.rules.pieces.pile import Pile, Shuffle
from wordworm.rules.pieces.position import Position
from wordworm.rules.pieces.tiles import ROTATIONS, Tile, readings
from wordworm.rules.play import Played, grant, play
from wordworm.rules.presets import PRESETS, Preset
from wordworm.rules.refusals import Refusal
from wordworm.rules.setup import Player, Setup, deal
from wordworm.rules.variants.variant import Variant
from wordworm.rules.words import LONGEST_WORD, Judge, Objection

__all__ = [
    "BY_THE_LETTER",
    "ENGLISH",
    "LONGEST_WORD",
    "PRESETS",
    "ROTATIONS",
    "Action",
    "Alphabet",
    "Board",
    "Cell",
    "Claim",
    "Ending",
    "Event",
    "Game",
    "HouseRules",
    "Judge",
    "Layout",
    "Objection",
    "Phase",
    "Pile",
    "Place",
    "Played",
    "Player",
    "Position",
    "Preset",
    "Refusal",
    "Setup",
    "Shuffle",
    "Stage",
    "Tile",
    "Validity",
    "Variant",
    "actions",
    "after",
    "deal",
    "events",
    "grant",
    "legal_actions",
    "outcome_due",
    "play",
    "readings",
    "replay",
]
