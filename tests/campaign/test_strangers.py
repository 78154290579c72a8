from random import Random

import pytest

from foc.campaign import SCREEN
from foc.content import compendium, strangers, translator
from foc.rules import Skill
from tests.campaign.playing import PARTY, Game


@pytest.mark.parametrize(
    ("place", "languages"),
    [
        ("The night train, above Trieste", ["Italian", "Slovene"]),
        ("Hotel Bristol, Vienna", ["German"]),
        ("From Paris to Milan", ["Italian"]),
        ("en källare i goteborg", ["Swedish"]),
        ("LODZ", ["Polish"]),
        ("Port Said's quay", ["Arabic"]),
        ("A comparison of romes", []),
    ],
)
def test_a_place_tells_its_languages(place, languages):
    assert strangers().spoken_in(place) == languages


def test_every_list_is_of_a_language_that_the_game_knows():
    assert set(strangers().names) <= set(compendium().specialities_of(Skill.LANGUAGE))


def test_a_name_fits_the_trade_and_its_language():
    lists = strangers()
    drawn = [lists.draw(["Russian"], Random(seed)) for seed in range(200)]
    women = [one for one in drawn if one.name.split()[0] in lists.names["Russian"].women]
    assert women == [one for one in drawn if one.name.endswith("a")]
    assert {one.trade for one in drawn} - {one.trade for one in women} >= {"Gravedigger"}
    assert all(one in women for one in drawn if one.trade == "Midwife")
    assert lists.draw(["Japanese"], Random(1)).name.split()[0] in lists.names["Japanese"].families


def test_a_cellar_is_in_the_town_of_the_scene_before_and_no_two_seem_kin():
    game = Game(PARTY + "scene start Arrival --place Sofia\nscene start Below --place A cellar")
    game.play("stranger\n" * 8)
    met = [game[card.name] for card in game.view().npcs if card.name != "Thomas"]
    assert [one.native_language for one in met] == ["Bulgarian"] * 8
    assert len({word for one in met for word in one.name.split()}) == 16


def test_players_see_only_the_name_and_the_trade():
    game = Game(PARTY + "stranger Ana Kos --trade Signalwoman --manner Whistles --want Wants her wages")
    card = game.view(SCREEN).npcs[-1]
    assert (card.name, card.description, card.aspects) == ("Ana Kos", "Signalwoman", [])
    assert {aspect.text for aspect in game.view().npcs[-1].aspects} == {"Whistles", "Wants her wages"}
    assert "wages" not in str(game.campaign.log(game.campaign.seat("Linda")))


def test_a_language_without_names_needs_one():
    game = Game(PARTY)
    assert game.refused("stranger --language Basque").rule == "no-names"
    game.play("stranger Miren --language Basque")
    assert game["Miren"].native_language == "Basque"


def test_a_swedish_keeper_gets_swedish_words():
    game = Game(PARTY)
    game.play("stranger Nils", translate=translator("sv"))
    assert game["Nils"].trouble.startswith("Vill ")


def test_an_unlisted_place_is_at_home():
    game = Game("investigator add Åsa\nset Åsa native language Swedish\nplace Hällsjö\nstranger")
    assert game[game.view().npcs[0].name].native_language == "Swedish"
