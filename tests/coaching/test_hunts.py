from dataclasses import replace

import pytest

from wordworm.coaching.hunts import HUNT_STEPS, hunt_for, hunt_hint, hunts_for, judge_hunt
from wordworm.coaching.practice import Attempt
from wordworm.lexicon import Flag, Lexicon
from wordworm.rules import Refusal, readings
from wordworm.rules.actions import Swap

# With rude words inside them, letters that no set has enough of, and the longest that may be.
WORDS = {
    "en": "OX CAT BECAUSE CLASS DEEP GRANDFATHER ASSASSIN PIZZAZZ QUEUE MISSISSIPPI "
    "GRANDPAJOE SCUNTHORPE ANTIDISESTABLISHMENTARIANISMOS",
    "es": "SOL NIÑO COMPUTADORA CALCULO ÑOÑO FERROCARRIL",
    "fr": "EAU ECOLE CONCOMBRE CALCUL DISPUTE AUJOURDHUI",
    "de": "UHR BÄR MARSCH GRÖSSE FRÜHSTÜCK SCHIFFFAHRT",
}
EVERY_WORD = [(word, code) for code, words in WORDS.items() for word in words.split()]


def traceable(board, lexicon):
    """Every entry that lies on the board, found without the search that made the hunt."""
    found, trie = {}, lexicon.trie

    def goes_on(text):
        node = trie.nodes[0]
        for letter in text:
            bit = trie.layout.letter_bits[letter]
            if not node & bit:
                return False
            first = node >> trie.layout.child_shift & trie.layout.child_mask
            node = trie.nodes[first + (node & (bit - 1)).bit_count()]
        return True

    def walk(text, path, cells):
        for cell in set(cells) - set(path):
            for longer in filter(goes_on, (text + x for x in readings(board.fragment(cell)))):
                if entry := lexicon.entry(longer):
                    found[longer] = entry
                walk(longer, (*path, cell), board.filled_around(cell))

    walk("", (), board.cells)
    return found


def answer_to(hunt):
    return Attempt(tile_step=hunt.swap, word=hunt.word, path=hunt.path)


@pytest.mark.parametrize(("word", "language"), EVERY_WORD)
def test_a_hunt_needs_its_swap_and_shows_nothing_rude(word, language):
    hunt, the_word = hunt_for(word, language), Lexicon.from_words([word], language)
    before, after = hunt.position.board, hunt.position.swapped(hunt.swap).board
    assert judge_hunt(hunt, answer_to(hunt), language).valid
    assert not traceable(before, the_word)
    assert word in traceable(after, the_word)
    for board in (before, after):
        entries = traceable(board, Lexicon.builtin(language))
        assert not [x for x in entries if entries[x].flags & (Flag.OFFENSIVE | Flag.HIDDEN)]


def test_a_list_gives_the_same_hunts_in_any_company_and_none_for_a_rude_word():
    hunts = hunts_for(["WORM", "SHIT", "I", "CAT"], "en")
    assert list(hunts) == ["WORM", "CAT"]
    assert hunts["CAT"] == hunt_for("CAT", "en")
    assert len(hunts["CAT"].board) == 4


def test_only_the_word_itself_by_the_rules_is_a_find():
    hunt = hunt_for("ECOLE", "fr")
    answer = answer_to(hunt)
    assert judge_hunt(hunt, replace(answer, word="école"), "fr").valid
    wrong = {
        "other_word": replace(answer, word="ECO", path=answer.path[:3]),
        "bad_place": replace(answer, tile_step=Swap(hunt.swap.first, hunt.swap.first)),
        "wrong_spelling": replace(answer, path=answer.path[:-1]),
    }
    assert [judge_hunt(hunt, attempt, "fr").reason for attempt in wrong.values()] == list(wrong)
    assert not judge_hunt(hunt, replace(answer, tile_step=None), "fr").valid


@pytest.mark.parametrize("word", ["OX", "BECAUSE", "CLASS"])
def test_each_hint_gives_more_and_the_last_still_leaves_a_letter(word):
    hunt = hunt_for(word, "en")
    first, second, third = (hunt_hint(hunt, step) for step in (1, 2, 3))
    assert (first.places, first.tile_step) == ((hunt.swap.first,), None)
    assert (second.places, second.tile_step) == ((hunt.swap.first, hunt.swap.second), None)
    assert hunt.swap.second in {cell.place for cell in hunt.path}
    board = hunt.position.swapped(third.tile_step).board
    assert "".join(map(board.fragment, third.path)) == third.begun
    assert word.startswith(third.begun)
    assert 0 < len(third.begun) < len(word)
    with pytest.raises(Refusal, match="from 1 to 3"):
        hunt_hint(hunt, HUNT_STEPS + 1)
