"""The uncovered rooms, for the phones and the TV."""

import asyncio

from starlette.requests import Request
from starlette.responses import Response

from foc.web.http.retry import retry_while_busy
from foc.web.live.visit import Visit
from foc.web.render.context import Context, Later

from .rooms import Drawn, drawn

_CACHED = {"Cache-Control": "private, max-age=86400, immutable", "Vary": "Cookie, Authorization"}


class Seen(Context, frozen=True, kw_only=True):
    template = "plan/seen.html"
    digest: str  # of what was cut, and never of the whole
    size: tuple[int, int]
    rooms: list[Drawn]


def seen(visit: Visit) -> Seen | Later | None:
    if (plan := visit.plan) is None:
        return None
    view = visit.view

    def build() -> Seen:
        cut, names = plan.cut(), {zone.id: zone.name for zone in view.zones}
        rooms = [drawn(view, id, names[id], shares) for id, shares in zip(plan.zones, cut.rooms, strict=True)]
        return Seen(digest=cut.digest, size=cut.size, rooms=rooms)

    return build() if plan.is_ready else build


async def picture(request: Request, visit: Visit) -> Response:
    for plan in await retry_while_busy(visit.plans_within_reach):
        if (cut := await asyncio.to_thread(plan.cut)).digest == request.path_params["digest"]:
            return Response(cut.webp, headers=_CACHED, media_type="image/webp")
    return Response(status_code=204)  # no fault: the next room was uncovered while this was asked for
