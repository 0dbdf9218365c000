"""Challenges, open tables, people who wait to be paired, and blocks."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, String, Table, Text

from wordworm.storage.schema.games import PASSING, metadata
from wordworm.storage.schema.people import SECRET, language_column, profile_column

# A row lasts as long as its table, so that the seat is never free for anyone else.
challenges = Table(
    "challenges",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    profile_column(),
    Column("recipient", ForeignKey("profiles.id", ondelete="CASCADE"), nullable=False, info=SECRET),
    Column("recipient_name", Text, nullable=False),
    Column("pace", String(32), nullable=False),
    Column("state", String(32), nullable=False),
    Column("dismissed", Boolean, nullable=False),
    Column("sent_at", Double, nullable=False),
    Column("open_until", Double, nullable=False),
    language_column(),
    Index("ix_challenges_recipient", "recipient", "open_until"),
)

# The terms are those that can't change before the deal.
listings = Table(
    "listings",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    profile_column(),
    Column("turn_seconds", Integer),
    Column("referee", Boolean, nullable=False),
    Column("listed_at", Double, nullable=False),
    Column("expires_at", Double, nullable=False, index=True),
    info=PASSING,
)

# Two rows with one table are a pair.
seekers = Table(
    "seekers",
    metadata,
    profile_column(primary_key=True),
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), index=True),
    Column("since", Double, nullable=False),
    Column("expires_at", Double, nullable=False, index=True),
    language_column(),
    info=PASSING,
)

blocks = Table(
    "blocks",
    metadata,
    profile_column(primary_key=True),
    Column(
        "blocked",
        ForeignKey("profiles.id", ondelete="CASCADE"),
        primary_key=True,
        index=True,
        info=SECRET,
    ),
    Column("handle", String(32), nullable=False),
    Column("name", Text, nullable=False),
)
