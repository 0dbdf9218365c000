"""The environment itself: who is asked, what a step does, and the rewards."""

from collections.abc import Sequence
from operator import index
from random import Random
from typing import Any, SupportsIndex

from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

from wordworm.environment.choices import CHOICES, Decision
from wordworm.environment.observations import Observation, observation_space, observe
from wordworm.lexicon import Lexicon
from wordworm.notation import write_position
from wordworm.players import LiveGame, Strategy, choose
from wordworm.players.equipment import equipment_for
from wordworm.players.levels import level_named
from wordworm.players.self_play import TURN_CAP
from wordworm.rules import PRESETS, Action, Ending, Game, HouseRules, Tile, play
from wordworm.rules.actions import Turn
from wordworm.rules.setup import MOST_PLAYERS

Seat = str | Strategy | None
"""A computer level, a strategy, or None for an agent."""

_RENDER_MODES = ["ansi", "human"]


class WordWormEnv(AECEnv):  # type: ignore[misc]
    """An agent acts several times in a row: each step is one of the `CHOICES` of a turn."""

    metadata = {  # noqa: RUF012  (PettingZoo declares it so)
        "name": "wordworm_v0",
        "render_modes": _RENDER_MODES,
        "is_parallelizable": False,
    }
    live: LiveGame
    """The game since the latest `reset`."""

    def __init__(
        self,
        players: int | Sequence[Seat] = 2,
        rules: HouseRules = PRESETS["quick"].rules,
        *,
        point_reward: float = 0.0,
        turn_cap: int = TURN_CAP,
        lexicon: Lexicon | None = None,
        tiles: Sequence[Tile] | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError(f"The render mode is 'ansi', 'human' or None, not {render_mode!r}.")
        if turn_cap < 1:
            raise ValueError("The turn cap must be at least 1.")
        self.render_mode = render_mode
        self._players = _seated(players)
        self._names = [f"player_{seat}" for seat in range(len(self._players))]
        self._rules, self._point_reward, self._turn_cap = rules, point_reward, turn_cap
        self._lexicon, self._tiles = equipment_for(rules, lexicon, tiles)
        self._random = Random()
        self.possible_agents = [
            name for name, player in zip(self._names, self._players, strict=True) if player is None
        ]
        self.observation_spaces = {agent: observation_space() for agent in self.possible_agents}
        self.action_spaces = {agent: spaces.Discrete(CHOICES) for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """With no seed, the next game of the latest seed is dealt."""
        if seed is not None:
            self._random.seed(index(seed))
        deal, self._computers_seed = self._random.getrandbits(64), self._random.getrandbits(64)
        self.live = LiveGame(
            self._names, self._rules, seed=deal, lexicon=self._lexicon, tiles=self._tiles
        )
        self.agents = self.possible_agents.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._skip_agent_selection = None
        self._play_on(self.live.game)

    def observe(self, agent: str) -> Observation:
        seat = self._names.index(agent)
        mid_decision = seat == self._decision.seat
        return observe(self._decision if mid_decision else self._decision_for(seat))

    def step(self, action: SupportsIndex | None) -> None:
        """A choice that the mask rules out raises ValueError, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{agent} is still playing, and must choose.")
        step, before = self._decision.choose(index(action)), self.live.game
        self._cumulative_rewards[agent] = 0.0
        self._clear_rewards()
        if step:
            self.live.play(step)
            self._play_on(before)
            if self.render_mode == "human":
                self.render()

    def choices_for(self, action: Action) -> list[int]:
        """The steps that make an action, such as `live.suggest()`, for learning by imitation."""
        if not isinstance(action, Turn):
            return [*self._decision.choices_for(action)]
        seat = self._decision.seat
        stepped = play(self.live.game, seat, action.tile_step, self._lexicon, shuffle=()).game
        word_step = Decision(stepped, seat, self._lexicon).choices_for(action.word_step)
        return [*self._decision.choices_for(action.tile_step), *word_step]

    def render(self) -> str | None:
        game = self.live.game
        text = f"{write_position(game.position)}# Scores: {', '.join(map(str, game.scores))}"
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _decision_for(self, seat: int) -> Decision:
        return Decision(self.live.game, seat, self._lexicon)

    def _play_on(self, before: Game) -> None:
        """Until an agent must choose. It never bluffs, so claims are answered by the lexicon."""
        while not self._is_over():
            game = self.live.game
            seat = min(game.waiting_for)
            player = self._players[seat] or ("beginner" if game.claim else None)
            if player is None:
                break
            if isinstance(player, str):
                self.live.play(choose(game, seat, player, self._lexicon, self._computers_seed))
            else:
                self.live.play(player(game, seat, self._lexicon, self._computers_seed))
        game, over = self.live.game, self._is_over()
        self.agent_selection = self.agents[0] if over else self._names[game.turn]
        self._decision = self._decision_for(self._names.index(self.agent_selection))
        self.terminations = dict.fromkeys(self.agents, game.finished)
        self.truncations = dict.fromkeys(self.agents, over and not game.finished)
        self.rewards = {
            agent: self._reward(self._names.index(agent), before) for agent in self.agents
        }
        self._accumulate_rewards()

    def _is_over(self) -> bool:
        game = self.live.game
        turns = (game.round - 1) * len(game.players) + game.turn
        return game.finished or turns >= self._turn_cap

    def _reward(self, seat: int, before: Game) -> float:
        game = self.live.game
        return _for_result(game, seat) + self._point_reward * (
            game.scores[seat] - before.scores[seat]
        )


def env(*args: Any, **options: Any) -> AECEnv:
    """A `WordWormEnv`, in the wrapper that reports a step before a reset."""
    return OrderEnforcingWrapper(WordWormEnv(*args, **options))


raw_env = WordWormEnv


def _seated(players: int | Sequence[Seat]) -> list[Seat]:
    if isinstance(players, str):
        raise TypeError(f"Give a list of seats, such as [None, {players!r}].")
    if not 1 <= (players if isinstance(players, int) else len(players)) <= MOST_PLAYERS:
        raise ValueError(f"A game has 1 to {MOST_PLAYERS} players.")
    seats: Sequence[Seat] = [None] * players if isinstance(players, int) else players
    if None not in seats:
        raise ValueError("At least one seat must be None, for an agent.")
    return [level_named(seat).name if isinstance(seat, str) else seat for seat in seats]


def _for_result(game: Game, seat: int) -> float:
    """A sole winner gets 1, and all the seats' rewards add up to 0. Alone, the target earns 1."""
    if game.result is None:
        return 0.0
    seats, winners = len(game.players), game.result.winners
    if seats == 1:
        return float(game.result.ending == Ending.TARGET)
    share = 1 / len(winners) if seat in winners else 0
    return (share * seats - 1) / (seats - 1)
