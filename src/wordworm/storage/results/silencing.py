"""What a muted person has said goes in the transaction that mutes them."""

from collections.abc import Sequence

from sqlalchemy import Connection, update

from wordworm.storage import schema
from wordworm.storage.results.step import Step
from wordworm.tables.state.chat import spared_by
from wordworm.tables.state.stock_names import ERASED_REMARK

_remarks = schema.remarks.c


def erase_remarks(connection: Connection, steps: Sequence[Step]) -> None:
    for step in steps:
        if step.before and (spared := spared_by(step.entry, step.before, step.after)) is not None:
            theirs = _remarks.table_id == step.after.id, _remarks.name.not_in(spared)
            connection.execute(update(schema.remarks).where(*theirs).values(text=ERASED_REMARK))
