"""Rates and counts for each client address."""

import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ipaddress import IPv6Address

from starlette.requests import HTTPConnection

from wordworm.rules import Refusal
from wordworm.web.limits.turnstile import Turnstile
from wordworm.web.settings import Limits

_ADDRESSES_REMEMBERED = 50_000
_REQUEST_BURST_SECONDS = 30  # A whole class may open the page, and its every script, at once.
_TOO_MANY = {
    "requests": "Too many requests from your address: wait a moment.",
    "tables": "Too many new tables from your address: wait a moment.",
    "searches": "Too many searches from your address: wait a moment.",
    "remarks": "Too many messages from your address: wait a moment.",
    "profiles": "Too many new profiles from your address: wait a moment.",
    "guesses": "Too many wrong codes from your address: wait a minute.",
}


class Rate:
    """Allows `count` at once, and as many again every `seconds`."""

    def __init__(self, count: int, seconds: float, what: str) -> None:
        self._cost = seconds / count
        self._seconds = seconds
        self._what = what
        self._paid_until: OrderedDict[str, float] = OrderedDict()

    def spend(self, connection: HTTPConnection, count: int = 1) -> None:
        """Refused if the address has nothing left. Otherwise it may go into debt."""
        now = time.monotonic()
        used = self._paid_until.get(address_of(connection), now) - now
        if count and used > self._seconds - self._cost + 1e-6:
            raise Refusal("too_many", _TOO_MANY[self._what])
        self.owe(connection, count)

    def owe(self, connection: HTTPConnection, count: float) -> None:
        """A debt is forgiven after one more period, as a whole class may share the address."""
        address, now = address_of(connection), time.monotonic()
        paid_until = max(now, self._paid_until.get(address, now)) + count * self._cost
        self._paid_until[address] = min(paid_until, now + 2 * self._seconds)
        self._paid_until.move_to_end(address)
        if len(self._paid_until) > _ADDRESSES_REMEMBERED:
            self._paid_until.popitem(last=False)


class Throttle:
    def __init__(self, limits: Limits) -> None:
        burst = _REQUEST_BURST_SECONDS
        self.requests = Rate(limits.requests_a_second * burst, burst, "requests")
        self.tables = Rate(limits.tables_an_hour, 3600, "tables")
        self.searches = Rate(limits.searches_a_minute, 60, "searches")
        self.remarks = Rate(limits.remarks_a_minute, 60, "remarks")
        self.profiles = Rate(limits.profiles_an_hour, 3600, "profiles")
        self.guesses = Rate(limits.guesses_a_minute, 60, "guesses")
        self.meet_guesses = Rate(limits.meet_guesses_an_hour, 3600, "guesses")
        self.open_sockets = 0
        self._limits = limits
        self._sockets: Counter[str] = Counter()
        self._turnstile = Turnstile()

    async def take_turn(self, connection: HTTPConnection) -> None:
        await self._turnstile.enter(address_of(connection))

    @contextmanager
    def socket(self, connection: HTTPConnection) -> Iterator[None]:
        address = address_of(connection)
        if self.open_sockets >= self._limits.all_sockets:
            raise Refusal("too_many", "The server is full: try again later.")
        if self._sockets[address] >= self._limits.sockets:
            raise Refusal("too_many", "Too many connections from your address.")
        self.open_sockets += 1
        self._sockets[address] += 1
        try:
            yield
        finally:
            self.open_sockets -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


def address_of(connection: HTTPConnection) -> str:
    """On IPv6 one subscriber has a whole /64 to choose from, so that counts as one address."""
    host = connection.client.host if connection.client else ""
    if ":" in host:
        with suppress(ValueError):
            address = IPv6Address(host)
            return str(address.ipv4_mapped or address.packed[:8].hex())
    return host
