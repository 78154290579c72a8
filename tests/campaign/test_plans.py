"""Rooms on a plan: who is shown which, and how they travel with a chapter."""

import pytest

from foc.campaign import SCREEN, player
from foc.campaign.chapters import as_chapter
from foc.campaign.plans import cutting_for
from foc.campaign.things import KeptChapter, Plan
from foc.files import Unreadable, chapter_from_bytes, chapter_to_bytes
from foc.rules import Refusal
from foc.rules.boxes import Box
from foc.store import Campaign
from tests.campaign import improvising

HOUSE = """
title: House
scenes:
  - name: Upstairs
    plan: house.png
    zones:
      - {name: Hall, box: [0, 0, 500, 1000]}
      - name: Study
        box: 500, 0, 1000, 500
        hidden: true
      - Garden
  - name: Outside
"""
HALL, STUDY, CELLAR = Box(0, 0, 500, 1000), Box(500, 0, 1000, 500), Box(400, 600, 900, 900)


class Shelf(improvising.Shelf):
    text = HOUSE

    def read_chapter(self, name, house):
        return chapter_from_bytes(self.text.encode())


class Table:
    def __init__(self, *lines):
        self.campaign, self.shelf = Campaign.in_memory(seed=1), Shelf()
        self.do("investigator add Linda", "investigator add Mark", *lines)

    def do(self, *lines):
        for line in lines:
            self.campaign.do(line, shelf=self.shelf)

    def cutting(self, who=None):
        state = self.campaign.state
        return cutting_for(state, next((player(one.id) for one in state.living() if one.name == who), SCREEN))

    def shown(self, who=None):
        return [box for _, box in cutting.shown] if (cutting := self.cutting(who)) else []

    @property
    def scene(self):
        return as_chapter(self.campaign.state, self.campaign.state.first(KeptChapter)).scenes[0]


@pytest.fixture
def table():
    return Table("chapter load house.yaml", "stage")


def test_a_room_is_covered_just_while_its_zone_is_hidden(table):
    assert table.shown() == [HALL]
    table.do("reveal Study")
    assert table.shown("Linda") == [HALL, STUDY]
    table.do("hide Hall", "hide Study")
    assert table.cutting() is None
    table.do("undo")
    assert table.shown() == [STUDY]


def test_a_new_room_is_covered_and_wins_where_it_overlaps(table):
    table.do(f"room add Cellar --box {CELLAR} --beside Hall")
    assert (table.shown(), table.cutting().covered) == ([HALL], (CELLAR,))
    table.do("reveal Cellar")
    assert (table.shown(), table.cutting().covered) == ([HALL, CELLAR], ())


def test_a_room_that_is_written_while_its_scene_runs_covers_at_once(table):
    table.do(f"room add Cellar --box {CELLAR} --in Upstairs")
    assert table.cutting().covered == (CELLAR,)


def test_what_is_marked_at_the_table_is_marked_in_the_chapter(table):
    table.do(f"room mark Garden --box {CELLAR}", "room unmark Hall")
    assert [zone.box for zone in table.scene.zones] == [None, STUDY, CELLAR]
    assert chapter_from_bytes(chapter_to_bytes(chapter_from_bytes(HOUSE.encode()))).scenes[0].zones[1].box == STUDY


def test_loading_again_moves_the_rooms_of_a_running_scene(table):
    table.shelf.text = HOUSE.replace("0, 0, 500, 1000", "0, 0, 300, 300")
    table.do("chapter load house.yaml")
    assert table.shown() == [Box(0, 0, 300, 300)]
    table.shelf.text = "title: House\nscenes: [Upstairs]"
    table.do("chapter load house.yaml")
    assert table.campaign.state.all(Plan) == []


def test_no_box_outlasts_its_picture(table):
    table.do(f"room add Cellar --box {CELLAR}", "reveal Cellar", "floor plan --file attic.png")
    assert (table.cutting(), table.scene.plan) == (None, "attic.png")
    table.do("undo")
    assert table.shown() == [HALL, CELLAR]
    table.shelf.text = HOUSE.replace("house.png", "other.png")
    table.do("chapter load house.yaml")
    assert table.shown() == [HALL]


def test_each_seat_has_the_plan_of_its_own_scene_and_joining_uncovers_nothing(table):
    table.do("scene split Barn --with Mark --out-of-earshot", "floor plan --file barn.png")
    table.do(f"room add Loft --box {STUDY}", "reveal Loft")
    assert (table.shown("Mark"), table.shown("Linda"), table.shown()) == ([STUDY], [HALL], [HALL])
    table.do("cut Upstairs", "scene join Barn")
    assert table.shown("Mark") == [HALL]
    table.do("scene start Barn")
    assert table.shown("Mark") == [STUDY]


def test_the_plan_leaves_with_its_scene_and_hides_behind_the_curtain(table):
    table.do("curtain on")
    assert table.cutting() is None
    table.do("curtain off", "stage Outside")
    assert table.cutting("Linda") is None


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("floor plan --file a.png", "no-scene"),
        ("room add Shed --box 0,0,100,100 --in Outside", "no-plan"),
        ("room add Shed --box 0,0,1001,100 --in Upstairs", "box"),
        ("room add Hall --box 0,0,100,100 --in Upstairs", "name-taken"),
    ],
)
def test_what_cannot_be_marked(line, rule):
    with pytest.raises(Refusal) as refused:
        Table("chapter load house.yaml", line)
    assert refused.value.rule == rule


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("500, 0, 1000, 500", "500, 0, 100", "line 9: “500, 0, 100” is not a box"),
        ("0, 0, 500, 1000", "500, 0, 0, 1000", "line 7: “500, 0, 0, 1000” is not a box"),
        ("plan: house.png", "place: Boston", "line 7: A zone has a `box`, but its scene names no picture"),
        ("house.png", "../house.png", "line 5: “../house.png” is outside"),
    ],
)
def test_a_faulty_file_names_the_line(old, new, fault):
    with pytest.raises(Unreadable) as refused:
        chapter_from_bytes(HOUSE.replace(old, new).encode(), "house.yaml")
    assert fault in str(refused.value)


def test_an_undo_does_not_slip_the_earlier_picture_under_a_later_room():
    table = Table("scene start Vault", "zone add Crypt", "floor plan --file keepers.png", "floor plan --file bare.png")
    replaced = table.campaign.latest
    table.do("room mark Crypt --box 0,0,500,500")
    with pytest.raises(Refusal):
        table.do(f"undo {replaced}")
    table.do(f"undo {replaced} --also")
    assert cutting_for(table.campaign.state, SCREEN) is None


@pytest.mark.parametrize("change", [["floor plan --file bare.png"], ["floor plan --off", "floor plan --file bare.png"]])
def test_nor_under_a_prepared_room(change):
    table = Table("chapter add Vault", "plan scene Below", "plan zone Crypt", "stage", "floor plan --file keepers.png")
    first = table.campaign.latest + 1
    table.do(*change, "room mark Crypt --box 0,0,500,500")
    with pytest.raises(Refusal):
        table.do(f"undo {first}")
    table.do(f"undo {first} --also")
    assert cutting_for(table.campaign.state, SCREEN) is None


def test_loading_another_picture_for_the_same_rooms_can_be_undone():
    table = Table("chapter load house.yaml", "stage")
    before = cutting_for(table.campaign.state, SCREEN)
    table.shelf.text = HOUSE.replace("house.png", "finer.png")
    table.do("chapter load house.yaml")
    assert cutting_for(table.campaign.state, SCREEN) != before
    table.do("undo")
    assert cutting_for(table.campaign.state, SCREEN) == before


def test_the_rooms_that_go_with_a_files_old_picture_are_named(table):
    table.do(f"room add Cellar --box {CELLAR}")
    table.shelf.text = HOUSE.replace("    plan: house.png\n", "").replace("box: [0, 0, 500, 1000]", "notes: Cold")
    table.shelf.text = table.shelf.text.replace("box: 500, 0, 1000, 500", "notes: Dark")
    told = table.campaign.do("chapter load house.yaml", shelf=table.shelf).told
    assert "Still zones, but no longer marked: Cellar." in told
