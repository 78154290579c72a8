"""Regions are made while a command is on its way to the disk. What is sent is still only what came to be."""

import sqlite3
from contextlib import closing

import pytest

from foc.campaign.seats import KEEPER, SCREEN
from foc.rules.words import english
from foc.store import Campaign
from foc.web.served import ServedCampaign
from tests.web.bare import Browser, bare_table, pushed


def test_nothing_is_sent_of_a_command_whose_commit_fails(monkeypatch):
    monkeypatch.setattr("foc.web.patience.PATIENCE", 0)
    with bare_table() as table, Browser(table, "Linda").live() as socket:
        pushed(socket)
        keeper = Browser(table, "keeper")
        with closing(sqlite3.connect(table.path)) as reader:  # which lets a command begin, and stops its commit
            reader.execute("BEGIN")
            reader.execute("SELECT count(*) FROM entries")
            assert keeper.do("place Nowhere").json()["rule"] == "busy"
        keeper.do("aspect add Fog")
        view = pushed(socket)["view"]
        assert (view["place"], [aspect["text"] for aspect in view["aspects"]]) == ("", ["Fog"])


def test_a_socket_follows_its_seat_to_an_heir_whom_the_served_command_makes():
    with bare_table(["investigator add Mark", "npc add Thomas", "die Mark"]) as table:
        keeper = Browser(table, "keeper")
        with Browser(table, "Mark").live() as socket:
            pushed(socket)
            keeper.do("promote Thomas replacing Mark")
            assert pushed(socket)["view"]["character"] == table.id("Thomas")


@pytest.mark.parametrize("seat", [KEEPER, SCREEN])
def test_the_end_of_the_log_follows_on_through_secrets_undos_and_other_writers(tmp_path, seat):
    lines = ["aspect add Fog", "aspect add Blood --hidden", "undo 2", "redo", "place Rome"]
    with Campaign.create(tmp_path / "one.foc") as other, ServedCampaign.open(other.path) as served:
        served.foresee = lambda state: served.ending(state, seat, english)
        for turn, line in enumerate([*lines, *(f"place Room {n}" for n in range(45)), "undo"]):
            (other if turn % 7 == 6 else served).do(line)
            assert served.ending(served.state, seat, english) == other.log(seat, 40)
