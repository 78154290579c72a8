"""What the Advance panel offers."""

import re
from html import unescape

import pytest

from tests.web.controls import controls_in
from tests.web.test_builder import id_of
from tests.web.visiting import hosting

LINES = [
    "investigator add Ada Will 3 Notice 3 Fight 2 Shoot 2 Language 2 Stealth 1 Crafts 1 Physique 1 Athletics 1",
    "set Ada high concept Alienist",
    "set Ada trouble Asks too much",
    "sheet done Ada",
    "npc add Stranger main Will 3",
]


@pytest.fixture
def table(tmp_path):
    with hosting(tmp_path, lines=LINES) as hosted:
        yield hosted


def panel(table, name="Ada", unfolded=""):
    query = f"panel=advance&panel.who={id_of(table, name)}&panel.unfolded={unfolded}"
    return table.regions(table.campaign.seat("Ada"), "build", query)["panel"]


def test_a_player_gets_their_own_moves_and_not_those_of_an_npc(table):
    table.campaign.do("milestone minor")
    assert "Burglary in place of Stealth" in panel(table)
    assert not panel(table, "Stranger")


def test_an_advance_can_be_spent_while_insane_but_not_when_dead(table):
    table.campaign.do("milestone minor")
    table.campaign.do("set Ada days insane 3")
    assert "Burglary in place of Stealth" in panel(table)
    ada = table.campaign.seat("Ada")
    table.campaign.do("die Ada")
    assert not table.regions(ada, query=f"panel=advance&panel.who={ada.id}")["panel"]


def test_with_nothing_to_spend_nothing_is_offered(table):
    assert "Nothing is left to spend." in panel(table)
    assert "For a minor change" not in panel(table)
    assert controls_in(panel(table)).controls == []


def test_every_raise_swap_and_replacement_is_legal(table):
    table.campaign.do("milestone significant")
    html = panel(table)
    lines = [unescape(line) for line in re.findall(r'(?:<option value|<button data-do)="([^"]* --who [^"]*)"', html)]
    assert {line.split()[0] for line in lines} == {"raise", "swap", "replace"}
    for line in lines:
        table.campaign.do(f"{line} --preview", table.campaign.seat("Ada"))


@pytest.mark.parametrize(("size", "offered"), [("minor", False), ("major", True)])
def test_only_a_major_milestone_offers_to_reword_the_high_concept(table, size, offered):
    table.campaign.do(f"milestone {size}")
    assert "Asks too much" in panel(table, unfolded="aspect")
    assert ("Alienist" in panel(table, unfolded="aspect")) == offered
