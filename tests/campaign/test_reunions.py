"""What two scenes leave each other when they join, and what one leaves when it ends."""

import pytest

from tests.campaign.desk import names
from tests.campaign.playing import Game
from tests.campaign.test_splitting import CELLAR, HALL, THREE, received, scenery


@pytest.fixture
def game():
    return Game(THREE + HALL + CELLAR)


@pytest.mark.parametrize("name", ["The cellar", ""])
def test_the_keepers_notes_come_along(name):
    game = Game(f"{THREE}scene start The hall --notes Ring twice\nscene split {name} --with Mark --notes Under a stone")
    game.play("cut\nscene join")
    assert game.play("scene notes").splitlines()[1:] == ["Ring twice", "", "Under a stone"]


def test_an_improvised_scene_that_was_joined_to_another_is_as_it_was_on_the_next_visit(game):
    game.play("zone add Chute\naspect add Slippery --on Chute\naspect add Trapdoor --hidden\ncut\nscene join")
    assert scenery(game.view("Mark"))[1] == ["Stairs", "Landing", "Coal hole", "Chute"]
    game.play("scene start The cellar")
    assert scenery(game.view("Mark")) == ("The cellar", ["Coal hole", "Chute"], ["Damp"])
    assert [[one.text for one in zone.aspects] for zone in game.view().zones] == [[], ["Slippery"]]


def test_those_whose_scene_has_ended_go_on_in_the_one_that_they_join(game):
    game.play("cut\nscene end\nscene join")
    assert scenery(game.view("Linda")) == scenery(game.view()) == ("The cellar", ["Coal hole"], ["Damp"])


def test_who_comes_from_a_scene_without_zones_stands_with_the_others_and_the_absent_are_not_named():
    game = Game(f"{THREE}{HALL}absent Ellen\nscene split --with Mark\ncut")
    assert "The scenes join, with Linda Marsh and Mark." in game.play("scene join")
    assert game["Mark"].zone == game["Linda"].zone is not None


def test_the_preview_says_what_comes_out_of_earshot():
    game = Game(f"{THREE}{HALL}scene split The cellar --with Mark --out-of-earshot")
    game.play("zone add Oubliette\nnpc add Ghoul fair\nnpc add Lurker fair --hidden\ncut")
    assert "so that everyone sees: Ghoul, Oubliette." in game.play("scene join --preview")


@pytest.mark.parametrize("end", ["scene end", "pass 1 day", "session end"])
def test_what_the_dead_found_out_of_earshot_stays_where_they_fell(end):
    game = Game(f"{THREE}{HALL}scene split The cellar --with Mark --out-of-earshot")
    game.play(f"item add Idol\naspect add Doomed --game\ndie Mark\n{end} --override")
    assert [word for word in ("Idol", "Doomed") for seat in ("Linda", "screen") if word in received(game, seat)] == []
    game.play("scene start The cellar")
    assert names(game.view("Linda").items) == ["Idol"]


def test_a_scenes_end_says_apart_what_goes_and_what_is_kept(game):
    told = game.play("aspect add Winded --on Mark\nscene end").splitlines()
    assert {"Gone with the scene: “Winded”.", "Kept with the scene, for another visit: “Damp”, Coal hole."} < {*told}


CHAPTER = "chapter add Salt\n" + "".join(f"plan scene {name}\n" for name in ("Quay", "Nave", "Crypt", "Belfry"))


def test_the_next_scene_is_the_one_after_this_though_others_have_gone_ahead():
    game = Game(f"{THREE}{CHAPTER}stage\nscene split Crypt --with Mark")
    assert names(game.view().keeper.upcoming) == ["Belfry", "Nave"]
    game.play("cut")
    assert names(game.view().keeper.upcoming) == ["Nave", "Belfry"]


def test_an_npc_who_was_in_two_scenes_is_fetched_by_name():
    game = Game(f"{THREE}{CHAPTER}plan npc Verger --in Quay\nplan add Verger --in Nave\nstage\nstage\nstage")
    assert game.play("fetch Verger") == "In the tray: Verger."
