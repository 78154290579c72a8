"""Writing a chapter by commands, in secret, and taking it back."""

import msgspec
import pytest

from foc.campaign import SCREEN
from foc.rules.chapters import Rest
from tests.campaign.desk import Desk, names
from tests.campaign.playing import Game


@pytest.fixture
def bare(tmp_path):
    return Desk(tmp_path)


@pytest.fixture
def game(bare):
    bare.load()
    return bare


# Writing


def test_a_chapter_written_by_commands_equals_its_file(game):
    wanted = game.chapter
    game.play(
        """
        chapter remove Salt
        chapter add The Salt Chapel --notes The tide has not gone out since Easter.
        plan scene The nave --place Skerry Sands --rest none --notes Let them hear the sea first.
        plan aspect Salt on every surface
        plan aspect Something drips --hidden
        plan zone Aisle
        plan zone Gallery --aspects "High up" "Rotten boards (hidden)"
        plan edit Aisle --beside Gallery
        plan npc The verger --zone Gallery --true-name Brother Eel --skills Fight 2, Physique 1
        plan npc The ringer --zone Gallery --value 1/1d8
        plan horror The face in the font 2 --for Mark
        plan horror The carvings 4 --notes The saints have gills.
        plan move carvings to font
        plan clue A child's boot
        plan handout The register --text Buried this day
        plan scene The belfry
        plan scene The crypt --rest full
        plan zone Stair
        plan npc The verger --zone Stair
        plan shock The sexton 2
        plan move crypt to belfry
        """
    )
    keyless = msgspec.json.encode(wanted).replace(b',"key":"first"', b"").replace(b',"key":"wall"', b"")
    assert game.chapter == msgspec.json.decode(keyless, type=type(wanted))


def test_an_npc_is_rewritten_in_all_its_scenes(game):
    game.play("plan edit verger --name The beadle --skills Will 3, Mythos 4")
    sheets = [scene.npcs[0].sheet for scene in game.chapter.scenes[:2]]
    assert [(one.name, one.skills, one.mythos, one.sanity) for one in sheets] == [("The beadle", {"Will": 3}, 4, 1)] * 2


def test_an_npc_takes_shipped_stunts_and_spells(game):
    game.play("plan edit ringer --stunts Bedside --spells Agony")
    sheet = game.chapter.scenes[0].npcs[1].sheet
    assert names([*sheet.stunts, *sheet.spells]) == ["Bedside Manner", "Agony of Leng"]
    game.play('plan edit ringer --stunts ""')
    assert game.chapter.scenes[0].npcs[1].sheet.stunts == ()


def test_a_zone_that_is_renamed_or_removed_takes_its_ties_along(game):
    game.play("plan edit Gallery --name Loft")
    nave = game.chapter.scenes[0]
    assert (nave.zones[0].borders, nave.npcs[0].zone) == (("Loft",), "Loft")
    game.play("plan remove Loft")
    nave = game.chapter.scenes[0]
    assert (nave.zones[0].borders, nave.npcs[0].zone) == ((), "")


def test_a_prop_moves_to_another_scene(game):
    game.play("plan move ringer to belfry\nplan edit belfry --rest none")
    nave, _, belfry = game.chapter.scenes
    assert (len(nave.npcs), [(npc.sheet.name, npc.zone) for npc in belfry.npcs]) == (1, [("The ringer", "")])
    assert belfry.rest is Rest.NONE


def test_an_npc_of_the_campaign_is_written_in_by_its_name(game):
    game.play("hide Thomas\nplan zone Roof\nplan npc Thomas --zone Roof\nstage belfry")
    assert game.chapter.scenes[2].npcs[0].sheet.true_name == "Tomas Vasko"
    assert names(game.view(SCREEN).npcs) == names(game.view().npcs) == ["Thomas"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("plan edit carvings --place Here", "--place is not for this kind of thing"),
        ("plan edit carvings", "Say what to change"),
        ("plan zone Aisle --in nave", "has a zone called Aisle already"),
        ("plan npc Tom --zone Attic --in nave", "no zone called “Attic”"),
        ("plan npc Tom --skills Fihgt 2", "not a skill"),
        ("plan npc Crowd --members 3 --tier main", "Only nameless NPCs"),
        ("plan move carvings to Aisle", "cannot take the place"),
        ("chapter add the salt chapel", "known as"),
    ],
)
def test_a_slip_is_named(game, line, cause):
    assert cause in game.refused(line).message


# Secrets and undo

PREPARING = (
    "plan horror Teeth 3 --in nave",
    "plan edit carvings --value 5",
    "plan move crypt to nave",
    "plan remove belfry",
    "fetch sexton",
    "chapter edit Salt --notes Other words",
    "chapter load chapel.yaml",
)


@pytest.mark.parametrize("seat", ["screen", "Linda"])
def test_nothing_of_the_preparation_reaches_another_seat(bare, seat):
    before = bare.sent_to(seat)
    bare.load()
    for line in (*PREPARING, "chapter remove Salt"):
        bare.play(line)
        assert bare.sent_to(seat) == before, line


@pytest.mark.parametrize("seat", ["screen", "Linda"])
def test_a_staged_scene_shows_only_what_is_in_sight(game, seat):
    game.play("stage\nstage")
    secrets = ["Salt Chapel", "drips", "Rotten", "Brother Eel", "ringer", "carvings", "boot", "register", "sexton"]
    assert [word for word in secrets if word in game.sent_to("keeper")] == secrets
    assert [word for word in [*secrets, "belfry", "hear the sea"] if word in game.sent_to(seat)] == []


@pytest.mark.parametrize("line", ["chapter show", "scene notes", "stage", "fetch boot", "plan remove nave"])
def test_the_verbs_are_the_keepers(game, line):
    assert game.refused(line, "Linda").rule == "keeper-only"


def test_each_step_can_be_undone_and_redone(game):
    for line in ("stage", *PREPARING, "stage crypt", "stage nave", "chapter remove Salt"):
        before = game.campaign.state
        game.play(line)
        after = game.campaign.state
        assert after != before, line
        game.play("undo")
        assert game.campaign.state == before, line
        game.play("redo")
        assert game.campaign.state == after, line


def test_an_old_edit_is_undone_under_later_ones(game):
    entry = game.campaign.do("plan edit carvings --value 6").entry
    game.play(f"plan edit font --value 1\nplan edit nave --notes Quick\nundo {entry}")
    nave = game.chapter.scenes[0]
    assert ([horror.sanity_value for horror in nave.horrors], nave.notes) == ([4, 1], "Quick")


@pytest.mark.parametrize(
    ("old", "later"),
    [("plan zone Roof", "plan npc Gull --zone Roof"), ("plan remove boot", "plan clue A child's boot --in nave")],
)
def test_an_undo_never_leaves_a_chapter_that_no_file_could_hold(game, old, later):
    before, entry = game.chapter, game.campaign.do(old).entry
    game.play(later)
    game.play(game.refused(f"undo {entry}").remedy)
    assert game.chapter == before


def test_a_running_scene_takes_its_new_name_for_the_players_at_once():
    game = Game("chapter add Salt\nplan scene The murderer's room\nstage\nplan edit murderer --shown-as A room")
    assert game.campaign.state.scene.name == "A room"
    game.play("scene edit --name Upstairs\nplan edit murderer --shown-as The attic")
    assert game.campaign.state.scene.name == "Upstairs"
