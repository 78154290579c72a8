"""What the forecast's page says when there is nothing to draw, and whom it is for."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

import pytest

from foc.campaign import KEEPER
from foc.web.pages.forecast import what_ifs
from tests.web.controls import controls_in
from tests.web.serving import serving
from tests.web.visiting import hosting

CHAPTER = ["chapter add Salt", "plan scene Nave", "plan horror <i>Ash</i> 7", "investigator add Linda"]


@contextmanager
def seated(table, seat):
    with table.client() as client:
        client.get(table.link(seat))
        yield client


def test_each_step_towards_a_forecast_names_the_next():
    with serving() as table, seated(table, "keeper") as keeper:
        assert "Nothing to foresee yet" in keeper.get("/keeper/forecast").text
        for line, told in zip(CHAPTER, ("A quiet", "A quiet", "Nobody to frighten", "6 weeks of therapy"), strict=True):
            table.do(line)
            assert told in (page := keeper.get("/keeper/forecast").text)
        assert "<i>Ash" not in page
        table.do("stage")
        table.do("plan edit <i>Ash --value 6")
        assert "The tray still holds" in keeper.get("/keeper/forecast").text
        table.do("horror <i>Ash")
        table.do("done")
        assert "The worst is behind them" in keeper.get("/keeper/forecast").text


def test_what_ifs_that_are_garbled_or_out_of_date():
    with serving(CHAPTER) as table, seated(table, "keeper") as keeper:
        edition = re.search(r";of=(\w+)", keeper.get("/keeper/forecast").text)[1]

        def page(words):
            return keeper.get("/keeper/forecast", params={"if": words, "of": edition}).text

        for words in ("skip:9", "by:1.1:lots", "by:1:1", "move:1:1.1", "move:1.1", "rest:1:nap", "skip:1," * 500):
            assert "That what-if makes no sense" in page(words)
        assert "No lasting harm" in page("skip:1.1")
        assert "No lasting harm" in page("skip:1")
        table.do("plan horror Bell 0")
        assert "No lasting harm" not in page("skip:1.1")


def test_it_is_the_keepers_alone():
    with serving(CHAPTER) as table:
        for seat in ("Linda", "screen"):
            with seated(table, seat) as other:
                base = str(other.get("/").headers["location"])
                answers = [other.get(path) for path in (f"{base}forecast", "/keeper/forecast")]
                assert [(answer.status_code >= 400, "Ash" in answer.text) for answer in answers] == [(True, False)] * 2


@pytest.mark.parametrize(("what_if", "is_fleeting"), [("skip", True), ("rest", True), ("by", False)])
def test_the_page_says_what_a_chapter_cannot_hold(tmp_path, what_if, is_fleeting):
    with hosting(tmp_path) as table:
        for line in CHAPTER:
            table.campaign.do(line)
        links = controls_in(table.html(KEEPER, "forecast")).links
        link = next(link for _, link in links if f"if={what_if}%3A1.1" in link)
        assert ("can be tried but not kept" in table.html(KEEPER, "forecast", link)) is is_fleeting


def test_play_goes_on_while_a_forecast_is_worked_out(monkeypatch):
    begun, may_end, foresee = Event(), Event(), what_ifs.campaign_forecast

    def slowly(*given, **options):
        begun.set()
        assert may_end.wait(20)
        return foresee(*given, **options)

    monkeypatch.setattr(what_ifs, "campaign_forecast", slowly)
    with serving(CHAPTER) as table, seated(table, "keeper") as keeper, ThreadPoolExecutor() as pool:
        page = pool.submit(keeper.get, "/keeper/forecast")
        assert begun.wait(20)
        with table.client("Linda") as linda:
            assert linda.get("/api/view").status_code == 200
        may_end.set()
        assert "6 weeks of therapy" in page.result().text
