import pytest

from foc.campaign import SCREEN
from tests.campaign.playing import PARTY, Game


@pytest.fixture
def game():
    return Game(PARTY + "thing add Ticket --text Punched at Trieste --notes A forgery --to Linda")


def texts(game):
    return [game.view(seat).items[0].text for seat in ("Linda", "Mark")]


def test_a_thing_is_read_by_its_holder_or_by_all_if_it_is_the_partys(game):
    assert texts(game) == ["Punched at Trieste", ""]
    game.play("give Ticket Mark", "Linda")
    assert texts(game) == ["", "Punched at Trieste"]
    game.play("give Ticket to party", "Mark")
    assert texts(game) == ["Punched at Trieste"] * 2
    assert "forgery" not in repr(game.view("Linda"))


def test_only_its_holder_hands_a_thing_on(game):
    assert game.refused("give Ticket to Mark", "Mark").rule == "not-yours"


def test_what_an_npc_takes_leaves_the_players_sight(game):
    game.play("give Ticket to Thomas")
    assert game.view(SCREEN).items == []
    game.play("npc remove Thomas")
    assert [(item.holder, item.hidden) for item in game.view().items] == [(None, True)]


def test_a_hidden_thing_comes_to_light_when_given(game):
    game.play("thing add Brass key --hidden")
    assert "Brass" not in repr((game.view("Mark"), game.campaign.log(SCREEN)))
    game.play("give Brass key to Mark")
    assert "Brass key" in [item.name for item in game.view("Mark").items]


def test_an_edit_must_name_a_change(game):
    assert game.refused("clue edit Ticket").rule == "usage"
