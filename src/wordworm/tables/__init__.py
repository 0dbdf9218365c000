"""Tables: games with their seats, tokens, clocks and stored logs. Knows nothing of HTTP."""

from wordworm.tables.database import BadDatabase, connect, open_database, sqlite_url
from wordworm.tables.keyring import Keyring
from wordworm.tables.seating import Plan, SeatPlan
from wordworm.tables.seats import Options
from wordworm.tables.service import Equipment, NewTable, Receipt, Tables
from wordworm.tables.store import Store
from wordworm.tables.transactions import Unavailable
from wordworm.tables.views import View

__all__ = [
    "BadDatabase",
    "Equipment",
    "Keyring",
    "NewTable",
    "Options",
    "Plan",
    "Receipt",
    "SeatPlan",
    "Store",
    "Tables",
    "Unavailable",
    "View",
    "connect",
    "open_database",
    "sqlite_url",
]
