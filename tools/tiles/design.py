"""What a tile set must be like, however well it plays."""

from __future__ import annotations

import tomllib
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import permutations, product
from random import Random

from tools.tiles.simulation import FAMILIAR
from wordworm.languages import Language
from wordworm.lexicon import Flag, Lexicon
from wordworm.rules import Tile, readings
from wordworm.rules.alphabet import A_TO_Z
from wordworm.rules.pieces.tiles import TILES_IN_A_SET

FRAGMENTS_IN_A_SET = 3 * TILES_IN_A_SET
PAIRS = {"QU": range(1, 2), "IN": range(2, 5), "ON": range(2, 5)}
"""The game's fragments of two letters, with their counts. Q comes only as QU."""
AWKWARD_SHARE = 1.0
TRADES = 50_000


class Design:
    def __init__(
        self, language: str, shares: Mapping[str, float], vowels: str, deals: int = 1
    ) -> None:
        """`shares` says how often each letter comes, in percent.

        A first draft is dealt up to `deals` times before the last deal is mended.
        """
        self.language, self.lexicon, self.deals = language, Lexicon.builtin(language), deals
        pairs = {pair: counts for pair, counts in PAIRS.items() if shares.keys() >= set(pair)}
        fragment_of = {letter: letter for letter in shares} | ({"Q": "QU"} if "QU" in pairs else {})
        self.shares = {fragment_of[letter]: share for letter, share in shares.items()}
        self.counts = {
            fragment: _allowed_counts(share)
            for fragment, share in self.shares.items()
            if fragment not in pairs
        } | pairs
        self.vowels = {fragment for fragment in self.counts if fragment[0] in vowels}
        self.awkward = {each for each, share in self.shares.items() if share <= AWKWARD_SHARE}
        self._spells_hidden_word = cache(self._spells_hidden)

    @classmethod
    def of(cls, language: Language) -> Design:
        """From the language's lexicon, but for what its `recipe/tiles.toml` says, if it has one."""
        lexicon, path = Lexicon.builtin(language.code), language.folder / "recipe/tiles.toml"
        given = tomllib.loads(path.read_text("utf-8")) if path.exists() else {}
        letters = language.alphabet.letters
        vowels = given.get("vowels") or "".join(e for e in letters if A_TO_Z.fold(e) in "AEIOU")
        if not vowels:
            raise ValueError(f'{path} must say which letters are vowels, as vowels = "…".')
        shares = given.get("shares") or _shares_in_familiar_words(lexicon)
        return cls(language.code, shares, vowels, given.get("deals", 1))

    def is_good_set(self, tiles: Sequence[Tile]) -> bool:
        counts = Counter(fragment for tile in tiles for fragment in tile)
        return (
            counts.keys() == self.counts.keys()
            and all(count in self.counts[fragment] for fragment, count in counts.items())
            and len({frozenset(tile) for tile in tiles}) == TILES_IN_A_SET
            and all(map(self.is_good_tile, tiles))
        )

    def is_good_tile(self, tile: Tile) -> bool:
        """Three different fragments, with a vowel, at most one awkward letter, and nothing rude."""
        return (
            len(set(tile)) == len(tile)
            and not self.vowels.isdisjoint(tile)
            and len(self.awkward.intersection(tile)) <= 1
            and not self._spells_hidden_word(tile)
        )

    def first_draft(self, random: Random) -> list[Tile]:
        """A good set, but an untuned one."""
        for _ in range(self.deals):
            tiles = self._dealt_within_counts(random)
            if self.is_good_set(tiles):
                return tiles
        return self._mended(tiles, random)

    def dealt_by_frequency(self, random: Random) -> list[Tile]:
        """The set to beat: letters drawn as often as the language uses them, three to a tile."""
        fragments, shares = list(self.shares), list(self.shares.values())
        return [Tile(*random.choices(fragments, shares, k=3)) for _ in range(TILES_IN_A_SET)]

    def _spells_hidden(self, tile: Tile) -> bool:
        orders = (order for length in (1, 2, 3) for order in permutations(tile, length))
        texts = ("".join(parts) for order in orders for parts in product(*map(readings, order)))
        return any(entry and Flag.HIDDEN in entry.flags for entry in map(self.lexicon.entry, texts))

    def _dealt_within_counts(self, random: Random) -> list[Tile]:
        fragments = [each for each, counts in self.counts.items() for _ in range(counts.start)]
        spare = [each for each, counts in self.counts.items() for _ in counts[1:]]
        fragments += random.sample(spare, FRAGMENTS_IN_A_SET - len(fragments))
        random.shuffle(fragments)
        fragments.sort(key=self.vowels.__contains__)  # so that the vowels are dealt one to a tile
        return [Tile(*fragments[i::TILES_IN_A_SET]) for i in range(TILES_IN_A_SET)]

    def _mended(self, tiles: list[Tile], random: Random) -> list[Tile]:
        """By trading fragments, since hardly any deal is good as it falls."""
        sound = self._sound_tiles(tiles)
        for _ in range(TRADES):
            if sound == TILES_IN_A_SET:
                return tiles
            fragments = [fragment for tile in tiles for fragment in tile]
            first, second = random.sample(range(FRAGMENTS_IN_A_SET), 2)
            fragments[first], fragments[second] = fragments[second], fragments[first]
            traded = in_threes(fragments)
            if (now_sound := self._sound_tiles(traded)) >= sound:
                tiles, sound = traded, now_sound
        raise ValueError("No set of these letters keeps to the design.")

    def _sound_tiles(self, tiles: Sequence[Tile]) -> int:
        return len({frozenset(tile) for tile in tiles if self.is_good_tile(tile)})


def in_threes(fragments: Sequence[str]) -> list[Tile]:
    return [Tile(*fragments[at : at + 3]) for at in range(0, len(fragments), 3)]


def _allowed_counts(share: float) -> range:
    """Left free, tuning would fill the set with a few letters, and games with the same few words.

    So a letter stays between 0.7 and 1.4 times its share of the language.
    """
    average = share * FRAGMENTS_IN_A_SET / 100
    return range(max(1, round(average * 0.7)), max(1, round(average * 1.4)) + 1)


def _shares_in_familiar_words(lexicon: Lexicon) -> dict[str, float]:
    familiar = (word for word, entry in lexicon.entries() if entry.tier <= FAMILIAR.tier)
    counts = Counter("".join(familiar))
    return {letter: 100 * counts[letter] / counts.total() for letter in lexicon.alphabet.letters}
