import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordworm.lexicon import TIERS, BadLexicon, Entry, Flag, Lexicon, trie
from wordworm.lexicon.entries import NEVER_COUNTS
from wordworm.lexicon.packing import pack

# Few letters, so that words share beginnings; A and Z, as they are the ends of the mask.
words = st.text("ABZ", min_size=1, max_size=30)
entries = st.builds(Entry, st.sampled_from(TIERS), st.integers(0, 31).map(Flag))
seeded = settings(derandomize=True, max_examples=100)


def packed(words):
    return pack(words, lambda word: Entry(1))


@seeded
@given(st.dictionaries(words, entries), words)
def test_packing_keeps_every_entry_and_adds_none(source, other):
    lexicon = Lexicon.from_bytes(pack(source, source.get))
    assert list(lexicon.entries()) == sorted(source.items())
    assert all(lexicon.entry(word) == entry for word, entry in source.items())
    assert lexicon.entry(other) == source.get(other)
    assert len(lexicon) == sum(not entry.flags & NEVER_COUNTS for entry in source.values())


@seeded
@given(st.sets(words, min_size=1))
def test_each_node_knows_the_longest_word_below_it(source):
    nodes = Lexicon.from_bytes(packed(source)).nodes
    stack = [(trie.ROOT, "")]
    while stack:
        node, prefix = stack.pop()
        longest = nodes[2 * node] >> trie.LONGEST_SHIFT
        assert longest == max(len(word) for word in source if word.startswith(prefix))
        letters = [letter for letter, bit in trie.LETTER_BITS.items() if nodes[2 * node] & bit]
        first = nodes[2 * node + 1] & trie.FIRST_CHILD_MASK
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


@pytest.mark.parametrize(
    ("word", "cause"),
    [("DON'T", "letters A to Z"), ("CAFÉ", "letters A to Z"), ("A" * 31, "more than 30 letters")],
)
def test_a_word_that_tiles_cannot_spell_is_refused_by_name(word, cause):
    with pytest.raises(BadLexicon, match=cause) as refusal:
        Lexicon.from_words(["fine", word])
    assert word[:30] in str(refusal.value)


def test_a_list_may_fill_the_format_but_not_pass_it(monkeypatch):
    monkeypatch.setattr(trie, "MOST_NODES", 7)
    assert len(Lexicon.from_bytes(packed(["CAT", "DOG"]))) == 2
    with pytest.raises(BadLexicon, match=r"too many to pack.* 7 different ways.* limit is 6"):
        packed(["CAT", "DOGS"])


def test_cut_or_changed_nodes_are_refused():
    data = packed(["TIN", "NIT"])
    cut = [data[:length] for length in range(len(data))]
    changed = [data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :] for at in range(12, len(data))]
    for damaged in cut + changed:
        with pytest.raises(BadLexicon):
            Lexicon.from_bytes(damaged)


def test_other_files_and_later_formats_are_told_apart():
    with pytest.raises(BadLexicon, match="not a packed lexicon"):
        Lexicon.from_bytes(b"aardvark\nabacus\nabandon\n")
    with pytest.raises(BadLexicon, match="format 2"):
        Lexicon.from_bytes(b"WWLX\2" + packed(["TIN"])[5:])
