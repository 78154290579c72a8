"""The pages of each seat, while the party is in two scenes, and the ways from one scene to another."""

import re
from html import unescape

import pytest

from foc.campaign import KEEPER, SCREEN
from tests.campaign.playing import PARTY
from tests.web.clients import Browser, small_table
from tests.web.controls import controls_in
from tests.web.visiting import hosting

LINES = f"""{PARTY}scene start The hall
zone add Stairs
scene split The crypt --with Mark --out-of-earshot
zone add Ossuary
npc add Ghoul main Fight 2
attack Ghoul Mark fight"""


@pytest.fixture
def split(tmp_path):
    with hosting(tmp_path, lines=LINES.strip().splitlines()) as hosted:
        yield hosted


def panel(hosted, query):
    return hosted.regions(KEEPER, "", f"panel={query}")["panel"]


def lines(html, verb):
    return [control.line for control in controls_in(html).controls if control.line.startswith(verb)]


def rows(html):
    return re.findall(r'aria-label="Go back to (.*?)"', html)


def test_each_seat_is_shown_its_own_scene(split):
    seats = {"keeper": KEEPER, "screen": SCREEN} | {name: split.campaign.seat(name) for name in ("Linda", "Mark")}
    pages = {name: split.html(seat) for name, seat in seats.items()}
    assert [name for name, page in pages.items() if "Ghoul" in page or "crypt" in page] == ["keeper", "Mark"]
    assert "The hall" in pages["screen"] and "Thomas" not in pages["keeper"]


def test_view_as_shows_each_seat_its_own_scene(split):
    seats = {"screen": "screen"} | {name: split.campaign.seat(name).id for name in ("Linda", "Mark")}
    pages = {name: unescape(split.regions(KEEPER, "as", f"seat={seat}")["main"]) for name, seat in seats.items()}
    assert [name for name, page in pages.items() if "Ossuary" in page] == ["Mark"]
    assert [name for name, page in pages.items() if "Stairs" in page] == ["screen", "Linda"]


def test_the_keeper_sees_what_waits_elsewhere_and_who_has_waited_longest(split):
    for line in ("cut", "investigator add Edmund", "scene split --with Edmund"):
        split.campaign.do(line)
    hall, crypt, third = split.regions()["where"].split("<li")[1:]
    for words in ("Mark", "1 to decide", "out of earshot", "waited longest"):
        assert (words in hall, words in crypt, words in third) == (False, True, False)
    assert "The scene with Edmund" in third


def test_someone_elsewhere_is_played_among_the_people_and_zones_of_their_scene(split):
    split.campaign.do("cut")
    mark = split.campaign.seat("Mark").character
    person, roll = panel(split, f"person&panel.who={mark}"), panel(split, f"roll&panel.who={mark}&panel.skill=Fight")
    assert ("Ossuary" in person, "Stairs" in person, "Ghoul" in roll, "Thomas" in roll) == (True, False, True, False)
    [compel] = lines(panel(split, f"aspect&panel.id={mark}.trouble"), "compel")
    split.campaign.do(compel)
    assert [one.name for one in split.campaign.view(split.campaign.seat("Mark")).compels] == ["Mark"]


def test_a_handout_is_offered_to_those_who_are_here(split):
    split.campaign.do("handout add The letter --text Come")
    query = f"handout&panel.id={split.campaign.view().handouts[0].id}"
    assert "Give to those here" in panel(split, query)
    split.campaign.do("handout give letter")
    assert "Give to those here" not in panel(split, query)


def test_going_back_finds_the_very_scene_among_its_namesakes(tmp_path):
    played = ["scene start The inn", "aspect add Warm", "scene end", "scene start The inn --anew", "aspect add Cold"]
    with hosting(tmp_path, lines=["investigator add Linda", *played, "scene start The road"]) as hosted:
        _latest, first = lines(panel(hosted, "scenes"), "scene start")
        hosted.campaign.do(first)
        view = hosted.campaign.view()
    assert (view.scene, [one.text for one in view.aspects]) == ("The inn", ["Warm"])


def test_the_scenes_that_were_left_come_a_page_at_a_time_and_can_be_searched(tmp_path):
    prepared = ["chapter add Salt", "plan scene The nave", "stage"]
    played = [f"scene start Room {n} --place {'Vienna' if n == 3 else 'Paris'}" for n in range(12)]
    with hosting(tmp_path, lines=["investigator add Linda", *prepared, *played]) as hosted:
        assert rows(panel(hosted, "scenes")) == [f"Room {n}" for n in range(10, 2, -1)]
        assert rows(panel(hosted, "scenes&panel.page=2")) == ["Room 2", "Room 1", "Room 0", "The nave"]
        assert rows(panel(hosted, "scenes&panel.words=vienna")) == ["Room 3"]
        [back] = lines(panel(hosted, "scenes&panel.words=salt"), "stage")
        hosted.campaign.do(back)
        assert hosted.campaign.view().scene == "The nave"


def test_a_tap_acts_in_the_scene_that_its_page_showed():
    with small_table(LINES.strip().splitlines()) as table:
        keeper, linda, crypt = Browser(table, "keeper"), Browser(table, "Linda"), table.view().scene_id
        table.do("cut")
        assert keeper.do("aspect add Damp", scene=crypt).is_success
        assert [[one.text for one in table.view(seat).aspects] for seat in ("Linda", "Mark")] == [[], ["Damp"]]
        assert keeper.do("scene end", scene=crypt).json()["rule"] == "cut-away"

        assert linda.do("roll notice", scene=crypt).is_success  # a player has only their own
        assert [roll.actor.name for roll in table.view().rolls] == ["Linda Marsh"]

        table.do("scene join")
        assert keeper.do("aspect add Cold", scene=crypt).json()["rule"] == "stale"


def test_a_scene_without_a_name_is_gone_back_to_by_what_stayed_in_it(tmp_path):
    played = ["scene start", "scene start --notes Under a stone", "scene start", "npc add Stoker fair", "scene end"]
    with hosting(tmp_path, lines=["investigator add Linda", *played]) as hosted:
        html = panel(hosted, "scenes")
        assert rows(html) == ["Stoker", "Under a stone"]
        hosted.campaign.do(lines(html, "scene start")[0])
        view = hosted.campaign.view(SCREEN)
    assert (view.scene, [one.name for one in view.npcs]) == ("", ["Stoker"])


def test_a_creatures_sanity_value_is_in_sight_in_the_tray(split):
    split.campaign.do("npc add Shambler main --sanity-value 6 --hidden")
    assert "NPC +6" in " ".join(split.regions()["tray"].split())


def test_the_keepers_log_says_who_alone_heard_what_was_out_of_earshot(split):
    entries = split.html(page="log").split('id="entry-')
    marked = {word: ["only for Mark" in one for one in entries if word in one] for word in ("Ossuary", "Stairs")}
    assert all(marked["Ossuary"]) and marked["Ossuary"] and marked["Stairs"] == [False]
