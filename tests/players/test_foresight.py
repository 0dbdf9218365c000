"""How the champion looks ahead: at draws, at the end, and where words may be replayed."""

from dataclasses import replace
from functools import partial
from random import Random

import pytest

from tests.players.games import game_at, moments, self_play
from wordworm.lexicon import Lexicon
from wordworm.players import choose
from wordworm.players.foresight import odds
from wordworm.players.foresight.lines import Forecast
from wordworm.players.foresight.run_in import chance_of_winning
from wordworm.players.foresight.variations import variations
from wordworm.rules import Phase, Tile, play
from wordworm.rules.actions import Draw
from wordworm.rules.events import Laid, Swapped
from wordworm.search import Search

BY_THE_LETTER = {"repeats": True, "start_anywhere": True}
WORMS = "worm red 0,0,0\nworm blue 0,0,1\n"
BLANKS = "tile 1,0 X X X\ntile 0,1 X X X\ntile 5,5 X X X\ntile 7,7 X X X\n"
CAT = "tile 0,0 T C A\n" + BLANKS + WORMS
CATS = CAT + "tile 9,9 S X X\n"
NIP, BLANK = Tile(*"NIP"), Tile(*"XXX")


def words(*spelled):
    return Lexicon.from_words(spelled)


def chosen(game, lexicon, level="champion"):
    return choose(game, 0, level, lexicon, 0)


def reply_to(turn, game, lexicon):
    game = replace(game, rules=replace(game.rules, validity="referee"))
    position = play(game, 0, turn, lexicon, ()).game.position
    return Search.in_game(game, lexicon).best_swaps(position)[0].word


def test_it_gambles_on_a_draw_when_a_swap_would_surely_lose():
    lexicon = words("cat", "act", "cats", "acts", "catnip")
    game = game_at(CATS, pile=[NIP, *[BLANK] * 7], scores=(244, 249))
    assert chosen(game, lexicon, "expert").word_step.word in ("CATS", "ACTS")
    assert chosen(game, lexicon) == Draw()
    assert chosen(replace(game, scores=(246, 249)), lexicon) != Draw()


def test_a_line_counts_every_tile_that_a_rival_could_draw():
    lexicon = words("cat", "act", "catnip")
    game = game_at(CAT, pile=[NIP, *[BLANK] * 3], scores=(0, 244))
    search = Search.in_game(game, lexicon)
    act = next(found for found in search.best_swaps(game.position, 2) if found.word == "ACT")
    forecast = Forecast(game, search)
    line = forecast.after_turn(forecast.begun(act, None), 1)
    assert line.goes_on == 0.75
    assert line.scores == {0: 3, 1: 247}


def test_it_passes_by_a_word_that_its_rival_would_lengthen():
    lexicon = words("cat", "cats", "catsupping")
    around = [f"tile {q},{r} X X X\n" for q in range(-2, 3) for r in range(-2, 3) if q or r]
    text = "tile 0,0 T C A\ntile 9,9 S S S\ntile 11,11 UP PIN G\n" + "".join(around) + WORMS
    game = game_at(text, **BY_THE_LETTER)
    assert chosen(game, lexicon, "expert").word_step.word == "CATS"
    assert reply_to(chosen(game, lexicon, "expert"), game, lexicon) == "CATSUPPING"
    assert reply_to(chosen(game, lexicon), game, lexicon) != "CATSUPPING"


def test_a_longer_word_is_worth_having_only_if_the_timing_suits():
    """At 20 a turn it is there first. One more each, and its rival gets there a turn sooner."""
    assert odds.after_round(60, 41, 20, 20) == 1
    assert odds.after_round(60, 41, 21, 21) == 0
    assert odds.after_round(61, 55, 20, 20) == 0
    assert odds.after_round(61, 55, 21, 21) == 1


def test_the_odds_allow_for_longer_words_that_may_turn_up():
    assert 0 < odds.after_round(31, 30, 10, 10) < odds.after_round(30, 30, 10, 10) <= 1


def test_in_the_run_in_the_same_lead_can_win_or_lose():
    paces = {0: 10, 1: 10}
    assert chance_of_winning(0, {0: 17, 1: 23}, paces, just_played=0) > 0.9
    assert chance_of_winning(0, {0: 12, 1: 18}, paces, just_played=0) < 0.15


def test_the_chances_of_all_the_seats_make_one():
    needs, paces = {0: 31, 2: 28, 3: 20}, {0: 10, 2: 9.5, 3: 6.5}
    chances = [chance_of_winning(seat, needs, paces, just_played=2) for seat in needs]
    assert min(chances) > 0.05
    assert sum(chances) == pytest.approx(1)


@pytest.mark.parametrize("rules", [{}, BY_THE_LETTER])
def test_a_variation_is_a_legal_turn_with_the_same_word_and_another_tile_step(rules):
    lexicon, varied = Lexicon.builtin(), set()
    for game, event in moments(self_play("casual", "casual", target=60, **rules)):
        if isinstance(event, Laid | Swapped):
            search = Search.in_game(game, lexicon)
            position, drawn = game.position, game.drawn
            best = partial(search.best_adds, tile=drawn) if drawn else search.best_swaps
            plays = best(position, count=40)
            for other in variations(game, plays[-1], None, Random(0)):
                assert other.tile_step != plays[-1].tile_step
                assert play(game, game.turn, other.turn, lexicon, ()).game.phase == Phase.CLAIM
                varied.add(type(event))
    assert varied == {Laid, Swapped}


def test_by_the_letter_it_leaves_the_drawing_to_its_rival_unless_that_would_lose():
    lexicon = words("cat", "catnip")
    game = game_at(CAT, pile=[NIP, *[BLANK] * 15], **BY_THE_LETTER)
    assert chosen(game, lexicon, "expert") == Draw()
    assert chosen(game, lexicon).word_step.word == "CAT"
    assert chosen(replace(game, scores=(244, 247)), lexicon) == Draw()


@pytest.mark.parametrize("layout", ["open", "hive"])
def test_by_the_letter_a_game_with_no_words_still_ends(layout):
    played = self_play(
        "champion", "champion", lexicon=words("qqqq"), layout=layout, **BY_THE_LETTER
    )
    assert played.game.result.ending == "stalemate"
