"""Coming and going: each function gives the meet after the change, or refuses it."""

from collections.abc import Iterable
from dataclasses import replace

from wordworm.meets.meet import Entrant, Meet
from wordworm.meets.rounds import seating_latecomers
from wordworm.rules.free_text import check_name
from wordworm.rules.refusals import require
from wordworm.tables import children
from wordworm.tables.state.names import look, seat_name

MOST_ENTRANTS = 200


def joining(meet: Meet, given: str, token_hash: str) -> Meet:
    """The name of someone who is expected takes their place, and so their seat and results."""
    if holder(meet, token_hash):
        return meet
    everyone = meet.entrants.values()
    name = _beside(given, (one for one in everyone if not one.expected))
    entrant = next((one for one in everyone if look(one.name) == look(name)), None)
    if entrant is None:
        require(not meet.settings.locked, "meet_locked", "The host is letting nobody else in.")
        require(
            len(everyone) < MOST_ENTRANTS,
            "meet_full",
            "The meet is full: it has room for {most}.",
            most=MOST_ENTRANTS,
        )
        if meet.settings.safe:
            children.check_name(given.strip())
    entrant_id, name = (entrant.id, entrant.name) if entrant else (meet.new_id("entrant"), name)
    return seating_latecomers(meet.with_entrant(Entrant(entrant_id, name, token_hash)))


def holder(meet: Meet, token_hash: str) -> Entrant | None:
    return next((one for one in meet.entrants.values() if one.token_hash == token_hash), None)


def answering(meet: Meet, token: str, *, away: bool) -> Meet:
    """An entrant's own word, which shows that their place is taken."""
    entrant = replace(meet.holder_of(token), away=away, expected=False)
    return seating_latecomers(meet.with_entrant(entrant))


def amending(meet: Meet, entrant_id: str, *, name: str | None, away: bool | None) -> Meet:
    """The host's word. Any name will do, so that a real one that seems rude can be let through."""
    entrant = meet.entrant(entrant_id)
    if name is not None:
        others = (one for one in meet.entrants.values() if one is not entrant)
        entrant = replace(entrant, name=_beside(name, others))
    if away is not None:
        entrant = replace(entrant, away=away)
    return seating_latecomers(meet.with_entrant(entrant))


def readmitting(meet: Meet, entrant_id: str, token_hash: str) -> Meet:
    entrant = meet.entrant(entrant_id)
    return meet.with_entrant(replace(entrant, token_hash=token_hash, expected=True))


def removing(meet: Meet, entrant_id: str) -> Meet:
    others = {one.id: one for one in meet.entrants.values() if one.id != entrant_id}
    return replace(meet, entrants=others)


def _beside(given: str, others: Iterable[Entrant]) -> str:
    check_name(given.strip())
    return seat_name(given, (other.name for other in others))
