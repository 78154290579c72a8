"""Adding, rewording, hiding and revealing aspects."""

import pytest

from tests.campaign.looking import all_seen, aspects, scene
from tests.campaign.playing import PARTY, Game


def test_an_aspect_needs_no_scene():
    assert aspects(Game("aspect add 'Thick fog'")) == ["Thick fog"]


def test_a_situation_aspect_goes_with_the_scene_and_a_game_aspect_stays():
    assert aspects(scene("aspect add Fog\naspect add The stars are right --game\nscene end")) == ["The stars are right"]


def test_a_hidden_aspect_is_unknown_to_players_until_revealed():
    game = scene("aspect add Trapdoor --hidden")
    assert "Trapdoor" not in all_seen(game, "Mark")
    assert game.refused("invoke Trapdoor", "Mark").rule == "unknown-name"
    game.play("reveal Trapdoor")
    assert aspects(game, "Mark") == ["Trapdoor"]
    game.play("hide Trapdoor")
    assert aspects(game, "Mark") == []


def test_an_npcs_aspects_and_true_name_come_out_one_by_one():
    game = scene("set Thomas trouble Fears the sea\nreveal Cult leader")
    assert [aspect.text for aspect in game.view("Mark").npcs[0].aspects] == ["Cult leader"]
    assert "Vasko" not in all_seen(game, "Mark")
    game.play("reveal Thomas --true-name")
    assert game.view("Mark").npcs[0].name == "Tomas Vasko"


def test_a_reworded_aspect_keeps_its_free_invokes():
    game = scene("free add Trained for Mark\naspect rename Trained to Taught by Freud")
    assert game.free_invokes("Taught by Freud") == {"Mark": 1}


@pytest.mark.parametrize("lost", ["Trained in Vienna", "Cannot leave a question alone"])
def test_what_hung_on_an_aspect_goes_when_an_extreme_consequence_replaces_it(lost):
    game = Game(PARTY + f'free add "{lost}" 2 --for Linda\ncompel Linda "{lost}"\nhit Linda 8')
    game.play(f'take Linda extreme "One arm" replacing "{lost}"')
    assert (game.free_invokes("One arm"), game.view().compels) == ({None: 1}, [])


def test_players_word_their_own_boosts_but_not_the_scene():
    game = scene("aspect add Fog\nboost Mark")
    assert game.refused("aspect remove Fog", "Mark").rule == "keeper-only"
    assert game.refused("aspect rename boost to Mine", "Linda").rule == "keeper-only"
    game.play("aspect rename boost to Opening", "Mark")
    assert game.free_invokes("Opening") == {"Mark": 1}


def test_a_compel_outlasts_new_words_for_its_aspect():
    game = Game(PARTY + "compel Linda Trained in Vienna\naspect rename Trained in Vienna to Trained by Freud")
    assert "gives in to “Trained by Freud”" in game.play("accept Linda")


@pytest.mark.parametrize("secret", ["clue add Thomas is the killer --to Mark", "aspect add Thomas lies --hidden"])
def test_the_name_of_someone_offstage_reveals_no_secret_that_begins_with_it(secret):
    game = Game(PARTY + f"npc add Herr Thomas\nnpc remove Tomas Vasko\nscene start Hall\nscene start Yard\n{secret}")
    assert game.refused("reveal Thomas").rule == "ambiguous-name"
    game.play("reveal Thomas is" if "clue" in secret else "reveal Thomas lies")


@pytest.mark.parametrize(
    ("before", "line"),
    [
        ("thing add Old key\nclue add Key opens the crypt --hidden", "give Key to Mark"),
        ("handout add A telegram --text Hi\nhandout add Telegram from the killer --text Die", "handout show Telegram"),
        ("npc add Herr Pell\nquestion Who did it\nclue add Pell is the killer --to Mark", "pin Pell to Who did it"),
    ],
)
def test_no_secret_is_given_away_by_a_word_that_may_mean_something_else(before, line):
    assert Game(PARTY + before).refused(line).rule == "ambiguous-name"
