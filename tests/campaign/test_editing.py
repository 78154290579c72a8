import pytest

from foc.campaign import SCREEN
from foc.rules.tracks import Box, Track
from tests.campaign.playing import PARTY, Game


@pytest.fixture
def game():
    return Game(PARTY)


def test_mythos_caps_sanity_the_same_by_any_route():
    routes = ("set Linda mythos 3", "mythos Linda +3")
    edited, raised = (Game(f"{PARTY}stress Linda sanity 3\n{route}")["Linda"] for route in routes)
    assert edited == raised
    assert (edited.sanity, edited.stress) == (2, ())


def test_sanity_passes_its_cap_only_by_override(game):
    game.play("set Linda mythos 3")
    assert game.refused("set Linda sanity 3").rule == "sanity-cap"
    game.play("set Linda sanity 3 --override")
    assert game["Linda"].sanity == 3


def test_a_lost_box_takes_its_mark_with_it(game):
    game.play("stress Linda mental 4\nstress Linda mental 1\nset Linda Will 2")
    assert game["Linda"].stress == (Box(Track.MENTAL, 1),)


def test_a_drop_in_a_bundle_skill_charges_refresh_down_to_1(game):
    assert "refresh is now 1" in game.play("set Linda Language 0")
    assert game.refused("speciality add Linda Language Dutch").rule == "refresh"


def test_house_rule_two_sanity_boxes_resizes_the_track_at_once(game):
    assert "2 boxes" in game.play("stress Linda sanity 3\nhouse sanity_boxes two")
    assert game["Linda"].stress == ()


def test_superb_will_shows_its_extra_mild_slot(game):
    game.play("set Linda Will 5")
    assert game.view("Linda").investigators[0].sheet.open_consequences == ["mild", "mild", "moderate", "severe"]


def test_a_player_edits_a_draft_freely_and_starts_with_its_refresh(game):
    game.play("set Notice 1\nset trouble Drinks\nset Psychology 2\nspeciality add Language Dutch", "Linda")
    linda = game["Linda"]
    assert (linda.rank("Notice"), linda.trouble, linda.education["Psychology"]) == (1, "Drinks", 2)
    assert linda.fate_points == 2


def test_in_play_a_player_only_fills_blanks(game):
    game.play("sheet done", "Linda")
    game.play("set aspect Never sleeps\nfield Psychology 2\nspeciality add Drive Automobile", "Linda")
    assert game["Linda"].aspects == ("Trained in Vienna", "Never sleeps")
    lines = ("set Notice 3", "set Fight 1", "set trouble Drinks", "set name Lin", "speciality remove French")
    rules = ["rated", "no-blank", "no-blank", "keeper-only", "keeper-only"]
    assert [game.refused(line, "Linda").rule for line in lines] == rules


@pytest.mark.parametrize("line", ["set sanity 4", "set mythos 1", "set fate points 9", "set major milestones 1"])
def test_not_even_a_draft_lets_a_player_set_what_play_gives(game, line):
    assert game.refused(line, "Linda").rule == "keeper-only"


def test_a_name_is_taken_only_as_far_as_the_seat_can_see(game):
    assert game.refused("set name thomas", "Mark").rule == "name-taken"
    game.play("hide Thomas")
    assert game.play("set name Thomas", "Mark")


def test_the_keepers_notes_are_told_to_nobody_and_a_dash_blanks_them(game):
    game.play("set Linda notes Was at Innsmouth")
    assert "Innsmouth" not in repr((game.view("Linda"), game.campaign.log(SCREEN)))
    game.play("set Linda notes -")
    assert game["Linda"].notes == ""


def test_a_major_milestone_can_be_written_in(game):
    assert "refresh is now 5" in game.play("set Mark major milestones 2")


@pytest.mark.parametrize("line", ["set Fight 4", "set Fight -1", "field Botany 4"])
def test_a_players_draft_stays_between_average_and_good(game, line):
    assert game.refused(line, "Linda").rule == "pyramid"
