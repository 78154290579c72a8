"""The Keeper settles who saw a horror, and which Psychoses apply, before any player is asked to pay."""

import pytest

from tests.campaign.looking import boxes, hits, scene
from tests.campaign.playing import PARTY, Game

AFFLICTED = "psychosis add Linda mild Whispers\n"
APART = "zone add Nave\nzone add Porch\nmove Linda to Nave\nmove Mark to Porch\n"


def own_row(game, name):
    return next(row for row in game.view(name).tests[0].rows if row.actor.name.startswith(name))


def is_asked(game, name):
    row = own_row(game, name)
    assert bool(row.actor.offers) is not row.held
    assert not (row.held and row.prices)
    return not row.held


@pytest.mark.parametrize("setting", ["", "zone add Nave\nmove Linda to Nave\n", f"{APART}move Mark to Nave\n"])
def test_with_nothing_to_settle_it_goes_to_the_phones_at_once(setting):
    game = scene(f"{setting}horror The idol 4")
    game.play("take box 1", "Mark")
    assert boxes(game, "Mark") == [("sanity", 1)]


@pytest.mark.parametrize("setting", [AFFLICTED, APART])
@pytest.mark.parametrize("line", ["take box 1", "yield", "done", "invoke trouble", "invoke trouble for Linda"])
def test_no_player_can_answer_until_the_keeper_is_ready(setting, line):
    game = scene(f"{setting}horror The idol 4")
    assert (is_asked(game, "Linda"), is_asked(game, "Mark")) == (False, False)
    assert game.refused(line, "Mark").rule == "test-held"
    game.play("ready")
    assert (is_asked(game, "Linda"), is_asked(game, "Mark")) == (True, True)
    assert game.play(line, "Mark")


@pytest.mark.parametrize(
    ("setting", "settling"),
    [(AFFLICTED, "psychosis apply Linda Whispers"), (AFFLICTED, "witness Linda off"), (APART, "witness Linda off")],
)
def test_only_the_keepers_word_ends_the_wait_since_there_may_be_more_to_settle(setting, settling):
    game = scene(f"{setting}horror The idol 4\n{settling}")
    assert not is_asked(game, "Mark")
    game.play("ready")
    assert is_asked(game, "Mark")
    game.play("undo")
    assert not is_asked(game, "Mark")


def test_a_player_cannot_walk_the_doubt_away():
    game = scene(f"{APART}horror The idol 4")
    game.play("move Nave", "Mark")
    assert not is_asked(game, "Mark")


def test_a_psychosis_taken_in_the_test_holds_nobody_up():
    game = scene("horror The idol 4")
    game.play("take mild Whispers", "Linda")
    assert is_asked(game, "Mark")


def test_a_latecomer_with_a_psychosis_waits_alone():
    game = scene(f"{AFFLICTED}horror The idol 4 except Linda\nwitness Linda")
    assert (is_asked(game, "Linda"), is_asked(game, "Mark")) == (False, True)


def test_the_keeper_is_never_held():
    game = scene(f"{AFFLICTED}investigator add Ada\npsychosis add Ada mild Bells\nhorror The idol 4")
    game.play("take Mark box 1\ninsane Ada\ndone")
    assert (boxes(game, "Mark"), game["Ada"].is_insane) == ([("sanity", 1)], True)
    assert hits(game) == [("Linda", "sanity", 1)]


@pytest.mark.parametrize(
    "script",
    [
        f"{AFFLICTED}teach Thomas Curse\ncast Thomas Curse dice +1\ndone",
        f"{APART}move Mark to Nave\nmove Thomas to Porch\nteach Thomas Curse\ncast Thomas Curse dice +1\ndone",
        f"{AFFLICTED}tome add Liber --sanity 4\nread Linda Liber",
        f"{AFFLICTED}shock A corpse 3",
    ],
)
def test_a_spells_witnesses_a_tome_and_a_shock_wait_too(script):
    game = scene(script)
    assert not is_asked(game, "Linda")
    game.play(f"ready @{game.view().tests[0].id}")
    assert is_asked(game, "Linda")


@pytest.mark.parametrize("line", ["dice 0", "roll will dice 0", "defend will dice 0"])
def test_nobody_throws_for_a_shock_that_they_may_not_have_seen(line):
    assert scene(f"{APART}shock A corpse 3").refused(line, "Mark").rule == "test-held"


def test_a_secret_witness_holds_nobody_up():
    game = scene(f"{APART}move Mark to Nave\nnpc add Porter\nmove Porter to Porch\nhorror The idol 4 for Mark Porter")
    assert is_asked(game, "Mark")


def test_no_seat_reads_a_result_until_the_keeper_is_ready():
    game = Game(PARTY + "psychosis add Linda mild Mirrors\nhorror The face 5\nwitness Mark off")
    assert "fails by" not in str(game.campaign.log(game.campaign.seat("Mark")))
    assert "Linda Marsh facing The face" in game.play("ready")
    assert str(game.campaign.log(game.campaign.seat("Mark"))).count("fails by 2") == 1
