"""What every page of the Keeper's has above it and below it."""

from foc.campaign.reading import LogLine
from foc.rules.words import Phrase
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context
from foc.web.render.lookups import keepers

# The top bar's places. Each leads to the first of its pages, and the others are then one step further.
_PLACES = (
    {"": Phrase("Table")},
    {"party": Phrase("Party"), "seats": Phrase("Seats")},
    {
        "prepare": Phrase("Prepare"),
        "scenario": Phrase("Scenario"),
        "convert": Phrase("Convert"),
        "forecast": Phrase("Forecast"),
        "print": Phrase("Print"),
    },
    {"downtime": Phrase("Downtime")},
    {"casebook": Phrase("Casebook"), "log": Phrase("Log")},
    {"house": Phrase("House"), "rules": Phrase("Rules")},
)
_LATEST, _FURTHEST_UNDO = 2, 40  # lines of the log


class TopBar(Context, frozen=True, kw_only=True):
    template = "keeper/top.html"
    title: str
    places: dict[str, Phrase]
    place: str | None
    pages: dict[str, Phrase]  # of this place, if it has several
    page: str
    pool: int
    curtain: bool
    undoable: LogLine | None
    writer: tuple[str, str] | None  # the id and name of one whose note is unread. The table has these on its cards


class Latest(Context, frozen=True, kw_only=True):
    template = "keeper/latest.html"
    lines: list[LogLine]


def top_bar(visit: KeeperVisit) -> TopBar:
    page = "seats" if visit.page == "as" else visit.page
    here = next((pages for pages in _PLACES if page in pages), {})
    writers = ((card.id, card.name) for card in visit.view.investigators if card.id in visit.unread.notes)
    return TopBar(
        title=visit.view.title,
        places=dict(next(iter(pages.items())) for pages in _PLACES),
        place=next(iter(here), None),
        pages=here if len(here) > 1 else {},
        page=page,
        pool=keepers(visit.view).pool,
        curtain=visit.view.curtain,
        undoable=_undoable(visit.log(1)) or _undoable(visit.log(_FURTHEST_UNDO)),
        writer=next(writers, None) if page else None,
    )


def _undoable(lines: list[LogLine]) -> LogLine | None:
    """The first entry made the campaign."""
    return next((line for line in reversed(lines) if not (line.undone or line.is_undo) and line.entry != 1), None)


def latest(visit: KeeperVisit) -> Latest:
    return Latest(lines=visit.log(_LATEST))
