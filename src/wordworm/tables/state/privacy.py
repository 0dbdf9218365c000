"""Who may see a table. One that is safe for children is only for its seats and its host."""

from collections.abc import Collection

from wordworm.rules import Refusal
from wordworm.tables.state.table import Table, was_removed


def shut_out(table: Table, token_hashes: Collection[str]) -> Refusal | None:
    """Why someone with these tokens may not see the table, if they may not."""
    if not table.options.child_safe or table.opened.host_hash in token_hashes:
        return None
    held = [seat for seat in table.seats if seat.token_hash in token_hashes]
    if held:
        return was_removed() if all(seat.removed for seat in held) else None
    if not all(seat.player for seat in table.seats):
        return Refusal("join_first", "Only its players can see this table. Take a seat to come in.")
    return private()


def check_admitted(table: Table, token_hashes: Collection[str]) -> None:
    if refusal := shut_out(table, token_hashes):
        raise refusal


def check_public(table: Table) -> None:
    """For what would bring a stranger to the table, or one of its people to a stranger."""
    if table.options.child_safe:
        raise private()


def private() -> Refusal:
    return Refusal("private", "This table is private: it is only for its players and its host.")
