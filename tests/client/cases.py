"""Questions for the browser's own geometry, each with Python's answer."""

from itertools import combinations, product
from random import Random
from string import ascii_uppercase
from unicodedata import normalize

from tests.search.boards import random_position
from wordworm import Lexicon
from wordworm.drawing import plane
from wordworm.languages import languages
from wordworm.notation import standard_tiles
from wordworm.rules import ROTATIONS, Alphabet, HouseRules, Position, readings
from wordworm.rules.actions import Lay, Swap
from wordworm.search import Search

POSITIONS = 500
BEST = 10
# Python tries every pair of tiles to list all the swaps that make a word, so on fewer large boards.
ALWAYS_LISTED = 12
ELSE_ONE_IN = 11
TYPED = ("œuvre", "Cæsar", "straße", "Łódź", "smørrebrød", "cafe\u0301", "n\u200b\u0303", "l'été 2")
# Latin with its accents and extensions, Greek, Cyrillic, punctuation, ligatures and wide forms.
BLOCKS = ((0x20, 0x500), (0x1E00, 0x1F00), (0x2000, 0x2065), (0xFB00, 0xFB07), (0xFF01, 0xFF5F))
WITH_FOLDS = Alphabet(f"{ascii_uppercase}ÅÄÖÆ", {"Ø": "Ö", "Ü": "Y", "Ĳ": "Y"})


def scenes():
    """Each size from 3 to 52 tiles ten times, with a rival worm, and a tile to draw if any."""
    for seed in range(POSITIONS):
        random, size = Random(seed), 3 + seed % 50
        alone = random_position(random, size, hive=size == 52 and seed % 100 > 50)
        position = Position(alone.board, (alone.worm, random.choice(alone.board.cells)))
        rules = HouseRules(start_anywhere=random.random() < 0.15)
        yield random, position, rules, random.choice(standard_tiles()) if size < 52 else None


def case(number, random, position, rules, drawn):
    board, search = position.board, Search(Lexicon.builtin(), rules)
    swap = Swap(*random.sample(list(board), 2), *random.choices(ROTATIONS, k=2))
    lay = Lay(random.choice(board.open_places), random.choice(ROTATIONS))
    cell = random.choice(board.cells)
    fragments = [*map(board.fragment, random.sample(board.cells, 4)), random.choice(["IN", "ON"])]
    swap_words = [play.word for play in search.best_swaps(position, BEST)]
    add_words = [play.word for play in search.best_adds(position, drawn, BEST)] if drawn else []
    listed = len(board) <= ALWAYS_LISTED or number % ELSE_ONE_IN == 0
    return {
        "layout": layout(position),
        "rules": rules,
        "drawn": drawn,
        "cell": {"at": cell, "around": cell.neighbours, "centre": plane.centre(cell)},
        "open_places": board.open_places,
        "rim": board.rim,
        "starts": position.starts(rules),
        "steps": [
            {"step": step, "after": layout(position.after_tile_step(step, drawn))}
            for step in ((swap, lay) if drawn else (swap,))
        ],
        "fragments": fragments,
        "spellings": ["".join(parts) for parts in product(*map(readings, fragments))],
        "swap_words": swap_words,
        "add_words": add_words,
        "swaps_making": swaps_making(swap_words, position, rules) if listed else {},
        "lays_making": lays_making(add_words, position, rules, drawn) if listed else {},
    }


def layout(position):
    return {"board": list(position.board.items()), "worms": position.worms}


def swaps_making(words, position, rules):
    search, making = _needing_a_step(words, position, rules)
    for pair in combinations(position.board, 2) if making else ():
        swaps = [Swap(*pair, *turns) for turns in product(ROTATIONS, repeat=2)]
        for word in {play.word for play in search.swaps_among(position, swaps)} & making.keys():
            making[word].append(pair)
    return making


def lays_making(words, position, rules, drawn):
    search, making = _needing_a_step(words, position, rules)
    for place in position.board.open_places if making else ():
        plays = search.adds_among(position, drawn, [Lay(place, turn) for turn in ROTATIONS])
        for word in {play.word for play in plays} & making.keys():
            making[word].append([place])
    return making


def _needing_a_step(words, position, rules):
    search = Search(Lexicon.from_words([*words, "a"]), rules)
    there = {spell.word for spell in search.words(position)}
    return search, {word: [] for word in words if word not in there}


def cases():
    return {"positions": [case(number, *scene) for number, scene in enumerate(scenes())]}


def foldings():
    """Every alphabet's fold of every character, whole and taken apart."""
    characters = [chr(point) for block in BLOCKS for point in range(*block)]
    # Node may know a newer Unicode, which has given these a capital.
    texts = {*TYPED, *characters, *(normalize("NFD", one) for one in characters)} - set("ƛɤ")
    alphabets = [*(language.alphabet for language in languages().values()), WITH_FOLDS]
    return [
        {
            "letters": alphabet.letters,
            "folds": dict(alphabet.folds),
            "typed": {text: alphabet.fold(text) for text in texts},
        }
        for alphabet in alphabets
    ]
