"""A recap in a casebook, where the Keeper also edits it, and on the TV."""

from foc.campaign.casebook.recap import previous_session
from foc.campaign.casebook.shapes import Recap
from foc.web.live.visit import Visit
from foc.web.render.context import Context, Gone


class Previously(Context, frozen=True, kw_only=True):
    template = "recap/recap.html"
    recap: Recap
    earlier: int | None
    later: int | None
    editing: bool
    on_the_tv: bool | None  # none: it is not the one that the TV would show


class ContentsLine(Context, frozen=True, kw_only=True):
    template = "recap/line.html"
    session: int


class OnScreen(Context, frozen=True, kw_only=True):
    template = "recap/screen.html"
    recap: Recap


def recap(visit: Visit, n: str = "", edit: str = "") -> Previously:
    book = visit.casebook
    sessions = {str(one): one for one in book.sessions}
    if (session := sessions.get(n) if n else previous_session(visit.view)) is None:
        raise Gone
    return Previously(
        recap=book.recap(session),
        earlier=sessions.get(str(session - 1)),
        later=sessions.get(str(session + 1)),
        editing=bool(edit) and visit.seat.is_keeper,
        on_the_tv=visit.view.showing == "recap" if session == previous_session(visit.view) else None,
    )


def on_screen(visit: Visit) -> OnScreen:
    return OnScreen(recap=visit.casebook.recap(previous_session(visit.view)))


def line(visit: Visit) -> ContentsLine | None:
    return ContentsLine(session=session) if (session := previous_session(visit.view)) else None
