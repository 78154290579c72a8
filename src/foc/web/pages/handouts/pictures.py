"""Handouts' pictures, each served only to a seat whose view has it."""

from starlette.requests import Request
from starlette.responses import Response

from foc.web.http.responses import no_page
from foc.web.live.visit import Visit

from .registry import route


@route("/picture/{digest}")
async def picture(request: Request, visit: Visit) -> Response:
    digest = request.path_params["digest"]
    data = visit.campaign.picture(digest) if any(one.picture == digest for one in visit.view.handouts) else None
    if data is None:
        raise no_page()
    return Response(data, media_type="image/png" if data.startswith(b"\x89PNG") else "image/jpeg")
