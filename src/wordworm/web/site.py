"""What routes share, and how they ask for it."""

from dataclasses import dataclass
from ipaddress import ip_address
from typing import Annotated

from fastapi import Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from wordworm.lexicon.definitions import Definitions
from wordworm.rules import Refusal
from wordworm.tables import Keyring, Tables
from wordworm.web.settings import Settings
from wordworm.web.throttle import Throttle


@dataclass(frozen=True, slots=True)
class Site:
    tables: Tables
    settings: Settings
    throttle: Throttle
    definitions: Definitions | None

    def keyring_for(self, connection: HTTPConnection) -> Keyring | None:
        """The keyring is for the person at this computer alone."""
        client = connection.client
        forwarded = any(
            name.startswith(("x-forwarded", "forwarded")) for name in connection.headers
        )
        here = client is not None and not forwarded and ip_address(client.host).is_loopback
        return self.settings.keyring if here else None


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


_bearer = HTTPBearer(auto_error=False, description="A seat's token, or the host's.")


async def _token(header: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> str:
    if header is None:
        raise Refusal("no_token", "Send a seat's token as `Authorization: Bearer TOKEN`.")
    return header.credentials


Token = Annotated[str, Depends(_token)]
