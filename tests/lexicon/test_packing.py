import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.alphabets import CYRILLIC
from wordworm.lexicon import TIERS, BadLexicon, Entry, Flag, Lexicon, trie
from wordworm.lexicon.entries import NEVER_COUNTS
from wordworm.lexicon.packing import pack
from wordworm.rules import Alphabet

# Few letters, so that words share beginnings and ends; A and Z are the ends of each mask.
words = st.text("ABZ", min_size=1, max_size=30)
WIDEST = Alphabet(f"AB{CYRILLIC.letters[:28]}Z")
alphabets = st.sampled_from([None, Alphabet("ABZ"), WIDEST])
entries = st.builds(Entry, st.sampled_from(TIERS), st.integers(0, 31).map(Flag))
seeded = settings(derandomize=True, max_examples=100)


def packed(words, alphabet=None):
    return pack(words, lambda word: Entry(1), alphabet)


@seeded
@given(st.dictionaries(words, entries), words, alphabets)
def test_packing_keeps_every_entry_and_adds_none(source, other, alphabet):
    lexicon = Lexicon.from_bytes(pack(source, source.get, alphabet))
    assert list(lexicon.entries()) == sorted(source.items())
    assert all(lexicon.entry(word) == entry for word, entry in source.items())
    assert lexicon.entry(other) == source.get(other)
    assert len(lexicon) == sum(not entry.flags & NEVER_COUNTS for entry in source.values())


@seeded
@given(st.sets(words, min_size=1), alphabets)
def test_each_node_knows_the_longest_word_below_it(source, alphabet):
    packed_trie = trie.unseal(packed(source, alphabet))
    nodes, layout = packed_trie.nodes, packed_trie.layout
    stack = [(trie.ROOT, "")]
    while stack:
        node, prefix = stack.pop()
        longest = nodes[node] >> layout.longest_shift & trie.LONGEST_MASK
        assert longest == max(len(word) for word in source if word.startswith(prefix))
        letters = [letter for letter, bit in layout.letter_bits.items() if nodes[node] & bit]
        first = nodes[node] >> layout.child_shift & layout.child_mask
        stack += enumerate((prefix + letter for letter in letters), first)


def test_the_format_stays_as_released():
    source = {"A": Entry(1), "AB": Entry(7, Flag.NAME), "C": Entry(2, Flag.SLANG)}
    assert pack(source, source.get) == bytes.fromhex(
        "57574c58 01000000 02000000 2526e772"  # WWLX, version 1, two words count, checksum
        "05000008 01000000"  # the root: A or C follows, from node 1; the longest has 2 letters
        "02000008 03000001"  # A: B follows, at node 3; tier 1
        "00000004 00000042"  # C: tier 2, slang
        "00000008 0000000f"  # AB: tier 7, a name
    )


def test_the_second_format_carries_its_alphabet_and_shares_ends():
    data = packed(["ÑA", "NA"], Alphabet("ÑAN", {"Y": "N"}))
    assert data[:12] == bytes.fromhex("57574c58 02000000 02000000")
    assert data[16:64] == b"\x28" + bytes(7) + '{"folds": {"Y": "N"}, "letters": "ÑAN"}'.encode()
    assert data[64:] == bytes.fromhex(
        "15000000 02000000"  # the root: Ñ or N follows, from node 2; the longest has 2 letters
        "10000000 00000001"  # the A of both words: tier 1
        "12000000 01000000"  # Ñ: A follows, at node 1
        "12000000 01000000"  # N: the same
    )
    lexicon = Lexicon.from_bytes(data)
    assert lexicon.alphabet == Alphabet("ÑAN", {"Y": "N"})
    assert list(lexicon) == ["ÑA", "NA"]


@pytest.mark.parametrize(
    ("word", "cause"),
    [("DON'T", "letters A to Z"), ("CAFÉ", "letters A to Z"), ("A" * 31, "more than 30 letters")],
)
def test_a_word_that_tiles_cannot_spell_is_refused_by_name(word, cause):
    with pytest.raises(BadLexicon, match=cause) as refusal:
        Lexicon.from_words(["fine", word])
    assert word[:30] in str(refusal.value)


def test_a_list_may_fill_the_format_but_not_pass_it(monkeypatch):
    monkeypatch.setattr(trie, "ENTRY_SHIFT", 35)  # This leaves three bits to number the nodes.
    packed(["CAT", "DOGS"])
    with pytest.raises(BadLexicon, match=r"too many to pack.* 8 different ways.* limit is 7"):
        packed(["CATS", "DOGS"])
    packed(["CATS", "DOGS"], Alphabet("ACDGOST"))
    with pytest.raises(BadLexicon, match=r"too many to pack.* 7 letters.* limit is 8 nodes"):
        packed(["COAST", "DOGS"], Alphabet("ACDGOST"))


@pytest.mark.parametrize("alphabet", [None, WIDEST])
def test_cut_or_changed_nodes_are_refused(alphabet):
    data = packed(["ZAB", "BAZ"], alphabet)
    cut = [data[:length] for length in range(len(data))]
    changed = [data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :] for at in range(12, len(data))]
    for damaged in cut + changed:
        with pytest.raises(BadLexicon):
            Lexicon.from_bytes(damaged)


def test_other_files_and_later_formats_are_told_apart():
    with pytest.raises(BadLexicon, match="not a packed lexicon"):
        Lexicon.from_bytes(b"aardvark\nabacus\nabandon\n")
    with pytest.raises(BadLexicon, match="format 3"):
        Lexicon.from_bytes(b"WWLX\3" + packed(["TIN"])[5:])
    with pytest.raises(BadLexicon, match="alphabet is damaged"):
        Lexicon.from_bytes(b"WWLX\2" + packed(["TIN"])[5:])
