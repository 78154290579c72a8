"""The first release wrote this campaign, and was shut in the middle of a fight.

Its chapter has three scenes. The ferryman was met in the first, where the tide table was given and then corrected;
only after that did the file give him a key. In the second the verger has hit Linda, and Mark's attack on the Wreckers
waits for their defence. The third is unplayed: a Ghoul at +4 was written into it from the campaign, and there made +8.
"""

import shutil
from pathlib import Path

import pytest

from foc.campaign import SCREEN
from foc.campaign.chapters import as_chapter
from foc.campaign.things import Handout, KeptChapter
from foc.store import Campaign
from foc.store.verifying import verify
from tests.campaign.desk import names
from tests.campaign.playing import Game


@pytest.fixture
def game(tmp_path):
    shutil.copyfile(Path(__file__).with_name("mid-fight-format-1.foc"), tmp_path / "old.foc")
    with Campaign.open(tmp_path / "old.foc") as campaign:
        yield Game(campaign=campaign)
    assert verify(tmp_path / "old.foc").problems == []


def chapter(game):
    return as_chapter(game.campaign.state, game.campaign.state.first(KeptChapter))


def test_the_fight_goes_on_from_where_it_stood(game):
    seen = game.view("Mark")
    assert (seen.scene, seen.place, names(seen.zones)) == ("The nave", "The chapel", ["Aisle", "Gallery"])
    assert (names(seen.npcs), game.view().keeper.pool) == (["The verger", "Wreckers"], 2)
    assert [one.text for one in seen.aspects] == ["Salt on every surface", "Overturned pews"]
    game.play("invoke Overturned pews", "Mark")
    game.play("defend Wreckers athletics dice +2\ndone")  # Fight 3 + 1 + 2 against 0 + 2; a Fair member takes 2 shifts
    assert game["Wreckers"].members == 1
    game.play("scene end")
    assert game["Linda"].stress == ()


def test_the_party_can_split_at_once(game):
    game.play("scene split belfry --with Linda")
    assert (game.view("Linda").scene, game.view("Linda").conflict) == ("The belfry", None)
    assert (game.view("Mark").scene, len(game.view("Mark").rolls)) == ("The nave", 1)


def test_old_entries_can_be_undone_alone(game):
    lines = {one.line: one.entry for one in game.campaign.log()}
    game.play(f"undo {lines['fate Linda -1']}\nundo {lines['handout edit Tide table --text High water at ten']}")
    assert (game["Linda"].fate_points, game.view("Mark").handouts[0].paragraphs) == (3, ["High water at nine"])
    game.play(f"rewind {lines['fate Linda -1'] - 2}")
    assert (game.view(SCREEN).scene, names(game.view(SCREEN).npcs)) == ("The causeway", ["The ferryman"])
    game.play("stage")
    assert names(game.view(SCREEN).npcs) == ["The verger", "Wreckers"]


def test_the_chapter_refers_to_what_was_in_play(game):
    causeway, _, belfry = chapter(game).scenes
    assert [(one.text, one.notes) for one in causeway.handouts] == [("High water at ten", "It is a year old")]
    game.play("set verger Fight 4")
    assert chapter(game).scenes[2].npcs[0].sheet.skills == {"Fight": 4}
    assert [one.name for one in belfry.npcs[1].sheet.possessions] == ["A bell rope"]


def test_a_written_sheet_that_the_table_never_had_is_kept_beside_the_tables(game):
    whole = chapter(game)
    assert [(one.name, one.sheet.sanity_value) for one in whole.scenes[2].npcs][2] == ("Ghoul", 4)
    kept = {one.name: (one.sheet.sanity_value, names(one.sheet.possessions)) for one in whole.npcs}
    assert kept == {"Ghoul": (8, []), "The ferryman": (None, ["A boathook", "A silver key"])}
    assert whole.handouts == whole.possessions == ()


def test_a_loss_in_a_scenes_notes_becomes_a_horror(game):
    assert [one.sanity_value for one in chapter(game).scenes[2].horrors] == [2]  # Table 2 for 1d4


def test_the_unplayed_scene_brings_on_one_of_each(game):
    game.play("cancel\nstage\nreveal verger\nreveal ringer\nhandout give plan")
    assert names(game.view(SCREEN).npcs) == ["The verger", "The ringer"]
    assert sorted(names(game.campaign.state.all(Handout))) == ["The plan", "Tide table"]
    assert game.campaign.picture(game.view("Linda").handouts[0].picture).startswith(b"\x89PNG")


def test_a_scene_that_was_played_is_set_out_again(game):
    game.play("cancel\nstage causeway")
    assert (names(game.view(SCREEN).zones), names(game.view(SCREEN).npcs)) == (["Sands", "Steps"], ["The ferryman"])
    assert len(game.view("Linda").handouts) == 1
