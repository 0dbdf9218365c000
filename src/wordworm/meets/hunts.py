"""How far each entrant has got with the hunts for this week's words."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from sqlalchemy import Connection, case, or_, select

from wordworm.meets.meet import Meet
from wordworm.meets.store import MeetStore
from wordworm.people.database import Database
from wordworm.rules import HouseRules, Refusal
from wordworm.rules.refusals import require
from wordworm.storage.schema.meets import hunts
from wordworm.storage.transactions import Conflict
from wordworm.storage.upserts import insert_for

_hunts = hunts.c


@dataclass(frozen=True, slots=True)
class HuntResult:
    """`help` is the furthest step that was seen before the word was found."""

    found: bool
    help: int


@dataclass(frozen=True, slots=True)
class Hunter:
    rules: HouseRules
    results: Mapping[str, HuntResult]
    """For each word that they have tried."""


class Hunts:
    def __init__(self, store: MeetStore, database: Database) -> None:
        self._store = store
        self._database = database

    async def of_entrant(self, meet_id: str, token: str) -> Hunter:
        meet = await self._store.latest(meet_id)
        return Hunter(meet.settings.rules, await self.of(meet, meet.holder_of(token).id))

    async def of(self, meet: Meet, entrant: str) -> dict[str, HuntResult]:
        if not meet.settings.rules.own_words:
            return {}
        return (await self._database.read(lambda rows: _results(rows, meet, [entrant])))[entrant]

    async def of_everyone(self, meet: Meet) -> dict[str, dict[str, HuntResult]]:
        return await self._database.read_in_turn(lambda rows: _results(rows, meet, meet.entrants))

    async def note(
        self,
        meet_id: str,
        token: str,
        word: str,
        *,
        found: bool = False,
        help: int = 0,  # noqa: A002
    ) -> HuntResult:
        """In whatever order notes come, a word stays found, with the help that it had by then."""
        meet = await self._store.latest(meet_id)
        entrant = meet.holder_of(token).id
        listed = word in meet.settings.rules.own_words
        require(listed, "no_such_hunt", "That word is not on this week's list.")

        def keep(connection: Connection) -> HuntResult:
            adding = insert_for(connection, hunts).values((entrant, word, found, help))
            stays = or_(_hunts.found, _hunts.help > help)
            merging = adding.on_conflict_do_update(
                index_elements=list(hunts.primary_key),
                set_={
                    "found": or_(_hunts.found, adding.excluded.found),
                    "help": case((stays, _hunts.help), else_=help),
                },
            )
            return HuntResult(
                *connection.execute(merging.returning(_hunts.found, _hunts.help)).one()
            )

        try:
            return await self._database.write(keep)
        except Conflict:
            raise Refusal("removed", "You are not in this meet.") from None


def _results(
    connection: Connection, meet: Meet, entrants: Collection[str]
) -> dict[str, dict[str, HuntResult]]:
    results: dict[str, dict[str, HuntResult]] = {entrant: {} for entrant in entrants}
    listed = set(meet.settings.rules.own_words)
    for row in connection.execute(select(hunts).where(_hunts.entrant.in_(list(entrants)))):
        if row.word in listed:
            results[row.entrant][row.word] = HuntResult(row.found, row.help)
    return results
