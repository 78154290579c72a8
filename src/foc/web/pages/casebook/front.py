"""The casebook's front page."""

from foc.web.live.visit import Visit
from foc.web.render.context import Context


class Front(Context, frozen=True, kw_only=True):
    template = "casebook/front.html"
    blocks: list[Context]


def front(visit: Visit, blocks: list[Context]) -> Front:
    return Front(blocks=blocks)
