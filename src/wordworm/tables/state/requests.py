"""What people can ask of a table, beside the actions of its game."""

from dataclasses import dataclass

from wordworm.rules import Action
from wordworm.tables.codec import tagged


@dataclass(frozen=True, slots=True)
class AddSeat:
    """The host adds an open seat, before the start."""


@dataclass(frozen=True, slots=True)
class SetSeat:
    """The host gives the seat with this id to a computer level or, with null, opens it."""

    seat_id: int
    computer: str | None = None


@dataclass(frozen=True, slots=True)
class ShuffleSeats:
    """The host puts the seats in a random order, before the start."""


@dataclass(frozen=True, slots=True)
class Start:
    """The host deals the tiles. Seats still open are taken away."""


@dataclass(frozen=True, slots=True)
class AllowChat:
    """The host turns the chat on or off."""

    allow: bool


@dataclass(frozen=True, slots=True)
class AllowHints:
    """The host turns hints on or off for the seat with this id."""

    seat_id: int
    allow: bool


@dataclass(frozen=True, slots=True)
class AllowSuggestions:
    """The host turns the page's suggestions of tile steps on or off, for everyone."""

    allow: bool


@dataclass(frozen=True, slots=True)
class Mute:
    """The host silences the seat with this id and erases what it said, or lets it speak again."""

    seat_id: int
    muted: bool = True


@dataclass(frozen=True, slots=True)
class Remove:
    """The host mutes the person in the seat with this id, and puts them out for good.

    If they were still playing, the game is unrated and no win in it counts, except at a meet.
    """

    seat_id: int


@dataclass(frozen=True, slots=True)
class Readmit:
    """At a table for children, the host shuts out the device that has the seat with this id.

    The seat takes a new id, and its token is that id, a dot and this random `secret`.
    """

    seat_id: int
    secret: str


@dataclass(frozen=True, slots=True)
class Leave:
    """Give up a seat before the start."""


@dataclass(frozen=True, slots=True)
class Pause:
    """Stop the table's clock, or start it again. To stop your own is a proposal.

    So is a `lasting` pause of another's time, which once agreed goes on into your own.
    """

    paused: bool = True
    lasting: bool = False


@dataclass(frozen=True, slots=True)
class HandOver:
    """Have a computer stand in for someone who is `replaceable`, and has been away for a while."""

    seat: int
    computer: str = "casual"


@dataclass(frozen=True, slots=True)
class Reclaim:
    """Take your seat back from its stand-in."""


@dataclass(frozen=True, slots=True)
class SetAside:
    """Propose to leave the game with no winner, until someone who has a stand-in is back."""


@dataclass(frozen=True, slots=True)
class Resume:
    """Go on with a game that was set aside."""


@dataclass(frozen=True, slots=True)
class TakeBack:
    """Propose to play your latest turn again."""


@dataclass(frozen=True, slots=True)
class ChangeTarget:
    """Propose another target."""

    target: int


@dataclass(frozen=True, slots=True)
class Respond:
    """Agree to the proposal, or turn it down. With its `number`, this can't reach another."""

    agree: bool
    proposal: int | None = None


@dataclass(frozen=True, slots=True)
class GiveSeat:
    """Answer the ask for a lost seat that has this id. Its holder and its asker may only say no."""

    ask: int
    agree: bool = True


@dataclass(frozen=True, slots=True)
class RetakeSeat:
    """With the token that you had, take back your seat from someone who was given it."""


@dataclass(frozen=True, slots=True)
class Rematch:
    """Once the game is over, open one more table with the same seats, tokens and house rules."""


Help = AllowHints | AllowSuggestions
"""Terms of the game, which the host can only propose once several people have begun it."""

Allowance = AllowChat | Help
Arranging = AddSeat | SetSeat | ShuffleSeats | Start | Allowance
Moderation = Mute | Remove
HostRequest = Arranging | Moderation | Readmit
InPlay = Pause | HandOver | Reclaim | SetAside | Resume | TakeBack | ChangeTarget | Respond
SeatRequest = Leave | InPlay
LostSeatRequest = GiveSeat | RetakeSeat
Request = Action | SeatRequest | HostRequest | LostSeatRequest | Rematch

tagged(Request)
