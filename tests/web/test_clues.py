import re
from html import unescape

import pytest

from foc.campaign import KEEPER
from foc.campaign.things import Item, KeptScene, Revelation
from tests.campaign.desk import Desk
from tests.campaign.test_revelations import MILL
from tests.web.visiting import hosting


@pytest.fixture
def table(tmp_path):
    desk = Desk(tmp_path)
    desk.load(MILL)
    desk.play("stage")
    with hosting(tmp_path, desk.campaign) as table:
        yield table


def the(table, kind, name):
    return next(one.id for one in table.campaign.state.things.values() if type(one) is kind and name in one.name)


def lines(html, verb):
    return [unescape(line) for line in re.findall(rf'data-do="({verb} [^"]*)"', html)]


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def panel(table, query, seat=KEEPER):
    return table.regions(seat, "", f"panel={query}")["panel"]


def test_the_map_tells_each_state_in_words_and_warns(table):
    table.campaign.do("stage")
    said = words(table.regions(KEEPER, "casebook", "part=map")["main"])
    assert "Wet flour missed · The carter" in said
    assert "A letter to come" in said
    assert "The miller drowned, and walks ✕ 2 missed ○ 1 to come ▲ one way left" in said
    assert "The wheel turns backwards ✕ 1 missed ▲ no way left" in said
    assert "3 The loft ▲ no way left" in said


def test_a_missed_clue_is_one_tap_from_the_whole_tray(table):
    table.campaign.do("stage")
    table.campaign.do(lines(panel(table, "tray"), "bring")[0])
    assert "Wet flour" in table.regions()["tray"]
    assert len(lines(panel(table, "tray"), "bring")) == 1


def test_only_the_keepers_page_of_a_clue_says_what_it_points_to(table):
    table.campaign.do("reveal boot")
    query = f"tab=casebook&part=page&id={the(table, Item, 'boot')}"
    pages = table.html(KEEPER, "casebook", query), table.html(table.campaign.seat("Linda"), "", query)
    assert [("A boot" in html, "The wheel turns" in html) for html in pages] == [(True, True), (True, False)]


def test_a_player_has_no_map(table):
    linda = table.campaign.seat("Linda")
    assert not any(
        word in table.html(linda, "", f"tab=casebook&part={part}")
        for word in ("Mill", "map of")
        for part in ("map", "front")
    )


def test_a_player_shares_a_clue_in_a_tap(table):
    table.campaign.do("give Wet flour to Linda")
    linda, query = table.campaign.seat("Linda"), f"item&panel.id={the(table, Item, 'flour')}"
    html = panel(table, query, linda)
    assert "from The carter" in html
    assert "drowned" not in html
    table.campaign.do(lines(html, "share")[0], linda)
    assert [item.name for item in table.campaign.view(table.campaign.seat("Mark")).items] == ["Wet flour"]
    assert lines(panel(table, query, linda), "share") == []


def test_a_hidden_npc_is_not_offered_as_a_source(table):
    table.campaign.do("npc add Lurker --hidden")
    said = words(panel(table, f"item&panel.id={the(table, Item, 'boot')}"))
    assert "It comes from Thomas The carter Give to" in said


def test_a_clue_from_selected_words_waits_and_is_offered_as_theirs_whom_it_names(table):
    html = panel(table, "selection&panel.words=The+carter+saw+a+light")
    assert lines(html, "clue add")[0].endswith("--hidden")
    assert re.search(r"<option [^>]* selected>The carter<", html)


def test_the_prepare_page_writes_revelations_and_what_points_to_them(table):
    assert "The wheel turns backwards ▲ 1 way" in words(table.html(KEEPER, "prepare"))
    ticked = r" checked>([^<]*)<"
    html = panel(table, f"revelation&panel.id={the(table, Revelation, 'wheel')}")
    assert [name.strip() for name in re.findall(ticked, html)] == ["A boot"]
    yard = the(table, KeptScene, "yard")
    html = panel(table, f"prop&panel.scene={yard}&panel.id={yard}.possessions.{the(table, Item, 'flour')}")
    assert [name.strip() for name in re.findall(ticked, html)] == ["The miller drowned, and walks", "The loft"]


def test_a_hidden_npc_whom_they_have_met_is_offered_as_a_source(table):
    table.campaign.do("hide carter")
    assert "It comes from Thomas The carter Give to" in words(panel(table, f"item&panel.id={the(table, Item, 'boot')}"))


def test_a_clue_that_is_brought_keeps_its_row_on_the_map_and_its_source_its_present_name(table):
    for line in ("stage", "bring Wet flour", "reveal Wet flour", "clue source flour from carter"):
        table.campaign.do(line)
    table.campaign.do("set carter name Jonas")
    said = words(table.regions(KEEPER, "casebook", "part=map")["main"])
    assert re.search("The yard .* Wet flour found · The race · Jonas .* A boot missed .* 2 The race", said)


def test_missed_clues_come_before_what_waits_in_the_whole_tray(table):
    table.campaign.do("stage")
    html = panel(table, "tray")
    assert html.index("Bring A boot here") < html.index("Give A letter to the party")
