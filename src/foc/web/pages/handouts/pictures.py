"""Pictures, each served only to a seat whose view has it."""

import asyncio
from functools import lru_cache

from starlette.requests import Request
from starlette.responses import Response

from foc.campaign.seats import SCREEN
from foc.files.pictures import media_type, proofs, reduced
from foc.web.http.responses import answer, no_page
from foc.web.http.retry import retry_while_busy
from foc.web.live.host import host_of
from foc.web.live.picture_queue import in_picture_queue
from foc.web.live.visit import Visit

WIDTHS = ("160", "400", "800", "1600")  # in a list, a large face, on a phone or in a panel, and on the TV

_PROOF = 900  # pixels on its longer side

# Its name is its hash, so it never changes. Another seat in the same browser has another cookie, and must ask anew.
_CACHED = {"Cache-Control": "private, max-age=31536000, immutable", "Vary": "Cookie, Authorization"}

_reduced = lru_cache(maxsize=32)(reduced)  # the faces of a scene, for each phone that asks


async def picture(request: Request, visit: Visit) -> Response:
    digest, width = request.path_params["digest"], visit.query.get("width")
    if width not in (None, *WIDTHS):
        raise no_page()
    data = await retry_while_busy(lambda: visit.picture(digest))
    if data is None:
        raise no_page()
    if width:
        return Response(await asyncio.to_thread(_reduced, data, int(width)), headers=_CACHED, media_type="image/webp")
    return Response(data, headers=_CACHED, media_type=media_type(data))


async def proof(request: Request, visit: Visit) -> Response:
    """The body is a picture, which comes back upright in each tone. Nothing is kept."""
    if visit.seat == SCREEN:
        raise no_page()
    if not visit.seat.is_keeper:
        host_of(request).sent_pictures.spend(visit.seat.id)
    sent = await request.body()
    made = await in_picture_queue(lambda: proofs(sent, visit.query.get("name", ""), _PROOF))
    return answer({tone.value: data for tone, data in made.items()})
