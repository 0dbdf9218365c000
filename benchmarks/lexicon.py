"""What the English lexicon costs in bytes, time and memory, and how well it judges and defines.

python -m benchmarks.lexicon [WORD_LIST...]
"""

import argparse
import multiprocessing
import random
import string
import sys
import time
import zlib
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tools.lexicon.corrections import read_sections
from wordworm.lexicon import TIERS, Entry, Lexicon, spellings
from wordworm.lexicon.definitions import Definitions, glossary_file
from wordworm.lexicon.entries import NEVER_COUNTS
from wordworm.lexicon.glossary import Glossary
from wordworm.lexicon.lexicon import BUILTIN_PATH
from wordworm.rules import ENGLISH, HouseRules, Objection

SAMPLES = Path(__file__).with_name("lexicon_samples.txt")
VERDICTS = {
    "everyday": None,
    "names": None,
    "abbreviations": Objection.ABBREVIATION,
    "slang": Objection.SLANG,
}

LONGEST_USUAL = 10
MEGABYTE = 1e6
MOST_IN_WHEEL = 4 * MEGABYTE
LONGEST_OPENING = 0.1
MOST_MEMORY = 30 * MEGABYTE


class Cost(NamedTuple):
    seconds: float
    memory: int


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the built-in lexicon. Needs Linux.")
    parser.add_argument("--pack", type=int, metavar="N", help="also pack N random words")
    parser.add_argument("lists", type=Path, nargs="*", help="word lists to look for in the lexicon")
    options = parser.parse_args()

    lexicon = Lexicon.builtin()
    folder = BUILTIN_PATH.parent
    in_wheel = _in_wheel(BUILTIN_PATH, folder / spellings.FILE_NAME, *folder.glob("notices/*"))
    definitions_in_wheel = _in_wheel(glossary_file(ENGLISH))
    runs = [_in_fresh_process(_open) for _ in range(9)]
    seconds, memory = median(run.seconds for run in runs), max(run.memory for run in runs)
    print(f"{len(lexicon):,} words, SHA-256 {lexicon.digest[:12]}")
    print(f"on disk       {len(lexicon.data) / MEGABYTE:6.2f} MB")
    print(f"in the wheel  {in_wheel / MEGABYTE:6.2f} MB, with its spellings and notices")
    print(f"definitions   {definitions_in_wheel / MEGABYTE:6.2f} MB in the wheel")
    print(f"opens in      {seconds * 1000:6.2f} ms, the median of {len(runs)} fresh processes")
    print(f"adds          {memory / MEGABYTE:6.2f} MB of memory, with every page read")
    print(f"a look-up     {_look_up_seconds(lexicon) * 1e6:6.2f} µs")
    _report_definitions(lexicon)
    _report_verdicts(lexicon)
    for path in options.lists:
        _report_unknown(lexicon, path)
    if options.pack:
        packing = _in_fresh_process(_pack, options.pack)
        print(
            f"packing {options.pack:,} random words takes {packing.seconds:.1f} s "
            f"and {packing.memory / MEGABYTE:.0f} MB"
        )
    largest = max(in_wheel, definitions_in_wheel)
    if largest > MOST_IN_WHEEL or seconds > LONGEST_OPENING or memory > MOST_MEMORY:
        sys.exit("The lexicon or its definitions are over the budget of 4 MB, 0.1 s and 30 MB.")


def _in_wheel(*paths: Path) -> int:
    """A wheel is a zip, whose members are deflated at zlib's default level."""
    return sum(len(zlib.compress(path.read_bytes())) for path in paths)


def _report_definitions(lexicon: Lexicon) -> None:
    glosses = dict(Glossary(glossary_file(ENGLISH)))
    counting = {word: entry for word, entry in lexicon.entries() if not entry.flags & NEVER_COUNTS}
    offered = 0
    for tier in TIERS:
        offered += sum(entry == Entry(tier) for entry in counting.values())
        words = [word for word, entry in counting.items() if entry.tier <= tier]
        defined = [glosses[word] for word in words if word in glosses]
        print(
            f"to tier {tier}     {len(defined) / len(words):6.1%} of {len(words):,} are defined, "
            f"{sum(gloss.ours for gloss in defined):,} by us; {offered:,} are plain words"
        )
    sample, define = random.Random(0).sample(list(glosses), 300), Definitions().define
    start = time.process_time()
    if not all(map(define, sample)):
        sys.exit("The glossary lists a word that it can't find.")
    print(f"a definition  {(time.process_time() - start) / len(sample) * 1000:6.2f} ms")


def _report_unknown(lexicon: Lexicon, path: Path) -> None:
    """Of the words short enough to be played often."""
    words = [word for word in path.read_text("utf-8").split() if len(word) <= LONGEST_USUAL]
    verdicts = [lexicon.objection(word, HouseRules()) for word in words]
    print(
        f"{path.name}: of {len(words):,} words up to {LONGEST_USUAL} letters, "
        f"{verdicts.count(Objection.UNKNOWN) / len(words):.2%} are unknown and "
        f"{sum(map(bool, verdicts)) / len(words):.2%} refused for any reason"
    )


def _report_verdicts(lexicon: Lexicon) -> None:
    for kind, words in read_sections(SAMPLES).items():
        verdicts = {word: lexicon.objection(word, HouseRules()) for word in sorted(words)}
        wrong = [word for word, verdict in verdicts.items() if verdict != VERDICTS[kind]]
        refused = sum(map(bool, verdicts.values()))
        print(
            f"{kind:14}{1 - len(wrong) / len(words):6.1%} of {len(words)} judged rightly, "
            f"{refused / len(words):.1%} refused. Wrong: {' '.join(wrong) or 'none'}"
        )


def _in_fresh_process(measure: Callable[..., Cost], *arguments: int) -> Cost:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(measure, *arguments).result()


def _open() -> Cost:
    """Opening checks the whole file, so all of it is resident afterwards."""
    before, start = _memory("VmRSS"), time.perf_counter()
    Lexicon.builtin().entry("WORM")
    return Cost(time.perf_counter() - start, _memory("VmHWM") - before)


def _pack(count: int) -> Cost:
    """Random letters share few beginnings, so they are harder than any real list."""
    chance = random.Random(0)
    words = [
        "".join(chance.choices(string.ascii_uppercase, k=chance.randint(6, 14)))
        for _ in range(count)
    ]
    before, start = _memory("VmRSS"), time.process_time()
    Lexicon.from_words(words)
    return Cost(time.process_time() - start, _memory("VmHWM") - before)


def _look_up_seconds(lexicon: Lexicon) -> float:
    words = random.Random(0).sample(list(lexicon), 100_000)
    start = time.process_time()
    if not all(map(lexicon.entry, words)):
        sys.exit("The lexicon lists a word that it can't find.")
    return (time.process_time() - start) / len(words)


def _memory(measure: str) -> int:
    """This process's resident bytes: now (VmRSS) or at their peak (VmHWM)."""
    status = Path("/proc/self/status").read_text()
    return 1024 * int(status.partition(f"{measure}:")[2].split()[0])


if __name__ == "__main__":
    main()
