"""The levels that try a few tile steps near the worm, and overlook some of the words."""

from collections.abc import Sequence
from typing import TypeVar

from wordworm.players.computer import Computer
from wordworm.players.levels import Attention
from wordworm.rules import ROTATIONS, Tile
from wordworm.rules.actions import Draw, Lay, Spell, Swap, Turn, WordStep
from wordworm.search import Play

_SMALL_BOARD = 6
_NEARBY = 7  # A place and the six around it.

_Word = TypeVar("_Word", Play, Spell)


class Humanlike(Computer):
    @property
    def attention(self) -> Attention:
        assert self.level.attention, "a level that misses nothing thinks otherwise"
        return self.level.attention

    def draw_or_swap(self) -> Draw | Turn:
        wants_a_tile = self.random.random() < self.attention.draws
        if self.game.pile and (wants_a_tile or len(self.game.board) < _SMALL_BOARD):
            return Draw()
        play = self.noticed(self.search.swaps_among(self.position, self._swaps()))
        if play:
            return play.turn
        return Draw() if self.game.pile else self.wordless_swap()

    def lay(self, tile: Tile) -> Turn:
        places = self.nearest(self.game.board.open_places)
        lays = [Lay(place, turn) for place in places for turn in self.random.sample(ROTATIONS, 3)]
        tried = lays[: self.attention.tile_steps]
        play = self.noticed(self.search.adds_among(self.position, tile, tried))
        return play.turn if play else self.wordless_lay(tile)

    def word_step(self) -> WordStep:
        return self.noticed(self.search.words(self.position)) or self.crawl(self.position)

    def worth(self, found: Play | Spell) -> int:
        return len(found.word)

    def _swaps(self) -> list[Swap]:
        """Swaps that each change a tile near the worm."""
        places = self.nearest(self.game.board)
        swaps = []
        for near in self.random.choices(
            range(min(len(places), _NEARBY)), k=self.attention.tile_steps
        ):
            other = (near + self.random.randrange(1, len(places))) % len(places)
            swaps.append(Swap(places[near], places[other], *self.random.choices(ROTATIONS, k=2)))
        return swaps

    def noticed(self, longest_first: Sequence[_Word]) -> _Word | None:
        """The longest word that it sees. Each word has one chance, and ties go by lot."""
        easy = max(self.attention.easy_length, self.game.rules.shortest_word)
        chances = {
            word: self.attention.notices ** (len(word) - easy)
            for word in dict.fromkeys(found.word for found in longest_first)
        }
        words = {word for word, chance in chances.items() if self.random.random() < chance}
        seen = [found for found in longest_first if found.word in words]
        best = [found for found in seen if self.worth(found) == self.worth(seen[0])]
        return self.random.choice(best) if best else None
