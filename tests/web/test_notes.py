"""Notes that play, on the Keeper's table."""

import re
from html import unescape

import pytest

from foc.campaign import KEEPER
from foc.campaign.things import Aspect, Horror, Zone
from foc.web.render.links import OF_PANEL
from tests.web.visiting import hosting

NOTES = (
    "Rizzi has <b>salt</b>. A Hard **Spot Hidden** roll finds Handout #2, at 1/1d6 SAN. "
    "Try a Dreaming roll, a Know roll, an opposed POW roll, or a combined DEX and Listen roll."
)
LINES = [
    "investigator add Ada Notice 1 Education 2",
    "investigator add Bo Notice 3",
    "field Ada History 1",
    "field Ada Law 2",
    "chapter add Salt",
    "plan scene Yard",
    "plan npc Militiaman Rizzi --notes A **young** man",
    "plan handout Handout 2: The tag --text Keep from the **sun**",
    f'plan scene Nave --notes "{NOTES}"',
    "session start",
    "stage Nave",
]


@pytest.fixture
def table(tmp_path):
    with hosting(tmp_path, lines=LINES) as hosted:
        yield hosted


def plain(html):
    return " ".join(unescape(re.sub("<.*?>", "", html, flags=re.S)).split())


def links(table):
    found = re.findall(r'<a class="spot [^>]* href="\?(.*?)">(.*?)</a>', table.regions()["text"], re.S)
    return {plain(words): unescape(query) for query, words in found}


def panel(table, words):
    [query] = [query for said, query in links(table).items() if said.startswith(words)]
    return table.regions(KEEPER, "", query)["panel"]


def test_each_spot_shows_as_printed_with_its_conversion_beside_it(table):
    assert list(links(table)) == [
        "Rizzi",
        "Hard Spot Hidden roll Notice, Great (+4)",
        "Handout #2",
        "1/1d6 Sanity, Great (+4)",
        "Dreaming roll not read",
        "Know roll a fitting field, Fair (+2)",
        "opposed POW roll Will, opposed",
        "combined DEX and Listen roll Athletics and Notice, Fair (+2)",
    ]
    assert "&lt;b&gt;salt" in table.regions()["text"]


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("Rizzi", "A young man"),
        ("Hard", "Ask everyone Bo best Notice +3 Ada Notice +1"),
        ("Handout", "Keep from the sun"),
        ("1/1d6", "Only sort it"),
        ("Dreaming", "could not be read"),
        ("Know", "Law +2 History +1"),
        ("combined", "Begin the challenge"),
    ],
)
def test_a_tap_opens_its_panel(table, words, shown):
    assert shown in plain(panel(table, words))


@pytest.mark.parametrize(
    ("text", "ticked"),
    [
        ("Thorne is out.\n\nGetting past Kessler takes a Stealth roll opposed by his Listen.", ["Bull Kessler"]),
        ("Getting past Thorne and Kessler takes a Stealth roll opposed by their Listen.", []),
        ("Getting in takes a Stealth roll opposed by Listen.", []),
    ],
)
def test_an_opponent_is_ticked_only_if_the_paragraph_names_just_one(tmp_path, text, ticked):
    lines = [f'scene start Yard --notes "{text}"', "npc add Josiah Thorne main", "npc add Bull Kessler main --hidden"]
    with hosting(tmp_path, lines=["investigator add Ada", *lines]) as table:
        assert re.findall(r"checked>(.*)", panel(table, "Stealth")) == ticked


def test_a_handout_of_another_scene_is_given_from_the_text(table):
    table.campaign.do(unescape(re.search('data-do="(handout give.*?)"', panel(table, "Handout"))[1]))
    assert [one.name for one in table.campaign.view(table.campaign.seat("Ada")).handouts] == ["Handout 2: The tag"]


def test_a_faced_loss_is_marked(table):
    table.campaign.do("loss face 1/1d6")
    assert "1/1d6 Sanity, Great (+4) · faced" in links(table)


def test_no_player_can_open_the_notes(table):
    for query in links(table).values():
        assert "salt" not in table.html(table.campaign.seat("Ada"), "", query)
        assert not plain(table.regions(table.campaign.seat("Ada"), "", query).get("panel", ""))


@pytest.mark.parametrize(
    ("line", "name", "kind"),
    [
        ("plan zone Crypt", "zone", Zone),
        ("plan aspect Damp", "aspect", Aspect),
        ("plan horror Bones 2", "horror", Horror),
    ],
)
def test_the_notes_in_a_panel_are_markdown(tmp_path, line, name, kind):
    lines = ["chapter add Salt", "plan scene Nave", f"{line} --notes Very **cold**", "stage"]
    with hosting(tmp_path, lines=lines) as table:
        [thing] = table.campaign.state.all(kind)
        assert "Very <b>cold</b>" in table.regions(KEEPER, "", f"panel={name}&{OF_PANEL}id={thing.id}")["panel"]


def test_a_mend_is_in_no_field_and_outlasts_an_edit_at_the_table(tmp_path):
    lines = ["scene start Nave --notes A Dreaming roll.", "mend Dreaming roll as Will at Good"]
    with hosting(tmp_path, lines=[*lines, "scene edit --notes It is dark. A Dreaming roll."]) as table:
        assert "Dreaming roll Will, Good (+3)" in links(table)
        assert "It is dark. A Dreaming roll.</textarea>" in table.html(KEEPER, "", "panel=scene-notes")


def test_the_plot_has_a_preview(tmp_path):
    with hosting(tmp_path, lines=["chapter add Salt --notes The **tide** is out."]) as table:
        assert "The <b>tide</b> is out." in table.html(KEEPER, "prepare")
