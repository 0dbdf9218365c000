"""Giving a seat a hint, and marking in the log that it had one."""

from wordworm.players.hints import Hint, hint
from wordworm.rules import grant
from wordworm.rules.events import Hinted
from wordworm.rules.refusals import require
from wordworm.tables.changes import Change
from wordworm.tables.service import Tables, seat_of
from wordworm.tables.table import Table


async def give_hint(tables: Tables, table: str, token: str, step: int) -> tuple[Hint, int]:
    """The hint, once it is on record, and the table's version. Others learn only its step."""
    room = await tables.rooms.get(table, fresh=True)
    asked = room.table
    _granted(asked, token, step)
    game = asked.started_game
    told = await tables.thinkers.think(hint, game, step, room.lexicon)

    def decide(latest: Table) -> tuple[Change, ...]:
        now = latest.started_game
        same = (latest.wait, now.phase) == (asked.wait, game.phase)
        require(same, "stale", "The table has moved on since you asked.")
        return _granted(latest, token, step)

    decide(room.table)  # A step that is on record already is no less out of date.
    if step > room.table.history.hint:
        turn = f"{game.round}:{game.turn}:{asked.history.take_backs}"
        await tables.commit(room, f"hint:{turn}:{step}", decide)
    return told, room.table.version


def _granted(table: Table, token: str, step: int) -> tuple[Change, ...]:
    seat, game = seat_of(table, token), table.started_game
    require(table.seats[seat].hints, "no_hint", "Hints are off for your seat.")
    changes = grant(game, Hinted(seat, step)).events
    require(seat in game.people, "stand_in", "A computer is standing in for you.")
    return changes
