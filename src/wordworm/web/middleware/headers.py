"""The headers that keep a page to its own scripts, on every reply."""

import re
from functools import lru_cache
from urllib.parse import urlsplit

from starlette.types import ASGIApp, Message, Receive, Scope, Send

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data:; manifest-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
# A page loads some 80 of these. None is a page or a worker, so none needs the long policy, and none
# has a private address to keep out of a Referer.
_PARTS = ("/static/js/", "/static/css/")
_NOTHING = (b"content-security-policy", b"default-src 'none'")
_NO_REFERER_ABROAD = (b"referrer-policy", b"same-origin")
_HOST_SOURCE = re.compile(r"[a-z0-9.-]+(:[0-9]+)?")
_HEADERS = [(b"x-content-type-options", b"nosniff"), (b"cache-control", b"no-cache")]


class AddSafeHeaders:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_host = urlsplit(public_url or "").netloc

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                if scope["path"].startswith(_PARTS):
                    policies = [_NOTHING]
                else:
                    host = dict(scope["headers"]).get(b"host", b"")
                    policies = [_policy(host, self._public_host), _NO_REFERER_ABROAD]
                message["headers"] = [*message.get("headers", ()), *policies, *_HEADERS]
            await send(message)

        await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)


@lru_cache(maxsize=64)
def _policy(host: bytes, public_host: str) -> tuple[bytes, bytes]:
    """Safari 15 doesn't count our own socket as 'self', so it is named."""
    hosts = filter(_HOST_SOURCE.fullmatch, {host.decode("latin-1").lower(), public_host.lower()})
    sockets = (f"{scheme}://{name}" for name in sorted(hosts) for scheme in ("ws", "wss"))
    return b"content-security-policy", " ".join((_POLICY, *sockets)).encode()
