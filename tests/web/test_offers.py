"""A panel offers what its verb would accept, and no more."""

import re
from urllib.parse import urlencode

import pytest

from foc.campaign import KEEPER
from foc.campaign.seats import player
from foc.web.render.lookups import aspects
from tests.web.controls import controls_in
from tests.web.visiting import hosting


@pytest.fixture
def table(tmp_path):
    with hosting(tmp_path) as hosted:
        do(hosted, "investigator add Linda Fight 2 --concept Alienist", "set Linda trouble Curious")
        yield hosted


def do(table, *lines):
    for line in lines:
        table.campaign.do(line)


def linda(table):
    return table.visit().view.investigators[0].id


def panel(table, seat, name, /, **arguments):
    query = {"panel": name} | {f"panel.{key}": value for key, value in arguments.items()}
    return table.regions(seat, "", urlencode(query))["panel"]


def options(html):
    return re.findall(r"<option[^>]*>(.*?)</option>", html)


@pytest.mark.parametrize(
    ("text", "is_offered"),
    [("Alienist", False), ("Curious", False), ("One arm", False), ("Bookish", True), ("Drenched", True)],
)
def test_hiding_is_offered_for_all_but_a_concept_a_trouble_and_a_wound(table, text, is_offered):
    do(table, "set Linda aspect Bookish", "consequence add Linda extreme One arm", "aspect add Drenched --on Linda")
    aspect = next(one for one in aspects(table.visit().view) if one.text == text)
    lines = [control.line for control in controls_in(panel(table, KEEPER, "aspect", id=aspect.id)).controls]
    assert any(line.startswith("hide ") for line in lines) == is_offered


@pytest.mark.parametrize(
    ("written", "offered"),
    [(["Bookish"], ["–", "Curious", "Bookish"]), (["Bookish", "Tall", "Rich"], ["Curious", "Bookish", "Tall", "Rich"])],
)
def test_an_extreme_consequence_replaces_what_is_on_the_sheet_or_fills_a_blank(table, written, offered):
    do(table, *(f"set Linda aspect {text}" for text in written), "set Linda aspect Tainted --hidden", "hit Linda 8")
    [hit] = table.visit().view.hits
    assert options(panel(table, KEEPER, "pay", id=hit.id, who=hit.who)) == offered


def test_a_players_stunt_is_offered_on_no_other_sheets_consequence(table):
    do(table, "investigator add Mark", "consequence add Mark mild Sprain", "stunt add Linda Salve --effect ease")
    who = linda(table)
    html = panel(table, player(who), "stunt", who=who, name="Salve")
    assert "The Keeper uses this one for you" in html
    assert not controls_in(html).controls

    do(table, "consequence add Linda mild Bruise")
    assert options(panel(table, player(who), "stunt", who=who, name="Salve")) == ["Bruise"]
    assert options(panel(table, KEEPER, "stunt", who=who, name="Salve")) == ["Bruise", "Sprain"]
