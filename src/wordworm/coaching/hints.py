"""Hints, in three steps: the tiles worth moving, the first letter, the word."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from wordworm.coaching import hint_wording
from wordworm.coaching.vocabularies import EVERYDAY
from wordworm.lexicon import Lexicon
from wordworm.lexicon.own_words import own_lexicon
from wordworm.players.exact import draw_is_the_better_bet
from wordworm.rules import Cell, Game, Phase, Place, Position, grant
from wordworm.rules.actions import Lay, Spell, Swap, TileStep
from wordworm.rules.events import Hinted
from wordworm.rules.messages import Message
from wordworm.rules.variants import RACE
from wordworm.search import Search, Vocabulary

RAREST_TIER = EVERYDAY.tier + 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Hint:
    """What one step gives away. Cells are on the board as the tile step leaves it."""

    step: int
    message: str
    draw: bool = False
    """Whether a draw is likely to score as much as any swap."""
    length: int = 0
    """Of the word; 0 if there is none."""
    places: tuple[Place, ...] = ()
    """The two tiles to swap or the place to lay; none if the word is there already."""
    tile_step: TileStep | None = None
    first_cell: Cell | None = None
    word: str | None = None
    path: tuple[Cell, ...] | None = None


class Advice(NamedTuple):
    """A hint that has yet to be put into its reader's language."""

    hint: Hint
    sentences: hint_wording.Sentences

    def worded(self, say: Callable[[Message], str]) -> Hint:
        return replace(self.hint, message=" ".join(map(say, self.sentences)))


def hint(game: Game, step: int, lexicon: Lexicon) -> Hint:
    """A hint for the seat on turn. Every step, in every phase that follows it, has one word."""
    return advise(game, step, lexicon).worded(str)


def advise(game: Game, step: int, lexicon: Lexicon) -> Advice:
    grant(game, Hinted(game.turn, step))
    racing = game.rules.variant == RACE
    for search in _searches(game, lexicon):
        tile_step, position = _best_tile_step(game, search)
        # The word is chosen as it will be once the tile step is made, so that ties fall alike.
        spell = next(iter(search.words(position)), None)
        if spell is None or (points := _points(game, position, spell)) <= 0:
            continue
        draw = game.phase == Phase.TILE_STEP and draw_is_the_better_bet(search, game, points)
        places = _places_that_matter(game.position, tile_step, spell)
        told = Hint(step=step, message="", draw=draw, length=len(spell.word), places=places)
        if step >= 2:
            told = replace(told, tile_step=tile_step, first_cell=spell.path[0])
        if step >= 3:
            told = replace(told, word=spell.word, path=spell.path)
        sentences = hint_wording.towards(
            spell.word, step, game.phase, needs_tiles=bool(places), draw=draw
        )
        if racing:
            sentences = (sentences[0], *hint_wording.steps_gained(points), *sentences[1:])
        return Advice(told, sentences)
    draw = game.phase == Phase.TILE_STEP and bool(game.pile)
    sentences = hint_wording.no_word_forward() if racing else hint_wording.no_word(draw=draw)
    return Advice(Hint(step=step, message="", draw=draw), sentences)


def _searches(game: Game, lexicon: Lexicon) -> Iterator[Search]:
    """The table's own words first, and then the language's, from the most familiar."""
    if game.rules.own_words:
        yield Search.in_game(game, own_lexicon(game.rules.own_words, game.rules.language))
    for tier in range(_tier_shown(game, lexicon), RAREST_TIER + 1):
        yield Search.in_game(game, lexicon, Vocabulary(tier=tier, names=False))


def _points(game: Game, position: Position, spell: Spell) -> int:
    points = game.variant.word_points(spell.word, position.worm, spell.path)
    return points + game.rules.bonus_for(spell.word)


def _tier_shown(game: Game, lexicon: Lexicon) -> int:
    """A child's words, until the player has scored with a rarer one."""
    entries = (lexicon.entry(stood.word) for stood in game.words if stood.seat == game.turn)
    return min(EVERYDAY.tier, max((entry.tier for entry in entries if entry), default=1))


def _best_tile_step(game: Game, search: Search) -> tuple[TileStep | None, Position]:
    position = game.position
    if game.phase == Phase.WORD_STEP:
        return None, position
    plays = search.best_adds(position, game.drawn) if game.drawn else search.best_swaps(position)
    if not plays:
        return None, position
    return plays[0].tile_step, position.after_tile_step(plays[0].tile_step, game.drawn)


def _places_that_matter(
    position: Position, tile_step: TileStep | None, spell: Spell
) -> tuple[Place, ...]:
    used = {cell.place for cell in spell.path}
    ridden = {position.worm.place} if position.riding else set()
    match tile_step:
        case Lay(place) if place in used:
            return (place,)
        case Swap(first, second) if {first, second} & (used | ridden):
            return first, second
        case _:
            return ()
