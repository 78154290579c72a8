"""The pages of a chapter's PDF as the publisher set them, and what is cut out of them."""

from foc.web.live.visit import KeeperVisit

from ..site import Endpoint, Panels
from .panel import page_of, page_panel
from .routes import cutting, page, take_file

__all__ = ["ENDPOINTS", "PANELS", "page_of"]

PANELS: Panels[KeeperVisit] = {"page": page_panel}
ENDPOINTS: list[Endpoint[KeeperVisit]] = [
    Endpoint("book", take_file, "POST"),
    Endpoint("book/{hash}/{page}", page),
    Endpoint("book/{hash}/{page}/{box}", cutting),
]
