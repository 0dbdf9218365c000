"""Times searches for `release.py`, in whichever version of the package is on the path.

It is given the boards as one line of JSON, and then the name of a search on each line. It uses
only what the first release had.
"""

import json
import sys
import zlib
from collections.abc import Callable
from time import process_time
from typing import Any

from wordworm import Lexicon, Place, Search, Tile, actions, find_words, read_position
from wordworm.search import COMPILED


def searches(given: dict[str, Any], lexicon: Lexicon) -> dict[str, Callable[[], object]]:
    search, tiles = Search(lexicon), [Tile(*tile) for tile in given["tiles"]]
    small, full = ([read_position(text) for text in given[size]] for size in ("small", "full"))
    swaps = [actions.Swap(Place(*first), Place(*second)) for first, second in given["swaps"]]
    return {
        "words": lambda: [search.words(each) for each in full],
        "best_swaps, 12 tiles": lambda: [search.best_swaps(each) for each in small],
        "best_swaps, 52 tiles": lambda: [search.best_swaps(each) for each in full],
        "best_adds": lambda: [search.best_adds(each, tiles[0]) for each in small],
        "add_scores": lambda: [search.add_scores(each, tiles) for each in small],
        "swaps_among": lambda: [search.swaps_among(each, swaps) for each in full],
        "find_words": lambda: [find_words(each, given["grid"], lexicon) for each in given["faces"]],
    }


def main() -> None:
    if not COMPILED:
        sys.exit("The search kernel is not compiled.")
    named = searches(json.loads(input()), Lexicon.open(sys.argv[1]))
    print(json.dumps(list(named)), flush=True)
    for line in sys.stdin:
        work = named[line.strip()]
        work()  # The other version has just had the processor's caches.
        start = process_time()
        answers = work()
        seconds = process_time() - start
        text = json.dumps(answers, default=lambda x: sorted(x) if type(x) is set else repr(x))
        print(seconds, zlib.crc32(text.encode()), flush=True)


if __name__ == "__main__":
    main()
