"""What the Keeper's table shows of a campaign, and what it leaves out."""

import re

import pytest

from foc.campaign import KEEPER
from foc.store import demo
from tests.web.controls import controls_in
from tests.web.visiting import hosting


@pytest.fixture
def table(tmp_path):
    with hosting(tmp_path) as table:
        yield table


def play(table, *lines):
    for line in lines:
        table.campaign.do(line)
    return table.regions()


def words(html):
    return " ".join(re.sub(r"<[^>]*>", " ", html).split())


def rows(html):
    return re.findall(r'<li [^>]*id="tray-([^"]+)"', html)


def test_a_card_shows_its_trouble_at_rest_and_its_tracks_in_play(table):
    rest = play(table, "investigator add Linda --concept Alienist", "set Linda trouble Curious")
    assert "Curious" in rest["party"]
    assert not re.search("Alienist|class=.track", rest["party"])
    assert rest["text-tab"] == ""
    rolling = play(table, "roll Linda Notice")
    assert 'class="track sanity"' in rolling["party"]
    assert rolling["text-tab"]


def test_a_compel_leaves_the_text_where_it_is(table):
    regions = play(table, "investigator add Linda", "aspect add Fog", "compel Linda Fog")
    assert ("Fog" in regions["decide"], regions["text-tab"]) == (True, "")


def test_a_free_invoke_is_a_button_only_while_there_is_a_roll_for_it(table):
    regions = play(table, "investigator add Linda", "boost Linda Off balance", "conflict start")
    assert "Off balance" in regions["aspects"]
    assert 'data-do="invoke' not in "".join(regions.values())
    assert 'data-do="invoke' in play(table, "roll Linda Notice")["aspects"]


def test_a_mobs_button_shows_what_it_rolls(table):
    regions = play(table, "investigator add Linda", "mob add Dockers 4 fair Fight 2", "conflict start")
    assert "Fight +5" in words(regions["npcs"])  # Fair, and three who help
    play(table, "roll Dockers Fight dice 0")
    assert table.visit().view.rolls[0].actor.total == 5


def test_a_fate_point_repaints_the_cards_and_the_log_alone(table):
    demo.set_up(table.campaign)
    before = play(table, "stage The Molk tunnel", "conflict start")
    after = play(table, "fate Bruno +1")
    assert {name for name in after if after[name] != before[name]} == {"party", "top", "latest"}


def test_a_scenes_own_things_keep_their_places_in_the_tray(table):
    demo.set_up(table.campaign)
    before = play(table, "stage The luggage van")["tray"]
    lines = "reveal Running out of night", "reveal Rizzi", "reveal canteen", "handout give The brakeman's letter"
    after = play(table, *lines)["tray"]
    assert rows(after) == rows(before)
    assert [control.line.split()[0] for control in controls_in(after).controls] == ["horror", "handout"]


def test_the_table_shows_the_latest_and_the_trays_panel_all(table):
    def pile_up(numbers):
        kinds = "clue add Seen{}x", "clue add Unseen{}x --hidden", "npc add Stranger{}x", "debt Owed{}x"
        return play(table, *(kind.format(n) for n in numbers for kind in kinds))

    few, many = pile_up(range(10, 20)), pile_up(range(20, 40))
    for name in ("tray", "company", "debts"):
        more, fewer = (re.sub(r'data:image[^"]*', "", one[name]) for one in (many, few))  # cameos vary
        assert len(more) == pytest.approx(len(fewer), abs=20)
        assert ("39x" in many[name], "10x" in many[name]) == (True, False)
    assert "25 more…" in many["tray"]
    whole = table.regions(KEEPER, "", "panel=tray")["panel"]
    assert all(f"{name}10x" in whole for name in ("Seen", "Unseen", "Stranger", "Owed"))


def test_whoever_fights_is_shown_however_long_ago_they_came(table):
    play(table, "investigator add Linda", *(f"npc add Stranger{n}x" for n in range(9)))
    shown = play(table, "conflict start Linda Stranger0x")["npcs"]
    assert ("Stranger0x" in shown, "Stranger1x" in shown) == (True, False)


def test_an_old_debt_comes_back_when_its_person_rolls(table):
    rest = play(table, "investigator add Linda", "debt The book --for Linda", "debt Second", "debt Third")
    assert "The book" not in rest["debts"]
    assert "The book" in play(table, "roll Linda Notice")["debts"]


@pytest.mark.parametrize(
    ("lines", "title", "next_step"),
    [
        ([], "All aboard", "Add an investigator"),
        (["session start"], "Between scenes", "Start a scene"),
        (["session start", "scene start Docks"], "A scene of your own", "Bring someone in"),
        (["session start", "session end"], "Between game sessions", "Start a game session"),
        (["session start", "chapter add Salt", "plan scene Nave"], "Between scenes", "“Nave” is prepared"),
        (
            ["session start", "chapter add Salt", "plan scene Nave", "stage", "scene end"],
            "The chapter is played",
            "Grant a milestone",
        ),
    ],
)
def test_with_no_text_the_centre_says_what_to_do_next(table, lines, title, next_step):
    text = words(play(table, *(["investigator add Linda", *lines] if lines else []))["text"])
    assert text.startswith(title)
    assert next_step in text


def test_the_plot_is_offered_in_a_chapters_first_scene_and_in_its_last(table):
    play(table, "chapter add Salt --notes The tide turns.", "plan scene Shore", "plan scene Nave", "plan scene Roof")
    assert ["Read the plot" in play(table, "stage")["text"] for _ in range(3)] == [True, False, True]


def test_a_horror_in_the_tray_says_what_it_is_the_sight_of(table):
    tray = play(table, "tray add Something dreadful 2 --notes Those who watch them **melt**")["tray"]
    assert "dreadful +2 · Those who watch them melt" in words(tray)


def test_a_handout_in_the_tray_has_the_first_line_of_its_notes(table):
    lines = "chapter add Salt", "plan scene Nave", 'plan handout Picture 1 --text X --notes "A map\n\nOld."', "stage"
    assert "Picture 1 A map Give" in words(play(table, *lines)["tray"])


@pytest.mark.parametrize("panel", ["prepared", "zone", "item", "new-item"])
def test_a_panel_about_nothing_stays_shut(table, panel):
    argument = "kind" if panel == "new-item" else "id"
    assert table.regions(KEEPER, "", f"panel={panel}&panel.{argument}=junk")["panel"] == ""


def test_a_player_reads_a_tome_without_the_keepers_part(table):
    play(table, "investigator add Linda", "tome add Tides --text Damp --notes Forged --sanity 3 --to Linda")
    query = f"panel=item&panel.id={table.visit().view.items[0].id}"
    panel = table.regions(table.campaign.seat("Linda"), "", query)["panel"]
    assert ("Damp" in panel, "Forged" in panel) == (True, False)
    assert [control.line.split()[0] for control in controls_in(panel).controls] == ["give"]


@pytest.mark.parametrize(
    ("lines", "region"),
    [
        (["tray add The face 2"], "tray"),
        (["npc add The face --sanity-value 2"], "company"),
        (["chapter add Salt", "plan scene Nave", "plan horror The face 2", "stage"], "text"),
    ],
)
def test_a_horror_is_faced_at_one_tap(table, lines, region):
    [face] = controls_in(play(table, "investigator add Linda", *lines)[region]).controls
    play(table, face.line)
    assert [(test.name, test.value) for test in table.visit().view.tests] == [("The face", 2)]


def test_the_tray_says_who_a_stranger_is(table):
    regions = play(table, "npc add Creature A main --true-name The Listener --hidden")
    assert "Creature A The Listener" in words(regions["tray"])
