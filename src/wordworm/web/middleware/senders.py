"""Whom the server answers: by its own name, from its own pages, and not too often."""

import socket
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from wordworm.rules import Refusal
from wordworm.web.limits.throttle import Throttle
from wordworm.web.middleware.proxy_advice import ProxyAdvice
from wordworm.web.middleware.sockets import SOCKET_PATH
from wordworm.web.replies import refusing

HEALTH_PATH = "/healthz"


class CheckSender:
    def __init__(self, app: ASGIApp, throttle: Throttle, public_url: str | None) -> None:
        self._app = app
        self._throttle = throttle
        self._advice = ProxyAdvice()
        self._public = urlsplit(public_url or "")
        machine = socket.gethostname().lower()
        self._names = {"localhost", machine, f"{machine}.local", self._public.hostname} - {None}
        self._answers_to = lru_cache(maxsize=64)(self._is_ours)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            if scope["type"] != "lifespan":
                self._admit(HTTPConnection(scope))
        except Refusal as refusal:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close", "code": 1008})
            else:
                await refusing(HTTPConnection(scope), refusal)(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    def _admit(self, connection: HTTPConnection) -> None:
        scope = connection.scope
        if scope["path"] != HEALTH_PATH:  # Load balancers ask by any name, or none.
            headers = dict(scope["headers"])
            self._check_sender(scope["path"], headers)
            if SOCKET_PATH.fullmatch(scope["path"]):
                self._check_handshake(scope, headers)
        self._throttle.requests.spend(connection)

    def _check_sender(self, path: str, headers: dict[bytes, bytes]) -> None:
        # Another site can point its own name at this machine, but it can't take an address.
        host = headers.get(b"host", b"").decode("latin-1").lower()
        if not self._answers_to(host):
            self._advice.unknown_host(host)
            raise Refusal(
                "bad_host",
                "This server doesn't answer to that name. Its host can allow it with --public-url,"
                " and a proxy must pass on the Host header.",
            )
        # Scripts are no secret, and a page needs them to say what is wrong.
        if b"origin" not in headers or path.startswith("/static/"):
            return
        origin = headers[b"origin"].decode("latin-1").lower()
        if origin.partition("://")[2] not in (host, self._public.netloc or host):
            self._advice.foreign_origin(origin, host)
            raise Refusal(
                "bad_origin",
                "Pages of other sites can't use this server."
                " If this page is its own, its proxy must pass on the Host header.",
            )

    def _check_handshake(self, scope: Scope, headers: dict[bytes, bytes]) -> None:
        if scope["type"] == "http":
            if b"sec-websocket-key" in headers:
                self._advice.spoilt_handshake(headers)
            raise Refusal(
                "bad_request",
                "A socket needs the Upgrade and Connection headers, which a proxy must pass on.",
            )
        if b"x-forwarded-for" not in headers and self._came_by_local_proxy(scope, headers):
            self._advice.nameless_client()

    def _came_by_local_proxy(self, scope: Scope, headers: dict[bytes, bytes]) -> bool:
        """It is from a page at the public address, and yet from this machine."""
        client, _port = scope.get("client") or ("", 0)
        origin = headers.get(b"origin", b"").decode("latin-1").partition("://")[2]
        return client in ("127.0.0.1", "::1") and bool(origin) and origin == self._public.netloc

    def _is_ours(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or ip_address(name) is not None
        except ValueError:
            return False
