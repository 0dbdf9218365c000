"""What the routes of meets share: the check of the host, and the count of new tables."""

from functools import partial
from typing import Annotated

from fastapi import Depends, Request

from wordworm.meets.meet import Meet
from wordworm.meets.service import Pay
from wordworm.web.site import Token, site_of


async def _hosted(request: Request, meet: str, token: Token) -> Meet:
    return await site_of(request).meets.hosted(meet, token)


Hosted = Annotated[Meet, Depends(_hosted)]
"""The meet of the path, for its host alone."""


def paying(request: Request) -> Pay:
    return partial(site_of(request).throttle.tables.spend, request)
