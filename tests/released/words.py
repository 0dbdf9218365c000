"""The English lexicon as it was first released, which its seeded games were played with.

Only its difference from today's is stored. If a change to the words alters those games, renew it:

    git show 7aa4357:src/wordworm/lexicon/data/english.lexicon > build/released.lexicon
    python -m tests.released.words build/released.lexicon
"""

import json
import lzma
import sys
from pathlib import Path

from wordworm.lexicon import Entry, Flag, Lexicon
from wordworm.lexicon.packing import pack

DIFFERENCE = Path(__file__).with_name("words.json.xz")


def released_lexicon():
    difference = json.loads(lzma.decompress(DIFFERENCE.read_bytes()))
    entries = dict(Lexicon.builtin().entries())
    entries |= {word: Entry(tier, Flag(flags)) for word, (tier, flags) in difference["was"].items()}
    words = entries.keys() - difference["added"]
    return Lexicon.from_bytes(pack(words, entries.__getitem__))


def store_difference(released):
    then, now = dict(released.entries()), dict(Lexicon.builtin().entries())
    difference = {
        "added": [word for word in now if word not in then],
        "was": {word: entry for word, entry in then.items() if now.get(word) != entry},
    }
    DIFFERENCE.write_bytes(lzma.compress(json.dumps(difference).encode()))
    assert released_lexicon().digest == released.digest


if __name__ == "__main__":
    store_difference(Lexicon.open(sys.argv[1]))
