"""Chapters kept in a campaign: loading, writing, staging, and what the players learn of it."""

import io

import msgspec
import pytest
from PIL import Image

from foc.campaign import SCREEN
from foc.campaign.chapters import as_chapter
from foc.campaign.things import KeptChapter
from foc.content import compendium, starter
from foc.files import read_chapter
from foc.rules import BadInput
from foc.rules.chapters import Rest
from foc.store.shelf import DiskShelf
from tests.campaign.playing import PARTY, Game

CHAPEL = """\
title: The Salt Chapel
notes: The tide has not gone out since Easter.
scenes:
  - name: The nave
    key: first
    place: Skerry Sands
    notes: Let them hear the sea first.
    aspects: [Salt on every surface, Something drips (hidden)]
    zones:
      - {name: Aisle, borders: [Gallery]}
      - {name: Gallery, aspects: [High up, Rotten boards (hidden)]}
    npcs:
      - {name: The verger, zone: Gallery, true_name: Brother Eel, skills: {Fight: 2, Physique: 1}}
      - {name: The ringer, zone: Gallery, sanity_value: 1/1d8}
    horrors:
      - {name: The carvings, key: wall, sanity_value: 4, notes: The saints have gills.}
      - {name: The face in the font, sanity_value: 2, seen_by: [Mark]}
    clues: [A child's boot]
    handouts:
      - {name: The register, text: Buried this day}
    rest: none
  - name: The crypt
    zones: [Stair]
    npcs: [{name: The verger, zone: Stair}]
    shocks: [{name: The sexton, shock_value: 2}]
    rest: full
  - name: The belfry
"""


class Desk(Game):
    """A campaign with a folder of files."""

    def __init__(self, folder):
        self.folder = folder
        super().__init__(PARTY)

    def play(self, script, *seat):
        return super().play(script, *seat, shelf=DiskShelf(self.folder))

    def load(self, text=CHAPEL, name="chapel.yaml"):
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.play(f"chapter load {name}")

    @property
    def chapter(self):
        state = self.campaign.state
        return as_chapter(state, state.all(KeptChapter)[-1])

    @property
    def tray(self):
        view = self.view()
        npcs = [card for card in view.npcs if card.id not in view.keeper.offstage]
        aspects = [*view.aspects, *(one for zone in view.zones for one in zone.aspects)]
        waiting = [*view.keeper.horrors, *view.handouts, *(one for one in (*npcs, *view.items) if one.hidden)]
        return sorted([one.name for one in waiting] + [one.text for one in aspects if one.hidden])

    def sent_to(self, name):
        seat = self.campaign.seat(name)
        return msgspec.json.encode([self.campaign.view(seat), self.campaign.log(seat)]).decode()


@pytest.fixture
def bare(tmp_path):
    return Desk(tmp_path)


@pytest.fixture
def game(bare):
    bare.load()
    return bare


def names(things):
    return [thing.name for thing in things]


def draw(path, colour):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (3, 2), colour).save(path)


def colour_of(game, handout):
    [digest] = [one.picture for one in game.view().handouts if one.name == handout]
    return Image.open(io.BytesIO(game.campaign.picture(digest))).getpixel((0, 0))


# Loading and exporting


def test_loading_keeps_the_whole_file(game):
    assert game.chapter == read_chapter(game.folder / "chapel.yaml")
    assert names(game.view().keeper.upcoming) == ["The nave", "The crypt", "The belfry"]


def test_loading_the_same_file_again_changes_nothing(game):
    game.play("stage")
    before = game.campaign.state
    game.load()
    assert game.campaign.state == before


def test_loading_again_updates_by_key(game):
    first, crypt, _ = game.view().keeper.upcoming
    told = game.load(CHAPEL.replace("The nave", "The aisle").replace("The belfry", "The roof"))
    [chapter] = game.view().keeper.chapters
    assert names(chapter.scenes) == ["The aisle", "The crypt", "The roof"]
    assert [scene.id for scene in chapter.scenes[:2]] == [first.id, crypt.id]
    assert "New: The roof.\nChanged: The aisle.\nGone, since the file lacks them: The belfry." in told


def test_loading_again_takes_the_files_order(game):
    game.play("plan move belfry to nave")
    game.load()
    assert names(game.chapter.scenes) == ["The nave", "The crypt", "The belfry"]


def test_a_horror_that_was_faced_does_not_return_under_a_new_name(game):
    game.play("stage\nhorror carvings\ncancel")
    game.load(CHAPEL.replace("The carvings", "The frieze").replace("sanity_value: 2", "sanity_value: 3"))
    game.play("stage nave")
    assert [(one.name, one.value) for one in game.view().keeper.horrors] == [("The face in the font", 3)]
    assert names(game.view().npcs) == ["Thomas", "The verger", "The ringer"]


def test_a_renamed_chapter_is_still_found_by_its_file(game):
    game.play("chapter edit Salt --title The Drowned Chapel")
    game.load()
    assert [chapter.title for chapter in game.view().keeper.chapters] == ["The Salt Chapel"]


def test_a_chapter_without_a_title_takes_its_files_name(bare):
    bare.load("scenes: [The pier]", "a.night.yaml")
    assert bare.chapter.title == "a.night"


@pytest.mark.parametrize("ending", ["yaml", "json"])
@pytest.mark.parametrize("text", [CHAPEL, starter.CHAPTER.read_text(encoding="utf-8")], ids=["chapel", "starter"])
def test_an_exported_chapter_loads_equal(bare, text, ending):
    bare.load(text)
    bare.play(f'stage\nplan horror "Åsa says ""no"": {{x}} #1" 1/1d6 --for Linda\nchapter export to out.{ending}')
    other = Desk(bare.folder)
    other.play(f"chapter load out.{ending}")
    assert other.chapter == bare.chapter == read_chapter(bare.folder / f"out.{ending}", compendium=compendium())


def test_export_never_overwrites(game):
    assert game.refused("chapter export to chapel.yaml").rule == "file-exists"


def test_every_fault_is_told_with_its_line_and_nothing_is_loaded(game):
    broken = CHAPEL.replace("zone: Stair", "zone: Stiar").replace("sanity_value: 4", "sanity_value: lots")
    (game.folder / "broken.yaml").write_text(broken, encoding="utf-8")
    first, second = game.refused("chapter load broken.yaml").message.splitlines()
    assert "line 16: “lots”" in first
    assert "line 24: " in second
    assert "Did you mean Stair?" in second


# Pictures

MAPPED = "title: Maps\nscenes:\n  - name: The pier\n    handouts: [{name: Chart, picture: art/chart.png}]\n"


def test_a_picture_is_read_from_beside_the_file_and_kept(bare):
    draw(picture := bare.folder / "one" / "art" / "chart.png", "red")
    draw(bare.folder / "art" / "chart.png", "blue")
    bare.load(MAPPED, "one/maps.yaml")
    picture.unlink()
    assert "picture" not in bare.load(MAPPED, "one/maps.yaml")
    bare.play("stage")
    assert colour_of(bare, "Chart") == (255, 0, 0)
    assert "keep art/chart.png beside it" in bare.play("chapter export to out.yaml")


def test_a_missing_picture_is_told_and_can_be_added(bare):
    assert "No picture came for art/chart.png" in bare.load(MAPPED)
    assert "Chart lacks its picture" in bare.play("stage")
    draw(bare.folder / "scan.png", "lime")
    bare.play("plan edit Chart --file scan.png\nstage pier")
    assert colour_of(bare, "Chart") == (0, 255, 0)


def test_two_pictures_of_one_name_stay_apart(game):
    for name, colour in (("Left", "red"), ("Right", "blue")):
        draw(game.folder / "scan.png", colour)
        game.play(f"plan handout {name} --file scan.png")
    game.play("stage belfry")
    assert [colour_of(game, name) for name in ("Left", "Right")] == [(255, 0, 0), (0, 0, 255)]


def test_a_file_that_is_no_picture_is_named(bare):
    with pytest.raises(BadInput, match=r"chapel\.yaml is not a picture"):
        bare.load(MAPPED.replace("art/chart.png", "chapel.yaml"))


# Staging


def test_staging_sets_the_scene(game):
    game.play("stage")
    view = game.view(SCREEN)
    aisle, gallery = view.zones
    assert (view.scene, view.place) == ("The nave", "Skerry Sands")
    assert [one.text for one in (*view.aspects, *gallery.aspects)] == ["Salt on every surface", "High up"]
    assert aisle.borders == [gallery.id]
    assert [card.zone for card in view.investigators] == [aisle.id] * 2
    assert [(card.name, card.zone) for card in view.npcs] == [("Thomas", None), ("The verger", gallery.id)]
    assert game.tray == [
        *("A child's boot", "Rotten boards", "Something drips", "The carvings"),
        *("The face in the font", "The register", "The ringer"),
    ]


def test_the_next_scene_takes_back_what_was_not_used(game):
    told = game.play("stage\ngive boot to Linda\nstage")
    assert game.tray == ["The sexton"]
    assert names(game.view(SCREEN).items) == ["A child's boot"]
    assert "The carvings" in told.splitlines()[-1]
    [stair] = game.view().zones
    assert [game[name].zone for name in ("Linda", "Mark", "The verger")] == [stair.id] * 3


def test_an_npc_keeps_its_wounds_and_leaves_with_its_scene(game):
    game.play("stage\nconsequence add verger mild Cut hand\nstage")
    assert [one.text for one in game["The verger"].consequences] == ["Cut hand"]
    game.play("stage")
    assert (names(game.view(SCREEN).npcs), game.tray) == (["Thomas"], [])


def test_the_dead_stay_dead(game):
    assert "The verger is dead" in game.play("stage\ndie verger\nstage")
    assert names(game.view(SCREEN).npcs) == ["Thomas"]


def test_the_planned_rest_follows_each_scene(game):
    def marked():
        return sorted(box.track for box in game["Linda"].stress)

    game.play("house sanity_stress_clears session\nstage\nstress Linda physical 1 on\nstress Linda sanity 1 on\nstage")
    assert marked() == ["physical", "sanity"]
    game.play("stage --no-breather")
    assert marked() == ["physical", "sanity"]
    game.play("stage crypt")
    assert marked() == ["sanity"]
    game.play("stage belfry")
    assert marked() == []


def test_a_horror_is_faced_by_those_it_is_meant_for(game):
    game.play("stage\nhorror font")
    assert [row.actor.name for row in game.view().tests[0].rows] == ["Mark"]


def test_staging_the_running_scene_adds_only_what_is_new(game):
    game.play("stage\naspect remove Salt\nstress Linda physical 1 on")
    waiting = game.tray
    game.play("plan edit nave --name The transept\nplan clue A key --in transept\nstage transept")
    view = game.view()
    assert (view.scene, view.keeper.staged) == ("The transept", view.keeper.chapters[0].scenes[0].id)
    assert game.tray == sorted([*waiting, "A key"])
    assert (game.view(SCREEN).aspects, len(view.zones), len(game["Linda"].stress)) == ([], 2, 1)


def test_scenes_that_were_passed_over_come_last(game):
    game.play("stage crypt")
    assert names(game.view().keeper.upcoming) == ["The belfry", "The nave"]
    game.play("stage\nstage")
    assert game.refused("stage").rule == "no-scene"


def test_a_missed_clue_and_a_bygone_npc_can_be_fetched(game):
    game.play("stage\nstage belfry\nfetch boot")
    game.play("fetch verger")
    assert game.tray == ["A child's boot", "The verger"]
    assert [game.refused(f"fetch {what}").rule for what in ("boot", "verger")] == ["in-play"] * 2


def test_an_unpaid_horror_holds_the_next_scene_back(game):
    game.play("stage\nhorror carvings")
    assert game.refused("stage").remedy == "--override"


def test_the_notes_can_be_read_in_a_terminal(game):
    game.play("stage")
    assert "Let them hear the sea first." in game.play("scene notes")
    assert "  The carvings: The saints have gills." in game.play("scene notes")
    assert game.play("chapter show Salt").splitlines()[1:3] == [
        "The tide has not gone out since Easter.",
        "  1. The nave (running)",
    ]


def test_without_a_chapter_the_refusal_shows_the_way(bare):
    for line in ("stage", "chapter show", "plan scene The pier", "plan horror Teeth 2", "chapter export to x.yaml"):
        assert "chapter load" in bare.refused(line).message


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
