"""The API's description. FastAPI's own route would keep every table waiting while it is made."""

import asyncio
import json

from fastapi import APIRouter, FastAPI, Request, Response

from wordworm.web.asset import Asset

router = APIRouter(include_in_schema=False)


@router.api_route("/openapi.json", methods=["GET", "HEAD"])
async def describe_api(request: Request) -> Response:
    app = request.app
    if not hasattr(app.state, "description"):
        app.state.description = asyncio.create_task(asyncio.to_thread(_described, app))
    description: Asset = await asyncio.shield(app.state.description)
    return description.reply_to(request)


def _described(app: FastAPI) -> Asset:
    return Asset(json.dumps(app.openapi(), separators=(",", ":")).encode(), "application/json")
