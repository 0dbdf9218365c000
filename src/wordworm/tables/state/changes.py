"""What happens to a table, beside the events of its game. Both go in the one log."""

from dataclasses import dataclass

from wordworm.rules import Event, HouseRules, Place, Shuffle, Tile
from wordworm.rules.events import Retargeted, TookBack
from wordworm.rules.variants import FIRST_VERSION
from wordworm.tables.codec import tagged
from wordworm.tables.state.requests import Help
from wordworm.tables.state.seats import Key, Options, Seat


@dataclass(frozen=True, slots=True)
class WordList:
    """A host's own lexicon, which the store keeps under its digest."""

    name: str
    digest: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Opened:
    rules: HouseRules
    options: Options
    seats: tuple[Seat, ...]
    host_hash: str
    tiles: tuple[Tile, ...]
    word_list: WordList | None = None
    host_profile: str | None = None
    own_tiles: bool = False
    """Whether the plan brought the tiles."""
    meet: str | None = None
    """The id of the meet that runs the table."""


@dataclass(frozen=True, slots=True)
class Seated:
    seats: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class OptionsSet:
    options: Options


@dataclass(frozen=True, slots=True)
class Dealt:
    board: tuple[tuple[Place, Tile], ...]
    shuffle: Shuffle
    rules_version: int = FIRST_VERSION


@dataclass(frozen=True, slots=True)
class Rematched:
    table: str


@dataclass(frozen=True, slots=True)
class Held:
    """A profile takes in seats, and perhaps the hosting, that only tokens held."""

    profile: str
    seat_ids: tuple[int, ...]
    host: bool


@dataclass(frozen=True, slots=True)
class Forgotten:
    """A profile is erased, and its seats get neutral names."""

    profile: str


@dataclass(frozen=True, slots=True)
class Muted:
    """The host silences a seat and erases what it has said, or lets it speak again."""

    seat_id: int
    muted: bool


@dataclass(frozen=True, slots=True)
class Removed:
    """The host puts a person out of the game. Any events that follow say how it went on."""

    seat: int


@dataclass(frozen=True, slots=True)
class Rekeyed:
    """A meet lets the same person in by another token."""

    old_id: int
    new_id: int
    token_hash: str


@dataclass(frozen=True, slots=True)
class Halted:
    """A meet's host pauses the whole game, or lets it go on."""

    halted: bool


@dataclass(frozen=True, slots=True)
class LastRoundCalled:
    """A meet's time is up, and the game ends with this round."""

    round: int


@dataclass(frozen=True, slots=True)
class SeatAsked:
    """Someone with no seat says that this one is theirs."""

    seat: int
    asker: Key
    not_before: float
    """When its holder will have been away for the grace period."""


@dataclass(frozen=True, slots=True)
class AskAnswered:
    ask: int
    agree: bool
    seat: int | None = None
    """None for the host's yes, which needs no other, and for any no."""


@dataclass(frozen=True, slots=True)
class SeatGiven:
    """The seat goes to its asker, under the id of the ask."""

    old_id: int
    new_id: int
    profile: str | None


@dataclass(frozen=True, slots=True)
class SeatRetaken:
    """A former holder has the seat again, under the id that it had for them."""

    seat_id: int
    evicted: tuple[int, ...]
    """The ids that it has had since."""


@dataclass(frozen=True, slots=True)
class ChangedHands:
    """A seat was given to someone who asked for it, or its former holder took it `back`."""

    seat: int
    back: bool


@dataclass(frozen=True, slots=True)
class Paused:
    seat: int
    paused: bool
    favour: bool = False
    """Nobody else was asked, so the pause ends when this seat's own clock is to run."""


@dataclass(frozen=True, slots=True)
class PutAside:
    """The game rests with no winner. Whatever a person next does at the table resumes it."""

    seat: int


@dataclass(frozen=True, slots=True)
class Resumed:
    seat: int


@dataclass(frozen=True, slots=True)
class TimedOut:
    """The table acts for a seat whose time ran out. The events that follow say how."""

    seat: int


Wish = TookBack | Retargeted | Paused | PutAside | Help
"""What may be proposed."""


@dataclass(frozen=True, slots=True)
class Proposed:
    """Something that waits for the other people to agree."""

    courtesy: Wish


@dataclass(frozen=True, slots=True)
class Responded:
    seat: int
    agree: bool


LostSeatChange = SeatAsked | AskAnswered | SeatGiven | SeatRetaken

SeatChange = Seated | Held | Forgotten | Muted | Removed | Rekeyed | LostSeatChange

Arrangement = Opened | OptionsSet | Dealt | Rematched | SeatChange
"""Never sent out, as these hold hashes and the shuffle: a fresh view goes instead."""

TableNews = PutAside | Resumed | TimedOut | Proposed | Responded | ChangedHands
Call = Halted | LastRoundCalled
ClockChange = Paused | Call
News = Event | ClockChange | TableNews
"""Public."""

Change = Arrangement | News

tagged(Change)


@dataclass(frozen=True, slots=True)
class Entry:
    """One accepted action: what the log stores, and what raises the version by one."""

    table: str
    version: int
    action_id: str
    at: float
    """On the `Clock`, which stands still while no server runs."""
    changes: tuple[Change, ...]
