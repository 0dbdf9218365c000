"""What entries mean above their tables. It is written in their own transaction, and so once."""

from collections.abc import Sequence

from sqlalchemy import Connection

from wordworm.storage.results import erasure, holdings, meets, outbox, ratings, silencing, summaries
from wordworm.storage.results.step import Step
from wordworm.tables.state.changes import Forgotten


def record(connection: Connection, steps: Sequence[Step], now: float) -> None:
    silencing.erase_remarks(connection, steps)
    meets.keep_progress(connection, steps)
    listed = [step for step in steps if _is_listed(step)]
    if not listed:
        return
    summaries.keep(connection, [step.after for step in listed], now)
    for step in listed:
        holdings.add_newcomers(connection, step)
        if isinstance(first := step.entry.changes[0], Forgotten):
            erasure.scrub(connection, step.after.id, first.profile)
            outbox.withdraw_invitations(connection, step.after.id)
    ratings.rate(connection, [step.after for step in listed if step.ends_game])
    outbox.post_calls(connection, listed, now)


def _is_listed(step: Step) -> bool:
    """A summary that has been written is kept true, but a bot's game in progress needs none."""
    return step.after.finished or step.after.ever_held
