"""Rounds and weeks: each function gives the meet after the change, or refuses it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import assert_never

from wordworm.meets.meet import Meet, MeetTable, Round, Stage
from wordworm.rules.refusals import require
from wordworm.rules.setup import MOST_PLAYERS
from wordworm.tables.state.table import no_such_table

MOST_ROUNDS = 50
"""In a week."""


class Order(StrEnum):
    """What the host may ask of every table at once."""

    PAUSE = "pause"
    RESUME = "resume"
    FINISH = "finish"
    END = "end"


def is_due(meet: Meet, number: int | None) -> bool:
    """Whether to start a round. If not, the request is a repeat of the one that started it."""
    latest = meet.round.number
    if number is not None and 1 <= number <= latest:
        return False
    require(number in (None, latest + 1), "stale", "The meet has moved on since you saw it.")
    if meet.in_play:
        return False
    require(len(meet.present) >= 2, "too_few", "A round needs at least two people.")
    require(
        latest < MOST_ROUNDS,
        "too_many_rounds",
        "A meet has at most {most} rounds a week: begin another week.",
        most=MOST_ROUNDS,
    )
    return True


def starting(meet: Meet, groups: Sequence[tuple[str, ...]], now: float) -> Meet:
    limit = meet.settings.round_seconds
    meet = replace(meet, round=Round(meet.round.number + 1, ends_at=limit and now + limit))
    return _dealing(meet, dict(enumerate(groups, 1)))


def ordering(meet: Meet, number: int, order: Order, now: float) -> Meet:
    """An order that comes late never reaches the next round."""
    current = meet.round
    if number != current.number or not meet.in_play or current.stage == Stage.ENDED:
        return meet
    match order:
        case Order.PAUSE:
            current = current if current.paused else replace(current, paused_at=now)
        case Order.RESUME if current.paused:
            left = current.seconds_left(now)
            current = replace(current, paused_at=None, ends_at=None if left is None else now + left)
        case Order.RESUME:
            pass
        case Order.FINISH:
            current = replace(current, stage=Stage.FINISHING, ends_at=None)
        case Order.END:
            current = Round(number, Stage.ENDED)
        case _:
            assert_never(order)
    return replace(meet, round=current)


def keeping_time(meet: Meet, now: float) -> Meet:
    if meet.deadline is None or now < meet.deadline:
        return meet
    return ordering(meet, meet.round.number, Order.FINISH, now)


def seating_latecomers(meet: Meet) -> Meet:
    """As soon as two are waiting, they need wait no longer."""
    waiting = tuple(entrant for entrant in meet.present if entrant not in meet.seating)
    if len(waiting) < 2 or not meet.in_play or meet.round.stage != Stage.PLAYING:
        return meet
    seats = meet.settings.seats_per_table
    group = waiting if len(waiting) == seats + 1 == 3 else waiting[:seats]
    number = max(table.number for table in meet.round_tables) + 1
    return seating_latecomers(_dealing(meet, {number: group}))


def moving(meet: Meet, entrant: str, table_id: str) -> Meet:
    there = _table_of_round(meet, table_id)
    here = meet.seating.get(meet.entrant(entrant).id)
    if here is there:
        return meet
    groups = {there: (*there.entrants, entrant)}
    if here:
        groups[here] = tuple(other for other in here.entrants if other != entrant)
    return _regrouping(meet, groups, [entrant])


def swapping(meet: Meet, one: str, other: str, table_id: str | None = None) -> Meet:
    """Either may be waiting, and then the other waits in their place.

    A swap replaces the other's table, so with its id a repeat can't swap them back.
    """
    if table_id is not None:
        is_there = other in _table_of_round(meet, table_id).entrants
        require(is_there, "stale", "The meet has moved on since you saw it.")
    tables = {meet.seating.get(meet.entrant(entrant).id) for entrant in (one, other)}
    if len(tables) == 1:
        return meet
    swap = {one: other, other: one}
    groups = {t: tuple(swap.get(entrant, entrant) for entrant in t.entrants) for t in tables if t}
    return _regrouping(meet, groups, [one, other])


def is_next_week(meet: Meet, week: int) -> bool:
    """If not, the request is a repeat."""
    require(week <= meet.week + 1, "stale", "The meet has moved on since you saw it.")
    return week > meet.week


def beginning_week(meet: Meet, week: int, *, keep_standings: bool) -> Meet:
    """Nobody is seated until they have come, since some will be ill."""
    if not is_next_week(meet, week):
        return meet
    require(not meet.in_play, "stale", "The meet has moved on since you saw it.")
    entrants = {one.id: replace(one, away=True, expected=True) for one in meet.entrants.values()}
    first_week = meet.first_week if keep_standings else week
    return replace(meet, week=week, first_week=first_week, round=Round(), entrants=entrants)


def _table_of_round(meet: Meet, table_id: str) -> MeetTable:
    for table in meet.round_tables:
        if table.id == table_id:
            return table
    raise no_such_table()


def _regrouping(
    meet: Meet, groups: Mapping[MeetTable, tuple[str, ...]], moved: Sequence[str]
) -> Meet:
    """A game can't gain a seat, so these tables begin again, without those who have gone."""
    playable = meet.round.stage == Stage.PLAYING and not any(table.finished for table in groups)
    require(playable, "game_over", "The game is over.")
    for entrant in moved:
        meet = meet.with_entrant(replace(meet.entrants[entrant], away=False))
    numbered = {
        table.number: tuple(entrant for entrant in group if entrant in meet.present)
        for table, group in groups.items()
    }
    for group in numbered.values():
        require(len(group) > 1, "left_alone", "That would leave someone alone: swap two instead.")
        require(len(group) <= MOST_PLAYERS, "no_open_seat", "The table is full.")
    others = tuple(table for table in meet.tables if table not in groups)
    return _dealing(replace(meet, tables=others), numbered)


def _dealing(meet: Meet, groups: Mapping[int, tuple[str, ...]]) -> Meet:
    """With a new table of each number in the latest round."""
    new = (
        MeetTable(meet.new_id(number), meet.week, meet.round.number, number, group)
        for number, group in groups.items()
    )
    return replace(meet, tables=(*meet.tables, *new))
