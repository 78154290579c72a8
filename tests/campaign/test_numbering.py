"""A number in an NPC's name counts only those whom the players have seen."""

import pytest

from foc.campaign import SCREEN
from tests.campaign.desk import Desk, names
from tests.campaign.playing import PARTY, Game

PIT = """\
title: Pit
scenes:
  - name: Pit
    zones: [Hall]
    npcs:
      - {name: Ghoul, key: lurker, zone: Hall, hidden: true, skills: {Fight: 3}}
      - {name: Ghoul, key: guard, zone: Hall, skills: {Fight: 1}}
"""


def ghouls(game):
    """In sight, and all that the screen was told."""
    return [name for name in names(game.view(SCREEN).npcs) if name != "Thomas"], str(game.campaign.log(SCREEN))


def test_one_who_lurks_leaves_the_plain_name_to_the_one_in_sight(tmp_path):
    desk = Desk(tmp_path)
    desk.load(PIT)
    desk.play("stage")
    seen, told = ghouls(desk)
    assert (seen, "Ghoul 2" in told, desk["Ghoul 2"].skills) == (["Ghoul"], False, {"Fight": 3})


@pytest.mark.parametrize("line", ["reveal Ghoul 2", 'horror "Ghoul 2"'])
def test_the_first_to_be_seen_has_no_number(line):
    game = Game(PARTY + "npc add Ghoul --sanity-value 1 --hidden\nnpc another Ghoul")
    assert "the hidden Ghoul is now Ghoul 2" in game.play(line)
    seen, told = ghouls(game)
    assert (seen, "Ghoul 2" in told) == (["Ghoul"], False)


def test_another_in_sight_skips_no_number():
    game = Game(PARTY + "npc add Ghoul\nnpc another Ghoul --hidden\nnpc another Ghoul")
    assert (ghouls(game)[0], game["Ghoul 3"].hidden) == (["Ghoul", "Ghoul 2"], True)


@pytest.mark.parametrize(
    ("before", "shown"),
    [
        ("npc add Ghoul\nhide Ghoul\nnpc another Ghoul", "Ghoul 2"),
        ("npc add Patient 7 --hidden\nnpc add Patient 13 --hidden", "Patient 13"),
    ],
    ids=["the first was seen", "the number is no count"],
)
def test_a_number_that_hides_nothing_stays(before, shown):
    game = Game(f"{PARTY}{before}\nreveal {shown}")
    assert ghouls(game)[0] == [shown]


def test_a_number_that_the_chapter_wrote_stays(tmp_path):
    desk = Desk(tmp_path)
    desk.load(PIT.replace("Ghoul, key: guard", "Ghoul 2"))
    desk.play("stage")
    assert (ghouls(desk)[0], desk["Ghoul 2"].skills) == (["Ghoul 2"], {"Fight": 1})


def test_two_who_lurk_are_numbered_as_they_come_out_and_a_reload_leaves_that(tmp_path):
    desk, both = Desk(tmp_path), PIT.replace("key: guard,", "key: guard, hidden: true,")
    desk.load(both)
    desk.play("stage\nreveal Ghoul 2")
    assert "Lost" not in desk.load(both)
    assert (ghouls(desk)[0], desk["Ghoul 2"].skills) == (["Ghoul"], {"Fight": 3})


def test_one_who_is_promoted_unseen_has_no_number():
    game = Game(PARTY + "npc add Ghoul --hidden\nnpc another Ghoul\npromote Ghoul 2")
    assert "Ghoul" in names(game.view(SCREEN).investigators)


def test_a_numbered_name_that_is_taken_counts_on(tmp_path):
    desk = Desk(tmp_path)
    scene = "  - {{name: {}, zones: [Hall], npcs: [{{name: {}, zone: Hall}}]}}\n"
    desk.load("title: Pit\nscenes:\n" + scene.format("Rim", "Ghoul") + scene.format("Floor", "Ghoul 2"))
    desk.play("stage Rim\nnpc another Ghoul")
    desk.play(f"stage Floor --with @{desk.view().npcs[-1].id}")
    assert ghouls(desk)[0] == ["Ghoul 2", "Ghoul 3"]


def test_a_number_that_the_file_drops_goes(tmp_path):
    desk, ward = Desk(tmp_path), PIT.replace("Ghoul, key: guard", "Patient 13, key: guard")
    desk.load(ward)
    desk.play("stage")
    desk.load(ward.replace("Patient 13", "Patient"))
    assert ghouls(desk)[0] == ["Patient"]
