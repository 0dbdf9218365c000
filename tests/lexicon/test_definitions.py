"""The definitions that are shipped, a host's own WordNet, and links to Wiktionary."""

import re
from urllib.parse import unquote

import pytest

from tests.lexicon.small_wordnet import write_wordnet
from wordworm.languages import languages
from wordworm.lexicon import Flag, Lexicon
from wordworm.lexicon.definitions import Definitions, NoWordNet, dictionary_url, glossary_file
from wordworm.lexicon.glossary import Gloss, Glossary, pack_glossary

define = Definitions().define


@pytest.fixture(scope="module")
def entries():
    return dict(Lexicon.builtin().entries())


@pytest.fixture(scope="module")
def shipped():
    return {word: gloss.text for word, gloss in Glossary(glossary_file("en"))}


def test_95_in_100_familiar_words_have_a_definition(entries, shipped):
    familiar = [word for word, entry in entries.items() if entry.tier <= 4]
    assert sum(word in shipped for word in familiar) >= 0.95 * len(familiar) > 44_000
    assert [define(word) for word in familiar[::500]] == list(map(shipped.get, familiar[::500]))


def test_every_word_that_a_child_is_offered_has_one(entries, shipped):
    childs = [word for word, entry in entries.items() if entry.tier == 1 and not entry.flags]
    assert [word for word in childs if word not in shipped] == []


@pytest.mark.parametrize(
    ("word", "start"),
    [
        ("WORM", "any of numerous relatively small elongated soft-bodied animals"),
        ("GEESE", "goose: web-footed"),
        ("TAPES", "tape: "),
        ("STARING", "stare: "),
        ("LUNCHBOXES", "lunchbox: "),
        ("AIRBAGS", "air bag: "),
        ("PARIS", "the capital and largest city of France"),
        ("ARE", "be: "),
        ("WAS", "be: "),
        ("HAS", "have: "),
        ("DOES", "do: "),
        ("IN", "inside"),
        ("HE", "the man"),
        ("AS", "in the way that"),
        ("US", "the speaker and others"),
        ("IT", "the thing"),
        ("WHO", "what person"),
        ("OR", "used between choices"),
    ],
)
def test_a_word_has_its_everyday_sense_and_an_inflection_its_bases(word, start):
    assert define(word).startswith(start)


def test_nothing_offensive_is_defined_or_said_in_a_definition(entries, shipped):
    offensive = {word for word, entry in entries.items() if Flag.OFFENSIVE in entry.flags}
    said = set(re.findall("[A-Z]+", " ".join(shipped.values()).upper()))
    assert offensive & (shipped.keys() | said) == set()


@pytest.mark.parametrize(
    ("word", "polite"),
    [("ASS", "horse"), ("BITCH", "dog"), ("CHINK", "narrow opening"), ("PRICK", "point")],
)
def test_a_word_with_a_rude_sense_is_given_its_other(word, polite):
    assert polite in define(word)


@pytest.mark.parametrize("word", ["XQZT", "DOIT", "WOR", "", " ", "É", "A B", "../A", "A\t"])
def test_no_definition_is_better_than_a_wrong_one(word):
    assert define(word) is None


def test_a_language_with_no_definitions_gets_none_of_englishs():
    for code in list(languages())[1:]:
        assert define("TABLE", code) is None


def test_a_glossary_gives_back_what_was_packed(tmp_path):
    glosses = {"A": Gloss("one", True), "AN": Gloss("one"), "ANT": Gloss("a"), "ÑU": Gloss("é")}
    (tmp_path / "packed.zip").write_bytes(pack_glossary(glosses))
    glossary = Glossary(tmp_path / "packed.zip")
    assert dict(glossary) == {word: glossary.gloss(word) for word in glosses} == glosses
    assert glossary.gloss("ANTS") is None


def test_a_hosts_wordnet_comes_first_except_where_it_would_mislead(tmp_path):
    own = Definitions.find(write_wordnet(tmp_path)).define
    assert own("GEESE") == "goose: a large bird"
    for word in ("WORM", "HE", "ASS"):  # It lacks the first, and is wrong about the others.
        assert own(word) == define(word) is not None


def test_wordnet_is_found_by_its_own_variable(tmp_path, monkeypatch):
    monkeypatch.delenv("WNSEARCHDIR", raising=False)
    monkeypatch.setenv("WNHOME", str(tmp_path))
    assert Definitions.find().define("SOON") == define("SOON") != "before long"
    write_wordnet(tmp_path / "dict")
    assert Definitions.find().define("SOON") == "before long"


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"\n", b"\r\n")]
)
def test_a_damaged_database_is_refused_at_once(tmp_path, damage):
    nouns = write_wordnet(tmp_path) / "data.noun"
    nouns.write_bytes(damage(nouns.read_bytes()))
    with pytest.raises(NoWordNet, match="damaged"):
        Definitions.find(tmp_path)


def test_a_folder_that_was_named_must_have_a_database(tmp_path):
    with pytest.raises(NoWordNet, match="missing holds no WordNet"):
        Definitions.find(tmp_path / "missing")


def test_a_link_holds_the_word_and_nothing_else():
    assert dictionary_url("CELLO") == "https://en.wiktionary.org/wiki/Special:Search?search=cello"
    assert dictionary_url("A&B/#").lower().endswith("=a%26b%2f%23")


@pytest.mark.parametrize("title", ["Paris", "London", "McCoy", "Kyiv", "NASA", "mph", "turkey"])
def test_a_link_has_the_words_capitals(title):
    assert unquote(dictionary_url(title.upper())).endswith(f"={title}")
