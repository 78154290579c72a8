import pytest

from foc.campaign import SCREEN
from tests.campaign.playing import PARTY, Game


@pytest.fixture
def game():
    return Game(PARTY + "track add The ritual 3 --hidden\ntrack add Lamp oil 500 --pool --notes Leaks")


def figures(game, seat=SCREEN):
    return {track.name: track.filled for track in game.view(seat).tracks}


def test_a_pool_starts_full_and_is_spent_as_far_as_it_goes(game):
    assert "460 of 500 left" in game.play("track spend Lamp 40")
    assert "Spent: Lamp oil" in game.play("track spend Lamp 999")
    assert game.refused("track spend Lamp").rule == "track-end"
    game.play("track refill Lamp 3")
    assert figures(game) == {"Lamp oil": 3}


def test_a_hidden_track_reaches_nobody_until_it_is_revealed(game):
    before = game.view("Linda"), game.campaign.log(SCREEN), game.play("tracks", "Linda")
    game.play("track mark ritual 3\ntrack unmark ritual\ntrack edit ritual --name The rite --length 4")
    assert (game.view("Linda"), game.campaign.log(SCREEN), game.play("tracks", "Linda")) == before
    game.play("reveal rite\nhide Lamp oil")
    assert figures(game) == {"The rite": 2}


def test_notes_and_marking_are_the_keepers(game):
    assert (game.view("Linda").tracks[0].notes, game.view().tracks[1].notes) == ("", "Leaks")
    assert game.refused("track mark Lamp", "Linda").rule == "keeper-only"


def test_a_mark_in_its_name_hides_it(game):
    game.play("track add Suspicion (hidden, of the police) 5")
    assert (figures(game), game.view().tracks[-1].notes) == ({"Lamp oil": 500}, "of the police")


@pytest.mark.parametrize("line", ["track add A 0", "track add A 1000", "track edit Lamp --length 1000"])
def test_a_length_has_limits(game, line):
    assert "from 1 to 999" in game.refused(line).message


def test_two_tracks_cannot_share_a_name(game):
    assert game.refused("track add lamp OIL 3").rule == "name-taken"
    assert game.refused("track edit ritual --name Lamp oil").rule == "name-taken"


def test_a_shortened_track_keeps_the_marks_that_fit(game):
    game.play("track spend Lamp 40\ntrack edit Lamp --length 50")
    assert figures(game) == {"Lamp oil": 10}
    game.play("track edit Lamp --length 30\nscene start\nscene end")
    assert figures(game) == {"Lamp oil": 0}


def test_an_old_mark_is_undone_under_later_ones_unless_it_was_taken_off(game):
    first, second = (game.campaign.do(f"track spend Lamp {n}").entry for n in (1, 10))
    game.play(f"undo {first}")
    assert figures(game) == {"Lamp oil": 490}
    game.play("track refill Lamp 5")
    assert game.refused(f"undo {second}").rule == "undo-blocked"


def test_a_track_becomes_a_pool_and_back(game):
    game.play("reveal ritual\ntrack mark ritual\ntrack edit ritual --pool on")
    assert (game.view().tracks[0].pool, figures(game)["The ritual"]) == (True, 2)
    game.play("undo")
    assert game.view().tracks[0].pool is False
