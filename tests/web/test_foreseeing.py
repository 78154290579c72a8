"""Regions are made while a command is on its way to the disk. What is sent is still only what came to be."""

import sqlite3
from contextlib import closing
from threading import current_thread

import pytest

from foc.campaign.seats import KEEPER, SCREEN
from foc.rules.words import english
from foc.store import Campaign
from foc.web.live.served import ServedCampaign
from tests.web.bare import SCREENS, Browser, bare_table, order, pushed


def test_nothing_is_sent_of_a_command_whose_commit_fails(monkeypatch):
    monkeypatch.setattr("foc.web.http.retry.PATIENCE", 0)
    with bare_table() as table, Browser(table, "Linda").live() as socket:
        pushed(socket)
        keeper = Browser(table, "keeper")
        with closing(sqlite3.connect(table.path)) as reader:  # which lets a command begin, and stops its commit
            reader.execute("BEGIN")
            reader.execute("SELECT count(*) FROM entries")
            assert keeper.do("place Nowhere").json()["rule"] == "busy"
        table.do("aspect add Fog")  # not through the server, which would make new regions meanwhile
        view = pushed(socket)["view"]
        assert (view["place"], [aspect["text"] for aspect in view["aspects"]]) == ("", ["Fog"])


def test_regions_that_were_made_meanwhile_are_sent_and_not_made_again(monkeypatch):
    threads, regions = [], SCREENS.regions
    with bare_table() as table, Browser(table, "Linda").live() as socket:
        table.server.host.stir = lambda **_: None  # or the claim of her seat would have the page made again
        pushed(socket)
        keeper = table.client("keeper")
        monkeypatch.setattr(SCREENS, "regions", lambda visit: threads.append(current_thread()) or regions(visit))
        keeper.post("/api/commands", json=order("place Vienna"))
        assert pushed(socket)["view"]["place"] == "Vienna"
        assert [thread.name.partition("-")[0] for thread in threads] == ["ThreadPoolExecutor"]


def test_a_pause_between_the_commit_and_the_push_is_not_lost():
    with bare_table() as table, Browser(table, "Linda").live() as socket:
        pushed(socket)
        host = table.server.host
        catch_up = host.catch_up

        def and_pause(with_others=True):
            catch_up(with_others=with_others)
            if not with_others:
                host.table.paused = True
                host.stir()

        host.catch_up = and_pause
        Browser(table, "keeper").do("place Vienna")
        assert pushed(socket).keys() == {"view", "paused"}


def test_a_fault_meanwhile_is_reported_and_the_command_stands(tmp_path, caplog):
    with ServedCampaign.create(tmp_path / "one.foc") as served:
        served.foresee = lambda state: 1 / 0
        served.do("place Vienna")
        assert (served.view().place, "ZeroDivisionError" in caplog.text) == ("Vienna", True)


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
