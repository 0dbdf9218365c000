"""What may be said at a table."""

from wordworm.rules.free_text import is_one_line
from wordworm.rules.messages import plural
from wordworm.rules.refusals import require
from wordworm.tables.state.table import Table

LONGEST_REMARK = 300


def speaker(table: Table, token: str, text: str) -> str:
    """The name that a remark will stand under, if it may be made."""
    player = table.seats[table.seat_held_by(token)].player
    assert player, "a seat with a token has a person"
    require(table.options.chat, "no_chat", "The host has turned the chat off.")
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
    return player.name
