"""The journey in the casebook, on the TV and in the book that is taken home."""

import pytest

from foc.campaign import KEEPER, SCREEN
from foc.paper.casebook.compiling import compile_book
from foc.paper.casebook.markdown import as_folder
from foc.rules.words import english
from tests.web.visiting import hosting

FORTY = [f"scene start Scene {n} --place <i>Halt{n:02}" for n in range(1, 41)]


@pytest.fixture
def table(tmp_path):
    with hosting(tmp_path, lines=["investigator add Linda", "date 5 January 1923", *FORTY]) as table:
        yield table


def halts(html):
    return [n for n in range(1, 41) if f"&lt;i&gt;Halt{n:02}" in html]


def test_a_casebook_has_every_station_with_a_link_to_its_page(table):
    linda = table.campaign.seat("Linda")
    html = table.html(linda, "", "tab=casebook&part=journey")
    assert halts(html) == list(range(1, 41))
    assert all(f"id={place.id}" in html for place in table.campaign.casebook(linda).index("place"))


def test_the_tv_has_the_last_few_between_scenes_and_all_that_fit_on_request(table):
    assert "journey wound" not in table.html(SCREEN)
    table.campaign.do("scene end")
    assert halts(table.html(SCREEN)) == list(range(35, 41))
    table.campaign.do("screen journey")
    for html in (table.html(SCREEN), table.html(KEEPER, "tv")):
        assert (halts(html), "And 8 more" in html) == (list(range(9, 41)), True)


def test_the_chronicle_has_it_with_its_dates(table):
    folder = as_folder(compile_book(table.campaign.casebook(SCREEN)), {}, english)
    [text] = (data.decode() for data in folder.values() if b"# The journey" in data)
    assert (text.count("\n- "), text.count("5 January 1923")) == (40, 1)
