"""One game between computers, through the same rules as any other."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from wordworm.lexicon import Lexicon
from wordworm.players.choosing import choose
from wordworm.rules import Event, Game, HouseRules, Player, Setup, Tile, deal, play
from wordworm.rules.events import Laid, Swapped

TURN_CAP = 2000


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
        """Those scored by words, so not a head start."""
        return sum(word.points for word in self.game.words if word.seat == seat)


def play_game(
    levels: Sequence[str],
    seed: int,
    number: int = 1,
    *,
    lexicon: Lexicon,
    tiles: Sequence[Tile],
    rules: HouseRules,
    turn_cap: int = TURN_CAP,
) -> PlayedGame:
    """Play game `number` of a seed, with the levels seated in this order."""
    random = Random(f"{seed} {number}")
    players = [Player(f"{level} {seat + 1}", level) for seat, level in enumerate(levels)]
    setup, shuffle = deal(players, rules, tiles, random)
    choices = random.getrandbits(64)
    game, turns = Game.start(setup), 0
    events: list[Event] = []
    while not game.finished and (turns < turn_cap or game.claim):
        seat = min(game.waiting_for)
        action = choose(game, seat, levels[seat], lexicon, choices)
        game, happened = play(game, seat, action, lexicon, shuffle)
        events += happened
        turns += sum(isinstance(event, Laid | Swapped) for event in happened)
    return PlayedGame(number, setup, tuple(events), game)
