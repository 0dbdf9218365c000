"""Train a tiny policy by REINFORCE, with NumPy alone: python examples/learn.py

It has one preference for each choice of each question, and never looks at the letters.
"""

import numpy as np

from wordworm import PRESETS, simulate
from wordworm.environment import CHOICES, Question, as_strategy, env, parts

GAMES, RATE = 150, 0.05

random = np.random.default_rng(0)
preferences = np.zeros((len(Question), CHOICES))


def weigh(seen):
    question = parts(seen["observation"]).game[0]
    weights = np.exp(preferences[question]) * seen["action_mask"]
    return question, weights / weights.sum()


def learner(seen):
    return random.choice(CHOICES, p=weigh(seen)[1])


def points_a_turn():
    rules = PRESETS["quick"].rules
    return simulate([as_strategy(learner)], 40, rules=rules).players[0].points_per_turn


def train():
    table, usual = env(players=1, point_reward=1.0), 0.0
    for game in range(GAMES):
        table.reset(seed=game)
        live, slope = table.unwrapped.live, np.zeros_like(preferences)
        while not any(table.last(observe=False)[2:4]):
            question, chances = weigh(table.observe(table.agent_selection))
            choice, round_ = random.choice(CHOICES, p=chances), live.game.round
            slope[question] += np.eye(1, CHOICES, choice)[0] - chances
            table.step(choice)
            if live.game.round != round_:  # A turn's choices share what the turn scored.
                reward = table.last(observe=False)[1]
                preferences[:] += RATE * (reward - usual) * slope
                usual += 0.02 * (reward - usual)
                slope[:] = 0


if __name__ == "__main__":
    print(f"At random: {points_a_turn():.1f} points a turn")
    train()
    print(f"After {GAMES} games: {points_a_turn():.1f} points a turn")
