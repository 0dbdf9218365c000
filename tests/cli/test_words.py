import pytest

from tests.cli.command import POSITION, wordworm
from tests.rules.racing import Race
from wordworm.lexicon import Flag, Lexicon
from wordworm.notation import read_position, write_position
from wordworm.rules import Cell, HouseRules, Place
from wordworm.rules.actions import Swap
from wordworm.rules.fold.paths import check_claim

TWO_TILES = "tile 0,0 A T C\ntile 1,0 X S Y\nworm red 0,0,2\n"


@pytest.fixture
def few_words(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("a\nat\ncat\ncats\nys\n")
    return path


def check_entry(position, entry):
    check_claim(position, HouseRules(), entry["word"], [Cell(*cell) for cell in entry["path"]])
    assert entry["score"] == len(entry["word"])


def test_the_example_lists_all_21_words_of_the_rulebook():
    comments = POSITION.read_text().splitlines()[1:3]
    expected = set(" ".join(comments).replace("#", "").split())
    entries = wordworm("words", POSITION, "--json").json
    assert len(expected) == 21
    assert expected <= {entry["word"] for entry in entries}
    scores = [entry["score"] for entry in entries]
    assert scores == sorted(scores, reverse=True)
    assert len({(entry["word"], tuple(entry["path"][-1])) for entry in entries}) == len(entries)
    for entry in entries:
        check_entry(read_position(POSITION), entry)


def test_people_get_a_line_for_each_word(few_words):
    assert wordworm("words", "-", "--lexicon", few_words, stdin=TWO_TILES).out == (
        "3  CAT  0,0,2 0,0,0 0,0,1\n2  AT   0,0,0 0,0,1\n1  A    0,0,0\n"
    )
    assert wordworm("words", "-", stdin="worm red 0,0,0") == (
        0,
        "The worm can spell no word from here.\n",
        "",
    )


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ([], ["AT", "A"]),
        (["--repeats"], ["CAT", "AT", "A"]),
        (["--start-anywhere"], ["AT", "YS", "A"]),
        (["--shortest-word", 2], ["AT"]),
    ],
)
def test_used_up_words_and_house_rules_are_followed(few_words, options, words):
    text = f"{TWO_TILES}played cat"
    ran = wordworm("words", "-", "--json", "--lexicon", few_words, *options, stdin=text)
    assert [entry["word"] for entry in ran.json] == words


def test_a_word_that_is_never_offered_needs_all(tmp_path):
    word = next(
        word
        for word, entry in Lexicon.builtin().entries()
        if len(word) == 4 and entry.flags & Flag.HIDDEN
    )
    (tmp_path / "words.txt").write_text(word)
    text = "tile 0,0 {1} {2}{3} {0}\ntile 1,0 X X X\nworm red 0,0,2".format(*word)
    options = ["-", "--json", "--lexicon", tmp_path / "words.txt"]
    assert wordworm("words", *options, stdin=text).json == []
    assert wordworm("words", *options, "--all", stdin=text).json[0]["word"] == word
    assert wordworm("best", *options, stdin=text).json["word"] is None
    assert wordworm("best", *options, "--all", stdin=text).json["word"] == word


def test_best_gives_a_legal_word_and_the_position_after_its_swap():
    answer = wordworm("best", POSITION, "--json").json
    first, second, *rotations = answer["swap"].values()
    swapped = read_position(POSITION).swapped(Swap(Place(*first), Place(*second), *rotations))
    assert read_position(answer["position"]) == swapped
    check_entry(swapped, answer)
    assert wordworm("words", "-", "--json", stdin=answer["position"]).json[0]["score"] == len(
        answer["word"]
    )


def test_best_tells_people_what_to_move(few_words):
    lines = wordworm("best", "-", "--lexicon", few_words, stdin=TWO_TILES).out.splitlines()
    assert lines[0] == "CATS scores 4 points."
    assert any(line.startswith("Move A T C from 0,0 to 1,0, to lie as ") for line in lines[1:3])


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("worm red 0,0,0\n", "There are no two tiles to swap.\n"),
        ("tile 0,0 C A T\nworm red 0,0,0\n", "There are no two tiles to swap.\n"),
        ("tile 0,0 X X X\ntile 1,0 X X X\nworm red 0,0,0\n", "No swap gives the worm a word.\n"),
    ],
    ids=["no tile", "one tile", "no word"],
)
def test_best_with_no_play_is_an_answer_and_not_an_error(few_words, text, sentence):
    read = f"wordworm: {few_words}: Read 5 words: A, AT, CAT, CATS, YS.\n"
    assert wordworm("best", "-", "--lexicon", few_words, stdin=text) == (0, sentence, read)
    answer = wordworm("best", "-", "--json", "--lexicon", few_words, stdin=text).json
    assert answer == {"word": None, "score": 0, "path": [], "position": text, "swap": None}


def test_in_a_race_a_position_on_the_hive_is_scored_in_steps(tmp_path):
    (tmp_path / "words.txt").write_text("aaa\n")
    options = ("--variant", "race", "--lexicon", tmp_path / "words.txt", "--json")
    position = write_position(Race().game.position)
    entries = wordworm("words", "-", *options, stdin=position).json
    assert (entries[0]["score"], entries[-1]["score"]) == (3, -3)
    assert wordworm("best", "-", *options, stdin=position).json["score"] == 3
    assert "hive track" in wordworm("best", POSITION, "--variant", "race").err
