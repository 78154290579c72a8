"""Hidden looks that others take the place of are neither lost nor revealed."""

import pytest

from foc.campaign import SCREEN
from tests.campaign.test_hiding import scene


@pytest.mark.parametrize("hiding", ["hide Thomas --description", "set Thomas description A tired man (hidden)"])
def test_revealing_shows_only_the_looks_that_were_hidden_last(hiding):
    game = scene("set Thomas description A tired man")
    game.play("set Thomas description has gills --hidden")
    assert "among your notes" in game.play(hiding)
    game.play("reveal Thomas --description")
    assert game.view(SCREEN).npcs[0].description == "A tired man"
    assert "gills" not in repr(game.view(SCREEN))
    assert "has gills" in game["Thomas"].notes
