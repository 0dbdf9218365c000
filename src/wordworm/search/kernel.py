# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True
# cython: boundscheck=False, wraparound=False, initializedcheck=False, auto_pickle=False
# ruff: noqa: SLF001
"""The inner loops of the search: walks over a graph of cells, in step with the packed trie.

Cython compiles this file with the C types in `kernel.pxd`, and it also runs as it is. It is one
file so that the C compiler sees every call. Compiled, nothing checks an index, so input is
checked on the way in. A walk only reads the trie, and walks may run side by side.

Cells, places and tiles are numbers here: place p has cells 3p to 3p + 2, and on a board that is
to be swapped, tile p lies on place p. A set of letters or tiles is the bits of an integer.
"""

from array import array
from bisect import insort
from collections.abc import Collection, Iterable, Sequence

from wordworm.lexicon.trie import ENTRY_SHIFT, LONGEST_MASK, TIER_MASK, Trie
from wordworm.rules import Refusal
from wordworm.rules.alphabet import MOST_LETTERS
from wordworm.search.lettering import BEFORE_A, lettering_of

COMPILED = not __file__.endswith((".py", ".pyc"))

# The arrays in kernel.pxd are sized to these.
MOST_CELLS = 256
MOST_TILES = 64
MOST_PLACES = 7 * MOST_TILES

MOST_LOOKS = 500_000_000 if COMPILED else 50_000_000
"""How often a walk may look at a neighbour. A board of one letter has paths without end."""

LONG = 11
"""The letters in the shortest word that `long_branches` must keep."""

_LONG = LONG
_ROW = MOST_CELLS  # The room in `Walk.ahead` for one cell's neighbours.
_RANKS = 32  # For each number of points, one for each length.
_TOO_FAR = 31  # More steps than any word has.
_BEFORE_A = BEFORE_A
_LONGEST_MASK = LONGEST_MASK
_ENTRY_SHIFT = ENTRY_SHIFT
_TIER_MASK = TIER_MASK
_ONES = list(map(int.bit_count, range(1 << 11)))

Find = tuple[str, tuple[int, ...], tuple[int, int, int, int, int]]
"""A word, its path, and its tile step as a `TileWalk`'s `wild`, `back`, `a`, `b` and `c`."""


def _zeros(size: int) -> list[int]:
    """Stands in for a C array, which a compiled walk is born with."""
    return [0] * size


def _ones(letters: int) -> int:
    """Count by table, as not every processor has an instruction for it."""
    return _ONES[letters & 0x7FF] + _ONES[letters >> 11 & 0x7FF] + _ONES[letters >> 22]


def _tile_bit(tile: int) -> int:
    one = 1  # Named so that it can be given 64 bits.
    return one << tile


def _rank(points: int, length: int) -> int:
    return points * _RANKS + length


def _size(code: int) -> int:
    return 1 + (code & 0x3E0 != 0) + (code & 0x7C00 != 0)


def _initials(code: int) -> int:
    """The letters that a fragment can start with."""
    one = 1  # Named so that it can be unsigned.
    return (one << (code & 31) | one << (code >> 16 & 31)) >> 1


def long_branches(trie: Trie) -> memoryview:
    """The nodes of the same trie, less those that lead to no word of `LONG` letters."""
    nodes, layout = trie.nodes, trie.layout
    letters_mask, longest_shift = layout.letters_mask, layout.longest_shift
    child_shift, child_mask = layout.child_shift, layout.child_mask
    size = 1
    for at in range(len(nodes)):
        size += nodes[at] >> longest_shift & _LONGEST_MASK >= _LONG
    copy = memoryview(bytearray(8 * size)).cast("Q")
    kept = copy  # Compiled, this name is a C array, and the other stays a Python object.
    # Where each row of children has gone, as in format 2 many nodes share one.
    moved = memoryview(bytearray(4 * len(nodes))).cast("I")
    kept[0], at, end = nodes[0], 0, 1
    while at < end:
        bits = kept[at]
        first = child = bits >> child_shift & child_mask
        letters = bits & letters_mask
        if letters:
            is_new = not moved[first]
            moved[first] = moved[first] or end
            while letters:
                if nodes[child] >> longest_shift & _LONGEST_MASK < _LONG:
                    bits ^= letters & ~(letters - 1)
                elif is_new:
                    kept[end] = nodes[child]
                    end += 1
                letters &= letters - 1
                child += 1
            kept[at] = bits ^ (first ^ moved[first]) << child_shift
        at += 1
    return copy


class Graph:
    """Which cells touch: those around cell c are `links[links[c] : links[c + 1]]`."""

    def __init__(self, neighbours: Iterable[Iterable[int]]) -> None:
        rows = [tuple(row) for row in neighbours]
        self.cells = len(rows)
        if self.cells > 3 * MOST_PLACES:
            raise ValueError("This graph has too many cells.")
        self.links = array("I", bytes(4 * (self.cells + 1 + sum(map(len, rows)))))
        self._link(rows)

    def _link(self, rows: list[tuple[int, ...]]) -> None:
        end = self.cells + 1
        for cell in range(self.cells):
            row = rows[cell]
            if len(row) > MOST_CELLS:
                raise ValueError(f"Cell {cell} has more than {MOST_CELLS} neighbours.")
            self.links[cell] = end
            for other in row:
                if not 0 <= other < self.cells:
                    raise ValueError(f"Cell {cell} has a neighbour {other}, which is no cell.")
                self.links[end] = other
                end += 1
        self.links[self.cells] = end


class Walk:
    """Finds the words on cells whose fragments stay where they are.

    A word is wanted if it has `shortest` to `longest` letters, is no rarer than `tier`, and has
    none of the `refused` flags.
    """

    def __init__(
        self, graph: Graph, trie: Trie, shortest: int, longest: int, tier: int, refused: int
    ) -> None:
        self.cells, self.links, self.nodes = graph.cells, graph.links, trie.nodes
        layout = trie.layout
        self.letters_mask, self.longest_shift = layout.letters_mask, layout.longest_shift
        self.child_shift, self.child_mask = layout.child_shift, layout.child_mask
        self.lettering = lettering_of(trie.alphabet.letters)
        self.respelling = self.lettering.respelling
        self.shortest, self.longest = min(max(shortest, 1), 31), min(longest, 30)
        self.tier, self.refused, self.is_tree = tier, refused, trie.is_tree
        self.looks_left = MOST_LOOKS
        if not COMPILED:
            self.codes, self.initials = _zeros(self.cells), _zeros(self.cells)
            self.letters, self.path, self.ahead = bytearray(33), _zeros(32), _zeros(32 * _ROW)
            self.recent = _zeros(1024)

    def words(self, fragments: Sequence[str]) -> set[str]:
        """Every wanted word, from any start."""
        for cell in range(self.cells):
            self._put(cell, self.lettering[fragments[cell]])
        self.spelled: set[str] = set()
        for cell in range(self.cells):
            self._enter(cell, 0, 0, 0)
        return self.spelled

    def _put(self, cell: int, code: int) -> None:
        self.codes[cell] = code
        self.initials[cell] = _initials(code)

    def _read(self, node: int, reading: int, length: int) -> int:
        """The node that a reading leads to, or 0 if no word that is long enough lies that way."""
        while reading:
            letter = 1 << (reading & 31) - 1
            bits = self.nodes[node]
            if not bits & letter:
                return 0
            node = (bits >> self.child_shift & self.child_mask) + _ones(bits & (letter - 1))
            self.letters[length] = _BEFORE_A + (reading & 31)
            length += 1
            reading >>= 5
        return node if self._longest_below(node) >= self.shortest else 0

    def _longest_below(self, node: int) -> int:
        return self.nodes[node] >> self.longest_shift & _LONGEST_MASK

    def _word(self, length: int) -> str:
        word = self.letters[:length].decode("ascii")
        return word.translate(self.respelling) if self.respelling else word

    def _wanted(self, node: int, length: int) -> bool:
        entry = self.nodes[node] >> _ENTRY_SHIFT
        tier = entry & _TIER_MASK
        fits = (self.shortest <= length) & (length <= self.longest)
        return fits & (tier > 0) & (tier <= self.tier) & (entry & self.refused == 0)

    def _next_letters(self, cell: int, node: int, length: int) -> int:
        """The letters that may follow a cell. Every step asks, so here the work is counted."""
        self.looks_left -= self.links[cell + 1] - self.links[cell]
        if self.looks_left < 0:
            raise Refusal("too_many_paths", "This board has too many paths to search.")
        return self.nodes[node] & self.letters_mask if length < self.longest else 0

    def _enter(self, cell: int, above: int, before: int, depth: int) -> None:
        """Go on from trie node `above`, after `before` letters on `depth` cells, through a cell."""
        code = self.codes[cell]
        length = before + _size(code)
        initials = self.initials[cell]
        self.initials[cell] = 0  # No word can come back to a cell that starts with nothing.
        self.path[depth] = cell
        while code:
            node = self._read(above, code & 0xFFFF, before)
            code >>= 16
            if not node:
                continue
            if self._wanted(node, length):
                self._found(node, length, depth + 1)
            letters = self._next_letters(cell, node, length)
            if not letters:
                continue
            # Sift first, without a branch: the processor can't guess which neighbours fit.
            first = last = depth * _ROW
            for link in range(self.links[cell], self.links[cell + 1]):
                other = self.links[link]
                self.ahead[last] = other
                last += letters & self.initials[other] != 0
            for at in range(first, last):
                self._enter(self.ahead[at], node, length, depth + 1)
        self.initials[cell] = initials

    def _found(self, node: int, length: int, depth: int) -> None:
        # A word often has several paths, and making its string again costs more than this look.
        if self.recent[node & 1023] != node or not self.is_tree:
            self.recent[node & 1023] = node
            self.spelled.add(self._word(length))


class TileWalk(Walk):
    """Finds the longest words that a worm can spell, choosing the tile step on the way.

    When the path first enters a place, that place may become the `wild` one, which the tile step
    fills. The walk does not yet choose its tile. It carries three sets, `a`, `b` and `c`: the
    tiles that could lie there turned by 0, 1 and 2 thirds. Each fragment read there narrows
    them, and so does crossing a tile, which must then stay where it is.

    In a swap, the path may instead cross a tile's place because that tile has left it. That
    settles half the swap: the tile lies on the wild place, turned by `back`, and the place that
    it left becomes the wild one. A worm's own tile is settled so before the walk begins.

    A cell's `initials` are the letters that it could start with, even on the wild place, and none
    while the path is on it. Every cell has six links, and links to itself for a side that is bare.

    Its inner loops call `Walk._read(self, …)` and the like by the class's name. Cython then calls
    them directly, and the C compiler can inline them.

    Call `set_up`, `aim` and `keep`, then any of the walks, and read `finds`. Those that try every
    tile step take `long_nodes`, a trie that need only have the words of `LONG` letters or more.
    """

    def set_up(self, board: Sequence[str], spare: Sequence[str]) -> None:
        """Fill the first cells with the `board`'s fragments. The `spare` ones can move."""
        if not COMPILED:
            self.homes, self.to_go = _zeros(self.cells), _zeros(self.cells)
            self.clockwise, self.anticlockwise = _zeros(256), _zeros(256)
            self.faces, self.first_reading = _zeros(len(spare)), _zeros(MOST_LETTERS)
            self.readings, self.next_reading, self.holders = _zeros(256), _zeros(256), _zeros(768)
            self.known_readings, self.tile_initials = 0, _zeros(len(spare))
        if len(spare) > 3 * MOST_TILES or len(board) > self.cells:
            raise ValueError(f"A search takes up to {MOST_TILES} tiles, on its graph's cells.")
        if len(self.links) != 7 * self.cells + 1:
            raise ValueError("A board's graph has six links for each cell.")
        for cell in range(len(board)):
            self._put(cell, self.lettering[board[cell]])
        self.filled, self.tiles = len(board) // 3, len(spare) // 3
        self.every_tile = self.any_initial = 0
        for face in range(len(spare)):
            self.faces[face] = self.codes[face] if spare is board else self.lettering[spare[face]]
        for face in range(len(spare)):
            self._index(face // 3, face % 3)
        self.wild, self.back, self.swapping = -1, 0, False
        self.a = self.b = self.c = 0

    def aim(self, worm: int, starts: list[int], played: Collection[str]) -> None:
        """`worm` is the cell of a worm that takes the starts with it when it rides, or -1."""
        if worm >= 3 * self.filled or (starts and not 0 <= min(starts) <= max(starts) < self.cells):
            raise ValueError("There is no such cell.")
        self.worm, self.starts, self.played = worm, starts, played

    def keep(self, count: int, by_last_cell: bool) -> None:
        """Keep the best `count` distinct words, or words and last cells."""
        if count < 1:
            raise ValueError(f"A search keeps at least one play, not {count}.")
        self.count, self.by_last_cell = count, by_last_cell
        self.finds: dict[object, Find] = {}
        self.long_enough = 0
        if not COMPILED:
            self.of_length = _zeros(32)

    def as_it_lies(self) -> None:
        for cell in self.starts:
            self._enter(cell, 0, 0, 0)

    def one_swap(self, first: int, second: int, first_turn: int, second_turn: int) -> None:
        if not (0 <= first < self.tiles and 0 <= second < self.tiles):
            raise ValueError("There is no such tile.")
        self._lay(first, second, first_turn)
        self._lay(second, first, second_turn)
        self.wild, self.back = second, second_turn
        self._only(first, first_turn)
        if self.worm >= 0 and self.worm // 3 in (first, second):
            place, turn = (second, first_turn) if self.worm // 3 == first else (first, second_turn)
            worm = 3 * place + (self.worm + turn) % 3
            self._enter(worm, 0, 0, 0)
            for link in range(self.links[worm], self.links[worm + 1]):
                if self.links[link] != worm:
                    self._enter(self.links[link], 0, 0, 0)
        else:
            self.as_it_lies()
        self._lay(first, first, 0)
        self._lay(second, second, 0)

    def one_add(self, place: int, turn: int) -> None:
        if not self.filled <= place < self.cells // 3:
            raise ValueError("There is no such place.")
        self._lay(0, place, turn)
        self.wild = place
        self._only(0, turn)
        self.as_it_lies()
        for cell in range(3 * place, 3 * place + 3):
            self._put(cell, 0)

    def every_add(self, long_nodes: memoryview) -> None:
        self.long_nodes = long_nodes
        self._start(self.every_tile)

    def every_swap(self, long_nodes: memoryview) -> None:
        self.long_nodes = long_nodes
        for cell in range(3 * self.tiles):
            self.homes[cell] = _tile_bit(cell // 3)
        self.swapping = True
        if self.worm < 0:
            self._start(self.every_tile)
        else:
            self._start(self.every_tile & ~_tile_bit(self.worm // 3))
            self._ride()

    def _start(self, tiles: int) -> None:
        for cell in self.starts:
            self._begin(cell, tiles)

    def _begin(self, cell: int, tiles: int) -> None:
        if self.shortest >= _LONG:
            self.nodes = self.long_nodes
        self._try(cell, 0, 0, 0, tiles, tiles, tiles)

    def _ride(self) -> None:
        """Send the worm's own tile everywhere, and start from where it lands."""
        home = self.worm // 3
        for place in range(self.tiles):
            for turn in range(3 if place != home else 0):
                other = self._settle(home, place, turn)
                worm = 3 * place + (self.worm + turn) % 3
                self._begin(worm, other)
                for link in range(self.links[worm], self.links[worm + 1]):
                    if self.links[link] != worm:
                        self._begin(self.links[link], other)
                self._unsettle(place, -1)

    def _open(self, place: int, initials: int) -> None:
        """Make a place wild that the path has not entered."""
        self.wild = place
        for cell in range(3 * place, 3 * place + 3):
            self.initials[cell] = initials

    def _close(self, wild: int) -> None:
        for cell in range(3 * self.wild, 3 * self.wild + 3):
            self.initials[cell] = _initials(self.codes[cell])
        self.wild = wild

    def _settle(self, tile: int, place: int, turn: int) -> int:
        """Fix half a swap. The tile's old place turns wild, for the one tile that is returned."""
        for k in range(3):
            cell = 3 * place + (k + turn) % 3
            self.homes[cell] = 0
            if self.initials[cell]:  # Or else the path is on it, and must not come back.
                self._put(cell, self.faces[3 * tile + k])
        self._open(tile, self.tile_initials[place])
        self.back = turn
        return _tile_bit(place)

    def _unsettle(self, place: int, wild: int) -> None:
        for cell in range(3 * place, 3 * place + 3):
            self.homes[cell] = _tile_bit(place)
            if self.initials[cell]:
                self._put(cell, self.faces[cell])
        self._close(wild)
        self.back = 0

    def _lay(self, tile: int, place: int, turn: int) -> None:
        for k in range(3):
            self._put(3 * place + (k + turn) % 3, self.faces[3 * tile + k])

    def _only(self, tile: int, turn: int) -> None:
        self.a = _tile_bit(tile) if turn == 0 else 0
        self.b = _tile_bit(tile) if turn == 1 else 0
        self.c = _tile_bit(tile) if turn == 2 else 0

    def _index(self, tile: int, k: int) -> None:
        """Note for each reading of a face which tiles have it, and what may lie next to it."""
        code = self.faces[3 * tile + k]
        self.every_tile |= _tile_bit(tile)
        self.tile_initials[tile] |= _initials(code)
        self.any_initial |= _initials(code)
        while code:
            number = self._number(code & 0xFFFF)
            self.holders[3 * number + k] |= _tile_bit(tile)
            self.clockwise[number] |= _initials(self.faces[3 * tile + (k + 1) % 3])
            self.anticlockwise[number] |= _initials(self.faces[3 * tile + (k + 2) % 3])
            code >>= 16

    def _number(self, reading: int) -> int:
        """Number the distinct readings from 1, in a linked list for each first letter."""
        initial = (reading & 31) - 1
        number = self.first_reading[initial]
        while number and self.readings[number] != reading:
            number = self.next_reading[number]
        if not number:
            number = self.known_readings = self.known_readings + 1
            self.readings[number] = reading
            self.next_reading[number] = self.first_reading[initial]
            self.first_reading[initial] = number
        return number

    def _try(self, cell: int, above: int, before: int, depth: int, a: int, b: int, c: int) -> None:
        """Go on through a cell, with every fragment that a tile step could leave there."""
        place = cell // 3
        if place == self.wild:
            self._fill(cell, above, before, depth, a, b, c)
        else:
            home = self.homes[cell]
            stays = (a | b | c) & ~home
            if stays and self.initials[cell] & self.nodes[above]:
                self._cross(cell, above, before, depth, a & ~home, b & ~home, c & ~home)
            if self.wild >= 0:
                if (a | b | c) & home and self.tile_initials[self.wild] & self.nodes[above]:
                    self._trade(cell, above, before, depth, a & home, b & home, c & home)
            elif stays and (a & home or place >= self.filled):
                self._open(place, self.any_initial)
                self._fill(cell, above, before, depth, stays, stays, stays)
                self._close(-1)

    def _cross(
        self, cell: int, above: int, before: int, depth: int, a: int, b: int, c: int
    ) -> None:
        """Read the fragment that lies on the cell."""
        code = self.codes[cell]
        length = before + _size(code)
        while code:
            node = Walk._read(self, above, code & 0xFFFF, before)
            if node:
                self._go_on(cell, node, length, depth, a, b, c)
            code >>= 16

    def _fill(self, cell: int, above: int, before: int, depth: int, a: int, b: int, c: int) -> None:
        """Read, on a cell of the wild place, each fragment that a tile could bring to it."""
        k = cell % 3
        right, left = cell - k + (k + 1) % 3, cell - k + (k + 2) % 3
        on_right, on_left = self.initials[right], self.initials[left]
        letters = self.nodes[above] & self.initials[cell]
        while letters:
            number = self.first_reading[_ones(~letters & (letters - 1))]
            letters &= letters - 1
            while number:
                in_a = a & self.holders[3 * number + k]
                in_b = b & self.holders[3 * number + (k + 2) % 3]
                in_c = c & self.holders[3 * number + (k + 1) % 3]
                if in_a | in_b | in_c:
                    reading = self.readings[number]
                    node = Walk._read(self, above, reading, before)
                    if node:
                        self.initials[right] = on_right & self.clockwise[number]
                        self.initials[left] = on_left & self.anticlockwise[number]
                        self._go_on(cell, node, before + _size(reading), depth, in_a, in_b, in_c)
                number = self.next_reading[number]
        self.initials[right], self.initials[left] = on_right, on_left

    def _trade(
        self, cell: int, above: int, before: int, depth: int, a: int, b: int, c: int
    ) -> None:
        """The cell's tile is the one that went to the wild place, whose tile has come here."""
        wild = self.wild
        x, y, z = self.initials[3 * wild], self.initials[3 * wild + 1], self.initials[3 * wild + 2]
        for turn in range(3):
            if a if turn == 0 else b if turn == 1 else c:
                other = self._settle(cell // 3, wild, turn)
                self._fill(cell, above, before, depth, other, other, other)
                self._unsettle(wild, wild)
        self.initials[3 * wild], self.initials[3 * wild + 1], self.initials[3 * wild + 2] = x, y, z

    def _go_on(self, cell: int, node: int, length: int, depth: int, a: int, b: int, c: int) -> None:
        self.path[depth] = cell
        # A word that needs no swap still needs two tiles that it can do without.
        if (
            length >= self.shortest
            and Walk._wanted(self, node, length)
            and (self.wild >= 0 or not self.swapping or a & (a - 1))
        ):
            self.a, self.b, self.c = a, b, c
            self._found(node, length, depth + 1)
        letters = Walk._next_letters(self, cell, node, length)
        if self.to_go[cell] and Walk._longest_below(self, node) < length + self.to_go[cell]:
            letters = 0
        initials, tiles = self.initials[cell], a | b | c
        self.initials[cell] = 0
        sides = self._sift(cell, letters, tiles) if letters else 0
        while sides:
            other = self.links[self.links[cell] + _ONES[~sides & (sides - 1)]]
            sides &= sides - 1
            if self.wild < 0 or other // 3 == self.wild or tiles & self.homes[other]:
                self._try(other, node, length, depth + 1, a, b, c)
            else:
                self._cross(other, node, length, depth + 1, a, b, c)
        self.initials[cell] = initials

    def _sift(self, cell: int, letters: int, tiles: int) -> int:
        """A bit for each side on which a word might go on, found without a branch for each."""
        if self.wild < 0:
            return 0b111111
        first, sides = self.links[cell], 0
        for side in range(6):
            other = self.links[first + side]
            sides |= ((letters & self.initials[other]) | (tiles & self.homes[other]) != 0) << side
        return sides

    def _found(self, node: int, length: int, depth: int) -> None:
        word = self._word(length)
        key = (word, self.path[depth - 1]) if self.by_last_cell else word
        if key not in self.finds and word not in self.played:
            self.finds[key] = self._find(word, depth)
            # With enough in hand, only longer words matter, and the trie says where none lie.
            self.of_length[length] += 1
            self.long_enough += 1
            while self.long_enough >= self.count:
                self.long_enough -= self.of_length[self.shortest]
                self.shortest += 1

    def _find(self, word: str, depth: int) -> Find:
        path = tuple([self.path[at] for at in range(depth)])
        return word, path, (self.wild, self.back, self.a, self.b, self.c)


class RaceWalk(TileWalk):
    """Finds the words whose last cells are worth most, and of those the longest.

    Call `value` before any of the walks.
    """

    def value(self, points: Sequence[int]) -> None:
        """What a word is worth by its last cell. One that is worth less than 1 is not wanted."""
        if not COMPILED:
            self.points, self.queue = _zeros(self.cells), _zeros(self.cells)
        for cell in range(self.cells):
            self.points[cell] = points[cell]
        self.ranks: dict[object, int] = {}
        self.rising: list[int] = []
        self.floor = 0
        self._demand(_rank(1, 0))

    def _demand(self, rank: int) -> None:
        """Want no word of a lower rank."""
        if rank // _RANKS != self.floor // _RANKS:
            self._measure_to(rank // _RANKS)
        self.floor = rank

    def _measure_to(self, points: int) -> None:
        """Count each cell's steps to the nearest that is worth this much. A step takes a letter."""
        end = 0
        for cell in range(self.cells):
            self.to_go[cell] = 0 if self.points[cell] >= points else _TOO_FAR
            self.queue[end] = cell
            end += self.points[cell] >= points
        at = 0
        while at < end:
            cell = self.queue[at]
            at += 1
            for link in range(self.links[cell], self.links[cell + 1]):
                other = self.links[link]
                if self.to_go[other] > self.to_go[cell] + 1:
                    self.to_go[other] = self.to_go[cell] + 1
                    self.queue[end] = other
                    end += 1

    def _found(self, node: int, length: int, depth: int) -> None:
        rank = _rank(self.points[self.path[depth - 1]], length)
        if rank >= self.floor:
            self._enlist(rank, length, depth)

    def _enlist(self, rank: int, length: int, depth: int) -> None:
        word = self._word(length)
        key = (word, self.path[depth - 1]) if self.by_last_cell else word
        if rank > self.ranks.get(key, 0) and word not in self.played:
            if key in self.ranks:
                self.rising.remove(self.ranks[key])
            self.finds[key], self.ranks[key] = self._find(word, depth), rank
            insort(self.rising, rank)
            if len(self.rising) >= self.count:
                self._demand(self.rising[len(self.rising) - self.count] + 1)


class PileWalk(TileWalk):
    """Finds the best score for each spare tile, all in one walk."""

    def scores(self, long_nodes: memoryview) -> list[int]:
        if not COMPILED:
            self.reaching = _zeros(32)  # For each length, the tiles that reach it.
        self.every_add(long_nodes)
        scores = [0] * self.tiles
        for length in range(1, 31):
            for tile in range(self.tiles):
                if self.reaching[length] & _tile_bit(tile):
                    scores[tile] = length
        return scores

    def _found(self, node: int, length: int, depth: int) -> None:
        tiles = (self.a | self.b | self.c) & ~self.reaching[length]
        if tiles and self._word(length) not in self.played:
            for shorter in range(length + 1):
                self.reaching[shorter] |= tiles
            while self.reaching[self.shortest] == self.every_tile:
                self.shortest += 1
