"""The database, as the latest migration leaves it.

A part with a `profile` column goes into that profile's download, and is erased with it.
"""

from wordworm.storage.schema import meets, notices, opponents, people
from wordworm.storage.schema.games import (
    attendance,
    checkpoints,
    clock,
    entries,
    lexicons,
    metadata,
    remarks,
    servers,
    summaries,
    tables,
)

__all__ = [
    "REVISION",
    "attendance",
    "checkpoints",
    "clock",
    "entries",
    "lexicons",
    "meets",
    "metadata",
    "notices",
    "opponents",
    "people",
    "remarks",
    "servers",
    "summaries",
    "tables",
]

REVISION = "7"
