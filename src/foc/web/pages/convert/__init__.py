"""Call of Cthulhu stat blocks, converted.

A source is read once, and is kept with the Keeper's edits under a ticket that the page chose. The ticket and the
switches are the page's query. A sheet reaches the campaign as any character file does, by `import`.
"""

from foc.web.live.visit import KeeperVisit

from ..site import Assets, Endpoint, Page
from . import routes
from .page import convert_page

PAGE = Page[KeeperVisit](convert_page, Assets(styles=["convert"], scripts=["convert"]))
ENDPOINTS: list[Endpoint[KeeperVisit]] = [
    Endpoint("convert/source", routes.read_source, "POST"),
    Endpoint("convert/progress", routes.progress),
    Endpoint("convert/sheets", routes.sheets),
    Endpoint("convert/edit", routes.edit, "POST"),
]
