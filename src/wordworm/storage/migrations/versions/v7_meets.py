"""Meets, their entrants, their tables and their hunts."""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def _meet() -> sa.Column[str]:
    owner = sa.ForeignKey("meets.id", ondelete="CASCADE")
    return sa.Column("meet", sa.String(32), owner, nullable=False, index=True)


def upgrade() -> None:
    op.create_table(
        "meets",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("code", sa.String(32), nullable=False, index=True, unique=True),
        sa.Column("host_hash", sa.String(32), nullable=False, index=True, unique=True),
        sa.Column("settings", sa.Text, nullable=False),
        sa.Column("week", sa.Integer, nullable=False),
        sa.Column("first_week", sa.Integer, nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("stage", sa.String(32), nullable=False),
        sa.Column("ends_at", sa.Double),
        sa.Column("paused_at", sa.Double),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("due_at", sa.Double, index=True),
        sa.Column("touched_at", sa.Double, nullable=False),
    )
    op.create_table(
        "entrants",
        sa.Column("id", sa.String(32), primary_key=True),
        _meet(),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("token_hash", sa.String(32), nullable=False),
        sa.Column("away", sa.Boolean, nullable=False),
        sa.Column("expected", sa.Boolean, nullable=False),
    )
    op.create_table(
        "meet_tables",
        sa.Column("table_id", sa.String(32), primary_key=True),
        _meet(),
        sa.Column("week", sa.Integer, nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("entrants", sa.Text, nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("progress", sa.Text),
    )
    entrant = sa.ForeignKey("entrants.id", ondelete="CASCADE")
    op.create_table(
        "hunts",
        sa.Column("entrant", sa.String(32), entrant, primary_key=True),
        sa.Column("word", sa.String(32), primary_key=True),
        sa.Column("found", sa.Boolean, nullable=False),
        sa.Column("help", sa.Integer, nullable=False),
    )
