"""Format 1 kept Swedish names as things of their own. The first release wrote the files in format-1.

The export has each line as it was typed.
"""

import shutil
from pathlib import Path

import pytest

from foc.campaign.chapters import as_scene
from foc.campaign.things import Handout, Item, KeptScene
from foc.store import Campaign
from foc.store.exporting import import_
from foc.store.verifying import verify
from tests.campaign.playing import Game

STORED = Path(__file__).with_name("format-1")
WAYS = {
    "opened": (shutil.copyfile, "campaign.foc"),
    "a backup": (import_, "campaign.foc"),
    "an export": (import_, "export.json"),
}


@pytest.fixture(params=WAYS)
def game(request, tmp_path):
    bring, name = WAYS[request.param]
    bring(STORED / name, tmp_path / "old.foc")
    with Campaign.open(tmp_path / "old.foc") as opened:
        yield Game(campaign=opened)


def test_sheets_have_the_listed_things_at_once(game):
    asa = game["Åsa"]
    assert (asa.native_language, asa.specialities) == ("Swedish", {"Language": ("German",), "Fight": ("Axes",)})
    assert asa.education == {"Medicine": 2, "Medicine/Surgery": 3}
    assert [(stunt.name, stunt.skill) for stunt in asa.stunts] == [("Light Sleeper", "Notice"), ("Ducka", "")]
    assert asa.stunts[1].text == "Min egen"
    assert game.view().rolls[0].actor.skill == "Medicine"
    assert "Fight +2, dice 0 = Fair (+2)" in game.play("roll Åsa fight with axe dice 0")
    assert verify(game.campaign.path).problems == []


def test_what_was_there_in_both_languages_is_there_once(game):
    assert (game["Nils"].specialities, game["Nils"].education) == ({"Language": ("French",)}, {"History": 2})


def test_handouts_tomes_and_chapters_are_in_the_listed_languages(game):
    state = game.campaign.state
    assert [one.language for one in (*state.all(Handout), *state.all(Item))] == ["German", "French", "German"]
    assert as_scene(state, state.first(KeptScene)).handouts[0].language == "Swedish"
    assert game.view("Åsa").handouts[0].paragraphs == ["Kom genast hit"]


def test_old_entries_are_told_as_they_were_and_can_be_undone_alone(game):
    assert "Åsa has the Language speciality Tyska." in [told for line in game.campaign.log() for told in line.told]
    game.play("undo 3\nundo 4\nundo 6\nundo 16")
    assert (game["Åsa"].native_language, game["Åsa"].specialities) == ("", {"Fight": ("Axes",)})
    assert [stunt.name for stunt in game["Åsa"].stunts] == ["Ducka"]
    assert game["Nils"].specialities == {"Language": ("French", "Russian")}


def test_it_goes_all_the_way_back_and_forth(game):
    before = game.campaign.state
    game.play("rewind 1")
    assert game.view().investigators == []
    game.play("redo")
    assert game.campaign.state == before
