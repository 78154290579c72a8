"""Who can open what. A page, panel or route that is not on a seat's site does not exist for that seat."""

from typing import Any

from foc.web.live.visit import MIRROR, KeeperVisit, Visit

from . import (
    action,
    book,
    casebook,
    convert,
    forecast,
    handouts,
    keeper,
    notes,
    passed_notes,
    phone,
    plan,
    prepare,
    printing,
    rules,
    scenario,
    sheets,
    table,
    take_home,
    time,
    tv,
)
from .site import Assets, Site

_SHARED_PANELS = {**action.PANELS, **sheets.PANELS, **table.PANELS, **passed_notes.PANELS}

KEEPER = Site[KeeperVisit](
    frame="keeper/frame.html",
    assets=Assets(
        styles=[
            "pieces",
            "pictures",
            "props",
            "time",
            "action",
            "sheets",
            "keeper",
            "notes",
            "book",
            "plan",
            "rooms",
            "intake",
            "casebook",
            "clues",
            "search",
            "board",
            "recap",
            "journey",
        ],
        scripts=["table", "command", "notes", "book", "plan", "intake", "unread", "take_home"],
    ),
    around=keeper.around,
    pages={
        "": table.PAGE,
        "build": sheets.KEEPERS_BUILDER,
        "prepare": prepare.PAGE,
        "scenario": scenario.PAGE,
        "convert": convert.PAGE,
        "forecast": forecast.PAGE,
        "print": printing.PAGE,
        "rules": rules.PAGE,
        "casebook": casebook.PAGE,
        **keeper.PAGES,
    },
    panels={
        **_SHARED_PANELS,
        **table.KEEPER_PANELS,
        **notes.KEEPER_PANELS,
        **time.KEEPER_PANELS,
        **action.KEEPER_PANELS,
        **sheets.KEEPER_PANELS,
        **handouts.KEEPER_PANELS,
        **prepare.PANELS,
        **book.PANELS,
        **plan.KEEPER_PANELS,
        **casebook.PANELS,
        **keeper.PANELS,
    },
    endpoints=[
        *handouts.ENDPOINTS,
        *printing.KEEPER_ENDPOINTS,
        *take_home.KEEPER_ENDPOINTS,
        *convert.ENDPOINTS,
        *scenario.ENDPOINTS,
        *book.ENDPOINTS,
        *plan.ENDPOINTS,
        *keeper.ENDPOINTS,
    ],
)

PLAYER = Site[Visit](
    frame="phone/frame.html",
    assets=Assets(
        styles=[
            "pieces",
            "pictures",
            "props",
            "time",
            "action",
            "sheets",
            "player",
            "plan",
            "casebook",
            "search",
            "board",
            "recap",
            "journey",
        ],
        scripts=["table", "decisions", "plan", "unread", "take_home"],
    ),
    around=phone.around,
    pages={"": phone.PAGE, "build": sheets.PLAYERS_BUILDER, "rules": rules.PAGE},
    panels={**_SHARED_PANELS, **phone.PANELS},
    endpoints=[*handouts.ENDPOINTS, *plan.ENDPOINTS, *printing.ENDPOINTS, *take_home.ENDPOINTS],
)

SCREEN = Site[Visit](
    frame="tv/frame.html",
    assets=tv.ASSETS,
    around=tv.around,
    pages={"": tv.PAGE, MIRROR: tv.PAGE},
    endpoints=[*handouts.ENDPOINTS, *plan.ENDPOINTS, *printing.ENDPOINTS],
)

SITES: dict[str, Site[Any]] = {"keeper": KEEPER, "player": PLAYER, "screen": SCREEN}
