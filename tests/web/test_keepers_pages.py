"""The Keeper's smaller pages, and who speaks or knows something."""

import re
from html import unescape
from urllib.parse import urlencode

import pytest

from foc.campaign import KEEPER
from foc.campaign.seats import SCREEN
from foc.rules.refusal import Refusal
from foc.store import Campaign
from tests.web.visiting import hosting

PLAYED = (
    "investigator add Linda Language 2 Notice 3",
    "investigator add Mark Notice 1",
    "set Linda native_language Russian",
    "npc add The porter --notes A cultist",
    "aspect add Fog",
    "aspect add Trapdoor --hidden",
    "note The porter lied",
)


@pytest.fixture
def table(tmp_path):
    campaign = Campaign.create(tmp_path / "table.foc")
    with hosting(tmp_path, campaign, lines=PLAYED) as hosted:
        yield hosted


def look_up(table, words):
    query = urlencode({"panel": "casebook", "panel.part": "search", "panel.words": words})
    return table.regions(KEEPER, "log", query)["panel"]


def framed(table, id):
    return [unescape(one) for one in re.findall(r'srcdoc="(.*?)"', table.html(KEEPER, "as", f"seat={id}"), re.DOTALL)]


def test_the_best_in_each_skill_stands_out(table):
    assert re.findall(r'class="best">(.*?)<', table.html(KEEPER, "party")) == ["Fair (+2)", "Good (+3)"]


def test_view_as_holds_all_that_the_seat_gets_and_no_more(table):
    linda = table.campaign.seat("Linda")
    wanted = [table.regions(linda, query=f"tab={tab}") for tab in ("sheet", "scene", "casebook")]
    shown = [*framed(table, linda.id), *framed(table, "screen")]
    for document, regions in zip(shown, [*wanted, table.regions(SCREEN)], strict=True):
        assert [name for name, html in regions.items() if html not in document] == []
        assert [word for word in ("<body inert", "Trapdoor", "cultist") if word in document] == ["<body inert"]
        assert set(re.findall(r"<script[^>]*?(\w*)(?:\.js\")?>", document)) <= {"plan", "screen"}  # they only fit


def test_a_tick_to_study_names_the_reader_and_the_tome_by_their_ids(table):
    table.campaign.do("tome add Mark --study 10 days")
    view = table.campaign.view()
    (linda, mark), [tome] = view.investigators, view.items
    ticks = re.findall(r'name="study" value="(.*?)"', table.html(KEEPER, "downtime"))
    assert ticks == [f"@{linda.id}.{tome.id}", f"@{mark.id}.{tome.id}"]
    table.campaign.do(f'pass --time "1 weeks" --study "{ticks[1]}"')
    assert [card.sheet.studies for card in table.campaign.view().investigators] == [{}, {"Mark": 7}]
    with pytest.raises(Refusal):
        table.campaign.do(f"pass 1 day --study @{tome.id}.{mark.id}")


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("slovene", "Linda: through Russian, at Mediocre (+0) after the -2."),
        ("Who speaks Mandarin?", "Nobody speaks Mandarin"),
        ("notice", "Mark: Notice at Average (+1)."),
        ("Medicine", "Nobody knows Medicine."),
        ('"<b>" --hidden', "Nothing is found for “&#34;&lt;b&gt;&#34; --hidden”."),
    ],
)
def test_who_speaks_or_knows_is_answered_at_once(table, words, told):
    assert told in look_up(table, words)
