"""A table's socket stays for hours, so it is served from outside the framework.

Otherwise thirty coroutines would wait with each socket, take a third of its memory, and wake for
every message.
"""

import re

from starlette.applications import Starlette
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from wordworm.web.routes.socket import converse

SOCKET_PATH = re.compile(r"/api/tables/(?P<table>[^/]+)/socket")


class ServeSockets:
    def __init__(self, app: Starlette) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and (path := SOCKET_PATH.fullmatch(scope["path"])):
            scope["app"] = self._app
            await converse(WebSocket(scope, receive, send), path["table"])
        else:
            await self._app(scope, receive, send)
