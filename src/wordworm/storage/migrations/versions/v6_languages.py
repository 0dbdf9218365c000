"""The language of a challenge, of a search for an opponent, and of a device's reader."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    for table in ("challenges", "seekers", "devices"):
        language = sa.Column("language", sa.String(32), nullable=False, server_default="en")
        op.add_column(table, language)
