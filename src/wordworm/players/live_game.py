"""A game to play from Python, with no server and no store."""

from collections.abc import Sequence
from random import Random

from wordworm.lexicon import Lexicon
from wordworm.notation import write_record
from wordworm.players.choosing import choose
from wordworm.players.equipment import equipment_for
from wordworm.rules import (
    Action,
    Event,
    Game,
    HouseRules,
    Phase,
    Player,
    Position,
    Tile,
    deal,
    legal_actions,
    play,
)
from wordworm.search import Search

_STANDARD_RULES = HouseRules()


class LiveGame:
    """Deals a game, and keeps what an immutable `Game` lacks: its lexicon, pile order and events.

    Where a method takes a seat, the default is the first that the game is waiting for.
    """

    def __init__(
        self,
        names: Sequence[str] = ("Red", "Blue"),
        rules: HouseRules = _STANDARD_RULES,
        *,
        seed: int | None = None,
        lexicon: Lexicon | None = None,
        tiles: Sequence[Tile] | None = None,
    ) -> None:
        if isinstance(names, str):
            raise TypeError(f"Give a list of names, such as [{names!r}].")
        random = Random(seed)
        players = [Player(name) for name in names]
        self.lexicon, tiles = equipment_for(rules, lexicon, tiles)
        self.setup, self._shuffle = deal(players, rules, tiles, random)
        self._seed = random.getrandbits(64)
        self.game = Game.start(self.setup)
        """All that is public, as it stands. Each action replaces it, and changes no earlier one."""
        self.events: list[Event] = []

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def search(self) -> Search:
        """Under this game's lexicon and house rules."""
        return Search.in_game(self.game, self.lexicon)

    def actions(self, seat: int | None = None) -> list[Action]:
        """Every single step open to the seat. Any words come first, longest first."""
        game, seat = self.game, self._seat(seat)
        spelling = game.phase == Phase.WORD_STEP and seat == game.turn
        return [*(self.search.words(game.position) if spelling else ()), *legal_actions(game, seat)]

    def suggest(self, level: str = "expert", seat: int | None = None) -> Action:
        """What a computer of this level would do."""
        return choose(self.game, self._seat(seat), level, self.lexicon, self._seed)

    def play(self, action: Action, seat: int | None = None) -> tuple[Event, ...]:
        """Do an action, and give what happened. If it raises Refusal, nothing has."""
        self.game, events = play(self.game, self._seat(seat), action, self.lexicon, self._shuffle)
        self.events += events
        return events

    def record(self) -> str:
        """The game so far, as text that `wordworm replay` checks and the browser reviews."""
        lexicon_name = "built-in" if self.lexicon.builtin_for else "word list"
        return write_record(self.setup, self.events, lexicon_name)

    def __repr__(self) -> str:
        game = self.game
        scores = (
            f"{each.name} {score}" for each, score in zip(game.players, game.scores, strict=True)
        )
        return f"<LiveGame: {', '.join(scores)}; {game.phase}>"

    def _repr_svg_(self) -> str:
        return self.game._repr_svg_()

    def _seat(self, seat: int | None) -> int:
        return min(self.game.waiting_for, default=0) if seat is None else seat
