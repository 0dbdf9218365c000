"""What a notice says, going by its table as it stands now."""

from typing import NamedTuple

from wordworm.languages import languages
from wordworm.languages.catalogue import Catalogue, catalogue_of
from wordworm.people.notices.leases import Notice
from wordworm.rules import ENGLISH
from wordworm.rules.messages import Message, message, plural
from wordworm.storage.results.outbox import Kind
from wordworm.tables.state.results.calls import called, reminder_at
from wordworm.tables.state.stock_names import shown
from wordworm.tables.state.table import Table


class Words(NamedTuple):
    """The title names its reader, as several people may share a device."""

    title: str
    body: str
    lang: str


def still_holds(notice: Notice, table: Table) -> bool:
    if notice.kind == Kind.INVITATION:
        return table.game is None or (notice.to in table.profiles and not table.finished)
    timely = notice.kind == Kind.TURN or reminder_at(table) is not None
    return timely and notice.to in called(table)


def words_for(notice: Notice, table: Table, now: float) -> Words:
    """In its device's language, if this server has that."""
    reader = catalogue_of(notice.language if notice.language in languages() else ENGLISH)
    names = [
        shown(seat.player.name, reader.say)
        for seat in table.seats
        if seat.player and seat.profile != notice.to
    ]
    title, body = _sentences(notice, table, now, _listed(names, reader))
    return Words(reader.say(title), reader.say(body), reader.code)


def _sentences(notice: Notice, table: Table, now: float, others: str) -> tuple[Message, Message]:
    name, game = notice.name, table.game
    if notice.kind == Kind.INVITATION:
        asking = message("{name} asks you to play.", name=notice.sender)
        return message("An invitation for {name}", name=name), asking
    if game is None:
        start = message("Start your game with {others}.", others=others)
        return message("Everyone is here, {name}", name=name), start
    if notice.kind == Kind.DEADLINE:
        left = _time_left((table.deadline or now) - now, others)
        return message("Time is short, {name}", name=name), left
    title = message("Your turn, {name}", name=name)
    if game.claim:
        return title, message("A word waits for you in your game with {others}.", others=others)
    return title, message("It is your move in your game with {others}.", others=others)


def _listed(names: list[str], reader: Catalogue) -> str:
    if len(names) < 2:
        return "".join(names)
    # Translators: The end of a list of names, as in "Ada, Ben and Cy".
    return reader.say(message("{names} and {name}", names=", ".join(names[:-1]), name=names[-1]))


def _time_left(seconds: float, others: str) -> Message:
    minutes = max(1, round(seconds / 60))
    if minutes >= 120:
        return plural(
            "You have an hour left in your game with {others}.",
            "You have {count} hours left in your game with {others}.",
            minutes // 60,
            others=others,
        )
    return plural(
        "You have a minute left in your game with {others}.",
        "You have {count} minutes left in your game with {others}.",
        minutes,
        others=others,
    )
