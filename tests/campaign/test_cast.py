"""One sheet for each NPC, and one of each thing and handout."""

import random
from contextlib import suppress

import pytest

from foc.campaign.cast import in_the_cast
from foc.campaign.chapters import for_another_table
from foc.campaign.invariants import faults
from foc.campaign.language.completion import complete
from foc.campaign.seats import KEEPER
from foc.campaign.sight import Sight, is_public
from foc.campaign.things import Handout, Item, KeptChapter, Person
from foc.content import compendium
from foc.files import chapter_from_data, chapter_to_data, read_chapter
from foc.odds import remarks
from foc.odds.prospects import campaign_forecast
from foc.paper.material import from_campaign
from foc.rules import Refusal
from tests.campaign.desk import CHAPEL, Desk, names

GHOUL = "name: Ghoul\nrole: fair\nskills: {Fight: 2}\nsanity_value: 4\n"


@pytest.fixture
def desk(tmp_path):
    desk = Desk(tmp_path)
    desk.play("npc remove Thomas")
    return desk


@pytest.fixture
def lair(desk):
    """A converted creature, written into a scene."""
    (desk.folder / "ghoul.yaml").write_text(GHOUL, encoding="utf-8")
    desk.play("import ghoul.yaml --waiting\nchapter add Below\nplan scene The lair\nplan npc Ghoul")
    return desk


def every(desk, kind, name=None):
    return [one for one in desk.campaign.state.things.values() if type(one) is kind and name in (None, one.name)]


def the(desk, kind, name):
    [one] = every(desk, kind, name)
    return one


def foreseen(desk):
    return [dread.value for leg in campaign_forecast(desk.campaign.state).scenes for dread in leg.dreads]


def printed(desk, chapter=None):
    return from_campaign(Sight(desk.campaign.state, KEEPER), chapter)


def chapter(title, npc):
    return f"title: {title}\nscenes:\n  - name: In {title}\n    zones: [Hall]\n    npcs: [{npc}]\n"


def test_a_creature_that_is_edited_in_its_scene_tests_at_the_new_value(lair):
    lair.play("plan edit Ghoul --value 8\nstage\nhorror Ghoul")
    assert lair.view().tests[0].value == 8


def test_the_chapter_and_the_forecast_follow_the_sheet(lair):
    lair.play("set Ghoul Sanity value 6")
    assert (lair.chapter.scenes[0].npcs[0].sheet.sanity_value, foreseen(lair)) == (6, [6])


def test_five_members_are_staged_as_five(lair):
    lair.play("plan edit Ghoul --members 5\nstage")
    assert [(card.name, card.members) for card in lair.view().npcs] == [("Ghoul", 5)]


def test_one_who_is_struck_from_the_running_scene_goes_back_to_the_cast(lair):
    lair.play("stage\nplan remove Ghoul\nstage The lair")
    assert (the(lair, Person, "Ghoul").waiting, lair.tray) == (True, [])


def test_a_card_is_printed_once(lair):
    assert names(printed(lair).npcs) == ["Ghoul"]
    lair.play("stage\nset Ghoul name The crawler")
    assert names(printed(lair).npcs) == ["The crawler"]


def test_a_handout_that_was_corrected_at_the_table_is_printed_once_as_corrected(desk):
    desk.load()
    desk.play("stage\nhandout edit register --text Buried yesterday")
    assert [one.text for one in printed(desk).handouts] == ["Buried yesterday"]
    assert desk.chapter.scenes[0].handouts[0].text == "Buried yesterday"


def test_any_chapter_is_printed_with_its_own_cast(desk):
    desk.load()
    desk.load(chapter("Vienna", "The porter"), "vienna.yaml")
    desk.play("stage\nnpc add A stray dog")
    later = printed(desk, desk.campaign.state.all(KeptChapter)[-1])
    assert (later.chapter.title, names(later.npcs), later.handouts) == ("Vienna", ["The porter"], ())
    assert names(printed(desk).npcs) == ["The verger", "The ringer", "A stray dog"]


def test_the_cast_is_in_no_view_and_no_first_offer(desk):
    before = desk.sent_to("Linda")
    desk.load()
    view, sight = desk.view(), Sight(desk.campaign.state, KEEPER)
    assert (view.npcs, view.items, view.handouts, desk.sent_to("Linda")) == ([], [], [], before)
    assert "The verger" not in [one.text for one in complete("bring ", sight, compendium())]
    assert "The verger" in [one.text for one in complete("bring The v", sight, compendium())]


def test_a_player_cannot_name_one_who_waits(desk):
    desk.load()
    assert desk.refused("attack verger Fight", desk.campaign.seat("Linda")).rule == "unknown-name"


@pytest.mark.parametrize("line", ["bring verger", "reveal verger", "hit verger 1", "roll verger Fight"])
def test_whoever_is_given_something_to_do_leaves_the_cast(desk, line):
    desk.load()
    before = desk.campaign.state.things
    desk.play(line)
    assert names(desk.view().npcs) == ["The verger"]
    desk.play("undo")
    assert desk.campaign.state.things == before


def test_things_and_handouts_are_brought_or_given_from_the_cast(desk):
    desk.load()
    desk.play("bring register")
    assert desk.tray == ["The register"]
    desk.play("give boot to Linda\nstage")
    assert the(desk, Item, "A child's boot").known_by == (the(desk, Person, "Linda Marsh").id,)


def test_namesakes_in_ten_chapters_are_ten_and_a_name_means_the_nearest(desk):
    for number in range(10):
        desk.load(chapter(f"Part {number}", "{name: Guard, role: fair, zone: Hall}"), f"{number}.yaml")
    guards = sorted(every(desk, Person, "Guard"), key=lambda one: one.order)
    desk.play("set Guard notes first\nstage\ndie Guard\nstage In Part 1\nset Guard notes second")
    now = [desk.campaign.state.get(Person, one.id) for one in guards]
    assert [(one.name, one.notes, one.dead) for one in now[:3]] == [
        ("Guard", "first", True),
        ("Guard", "second", False),
        ("Guard", "", False),
    ]
    assert len(now) == 10


def test_a_loaded_chapter_does_not_change_what_a_name_means(desk):
    desk.load(chapter("Fens", "Marsh warden, Linda"))
    desk.play("set Marsh notes hers\nset Linda player Eva")
    linda = the(desk, Person, "Linda Marsh")
    assert (linda.notes, linda.player) == ("hers", "Eva")


@pytest.mark.parametrize(
    ("first", "second", "count"),
    [
        ("{name: Ketil, skills: {Fight: 3}}", "Ketil", 1),
        ("{name: Ketil, role: main, skills: {Fight: 3}}", "{name: Ketil, role: main, skills: {Fight: 4}}", 1),
        ("{name: Ketil, key: priest, role: fair}", "{name: Ketil, key: priest, role: fair}", 1),
        ("{name: Ketil, skills: {Fight: 3}}", "{name: Ketil, skills: {Fight: 1}}", 2),
        ("{name: Ketil, skills: {Fight: 3}}", "{name: Ketil, key: the younger}", 2),
        ("{name: Ketil, high_concept: Priest}", "{name: Ketil, high_concept: Priest}", 1),
        ("{name: Ketil, high_concept: Priest}", "{name: Ketil, high_concept: Smith}", 2),
        ("{name: Ketil, skills: {Fight: 1}}", "{name: Ketil, skills: {Fight: 1}}", 2),
        ("Ketil", "Ketil", 2),
        ("{name: Ketil, members: 3}", "{name: Ketil, members: 3}", 2),
    ],
)
def test_who_is_the_same_in_another_chapter(desk, first, second, count):
    desk.load(chapter("One", first), "one.yaml")
    desk.load(chapter("Two", second), "two.yaml")
    assert len(every(desk, Person, "Ketil")) == count


def test_each_chapter_tests_a_creature_anew(desk):
    for title in ("One", "Two"):
        desk.load(chapter(title, "{name: Dagon, role: main, sanity_value: 0}"), f"{title}.yaml")
    desk.play("stage\nhorror Dagon\ndone")
    assert the(desk, Person, "Dagon").faced_by
    desk.play("stage In Two")
    assert not the(desk, Person, "Dagon").faced_by


def test_loading_again_keeps_what_play_did_and_takes_what_the_file_changed(desk):
    desk.load()
    desk.play("stage\nstress verger physical 1\nset verger Fight 4\ndie ringer\ngive boot to Linda")
    desk.play("handout give register to Linda\nhandout edit register --text Buried yesterday")
    receipt = desk.load(CHAPEL.replace("Brother Eel", "Brother Conger"))
    verger = the(desk, Person, "The verger")
    assert (verger.true_name, verger.skills["Fight"], len(verger.stress)) == ("Brother Conger", 4, 1)
    assert the(desk, Person, "The ringer").dead
    assert the(desk, Item, "A child's boot").known_by == (the(desk, Person, "Linda Marsh").id,)
    assert the(desk, Handout, "The register").text == "Buried yesterday"
    assert "where the file has not changed: The verger; The register." in receipt


def test_what_was_given_to_one_who_waits_outlasts_loading_again(desk):
    desk.load()
    desk.play("give boot to verger")
    desk.load()
    assert the(desk, Item, "A child's boot").parent == the(desk, Person, "The verger").id


def test_loading_again_leaves_one_who_was_promoted_alone(desk):
    desk.load()
    desk.play("stage\npromote verger")
    before = the(desk, Person, "The verger")
    desk.load(CHAPEL.replace("Fight: 2", "Fight: 1"))
    assert the(desk, Person, "The verger") == before


def test_loading_the_same_file_again_changes_nothing(desk):
    text = CHAPEL.replace("A child's boot", '"A child\'s boot (hidden, under the pew)"').replace(
        "true_name: Brother Eel", "description: Gills (hidden), possessions: [A knife (concealed)]"
    )
    desk.load(text)
    before = desk.campaign.state.things
    assert "Lost" not in desk.load(text)
    assert desk.campaign.state.things == before
    assert the(desk, Item, "A child's boot").notes == "under the pew"


def test_two_scenes_share_a_handout_only_if_it_reads_the_same(desk):
    scenes = "".join(f"  - {{name: {name}, handouts: [Letter: {text}]}}\n" for name, text in ("Ax", "By", "Cx"))
    desk.load(f"title: Post\nscenes:\n{scenes}")
    before = {one.id: one.text for one in every(desk, Handout)}
    desk.load(f"title: Post\nscenes:\n  - {{name: New, handouts: [Letter: z]}}\n{scenes}")
    after = {one.id: one.text for one in every(desk, Handout)}
    assert (sorted(before.values()), sorted(after.values())) == (["x", "y"], ["x", "y", "z"])
    assert before.items() <= after.items()


def test_a_tome_in_two_scenes_is_missed_once_in_the_forecast(desk):
    desk.play("chapter add Ice\nplan scene Hut\nplan tome Daybook --value 2\nplan scene Ship\nplan add Daybook")
    said = [one.say() for one in remarks(campaign_forecast(desk.campaign.state))]
    assert "Not counted, for want of a reader: Daybook." in said


def test_an_exported_chapter_has_the_sheets_of_today_without_the_marks_of_play(desk):
    desk.load(chapter("Docks", "{name: Dockers, members: 4, zone: Hall}, {name: Tom, zone: Hall}, Ann"))
    desk.play("stage\nhit Dockers 9\nset Tom Fight 3\ndie Tom\npromote Ann\nchapter export to out.yaml")
    sheets = [npc.sheet for npc in read_chapter(desk.folder / "out.yaml").scenes[0].npcs]
    assert [(one.members, one.dead, one.is_npc) for one in sheets] == [(4, False, True), *[(1, False, True)] * 2]
    assert sheets[1].skills == {"Fight": 3}


def test_what_is_in_none_of_the_scenes_waits_is_exported_and_can_be_added(desk):
    desk.load("title: Loose\nnpcs: [The bishop]\nhandouts: [Map: North]\nscenes: [The road]\n")
    assert (names(desk.chapter.npcs), names(desk.chapter.handouts)) == (["The bishop"], ["Map"])
    desk.play("plan add bishop --in road\nplan remove Map")
    assert (desk.chapter.npcs, names(desk.chapter.scenes[0].npcs), every(desk, Handout)) == ((), ["The bishop"], [])


def test_a_chapter_takes_with_it_only_what_was_never_met(desk):
    desk.load()
    desk.play("stage\ngive boot to Linda\nscene end")
    before = desk.campaign.state.things
    desk.play("chapter remove Salt")
    left = [one.name for kind in (Person, Item, Handout) for one in every(desk, kind) if getattr(one, "is_npc", True)]
    assert left == ["The verger", "A child's boot"]
    desk.play("undo")
    assert desk.campaign.state.things == before


def test_a_scene_takes_with_it_only_what_no_other_has(desk):
    desk.load()
    desk.play("plan remove The nave")
    assert [one.name for one in every(desk, Person) if one.is_npc] == ["The verger"]


def test_a_converted_npc_outlasts_the_chapter_that_it_was_written_into(lair):
    lair.play("chapter remove Below")
    assert the(lair, Person, "Ghoul").waiting


def test_clearing_an_npc_off_the_table_leaves_it_in_its_scenes_until_it_is_removed_from_the_cast(desk):
    desk.load()
    desk.play("stage\nnpc remove verger")
    assert (names(desk.view().npcs), names(desk.chapter.scenes[1].npcs)) == (["The ringer"], ["The verger"])
    assert "The verger is no longer in The Salt Chapel." in desk.play("npc remove verger")
    assert desk.chapter.scenes[1].npcs == ()
    desk.play("undo")
    assert desk.chapter.scenes[1].npcs[0].zone == "Stair"


def test_an_npc_cannot_be_undone_from_under_a_scene(lair):
    [entry] = [line.entry for line in lair.campaign.log(KEEPER) if "Waiting in the cast" in " ".join(line.told)]
    assert lair.refused(f"undo {entry}").rule == "undo-blocked"


def test_another_is_unhurt_beside_the_first_and_carries_no_tome(desk):
    desk.load(
        chapter("Pit", "{name: Ghoul, zone: Hall, skills: {Fight: 2}, possessions: [Bone, {name: Book, kind: tome}]}")
    )
    desk.play("stage\nstress Ghoul physical 1\nnpc another Ghoul\nnpc another Ghoul 2")
    first, copy = the(desk, Person, "Ghoul"), the(desk, Person, "Ghoul 3")
    assert (copy.skills, copy.stress, copy.zone, copy.hidden) == ({"Fight": 2}, (), first.zone, False)
    assert names(desk.campaign.state.children(Item, copy.id)) == ["Bone"]


def test_an_import_fills_the_sheet_of_one_whom_the_chapter_only_names(desk):
    desk.load(chapter("Pit", "{name: Ghoul, notes: Behind the door}"))
    (desk.folder / "ghoul.yaml").write_text(GHOUL, encoding="utf-8")
    desk.play("import ghoul.yaml --waiting")
    assert (the(desk, Person, "Ghoul").notes, foreseen(desk)) == ("Behind the door", [4])


NAMES = ("verger", "ringer", "boot", "register", "Ghoul")
MOVES = (
    *("stage", "stage The nave", "stage The crypt", "scene end", "undo", "redo", "undo {entry}", "undo {entry} --also"),
    *("bring {0}", "fetch {0}", "reveal {0}", "hide {0}", "die {0}", "promote {0}", "hit {0} 1", "npc remove {0}"),
    *("npc another {0}", "give {0} to Linda", "give boot to {0}", "thing remove {0}", "handout give {0}"),
    *("plan add {0} --in crypt", "plan remove {0}", "plan move {0} to The belfry", "plan edit {0} --name {1}"),
    *("plan npc {0} --in belfry", "plan clue {0} --in nave", "plan remove The crypt", "set {0} name {1}"),
    *("chapter load chapel.yaml", "chapter load chapel.yaml", "chapter load chapel.yaml --title Two"),
    *("chapter remove Salt", "import ghoul.yaml --waiting"),
)


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_done_a_chapter_can_be_exported_and_loaded_and_the_cast_is_unseen(desk, seed):
    (desk.folder / "ghoul.yaml").write_text(GHOUL, encoding="utf-8")
    desk.load()
    chance = random.Random(seed)
    for _ in range(80):
        line = chance.choice(MOVES).format(*chance.sample(NAMES, 2), entry=desk.campaign.latest - chance.randrange(6))
        with suppress(Refusal):
            desk.play(line)
        state = desk.campaign.state
        assert list(faults(state, state.things.values())) == [], line
        assert not any(is_public(state, one) or one.scene for one in in_the_cast(state)), line
        for kept in state.all(KeptChapter):
            written = for_another_table(state, kept)
            assert [names(one.npcs) for one in chapter_from_data(chapter_to_data(written)).scenes] == [
                names(one.npcs) for one in written.scenes
            ], line
