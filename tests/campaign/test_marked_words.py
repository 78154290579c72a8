"""Nothing that the Keeper writes in a mark is lost."""

import pytest

from foc.campaign import SCREEN
from tests.campaign.playing import Game

CAST = "investigator add Linda\nnpc add Winter main"


@pytest.mark.parametrize(
    "line",
    [
        "note The key (hidden under the mat)",
        "debt She has the key (hidden under the mat)",
        "set Winter notes Wants the key (hidden under the mat)",
        "set Winter description Has gills (hidden, under the mat)",
        "consequence add Winter mild Limp (hidden, under the mat)",
    ],
)
def test_what_a_mark_says_can_be_found_again_by_the_keeper_alone(line):
    game = Game(f"{CAST}\n{line}")
    assert "Nothing is found" not in game.play("search under the mat")
    assert "under the mat" not in str([game.view(SCREEN), game.campaign.log(SCREEN)])


def test_notes_keep_what_looks_like_a_mark():
    game = Game(f"{CAST}\nset Winter notes Wants the key (hidden under the mat)")
    assert game["Winter"].notes == "Wants the key\nhidden under the mat"
