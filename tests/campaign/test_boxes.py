"""Stress boxes that the Keeper grants or takes away."""

import json

import pytest
from click.testing import CliRunner
from pypdfium2 import PdfDocument

from foc.cli import main
from foc.odds import duel
from foc.rules import Box, Character, Role, Track
from foc.store.shelf import DiskShelf
from tests.campaign.playing import Game


@pytest.fixture
def game():
    return Game("investigator add Ada Will 1\nmob add Dockers 3 average Fight 1")


def counts(game, seat="Ada"):
    return {track: len(boxes) for track, boxes in game.view(seat).investigators[0].stress.items()}


def foc(*words):
    return CliRunner().invoke(main, list(map(str, words)))


@pytest.mark.parametrize(("track", "boxes"), [("physical", 3), ("mental", 4), ("sanity", 4)])
def test_a_granted_box_is_told_and_shown(game, track, boxes):
    assert f"Ada now has {boxes} boxes" in game.play(f"boxes Ada {track} +1")
    assert counts(game) == counts(game, "screen") == {"physical": 2, "mental": 3, "sanity": 3} | {track: boxes}


def test_it_pays_for_a_hit_and_takes_its_mark_when_it_goes(game):
    game.play("boxes Ada physical +1\nhit Ada 3")
    game.play("take box 3", "Ada")
    assert game["Ada"].stress == (Box(Track.PHYSICAL, 3),)
    game.play("boxes Ada physical -1")
    assert (game["Ada"].stress, game["Ada"].extra_boxes) == ((), {})


def test_a_grant_is_not_undone_from_under_its_mark(game):
    game.play("boxes Ada physical +1")
    entry = game.campaign.latest
    game.play("stress Ada physical 3")
    assert str(entry + 1) in str(game.refused(f"undo {entry}"))
    game.play(f"undo {entry} --also")
    assert counts(game)["physical"] == 2


def test_the_track_still_follows_its_skill(game):
    game.play("boxes Ada physical +1\nset Ada Physique 3")
    assert counts(game)["physical"] == 5
    game.play("boxes Ada physical -5\nset Ada Physique 0")
    assert counts(game)["physical"] == 0
    game.play("boxes Ada physical +1")
    assert counts(game)["physical"] == 1


def test_only_the_keeper_grants_and_only_what_a_track_can_hold(game):
    assert game.refused("boxes Ada mental +1", "Ada").rule == "keeper-only"
    rules = [game.refused(f"boxes Ada mental {change}").rule for change in ("-4", "+6", "0")]
    assert rules == ["box-count", "box-count", "usage"]


def test_every_member_of_a_mob_has_it_on_their_one_track_and_players_are_not_told(game):
    heard = game.campaign.log(game.campaign.seat("Ada"))
    game.play("boxes Dockers mental +1")
    assert game.campaign.log(game.campaign.seat("Ada")) == heard
    game.play("hit Dockers 3")  # box 1 and one more drop the first; the last shift marks the second
    assert (game["Dockers"].members, game["Dockers"].stress) == (2, (Box(Track.PHYSICAL, 1),))


def test_it_goes_through_a_file_to_the_check_and_to_paper(game, tmp_path):
    game.play("boxes Ada physical +6\nboxes Ada sanity -3\nexport Ada to ada.yaml", shelf=DiskShelf(tmp_path))
    report = json.loads(foc("check", tmp_path / "ada.yaml", "--json").stdout)
    assert (report["legal"], report["boxes"]) == (True, {"physical": 8, "mental": 3, "sanity": 0})
    assert foc("sheet", tmp_path / "ada.yaml", "-o", tmp_path / "ada.pdf").exit_code == 0
    assert "12345678" in "".join(PdfDocument(tmp_path / "ada.pdf")[0].get_textpage().get_text_range().split())


@pytest.mark.parametrize(("boxes", "status"), [("Physical +1", 1), ("{physical: 9}", 2), ("{moral: 1}", 2)])
def test_a_file_with_extra_boxes_is_still_a_new_investigator(tmp_path, boxes, status):
    (tmp_path / "ada.yaml").write_text(f"name: Ada\nmythos: 1\nextra boxes: {boxes}", encoding="utf-8")
    assert foc("check", tmp_path / "ada.yaml").exit_code == status


def test_the_forecast_tells_apart_two_who_differ_by_one_box(tmp_path):
    """Sanity +3 against +7 is 4 short: box 4, or else box 3 and a mild Psychosis of six weeks."""
    files = {
        "chapter": "title: T\nscenes: [{name: S, horrors: [{name: H, sanity_value: 7}]}]",
        "ada": "name: Ada",
        "bo": "name: Bo\nextra_boxes: {sanity: 1}",
    }
    for name, text in files.items():
        (tmp_path / f"{name}.yaml").write_text(text, encoding="utf-8")
    found = json.loads(foc("forecast", *(tmp_path / f"{name}.yaml" for name in files), "--json").stdout)
    assert [one["cruel"]["therapy_weeks"] for one in found["investigators"]] == [6, 0]


def test_in_a_duel_a_granted_box_is_worth_an_earned_one():
    foe, skills = Character(name="Foe", skills={"Fight": 2}), {"Fight": 1}
    granted = Character(name="A", role=Role.AVERAGE, skills=skills, extra_boxes={Track.PHYSICAL: 2})
    earned, plain = (Character(name="A", role=role, skills=skills) for role in (Role.GOOD, Role.AVERAGE))
    wins = [duel(one, foe).sides[0].wins for one in (granted, earned, plain)]
    assert wins[0] == wins[1] > wins[2]


@pytest.mark.parametrize(("typed", "left"), [("none", []), ('""', ["mild", "moderate", "severe"])])
def test_a_sheet_can_have_no_consequence_slots_or_the_usual_ones_again(typed, left):
    game = Game(f"investigator add Ada\nset Ada consequence slots mild\nset Ada consequence slots {typed}")
    assert list(game.view().investigators[0].sheet.open_consequences) == left
