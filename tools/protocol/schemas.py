"""Prints the records of the API and the socket as OpenAPI, from which the browser's types come."""

import json
import re
from collections.abc import Iterator
from typing import Annotated, Any

from fastapi import FastAPI

from wordworm.tables.codec import FromJson
from wordworm.tables.state.views import Message
from wordworm.web.app import ROUTERS
from wordworm.web.routes.socket import Answer


def document() -> dict[str, Any]:
    app = FastAPI()
    for router in ROUTERS:
        app.include_router(router)
    # OpenAPI has no place for a socket, so its messages stand in as a route's reply.
    app.add_api_route("/socket", lambda: None, response_model=Annotated[Message | Answer, FromJson])
    api = app.openapi()
    schemas = api["components"]["schemas"]
    methods = [method for path in api["paths"].values() for method in path.values()]
    # The page reads nothing from the bots' routes, whose replies are actions that it only sends.
    replies = [method["responses"] for method in methods if "bots" not in method.get("tags", ())]
    for name in _reached_from(replies, schemas, set()):
        # A default lets a request leave a field out, but the server always writes it.
        schemas[name]["required"] = list(schemas[name].get("properties", ()))
    return api | {"paths": {}}


def _reached_from(part: object, schemas: dict[str, Any], seen: set[str]) -> Iterator[str]:
    for name in re.findall(r'"#/components/schemas/([^"]+)"', json.dumps(part)):
        if name not in seen:
            seen.add(name)
            yield name
            yield from _reached_from(schemas[name], schemas, seen)


if __name__ == "__main__":
    print(json.dumps(document()))
