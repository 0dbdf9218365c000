"""A table as one person's list of games shows it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from wordworm.tables.state.results.rated import Unrated
from wordworm.tables.state.results.summary import Holder, Showing, Summary


class Listed(NamedTuple):
    id: str
    summary: Summary
    changed_at: float
    rating: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Card:
    """`held` are your seats. `at` is the latest action, or the end, in seconds since 1970.

    `rating` is yours after the game, if it was rated. With `seat_given`, you may take yours back.
    """

    id: str
    started: bool
    finished: bool
    aside: bool
    your_turn: bool
    seconds_left: float | None
    target: int
    language: str
    at: float
    unrated: Unrated | None
    rating: int | None
    rematch: str | None
    held: tuple[int, ...]
    seat_given: bool
    players: tuple[Showing, ...]


def card_for(
    listed: Listed, profile: str | None, token_hashes: Collection[str], now: float
) -> Card | None:
    """None if this person holds nothing there."""

    def is_held(holder: Holder) -> bool:
        return holder.token_hash in token_hashes or bool(profile and holder.profile == profile)

    summary = listed.summary
    held = tuple(seat for seat, holder in enumerate(summary.holders) if is_held(holder))
    hosting = is_held(summary.host)
    seat_given = not held and any(map(is_held, summary.formers))
    if not (held or hosting or seat_given):
        return None
    ready = not summary.started and all(player.name for player in summary.players)
    return Card(
        id=listed.id,
        started=summary.started,
        finished=summary.finished,
        aside=summary.aside,
        your_turn=(hosting and ready) or any(summary.players[seat].awaited for seat in held),
        seconds_left=summary.deadline and round(max(0, summary.deadline - now)),
        target=summary.target,
        language=summary.language,
        at=listed.changed_at,
        unrated=summary.unrated,
        rating=listed.rating,
        rematch=summary.rematch,
        held=held,
        seat_given=seat_given,
        players=summary.players,
    )
