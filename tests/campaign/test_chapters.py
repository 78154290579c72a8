"""Chapters in a campaign: loading, exporting and staging."""

import pytest

from foc.campaign import SCREEN
from foc.content import compendium, starter
from foc.files import read_chapter
from foc.rules import BadInput
from tests.campaign.desk import CHAPEL, Desk, colour_of, draw, names


@pytest.fixture
def bare(tmp_path):
    return Desk(tmp_path)


@pytest.fixture
def game(bare):
    bare.load()
    return bare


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


def test_what_was_not_used_stays_with_its_scene(game):
    game.play("stage\ngive boot to Linda\nstage")
    assert game.tray == ["The sexton"]
    assert names(game.view("Linda").items) == ["A child's boot"]
    [stair] = game.view().zones
    assert [game[name].zone for name in ("Linda", "Mark", "The verger")] == [stair.id] * 3


def test_an_npc_keeps_its_wounds_and_leaves_with_its_scene(game):
    game.play("stage\nconsequence add verger mild Cut hand\nstage")
    assert [one.text for one in game["The verger"].consequences] == ["Cut hand"]
    game.play("stage")
    assert (names(game.view(SCREEN).npcs), game.tray) == ([], [])


def test_the_dead_stay_dead(game):
    assert "The verger is dead" in game.play("stage\ndie verger\nstage")
    assert names(game.view(SCREEN).npcs) == []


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


@pytest.mark.parametrize(
    ("scene", "ending", "stays"),
    [
        ("nave", "conflict end", True),
        ("nave", "scene end", True),
        ("nave", "session end", False),
        ("belfry", "conflict end", False),
        ("belfry", "scene end", False),
    ],
)
def test_a_scene_with_no_rest_gives_none_however_it_ends(game, scene, ending, stays):
    game.play(f"stage {scene}\nconflict start Linda Mark\nstress Linda physical 1 on")
    told = game.campaign.do(ending).told
    assert (bool(game["Linda"].stress), "There is no breather, so stress stays." in told) == (stays, stays)


def test_a_latecomer_joins_the_others(game):
    game.play("absent Mark\nstage\nmove Linda to Gallery\npresent Mark")
    assert game["Mark"].zone == game["Linda"].zone is not None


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
