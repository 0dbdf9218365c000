"""One game between computers, through the same rules as any other."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from wordworm.lexicon import Lexicon
from wordworm.players.choosing import choose
from wordworm.players.equipment import equipment_for
from wordworm.players.levels import level_named
from wordworm.rules import Action, Event, Game, HouseRules, Player, Refusal, Setup, Tile, deal, play
from wordworm.rules.events import Laid, Swapped
from wordworm.rules.refusals import require
from wordworm.rules.variants import RACE

TURN_CAP = 2000

Strategy = Callable[[Game, int, Lexicon, int], Action]
"""A computer player of your own: `(game, seat, lexicon, seed)` gives that seat's next action."""

_LONGEST_NAME = 30


@dataclass(frozen=True, slots=True)
class PlayedGame:
    number: int
    setup: Setup
    events: tuple[Event, ...]
    game: Game
    """As it ended, or unfinished at the turn cap."""

    def turns(self, seat: int) -> int:
        return sum(
            isinstance(event, Laid | Swapped) and event.seat == seat for event in self.events
        )

    def points(self, seat: int) -> int:
        """Those scored by words, and in a race by crawls too. A head start is not among them."""
        if self.game.rules.variant == RACE:
            return self.game.scores[seat] - Game.start(self.setup).scores[seat]
        return sum(word.points for word in self.game.words if word.seat == seat)


def name_of(level: str | Strategy) -> str:
    if isinstance(level, str):
        return level_named(level).name
    return str(getattr(level, "__name__", type(level).__name__))[:_LONGEST_NAME]


def play_game(
    levels: Sequence[str | Strategy],
    seed: int,
    number: int = 1,
    *,
    lexicon: Lexicon | None = None,
    tiles: Sequence[Tile] | None = None,
    rules: HouseRules,
    turn_cap: int = TURN_CAP,
) -> PlayedGame:
    """Play game `number` of a seed, with the levels seated in this order."""
    lexicon, tiles = equipment_for(rules, lexicon, tiles)
    random = Random(f"{seed} {number}")
    players = [Player(f"{name} {seat}", name) for seat, name in enumerate(map(name_of, levels), 1)]
    setup, shuffle = deal(players, rules, tiles, random)
    choices = random.getrandbits(64)
    game, turns = Game.start(setup), 0
    events: list[Event] = []
    while not game.finished and (turns < turn_cap or game.claim):
        seat = min(game.waiting_for)
        level = levels[seat]
        if isinstance(level, str):
            action = choose(game, seat, level, lexicon, choices)
        else:
            action = level(game, seat, lexicon, choices)
        require(
            isinstance(action, Action),
            "bad_action",
            "{name} gave no action.",
            name=players[seat].name,
        )
        try:
            game, happened = play(game, seat, action, lexicon, shuffle)
        except Refusal as refusal:
            refusal.add_note(f"{players[seat].name} chose {action} in game {number}.")
            raise
        events += happened
        turns += sum(isinstance(event, Laid | Swapped) for event in happened)
    return PlayedGame(number, setup, tuple(events), game)
