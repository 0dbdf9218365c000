"""Profiles, their ways in, and what they hold."""

from sqlalchemy import BigInteger, Column, Double, ForeignKey, Integer, String, Table, Text

from wordworm.rules import ENGLISH
from wordworm.storage.schema.games import PASSING, metadata

SECRET = {"secret": True}
"""Marks a column that a person's download leaves out."""


def profile_column(name: str = "profile", *, primary_key: bool = False) -> Column[str]:
    owner = ForeignKey("profiles.id", ondelete="CASCADE")
    return Column(name, owner, primary_key=primary_key, nullable=False, index=not primary_key)


def language_column() -> Column[str]:
    return Column("language", String(32), nullable=False, server_default=ENGLISH)


profiles = Table(
    "profiles",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", Text, nullable=False),
    Column("recovery_hash", String(32), nullable=False, index=True, unique=True, info=SECRET),
    Column("created_at", Double, nullable=False),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("rated_games", Integer, nullable=False),
)

# A device's language is the one that it last showed a page in, and that its notices are in.
devices = Table(
    "devices",
    metadata,
    Column("id", String(32), primary_key=True),
    profile_column(),
    Column("secret_hash", String(32), nullable=False, index=True, unique=True, info=SECRET),
    Column("label", Text, nullable=False),
    Column("seen_at", Double, nullable=False),
    language_column(),
)

# Each lets one more device in. It dies with the device that asked for it.
codes = Table(
    "codes",
    metadata,
    Column("device", ForeignKey("devices.id", ondelete="CASCADE"), primary_key=True),
    Column("code_hash", String(32), nullable=False, index=True, unique=True),
    Column("expires_at", Double, nullable=False),
    info=PASSING,
)

passkeys = Table(
    "passkeys",
    metadata,
    Column("id", String(1400), primary_key=True),
    profile_column(),
    Column("public_key", Text, nullable=False),
    Column("sign_count", BigInteger, nullable=False),
    Column("label", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

# Its one row seals what passkeys are asked to sign. Whoever learns it can still sign nobody in.
challenge_key = Table(
    "challenge_key",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("secret", String(64), nullable=False),
    info=PASSING,
)

spent_challenges = Table(
    "spent_challenges",
    metadata,
    Column("challenge_hash", String(32), primary_key=True),
    Column("expires_at", Double, nullable=False),
    info=PASSING,
)

memories = Table(
    "memories",
    metadata,
    profile_column(primary_key=True),
    Column("name", String(32), primary_key=True),
    Column("value", Text, nullable=False),
)

# Every table at which a profile has ever held anything, with the rating that the game left it.
holdings = Table(
    "holdings",
    metadata,
    profile_column(primary_key=True),
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("rating", Integer),
)
