"""The casebook to take home: a PDF for a phone, or a folder of Markdown."""

from foc.web.live.visit import KeeperVisit, Visit

from ..site import Endpoint
from .downloads import any_folder, any_pdf, own_pdf

ENDPOINTS = [Endpoint[Visit]("casebook.pdf", own_pdf)]
KEEPER_ENDPOINTS = [Endpoint[KeeperVisit]("casebook.pdf", any_pdf), Endpoint[KeeperVisit]("casebook.zip", any_folder)]
