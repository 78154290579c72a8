"""The Keeper's panels about a person, a new investigator and a new spell."""

import pytest

from foc.campaign import KEEPER
from tests.web.controls import controls_in
from tests.web.visiting import hosting

LINES = [
    "investigator add Ada Will 3 Education 2",
    "investigator add Bo",
    "investigator add Cy",
    "sheet done Ada",
    "die Bo",
    "die Cy",
    "investigator add Di --replacing Cy",
    "npc add Stranger main Magic 3 --true-name Ketil",
    "set Stranger description Has gills --hidden",
    "mob add Dockers 3 fair Fight 2",
    "npc add Porter average Notice 1",
]
TABS = ("skills", "wounds", "sanity", "spells", "more")


@pytest.fixture
def table(tmp_path):
    with hosting(tmp_path, lines=LINES) as hosted:
        yield hosted


def panel(table, name, tab="", seat=KEEPER):
    view = table.visit().view
    who = next(card.id for card in (*view.investigators, *view.npcs, *view.archive) if card.name == name)
    return table.regions(seat, "build", f"panel=person&panel.who={who}&panel.tab={tab}")["panel"]


def lines(html):
    return [control.line for control in controls_in(html).controls]


def verbs(html):
    return {line.partition(" --")[0] for line in lines(html)}


@pytest.mark.parametrize(
    ("name", "offered"),
    [
        ("Ada", set()),
        ("Di", {"sheet done", "npc remove"}),
        ("Stranger", {"reveal", "promote", "npc remove"}),
        ("Dockers", {"npc remove"}),
        ("Porter", {"mob merge", "promote", "npc remove"}),
    ],
)
def test_only_what_can_be_done_to_someone_is_offered(table, name, offered):
    more = set(lines(panel(table, name, "more"))) - set(lines(panel(table, name)))
    assert {line.partition(" --")[0] for line in more} == offered | {"export", "die", "picture"}
    for line in more:
        if not line.startswith(("export", "picture")):
            table.campaign.do(f"{line} --preview")


def test_only_a_seat_that_is_vacant_can_be_taken(table):
    more, new = panel(table, "Porter", "more"), table.regions(KEEPER, "build", "panel=investigator")["panel"]
    assert ("Take Bo" in more, "Take Cy" in more) == (True, False)
    assert (">Bo<" in new, ">Cy<" in new) == (True, False)


def test_a_conflict_brings_its_choices_and_conceding_ends_them(table):
    fighting = {"guard", "concede", "conflict leave", "conflict join"}
    assert verbs(panel(table, "Ada", "more")) & fighting == set()
    table.campaign.do("conflict start Ada Di Stranger")
    assert verbs(panel(table, "Ada", "more")) & fighting == {"guard", "concede", "conflict leave"}
    assert "conflict join" in verbs(panel(table, "Porter", "more"))
    table.campaign.do("concede Ada")
    assert verbs(panel(table, "Ada", "more")) & fighting == set()


def test_it_opens_on_boxes_and_skills_and_draws_nothing_rare(table):
    assert verbs(panel(table, "Ada")) == {"stress", "fate", "out", "absent"}
    rolls = [link for _, link in controls_in(panel(table, "Ada")).links if "panel=roll" in link]
    assert [link.rpartition("=")[2] for link in rolls] == ["Will"]  # Education is never rolled


def test_hidden_looks_are_revealed_from_it_and_hidden_again(table):
    def seen():
        return table.visit(table.campaign.seat("Ada")).view.npcs[0].description

    assert ("Has gills" in panel(table, "Stranger"), seen()) == (True, "")
    table.campaign.do(next(line for line in lines(panel(table, "Stranger")) if "--description" in line))
    assert seen() == "Has gills"
    table.campaign.do(next(line for line in lines(panel(table, "Stranger", "more")) if "--description" in line))
    assert seen() == ""


@pytest.mark.parametrize("tab", [*TABS, "junk"])
def test_the_dead_can_only_be_revived(table, tab):
    assert verbs(panel(table, "Bo", tab)) == {"revive"}


def test_a_player_has_no_such_panel(table):
    assert not panel(table, "Ada", seat=table.campaign.seat("Ada"))


@pytest.mark.parametrize("name", ["investigator", "spell"])
def test_a_name_is_enough_for_a_new_one(table, name):
    typed, _file = lines(table.regions(KEEPER, "build", f"panel={name}")["panel"])
    table.campaign.do(typed)
    view = table.visit().view
    assert "Some words" in [one.name for one in (view.keeper.spells if name == "spell" else view.investigators)]
