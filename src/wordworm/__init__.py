"""Word Worm: a word game on a honeycomb of letter tiles. `docs/library.md` is the guide."""

import sys
from typing import TYPE_CHECKING

from wordworm.lazy import on_first_use
from wordworm.released import OldPaths

__all__ = [
    "LEVELS",
    "PRESETS",
    "Action",
    "Cell",
    "Game",
    "HouseRules",
    "Layout",
    "Lexicon",
    "LiveGame",
    "NotationError",
    "Phase",
    "Place",
    "Play",
    "Position",
    "Refusal",
    "Search",
    "Strategy",
    "Tile",
    "Validity",
    "Vocabulary",
    "actions",
    "choose",
    "events",
    "find_words",
    "read_position",
    "read_record",
    "simulate",
    "write_position",
]

if TYPE_CHECKING:
    from wordworm.lexicon import Lexicon
    from wordworm.notation import NotationError, read_position, read_record, write_position
    from wordworm.players import LEVELS, LiveGame, Strategy, choose, simulate
    from wordworm.rules import (
        PRESETS,
        Action,
        Cell,
        Game,
        HouseRules,
        Layout,
        Phase,
        Place,
        Position,
        Refusal,
        Tile,
        Validity,
        actions,
        events,
    )
    from wordworm.search import Play, Search, Vocabulary, find_words
else:
    __getattr__, __dir__ = on_first_use(
        __name__,
        "wordworm.rules",
        "wordworm.lexicon",
        "wordworm.search",
        "wordworm.notation",
        "wordworm.players",
        modules={"environment"},
    )

sys.meta_path.append(OldPaths())
