"""The files that each released format has left: a campaign, its export, a character and a chapter."""

import json
import shutil
from pathlib import Path

import msgspec

from foc.store import Campaign
from foc.store.exporting import import_

FILES = ("campaign.foc", "export.json")


def released(format):
    """Its folder, and what its export says."""
    folder = Path(__file__).with_name(f"format-{format}")
    return folder, json.loads((folder / "export.json").read_bytes())


def opened(file, scratch):
    bring = shutil.copyfile if file.suffix == ".foc" else import_
    bring(file, scratch / "old.foc")
    return Campaign.open(scratch / "old.foc")


def things(campaign):
    return {id: json.loads(msgspec.json.encode(thing)) for id, thing in campaign.state.things.items()}


def received(campaign, seat):
    """Its view, its log and its casebook, as one text."""
    book = campaign.casebook(seat)
    pages, recaps = [book.page(id) for id in book.links], [book.recap(n) for n in book.sessions]
    return msgspec.json.encode([campaign.view(seat), campaign.log(seat), pages, book.notes, recaps]).decode()
