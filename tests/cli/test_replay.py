from tests.cli.command import RECORD, wordworm
from tests.notation.saving import PINNED

TEXT = RECORD.read_text()


def test_json_has_the_result_and_the_words_that_stand():
    answer = wordworm("replay", RECORD, "--json").json
    assert (answer["finished"], answer["scores"]) == (True, [10, 0])
    assert (answer["words"], answer["winners"]) == (["CELLO", "CLEAR"], [0])


def test_people_get_the_story_of_the_game():
    lines = wordworm("replay", RECORD).out.splitlines()
    assert lines[2:8] == [
        "Round  Seat  Score  Play",
        "    1     1      5  CELLO +5",
        "    1     2      0  ASR fell",
        "    2     1      5  crawled",
        "    2     2      0  crawled",
        "    3     1     10  CLEAR +5",
    ]
    assert lines[-1] == "The target was reached. Ada wins."


def test_an_unfinished_game_is_fine():
    text = TEXT[: TEXT.index("2 drew")]
    assert wordworm("replay", "-", stdin=text).out.endswith("The game is not finished.\n")
    answer = wordworm("replay", "-", "--json", stdin=text).json
    assert (answer["finished"], answer["scores"], answer["words"]) == (False, [5, 0], ["CELLO"])


def test_a_changed_score_is_caught_on_its_line():
    ran = wordworm("replay", "-", stdin=TEXT.replace("5 for CELLO", "9 for CELLO"))
    number = TEXT.splitlines().index("1 scored 5 for CELLO") + 1
    cause = "By the rules, the next line is '1 scored 5 for CELLO'."
    assert ran == (2, "", f"wordworm: standard input, line {number}: {cause}\n")


def test_every_kind_of_game_is_shown_with_its_names_as_they_are():
    shown = "".join(wordworm("replay", path).out for path in PINNED.iterdir())
    for text in ("<b>back\\slash, #1</b>", "שרה", "🐛", ", on appeal", "took back", "resigned"):
        assert text in shown


def test_a_record_cannot_command_the_terminal():
    ran = wordworm("replay", "-", stdin=TEXT.replace("built-in", "\\u001b[2J[red]"))
    assert "Lexicon: \\u001b[2J[red]." in ran.out
