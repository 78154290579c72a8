"""The pages of the live table, rendered in regions.

A page is `templates/ROLE/pages/NAME.html`; a panel, opened by `?panel=NAME`, is `templates/ROLE/panels/NAME.html` or
`templates/panels/NAME.html`. `static/NAME.css` and `static/NAME.js` go with the page of that name. A module imported
here adds what templates may call with `@helper`, and uploads or downloads with `@route`.
"""

from . import (
    advancing,
    building,
    converting,
    cues,
    downtime,
    forecasting,
    hardness,
    lookups,
    pictures,
    preparing,
    printing,
    safekeeping,
    words,
)
from .registry import ROUTES
from .rendering import is_current, page, plain, regions, translator

__all__ = [
    "ROUTES",
    "advancing",
    "building",
    "converting",
    "cues",
    "downtime",
    "forecasting",
    "hardness",
    "is_current",
    "lookups",
    "page",
    "pictures",
    "plain",
    "preparing",
    "printing",
    "regions",
    "safekeeping",
    "translator",
    "words",
]
