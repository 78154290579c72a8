"""The PDFs."""

from foc.web.live.visit import KeeperVisit, Visit

from ..site import Assets, Endpoint, Page
from .downloads import any_seats, keepers
from .page import print_page

_PATH = "print/{name}.{format}"

PAGE = Page[KeeperVisit](print_page, Assets(styles=["print"]))
ENDPOINTS = [Endpoint[Visit](_PATH, any_seats)]
KEEPER_ENDPOINTS = [Endpoint[KeeperVisit](_PATH, keepers)]
