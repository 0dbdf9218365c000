"""A challenge as it is stored, as each of its two people sees it, and when one may be sent."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import takewhile

from sqlalchemy import ColumnElement, Connection, select

from wordworm.people.opponents.two_seats import Pace, Terms
from wordworm.ratings import Rating
from wordworm.rules.refusals import require
from wordworm.storage.schema.opponents import challenges
from wordworm.storage.schema.people import profiles
from wordworm.tables.state.table import Table

_HOUR = 60 * 60
WEEK = 7 * 24 * _HOUR
# A quick game starts as it is accepted, so its challenger must still be near.
LIFE_SECONDS = {Pace.QUICK: _HOUR // 4, Pace.MOVE_A_DAY: WEEK}
MOST_UNACCEPTED = 3
"""In a row, to one person, within a week."""
QUIET_AFTER_DECLINE = _HOUR

_challenges, _profiles = challenges.c, profiles.c
_WITH_SENDER = (
    select(challenges, _profiles.name, _profiles.mu, _profiles.sigma)
    .join(profiles, _profiles.id == _challenges.profile)
    .order_by(_challenges.sent_at.desc())
)


class ChallengeState(StrEnum):
    OPEN = "open"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    EXPIRED = "expired"


@dataclass(frozen=True, slots=True, kw_only=True)
class Challenge:
    """`name` is the other person's. So is `rating`, which only the one who is challenged sees."""

    table: str
    sent: bool
    name: str
    rating: int | None
    pace: Pace
    language: str
    state: ChallengeState
    seconds_left: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Summons:
    """A challenge with both its profiles, which is never sent out."""

    table: str
    sender: str
    sender_name: str
    sender_rating: Rating
    recipient: str
    recipient_name: str
    terms: Terms
    state: ChallengeState
    sent_at: float
    open_until: float

    def shown_to(self, profile: str, now: float) -> Challenge:
        sent = profile == self.sender
        return Challenge(
            table=self.table,
            sent=sent,
            name=self.recipient_name if sent else self.sender_name,
            rating=None if sent else self.sender_rating.points,
            pace=self.terms.pace,
            language=self.terms.language,
            state=self.state,
            seconds_left=round(max(0, self.open_until - now)),
        )

    def state_by(self, table: Table, now: float) -> ChallengeState:
        """The table has the last word. A challenger who rearranges it has withdrawn."""
        if table.game and any(seat.profile == self.recipient for seat in table.seats):
            return ChallengeState.ACCEPTED
        if self.state != ChallengeState.OPEN:
            return self.state
        taken = [seat.profile for seat in table.seats if seat.player]
        as_sent = len(table.seats) == 2 and taken == [self.sender]
        if not as_sent or any(seat.hints for seat in table.seats):
            return ChallengeState.WITHDRAWN
        return ChallengeState.OPEN if now < self.open_until else ChallengeState.EXPIRED


def summonses(connection: Connection, *where: ColumnElement[bool]) -> list[Summons]:
    """Latest first."""
    return [
        Summons(
            table=row.table_id,
            sender=row.profile,
            sender_name=row.name,
            sender_rating=Rating(row.mu, row.sigma),
            recipient=row.recipient,
            recipient_name=row.recipient_name,
            terms=Terms(Pace(row.pace), row.language),
            state=ChallengeState(row.state),
            sent_at=row.sent_at,
            open_until=row.open_until,
        )
        for row in connection.execute(_WITH_SENDER.where(*where))
    ]


def check_not_pestering(lately: Sequence[Summons], sender: str, now: float) -> None:
    """`lately` are the week's challenges between two people. One in return clears the count."""
    unwanted = list(
        takewhile(lambda one: one.sender == sender and one.state != ChallengeState.ACCEPTED, lately)
    )
    just_declined = any(
        one.state == ChallengeState.DECLINED and now < one.open_until + QUIET_AFTER_DECLINE
        for one in unwanted
    )
    require(
        len(unwanted) < MOST_UNACCEPTED and not just_declined,
        "challenged_too_often",
        "You have asked them enough for now. Try later, or let them challenge you.",
    )
