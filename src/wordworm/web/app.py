"""The web application, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.telemetry import TelemetryConfig
from starlette.types import ASGIApp

from wordworm.lexicon.definitions import Definitions
from wordworm.meets import Meets
from wordworm.people import People
from wordworm.tables import Tables
from wordworm.web.errors import HANDLED, on_error
from wordworm.web.limits.throttle import Throttle
from wordworm.web.metrics import Metrics
from wordworm.web.middleware.bodies import LARGEST_BODY, RefuseBadBodies
from wordworm.web.middleware.headers import AddSafeHeaders
from wordworm.web.middleware.senders import CheckSender
from wordworm.web.middleware.sockets import ServeSockets
from wordworm.web.middleware.turns import TakeTurns
from wordworm.web.routes import (
    actions,
    coaching,
    description,
    health,
    hunts,
    install,
    kit,
    legal,
    links,
    logs,
    meets,
    messages,
    own_sets,
    pages,
    people,
    puzzles,
    static,
    words,
)
from wordworm.web.routes import tables as table_routes
from wordworm.web.settings import Settings
from wordworm.web.site import Site

_PLAY = (actions, table_routes, logs, legal, coaching, puzzles, words, own_sets, hunts)
_SITE = (static, kit, links, health, description, install, messages, pages)
ROUTERS = [*(module.router for module in (*_PLAY, *_SITE)), *people.ROUTERS, *meets.ROUTERS]
NO_TELEMETRY: TelemetryConfig = {"tracing": False, "metrics": False, "logs": False}


def create_app(tables: Tables, settings: Settings) -> ASGIApp:
    everyone = People(tables, settings.push_services, settings.public_url)
    all_meets = Meets(tables)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        async with tables, everyone, all_meets:
            yield

    app = FastAPI(
        title="Word Worm",
        version=version("wordworm"),
        summary="Open tables, take seats and play. docs/protocol.md tells of the socket too.",
        lifespan=lifespan,
        max_body_size=LARGEST_BODY,
        openapi_url=None,
        telemetry=NO_TELEMETRY,
        generate_unique_id_function=lambda route: route.name,
    )
    throttle = Throttle(settings.limits)
    definitions = Definitions.find(settings.wordnet)
    metrics = Metrics(tables, throttle)
    app.state.site = Site(tables, settings, throttle, metrics, definitions, everyone, all_meets)
    for router in ROUTERS:
        app.include_router(router)
    _prepare_routes(app)
    for error in HANDLED:
        app.add_exception_handler(error, on_error)
    checked = CheckSender(
        TakeTurns(RefuseBadBodies(ServeSockets(app)), throttle), throttle, settings.public_url
    )
    return AddSafeHeaders(checked, settings.public_url)


def _prepare_routes(app: FastAPI) -> None:
    """FastAPI would leave this to the first request that passes each, while every table waits."""
    for route in app.routes:
        route.matches({"type": "http", "method": "GET", "path": "/no such path"})
