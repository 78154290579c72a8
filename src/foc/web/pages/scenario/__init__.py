"""From a published scenario's file to a chapter: dropping it, its contents, and the review."""

from functools import partial

from foc.web.live.visit import KeeperVisit

from ..site import Assets, Endpoint, Page
from . import routes
from .page import scenario_page
from .ways import WAYS

PAGE = Page[KeeperVisit](scenario_page, Assets(styles=["scenario"], scripts=["scenario"]))
ENDPOINTS = [
    *(Endpoint[KeeperVisit](f"scenario/{way}", partial(routes.take, way), "POST") for way in WAYS),
    Endpoint[KeeperVisit]("scenario/read", routes.read, "POST"),
    Endpoint[KeeperVisit]("scenario/cancel", routes.cancel, "POST"),
    Endpoint[KeeperVisit]("scenario/forget", routes.forget, "POST"),
    Endpoint[KeeperVisit]("scenario/edit", routes.edit, "POST"),
    Endpoint[KeeperVisit]("scenario/show-names", routes.show_names, "POST"),
    Endpoint[KeeperVisit]("scenario/step-back", routes.step_back, "POST"),
    Endpoint[KeeperVisit]("scenario/apart", routes.keep_apart, "POST"),
    Endpoint[KeeperVisit]("scenario/accept", routes.accept, "POST"),
    Endpoint[KeeperVisit]("scenario/picture", routes.picture),
]
