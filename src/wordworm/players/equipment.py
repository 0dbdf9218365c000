"""The words and the tiles that a game outside any table is played with."""

from collections.abc import Sequence

from wordworm.languages import language_named
from wordworm.lexicon import Lexicon
from wordworm.notation import standard_tiles
from wordworm.rules import HouseRules, Tile


def equipment_for(
    rules: HouseRules, lexicon: Lexicon | None, tiles: Sequence[Tile] | None
) -> tuple[Lexicon, Sequence[Tile]]:
    """Those given, which must fit the game's language, or else that language's own."""
    lexicon = Lexicon.builtin(rules.language) if lexicon is None else lexicon
    tiles = standard_tiles(rules.language) if tiles is None else tiles
    lexicon.check_fits(rules.language)
    language_named(rules.language).check_tiles(tiles)
    return lexicon, tiles
