"""What routes share, and how they ask for it."""

from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Annotated

from fastapi import Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from wordworm.lexicon.definitions import Definitions
from wordworm.meets import Meets
from wordworm.people import People
from wordworm.rules import Refusal
from wordworm.tables import Keyring, Tables
from wordworm.web.limits.throttle import Throttle
from wordworm.web.metrics import Metrics
from wordworm.web.settings import Settings

_SIGNS_OF_A_PROXY = ("forwarded", "via", "x-forwarded", "x-real-ip")


@dataclass(frozen=True, slots=True)
class Site:
    tables: Tables
    settings: Settings
    throttle: Throttle
    metrics: Metrics
    definitions: Definitions
    people: People
    meets: Meets

    def keyring_for(self, connection: HTTPConnection) -> Keyring | None:
        """The keyring is for the person at this computer alone."""
        address = direct_address(connection)
        return self.settings.keyring if address and address.is_loopback else None


def direct_address(connection: HTTPConnection) -> IPv4Address | IPv6Address | None:
    """The client's address, unless a proxy stands between."""
    proxied = any(name.startswith(_SIGNS_OF_A_PROXY) for name in connection.headers)
    return None if proxied or connection.client is None else ip_address(connection.client.host)


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


_bearer = HTTPBearer(auto_error=False, description="A seat's token, or the host's.")


async def _token(header: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> str:
    if header is None:
        raise Refusal("no_token", "Send a seat's token as `Authorization: Bearer TOKEN`.")
    return header.credentials


Token = Annotated[str, Depends(_token)]
