"""A language's lexicon: how it judges its held-out sample, and the room that it takes."""

import mmap
import multiprocessing
import sys
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks.search.results import Result
from tools.lexicon.other.corrections import read_sections
from wordworm.languages import Language
from wordworm.lexicon import Lexicon, spellings
from wordworm.rules import HouseRules, Objection

LEAST_ACCEPTED = 0.99
MOST_MEGABYTES_IN_THE_WHEEL = 4.5
MOST_MEGABYTES_OF_MEMORY = 30


def sample_file(code: str) -> Path:
    return Path(__file__).parent / "samples" / f"{code}.txt"


def samples(language: Language) -> Iterator[Result]:
    lexicon, rules = Lexicon.builtin(language.code), HouseRules(language=language.code)
    kinds = ("plain", "inflected", "abbreviations", "offensive")
    sample = read_sections(sample_file(language.code), kinds)
    everyday, abbreviations = sample["plain"] + sample["inflected"], sample["abbreviations"]

    def is_abbreviation(word: str) -> bool:
        return lexicon.objection(word, rules) is Objection.ABBREVIATION

    def is_written_so(word: str) -> bool:
        return spellings.spelling_of(language.alphabet.fold(word), language.code) == word

    yield _share("Everyday words accepted", everyday, lexicon.__contains__, LEAST_ACCEPTED)
    yield _share("Everyday words offered", everyday, lexicon.shown)
    yield _share("Everyday words written so", everyday, is_written_so)
    yield _share("Abbreviations refused", abbreviations, lambda word: word not in lexicon)
    yield _share("Abbreviations refused as such", abbreviations, is_abbreviation)
    yield _share("Slurs never offered", sample["offensive"], lambda w: not lexicon.shown(w), 1)


def _share(
    what: str, sample: list[str], is_right: Callable[[str], bool], least: float | None = None
) -> Result:
    wrong = [word for word in sample if not is_right(word)]
    right = len(sample) - len(wrong)
    figures = f"{right} of {len(sample)}" + (f"; not {' '.join(wrong)}" if wrong else "")
    return Result(what, figures, None if least is None else right >= least * len(sample), wrong)


def sizes(language: Language) -> Iterator[Result]:
    count = len(Lexicon.builtin(language.code))
    yield Result("Words that count", f"{count:,}", None, count)

    paths = [language.lexicon_file, language.folder / spellings.FILE_NAME]
    contents = [path.read_bytes() for path in [*paths, *language.folder.glob("notices/*")]]
    on_disk = sum(map(len, contents)) / 1e6
    zipped = sum(len(zlib.compress(content)) for content in contents) / 1e6
    figures = f"{zipped:.2f} MB in the wheel, {on_disk:.1f} MB on disk"
    met = zipped < MOST_MEGABYTES_IN_THE_WHEEL
    yield Result("Lexicon, spellings and notices", figures, met, on_disk)

    if sys.platform == "linux":
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh_process:
            added = fresh_process.submit(_megabytes_added, language.code).result()
        met = added < MOST_MEGABYTES_OF_MEMORY
        yield Result("Memory added by its first use", f"{added:.1f} MB", met, None)


def _megabytes_added(code: str) -> float:
    def resident() -> float:
        return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE / 1e6

    before = resident()
    spellings.spelling_of(next(iter(Lexicon.builtin(code))), code)
    return resident() - before
