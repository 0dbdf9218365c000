"""What may be said at a table."""

from dataclasses import replace

from wordworm.rules import Action, actions
from wordworm.rules.free_text import is_one_line
from wordworm.rules.messages import plural
from wordworm.rules.refusals import require
from wordworm.tables.state.changes import Entry, Muted
from wordworm.tables.state.table import Table

LONGEST_REMARK = 300


def speaker(table: Table, token: str, text: str) -> str:
    """The name that a remark will stand under, if it may be made."""
    seat = table.seats[table.seat_held_by(token)]
    assert seat.player, "a seat with a token has a person"
    require(not table.options.child_safe, "no_chat", "A table for children has no chat.")
    require(table.options.chat, "no_chat", "The host has turned the chat off.")
    require(not seat.muted, "muted", "The host has muted you.")
    require(text.strip(), "bad_text", "There is nothing to say.")
    require(
        len(text) <= LONGEST_REMARK,
        "bad_text",
        plural(
            "A message may have at most {count} character.",
            "A message may have at most {count} characters.",
            LONGEST_REMARK,
        ),
    )
    require(
        is_one_line(text), "bad_text", "A message can't hold line breaks or control characters."
    )
    return seat.player.name


def allowed(table: Table, seat: int, action: Action) -> Action:
    """The book that an appeal cites is free text, which would be a way round the chat."""
    if not (table.options.child_safe or table.seats[seat].muted):
        return action
    match action:
        case actions.Appeal():
            return replace(action, book="")
        case actions.Spell(appeal=str()):
            return replace(action, appeal="")
        case actions.Turn(word_step=actions.Spell(appeal=str()) as spell):
            return replace(action, word_step=replace(spell, appeal=""))
        case _:
            return action


def spared_by(entry: Entry, before: Table, after: Table) -> frozenset[str] | None:
    """If an entry erases remarks, the names whose remarks stay.

    Remarks go by name, and a pest may have left or taken another. So those of anyone who is no
    longer there go too, whenever the host mutes someone or turns the chat off.
    """
    first = entry.changes[0]
    muting = isinstance(first, Muted) and first.muted
    if muting or (before.options.chat and not after.options.chat):
        return frozenset(seat.player.name for seat in after.seats if seat.player and not seat.muted)
    return None
