"""The database, as the latest migration leaves it."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()

# Only an index to the log: every column could be worked out again from `entries`.
tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("due_at", Double, index=True),
    Column("touched_at", Double, nullable=False, index=True),
)

entries = Table(
    "entries",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("action_id", String(128), nullable=False),
    Column("at", Double, nullable=False),
    Column("changes", Text, nullable=False),
    UniqueConstraint("table_id", "action_id", name="uq_entries_action"),
)

remarks = Table(
    "remarks",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("text", Text, nullable=False),
)

lexicons = Table(
    "lexicons",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("data", LargeBinary, nullable=False),
)

clock = Table(
    "clock",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("beat_at", Double, nullable=False),
    Column("stopped_for", Double, nullable=False),
)
