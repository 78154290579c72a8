"""What the Prepare page has open, and the panels that go with it."""

import html
import re

import pytest

from foc.campaign import KEEPER
from foc.web.pages.prepare import hardness
from tests.web.visiting import hosting


@pytest.fixture
def table(tmp_path):
    with hosting(tmp_path) as hosted:
        for line in ("investigator add Linda", "chapter add Salt", "plan scene Nave", "plan scene Crypt"):
            hosted.campaign.do(line)
        yield hosted


def ids(table):
    chapter = table.visit().view.keeper.chapters[0]
    return {"salt": chapter.id, "nave": chapter.scenes[0].id, "crypt": chapter.scenes[1].id}


@pytest.mark.parametrize(
    ("asked", "settled"),
    [
        ("", "?chapter={salt}"),
        ("new=0", "?chapter={salt}"),
        ("new=7", "?new=1"),
        ("chapter={salt}&new=1", "?chapter={salt}&scene={crypt}"),
        ("chapter={salt}&new=9", "?chapter={salt}&new=2"),
        ("chapter={salt}&scene=gone&new=x", "?chapter={salt}"),
        ("scene={nave}", "?chapter={salt}&scene={nave}"),
        ("chapter={salt}&scene={nave}", None),
    ],
)
def test_the_address_comes_to_name_what_is_open_by_its_id(table, asked, settled):
    found = re.search('data-address="(.*?)"', table.html(KEEPER, "prepare", asked.format(**ids(table))))
    assert (found and html.unescape(found[1])) == (settled and settled.format(**ids(table)))


def test_other_chapters_and_scenes_add_nothing_to_the_page(table):
    def page():
        return table.regions(KEEPER, "prepare", "chapter={salt}&scene={nave}".format(**ids(table)))["main"]

    table.campaign.do("chapter add Second")
    before = page()
    for line in ("plan horror Ash 3 --in Crypt", "plan edit Crypt --notes Damp", "chapter add Third", "plan scene Pit"):
        table.campaign.do(line)
    assert page().replace("new=3", "new=2") == before
    assert "Third" in table.regions(KEEPER, "prepare", "panel=chapters")["panel"]


@pytest.mark.parametrize(
    "query",
    [
        "panel=prop&panel.scene={nave}&panel.kind=ghost",
        "panel=prop&panel.scene={nave}&panel.id=gone",
        "panel=prop&panel.scene=gone&panel.kind=npc",
        "panel=chapter&panel.id={nave}",
        "panel=hardness&panel.id={nave}",
    ],
)
def test_a_panel_about_nothing_stays_shut(table, query):
    assert table.regions(KEEPER, "prepare", query.format(**ids(table)))["panel"] == ""


def test_a_fight_is_played_only_when_asked_for_and_then_once(table, monkeypatch):
    played, play = [], hardness.scene_fight
    monkeypatch.setattr(hardness, "scene_fight", lambda *given: played.append(given) or play(*given))
    table.campaign.do("plan npc Wreckers --tier good --members 6 --skills Fight 3")

    def page(more=""):
        return table.html(KEEPER, "prepare", ("scene={crypt}" + more).format(**ids(table)))

    assert "Is this fight too hard?" in page()
    assert played == []
    asked = "&panel=hardness&panel.id={crypt}"
    for words in ("Too hard for a straight fight", "give or take", "Nobody invokes"):
        assert words in page(asked)
    assert "Spells are not counted" not in page(asked)
    assert len(played) == 1
    table.campaign.do("plan npc Witch --tier main --spells Agony of Leng")
    assert "Spells are not counted" in page(asked)
    assert "Choose who fights" in page(asked + "&panel.spare=0.1")
