"""Where no compiler exists, the same kernel runs as plain Python."""

import subprocess
import sys
from pathlib import Path

GAME = """
from tests.alphabets import CYRILLIC
from tests.search.test_race import racing
from wordworm import Lexicon, find_words, search
from wordworm.lexicon import Entry
from wordworm.lexicon.packing import pack
from wordworm.notation import standard_tiles
from wordworm.players import play_game
from wordworm.rules import HouseRules

lexicon, levels = Lexicon.builtin(), ["casual", "expert", "expert"]
print(search.COMPILED)
print(sorted(find_words(["T", "IN", "E", "S"], [range(4)] * 4, lexicon)))
wide = Lexicon(pack(["ЯЮ", "ЮЯЖ"], lambda _: Entry(1), CYRILLIC))
print(ascii(sorted(find_words("ЖЮЯ", [range(3)] * 3, wide))))
race, position = racing(0, 13)
print(race.best_swaps(position, 5), race.best_swaps(position, 5, by_last_cell=True))
rules = HouseRules(target=30)
print(*play_game(levels, 1, lexicon=lexicon, tiles=standard_tiles(), rules=rules).events, sep="\\n")
"""

NO_EXTENSION = """
import sys
from importlib.machinery import FileFinder, SourceFileLoader

def source_only(path):
    if not path.endswith("search"):
        raise ImportError
    return FileFinder(path, (SourceFileLoader, [".py"]))

sys.path_hooks.insert(0, source_only)
sys.modules["cython"] = sys.modules["Cython"] = None
"""


def output_of(script):
    command, root = [sys.executable, "-c", script], Path(__file__).parents[2]
    return subprocess.check_output(command, text=True, cwd=root).splitlines()


def test_it_plays_the_same_game_without_the_extension_or_cython():
    compiled, *played = output_of(NO_EXTENSION + GAME)
    assert compiled == "False"
    assert played[-1].startswith("Ended")
    assert played == output_of(GAME)[1:], "if kernel.py has changed, rebuild it: pip install -e ."
