import pytest

from tests.lexicon.small_wordnet import write_wordnet
from wordworm.lexicon import definitions
from wordworm.lexicon.definitions import LONGEST_DEFINITION, Definitions, NoWordNet, dictionary_url


@pytest.fixture(scope="module")
def define(tmp_path_factory):
    return Definitions.find(write_wordnet(tmp_path_factory.mktemp("wordnet"))).define


@pytest.mark.parametrize(
    ("word", "meaning"),
    [
        ("GOOSE", "a large bird"),
        ("CELL", "a small room"),
        ("PARIS", "the capital of France"),
        ("ROSE", "a thorny flower"),
        ("BLORP", "a narrow gap"),
        ("ZYME", "a ferment"),
        ("SOON", "before long"),
    ],
)
def test_a_word_has_its_commonest_polite_sense(define, word, meaning):
    assert define(word) == meaning


@pytest.mark.parametrize(
    ("word", "meaning"),
    [
        ("GEESE", "goose: a large bird"),
        ("CELLS", "cell: a small room"),
        ("EYES", "eye: what one sees with"),
        ("HOPED", "hope: wish for"),
        ("HOPPED", "hop: jump lightly"),
        ("TALLEST", "tall: high"),
    ],
)
def test_an_inflection_finds_its_base_word(define, word, meaning):
    assert define(word) == meaning


@pytest.mark.parametrize("word", ["OR", "HE", "SNARG", "AAA", "ZZZ", "GOO", "", " ", "É", "A B"])
def test_no_definition_is_better_than_a_wrong_or_rude_one(define, word):
    assert define(word) is None


def test_a_long_definition_is_cut_between_words(define):
    assert len(define("SAGA")) <= LONGEST_DEFINITION
    assert define("SAGA").endswith((" and…", " on…"))


def test_wordnet_is_found_by_its_own_variable_or_not_at_all(tmp_path, monkeypatch):
    monkeypatch.setattr(definitions, "_USUAL_FOLDERS", ())
    monkeypatch.delenv("WNSEARCHDIR", raising=False)
    monkeypatch.setenv("WNHOME", str(tmp_path))
    assert Definitions.find() is None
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
    assert dictionary_url("CELLO").endswith("wiktionary.org/wiki/Special:Search?search=cello")
    assert dictionary_url("A&B/#").endswith("=a%26b%2F%23")
