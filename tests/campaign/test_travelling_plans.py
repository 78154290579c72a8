"""A plan's rooms and a creature's withheld portrait go with a chapter's zip."""

from foc.campaign import SCREEN
from foc.campaign.plans import cutting_for
from foc.rules.boxes import Box
from tests.campaign.desk import Desk
from tests.campaign.test_pictures import seen, with_pictures

SALT = """\
title: Salt
scenes:
  - name: Nave
    plan: nave.png
    zones: [{name: Aisle, box: [0, 0, 500, 1000]}, Vestry (hidden)]
    npcs: [{name: Verger, picture: verger.png, sanity_value: 2, zone: Aisle}]
"""


def test_they_are_as_they_were_at_another_table_and_when_loaded_again(tmp_path, tmp_path_factory):
    game, other = with_pictures(tmp_path), Desk(tmp_path_factory.mktemp("other"))
    game.load(SALT)
    game.play("stage Nave\nroom mark Vestry --box 500,0,1000,500\nchapter export to salt.zip")
    (game.folder / "salt.zip").rename(other.folder / "salt.zip")
    for lines in ("chapter load salt.zip\nstage Nave\nreveal Verger", "chapter load salt.zip"):
        other.play(lines)
        zones = [(zone.name, zone.box) for zone in other.chapter.scenes[0].zones]
        assert zones == [("Aisle", Box(0, 0, 500, 1000)), ("Vestry", Box(500, 0, 1000, 500))]
        assert [box for _, box in cutting_for(other.campaign.state, SCREEN).shown] == [Box(0, 0, 500, 1000)]
        assert "verger" not in seen(other, "screen")
    other.play("portrait show Verger")
    assert "verger" in seen(other, "screen")
