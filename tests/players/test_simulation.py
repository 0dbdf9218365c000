import pytest

from wordworm.lexicon import Lexicon
from wordworm.notation import standard_tiles
from wordworm.players import Rate, simulate
from wordworm.rules import HouseRules, Refusal

SHORT = HouseRules(target=20)


def run(levels, games, seed=1, **options):
    played = []
    options = {"lexicon": Lexicon.builtin(), "rules": SHORT, "workers": 1, **options}
    summary = simulate(
        levels, games, seed, tiles=standard_tiles(), on_game=played.append, **options
    )
    return summary, played


def test_seats_rotate_and_wins_follow_the_player():
    summary, played = run(["beginner", "expert", "casual"], 6)
    assert [game.number for game in played] == [1, 2, 3, 4, 5, 6]
    assert [game.setup.players[0].computer for game in played] == [
        "beginner",
        "expert",
        "casual",
    ] * 2
    assert [(each.level, each.wins) for each in summary.players] == [
        ("beginner", 0),
        ("expert", 6),
        ("casual", 0),
    ]
    assert summary.first_seat == Rate.of(2, 6)
    assert len({game.setup.board for game in played}) == 6


def test_points_a_turn_leave_out_a_head_start():
    summary, (played,) = run(["casual"], 1, rules=HouseRules(target=30, head_start=(10,)))
    assert summary.players[0].points_per_turn == (played.game.scores[0] - 10) / played.turns(0)


def test_a_seed_gives_the_same_games_on_any_number_of_cores():
    lexicon = Lexicon.from_words(
        ["a", "i", "at", "in", "it", "on", "to", "tea", "ten", "set", "rest"]
    )
    alone = run(["casual", "champion"], 14, lexicon=lexicon)
    assert run(["casual", "champion"], 14, lexicon=lexicon, workers=3) == alone
    assert run(["casual", "champion"], 14, seed=2, lexicon=lexicon)[1] != alone[1]


def test_a_game_at_the_turn_cap_is_unfinished_and_won_by_nobody():
    summary, played = run(["expert", "beginner"], 2, rules=HouseRules(), turn_cap=5)
    assert (summary.games, summary.unfinished) == (2, 2)
    assert [each.wins for each in summary.players] == [0, 0]
    assert summary.first_seat == Rate(0, 0, 1)
    assert [(game.turns(0), game.turns(1), len(game.game.words)) for game in played] == [
        (3, 2, 5)
    ] * 2


def test_a_shared_win_is_split():
    summary, _ = run(["casual", "casual"], 2, lexicon=Lexicon.from_words([]))
    assert [(each.wins, each.ties, each.win_rate.value) for each in summary.players] == [
        (0, 2, 0.5)
    ] * 2


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(5, 10, 0.2366, 0.7634), (0, 20, 0, 0.1611), (20, 20, 0.8389, 1), (81, 263, 0.2553, 0.3662)],
)
def test_wilson_intervals(wins, games, low, high):
    rate = Rate.of(wins, games)
    assert (rate.low, rate.high) == pytest.approx((low, high), abs=1e-4)


@pytest.mark.parametrize(
    ("levels", "games", "options", "cause"),
    [
        (["casual", "wizard"], 1, {}, "no level 'wizard'"),
        ([], 1, {}, "1 to 6 players"),
        (["casual"] * 7, 1, {}, "1 to 6 players"),
        (["casual"], 0, {}, "at least one game"),
        (["casual"], 1, {"turn_cap": 0}, "turn cap"),
        (["casual"], 1, {"workers": 0}, "at least one worker"),
        (["casual"], 2, {"workers": 2, "rules": HouseRules(head_start=(1, 1))}, "head starts"),
    ],
)
def test_a_bad_simulation_is_refused(levels, games, options, cause):
    with pytest.raises(Refusal, match=cause):
        run(levels, games, **options)
