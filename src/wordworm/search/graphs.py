"""Words on any graph, such as a Boggle board."""

from collections.abc import Collection, Sequence

from wordworm.lexicon import Lexicon
from wordworm.rules import HouseRules
from wordworm.search.kernel import MOST_CELLS, Graph, Walk
from wordworm.search.vocabulary import Vocabulary

_EVERY_WORD = Vocabulary(hidden=True).limits(HouseRules())


def find_words(
    fragments: Sequence[str], neighbours: Sequence[Collection[int]], lexicon: Lexicon
) -> set[str]:
    """Every word of the lexicon on a graph of up to 256 cells, from any start.

    Cell i holds `fragments[i]`, one to three of the lexicon's letters in either case, and leads to
    the cells `neighbours[i]`. As in the game, IN also reads NI and ON also reads NO.

    >>> lexicon = Lexicon.from_words(["tin", "nit", "it"])
    >>> sorted(find_words(["T", "I", "N"], [[1], [0, 2], [1]], lexicon))
    ['IT', 'NIT', 'TIN']
    """
    if len(fragments) > MOST_CELLS:
        raise ValueError(f"A graph may have {MOST_CELLS} cells, not {len(fragments)}.")
    if len(neighbours) != len(fragments):
        raise ValueError(
            f"There are {len(fragments)} fragments but {len(neighbours)} lists of neighbours."
        )
    return Walk(Graph(neighbours), lexicon.trie, *_EVERY_WORD).words(fragments)
