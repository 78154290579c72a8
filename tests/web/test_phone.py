"""A player's tabs."""

import re

import pytest

from foc.campaign import KEEPER, SCREEN
from tests.web.visiting import hosting


@pytest.fixture
def table(tmp_path):
    with hosting(tmp_path) as table:
        for line in ("investigator add Linda Notice 2", "investigator add Mark", "session start"):
            table.campaign.do(line)
        table.linda = table.campaign.seat("Linda")
        yield table


def regions(table, query):
    return table.regions(table.linda, query=query)


def test_every_tab_fills_or_empties_the_same_regions(table):
    """A change of tab patches the page, and would leave any other standing."""
    assert len({tuple(sorted(regions(table, f"tab={tab}"))) for tab in ("sheet", "scene", "casebook", "junk")}) == 1


@pytest.mark.parametrize("tab", ["sheet", "scene", "casebook"])
def test_a_decision_is_on_every_tab(table, tab):
    table.campaign.do("hit Linda 2")
    assert "Let go" in regions(table, f"tab={tab}")["decide"]
    assert table.regions(table.campaign.seat("Mark"), query=f"tab={tab}")["decide"] == ""


def test_namesakes_are_told_apart_from_the_moment_that_there_are_two(table):
    for line in ("investigator add Anna Berg", "aspect add Fog --free 1 --for Anna"):
        table.campaign.do(line)
    assert "● Anna</span>" in regions(table, "tab=scene")["aspects"]
    table.campaign.do("investigator add Anna Lind")
    assert "● Anna B</span>" in regions(table, "tab=scene")["aspects"]


def test_every_seat_is_told_that_the_table_is_closed(table):
    table.host.is_closing = True
    for seat in (KEEPER, table.linda, SCREEN):
        assert "The Keeper has closed the table." in table.regions(seat)["alerts"]


def test_in_a_conflict_the_turn_is_the_only_prompt(table):
    table.campaign.do("milestone minor")
    prompts = ("Go on making", "Spend an advance", "Your turn")
    assert [words in regions(table, "")["main"] for words in prompts] == [True, True, False]
    table.campaign.do("conflict start")
    assert [words in regions(table, "")["main"] for words in prompts] == [False, False, True]


@pytest.mark.parametrize("line", ["thing add A key --to Linda", "clue add Salt --to Linda"])
def test_an_insane_investigators_player_can_hand_nothing_on(table, line):
    table.campaign.do(line)
    query = f"panel=item&panel.id={table.visit().view.items[0].id}"
    assert "data-do" in regions(table, query)["panel"]
    table.campaign.do("set Linda days insane 2")
    assert "data-do" not in regions(table, query)["panel"]


def test_the_dead_keep_their_sheet(table):
    table.campaign.do("die Linda")
    assert "Linda is dead." in regions(table, "")["main"]


def test_what_an_investigator_carries_is_on_their_sheet(table):
    for line in ("thing add A brass key --to Linda", "thing add A rope --to Mark", "clue add Soot --to Linda"):
        table.campaign.do(line)
    assert re.findall("brass key|rope|Soot", regions(table, "")["more"]) == ["brass key"]
