import doctest

import pytest

from tests.alphabets import CYRILLIC
from wordworm import Lexicon, find_words
from wordworm.lexicon import Entry
from wordworm.lexicon.packing import pack
from wordworm.rules import Refusal
from wordworm.search import graphs, kernel

LEXICON = Lexicon.from_words(["tin", "nit", "it", "quit", "tit"])


def test_the_docstrings_example():
    assert doctest.testmod(graphs) == (0, 2)


def test_fragments_may_be_lower_case_and_neighbours_any_collections():
    assert find_words(["qu", "i", "T"], [{1}, (2,), range(0)], LEXICON) == {"QUIT", "IT"}
    assert find_words("tin", [[1], [2], []], LEXICON) == {"TIN"}


def test_nothing_gives_nothing():
    assert find_words([], [], LEXICON) == set()
    assert find_words(["I", "T"], [[1], [0]], Lexicon.from_words([])) == set()


def test_a_cell_may_touch_all_the_others():
    fragments = ["I", *["X"] * 253, "N", "T"]
    assert find_words(fragments, [range(256)] * 256, LEXICON) == {"TIN", "NIT", "IT"}


@pytest.mark.parametrize(
    ("fragments", "neighbours", "cause"),
    [
        (["A"] * 257, [[]] * 257, "256 cells, not 257"),
        (["A", "B"], [[1]], "2 fragments but 1 lists"),
        (["A"], [[1]], "neighbour 1, which is no cell"),
        (["A"], [[-1]], "neighbour -1, which is no cell"),
        (["A"], [[0] * 257], "more than 256 neighbours"),
        *(([bad], [[]], "one to three letters") for bad in ("", "ABCD", "A1", "É", "ß", None)),
    ],
)
def test_a_bad_graph_is_refused_with_its_cause(fragments, neighbours, cause):
    with pytest.raises(ValueError, match=cause):
        find_words(fragments, neighbours, LEXICON)


def test_words_that_share_their_last_node_are_all_found():
    lexicon = Lexicon(pack(["ДА", "ЯА"], lambda _: Entry(1), CYRILLIC))
    assert find_words(["д", "я", "а"], [[2], [2], []], lexicon) == {"ДА", "ЯА"}  # noqa: RUF001
    with pytest.raises(ValueError, match=f"{CYRILLIC.letters}, not 'A'"):
        find_words(["A"], [[]], lexicon)


def test_endless_paths_are_refused(monkeypatch):
    monkeypatch.setattr(kernel, "MOST_LOOKS", 100_000)
    with pytest.raises(Refusal, match="too many paths"):
        find_words(["A"] * 30, [range(30)] * 30, Lexicon.from_words(["A" * 29 + "B"]))
