"""A short way for well-formed actions, which are nearly all of a busy server's requests.

FastAPI's routing and argument solving cost more than the rules do. Anything else goes the long
way, to the route that describes actions in OpenAPI and explains what is wrong with one.
"""

import re

from pydantic import ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from wordworm.rules import Refusal
from wordworm.web.guard import replaying
from wordworm.web.replies import refusing
from wordworm.web.site import Site
from wordworm.web.table_routes import Act, answer

_PATH = re.compile(r"/api/tables/(\w+)/actions")
_BEARER = re.compile(rb"Bearer ([!-~]+)")


class Shortcut:
    """It stands behind the `Guard`, which has read the whole body."""

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("method") == "POST" and _PATH.fullmatch(scope["path"])
        headers = dict(scope["headers"]) if path else {}
        bearer = _BEARER.fullmatch(headers.get(b"authorization", b""))
        if not (path and bearer and headers.get(b"content-type") == b"application/json"):
            await self._app(scope, receive, send)
            return
        body = (await receive())["body"]
        try:
            act = Act.model_validate_json(body)
        except ValidationError:
            await self._app(scope, replaying(body, receive), send)
            return
        try:
            response = await answer(self._site, scope, path[1], bearer[1].decode(), act)
        except Refusal as refusal:
            response = refusing(refusal)
        await response(scope, receive, send)
