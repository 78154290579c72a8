"""The dread forecast."""

from foc.web.live.visit import KeeperVisit

from ..site import Assets, Page
from .page import forecast_page

PAGE = Page[KeeperVisit](forecast_page, Assets(styles=["forecast"], scripts=["forecast"]))
