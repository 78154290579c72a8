"""Campaigns on disk to spoil, copy and compare."""

import io
import sqlite3
from contextlib import closing

import pytest
from PIL import Image

from foc.campaign.things import Aspect
from foc.rules import Refusal
from foc.store import Campaign
from foc.store.log import Log
from foc.store.shelf import DiskShelf


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


def by(statement):
    return lambda path: sql(path, statement)


def forging(statement):
    """A change that the checksums vouch for."""

    def forge(path):
        with closing(sqlite3.connect(path)) as db, db:
            db.execute(statement)
            Log(db, path).renew_checksums()

    return forge


def texts(campaign):
    return [aspect.text for aspect in campaign.state.all(Aspect)]


def texts_in(path):
    with Campaign.open(path) as campaign:
        return texts(campaign)


def refused(action, *arguments):
    with pytest.raises(Refusal) as caught:
        action(*arguments)
    return caught.value.rule


def play(path, *lines):
    with Campaign.open(path) as campaign:
        return [campaign.do(line) for line in lines]


def contents(path):
    """All that a file holds but its caches and marks."""
    tables = ("entries", "commands", "touches", "undone", "pictures", "about WHERE key = 'id'")
    return {table: sorted(sql(path, f"SELECT * FROM {table}")) for table in tables}


def add_picture(campaign, folder):
    Image.new("RGB", (8, 8), "teal").save(drawn := io.BytesIO(), "PNG")
    (folder / "map.png").write_bytes(drawn.getvalue())
    campaign.do("handout add Map --file map.png", shelf=DiskShelf(folder))


def spoil_page(path, table):
    [(page,)], [(size,)] = (
        sql(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'"),
        sql(path, "PRAGMA page_size"),
    )
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
