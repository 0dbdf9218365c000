"""Meets, their entrants, their tables and their hunts."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, String, Table, Text

from wordworm.storage.schema.games import metadata

ON_CLOCK = {"on_clock": True}
"""Marks a time on the `Clock`, which is another in each database."""

# `version` rises with every change to the meet, and as its tables open, change hands or finish.
meets = Table(
    "meets",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("code", String(32), nullable=False, index=True, unique=True),
    Column("host_hash", String(32), nullable=False, index=True, unique=True),
    Column("settings", Text, nullable=False),
    Column("week", Integer, nullable=False),
    Column("first_week", Integer, nullable=False),
    Column("round", Integer, nullable=False),
    Column("stage", String(32), nullable=False),
    Column("ends_at", Double, info=ON_CLOCK),
    Column("paused_at", Double, info=ON_CLOCK),
    Column("version", Integer, nullable=False),
    Column("due_at", Double, index=True, info=ON_CLOCK),
    Column("touched_at", Double, nullable=False),
)

entrants = Table(
    "entrants",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("meet", ForeignKey("meets.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("token_hash", String(32), nullable=False),
    Column("away", Boolean, nullable=False),
    Column("expected", Boolean, nullable=False),
)

# A row comes before its table, and has no progress until that is open. So it has no key to it.
meet_tables = Table(
    "meet_tables",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("meet", ForeignKey("meets.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("week", Integer, nullable=False),
    Column("round", Integer, nullable=False),
    Column("number", Integer, nullable=False),
    Column("entrants", Text, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("progress", Text),
)

hunts = Table(
    "hunts",
    metadata,
    Column("entrant", ForeignKey("entrants.id", ondelete="CASCADE"), primary_key=True),
    Column("word", String(32), primary_key=True),
    Column("found", Boolean, nullable=False),
    Column("help", Integer, nullable=False),
)
