"""A creature's picture waits for the Keeper, and a player chooses their own."""

import io

import pytest
from PIL import Image

from foc.campaign import SCREEN
from foc.campaign.board import board
from tests.campaign.portraits import served
from tests.campaign.test_pictures import called, with_pictures

GUG = "scene start Barn\nnpc add Gug main Fight 3\nset Gug sanity value 3\npicture Gug --file other.png"


@pytest.fixture
def game(tmp_path):
    return with_pictures(tmp_path)


def seen(game):
    seats = (game.campaign.seat("Linda"), SCREEN)
    return {called(data) for seat in seats for data in served(game.campaign, seat)}


def test_it_is_shown_by_one_line_and_by_nothing_else(game):
    game.play(f"{GUG}\nhide Gug\nreveal Gug\nhorror Gug\nnpc another Gug")
    assert seen(game) == set()
    lines = ["portrait show Gug", "portrait hide Gug", "undo", "picture Gug --file boot.png"]
    assert [game.play(line) and seen(game) for line in lines] == [{"other"}, set(), {"other"}, set()]


def test_one_that_is_taken_back_leaves_the_casebook_and_the_board_after_the_creature_has_gone(game):
    game.play(f"{GUG}\nportrait show Gug\nboard add What was it? --pin Gug\nscene end\nscene start Inn")
    assert seen(game) == {"other"}
    game.play("portrait hide Gug")
    assert (seen(game), [pin.picture for pin in board(game.campaign.state).pins]) == (set(), [""])


@pytest.mark.parametrize("trait", ["sanity_value: 2", "shock_value: 2"])
def test_a_chapters_creature_comes_on_without_it_and_a_reload_keeps_the_keepers_choice(game, trait):
    chapter = f"title: Salt\nscenes: [{{name: Nave, npcs: [{{name: Gug, {trait}, picture: other.png}}]}}]"
    game.load(chapter)
    game.play("stage Nave\nreveal Gug")
    assert seen(game) == set()
    game.play("portrait show Gug")
    game.load(chapter)
    assert seen(game) == {"other"}


@pytest.mark.parametrize(("first", "pictures"), [(" --hidden", set()), ("", {"other"})])
def test_an_npc_who_is_made_a_creature_keeps_only_a_face_that_is_in_sight(game, first, pictures):
    game.play(f"scene start Barn\nnpc add Gug main Fight 3{first}\npicture Gug --file other.png")
    game.play("set Gug sanity value 3" + "\nreveal Gug" * bool(first))
    assert seen(game) == pictures


def test_any_npcs_can_be_given_hidden(game):
    game.play("picture Thomas --file other.png --hidden")
    assert seen(game) == set()


@pytest.mark.parametrize(
    "ending", ["screen scene", "screen board", "portrait hide Gug", "hide Gug\nreveal Gug", "scene end", "undo"]
)
def test_it_is_large_on_the_screen_until_something_ends_that(game, ending):
    game.play(f"{GUG}\nportrait show Gug --large")
    view = game.view("screen")
    assert [one.name for one in view.npcs if one.id == view.close_up and one.picture] == ["Gug"]
    game.play(ending)
    assert game.view("screen").close_up is None


def test_the_screen_shows_nobody_large_whom_it_does_not_see(game):
    game.play(f"{GUG}\nhide Gug")
    assert game.refused("portrait show Gug --large").rule == "not-in-sight"


def test_a_player_gives_their_own_and_only_the_crop_is_kept(game):
    photograph = Image.new("RGB", (200, 100), "red")
    photograph.paste("blue", (100, 0, 200, 100))
    photograph.save(game.folder / "me.png")
    game.play("picture Linda --file me.png --crop 500,0,1000,1000", "Linda")
    (kept,) = served(game.campaign, SCREEN)
    assert Image.open(io.BytesIO(kept)).getcolors() == [(100 * 100, (0, 0, 255))]
