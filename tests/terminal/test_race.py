from wordworm import PRESETS, LiveGame
from wordworm.terminal import moves, racing
from wordworm.terminal.honeycomb import draw_board
from wordworm.terminal.labels import Labels
from wordworm.terminal.narration import question, tell


def started(seed):
    live = LiveGame(["Ada", "Bo"], PRESETS["race"].rules, seed=seed)
    for _ in range(2):
        labels = Labels(live.game.board)
        assert all(labels.of_cell(cell) in question(live.game) for cell in live.game.worm_places)
        live.play(live.actions()[0])
    return live


def test_the_board_has_the_line_and_arrows_all_round_within_80_columns():
    game = started(1).game
    lines = [
        line.plain for line in draw_board(game.position, game.phase, 80, (), game.rules.target)
    ]
    assert max(map(len, lines)) <= 80
    rows = {mark: [at for at, line in enumerate(lines) if mark in line] for mark in "|<>^v"}
    assert all(rows.values())
    assert max(rows["<"]) < min(rows["|"]) <= max(rows[">"])
    assert racing.standing(game).endswith("Bo leads by 1 step.")


def test_a_typed_word_goes_as_far_as_it_can_and_is_told_in_steps():
    for seed in range(8):
        live = started(seed)
        before, (best,) = live.game, live.search.best_swaps(live.position)
        tiles = map(Labels(before.board).of_place, (best.tile_step.first, best.tile_step.second))
        *_, stood = live.play(moves.read_swap(before, [*tiles, best.word]))
        assert tell(stood, before, live.game) == f"Ada gains {best.score} steps with {best.word}."
