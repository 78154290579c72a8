"""All the notes that a seat may read."""

from foc.campaign.casebook.shapes import Note
from foc.web.live.visit import Visit
from foc.web.render.context import Context

from ..parts.pagination import Paged, paged

_ON_A_PAGE = 20


class Jottings(Context, frozen=True, kw_only=True):
    template = "casebook/jottings.html"
    notes: Paged[Note]


def jottings(visit: Visit, page: str = "") -> Jottings:
    return Jottings(notes=paged(visit.casebook.notes[::-1], _ON_A_PAGE, page))
