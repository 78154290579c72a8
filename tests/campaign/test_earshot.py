"""What a scene out of earshot keeps from the others, and when it comes to light."""

import pytest

from foc.campaign import SCREEN
from tests.campaign.desk import names
from tests.campaign.playing import PARTY, Game
from tests.campaign.test_splitting import CELLAR, HALL, THREE, received


@pytest.fixture
def game():
    return Game(THREE + HALL + CELLAR)


UNHEARD = """
zone add Oubliette
npc add Ghoul main Fight 2
attack Ghoul Mark fight dice +1
cancel all
consequence add Mark mild Bitten
thing add Gnawed ring
clue add Tooth marks
aspect add Cursed --game
conflict end
die Ghoul
track add Drowning 3
"""


def test_nothing_out_of_earshot_changes_what_the_others_receive():
    game = Game(THREE + HALL + "clue add Ticket\nscene split The crypt --with Mark --out-of-earshot --place Below")
    before = [received(game, seat) for seat in ("Linda", "screen")]
    for line in [*UNHEARD.strip().splitlines(), "cut hall", "cut crypt", "scene start The pit", "die Mark"]:
        game.play(line)
        assert [received(game, seat) for seat in ("Linda", "screen")] == before, line
    assert not any(word in before[0] + before[1] for word in ("crypt", "Below"))
    assert all(word in received(game, "Mark") for word in ("crypt", "Ghoul", "Bitten", "Gnawed", "Ticket"))


def test_what_was_found_out_of_earshot_goes_along_unheard(game):
    game.play("earshot off\nclue add Gnawed ring\nscene split The pit --with Mark")
    assert (names(game.view("Mark").items), "Gnawed" in received(game, "Linda")) == (["Gnawed ring"], False)


def test_a_handout_reaches_the_screen_from_out_of_earshot_only_if_the_keeper_insists(game):
    game.play("earshot off\nhandout add Scrawl --text Help")
    assert game.refused("handout show Scrawl").rule == "out-of-earshot"
    game.play("handout show Scrawl --override")
    assert names(game.view(SCREEN).handouts) == ["Scrawl"]


def test_those_who_were_out_of_earshot_have_it_in_their_own_recap(game):
    game.play("earshot off\nclue add Gnawed ring\nsession end")
    recaps = game.play("recap", "Mark"), game.play("recap", "Linda"), game.play("recap --players")
    assert ["Gnawed" in one for one in recaps] == [True, False, False]


def test_of_those_who_are_away_the_others_see_only_the_name():
    game = Game(THREE + HALL + "scene split The crypt --with Mark --out-of-earshot")
    card = game.view("Linda").investigators[1]
    assert (card.name, card.away, card.aspects, card.stress, card.fate_points) == ("Mark", True, [], {}, None)
    assert game.view(SCREEN).scene == "The hall"


@pytest.mark.parametrize("reunion", ["cut hall\nbring Mark", "cut hall\nscene join", "session end"])
def test_what_was_out_of_earshot_stays_out_of_the_log_after_a_reunion(reunion):
    game = Game(THREE + HALL + "scene split The crypt --with Mark --out-of-earshot" + UNHEARD + reunion)
    told = str([game.campaign.log(game.campaign.seat("Linda")), game.play("recap", "Linda")])
    assert not any(word in told for word in ("crypt", "Ghoul", "Bitten", "Oubliette"))
    view = game.view("Linda")
    assert "Bitten" in [aspect.text for aspect in view.investigators[1].aspects]
    assert (names(view.items), view.archive) == (["Gnawed ring"], [])


def test_what_stands_out_of_earshot_between_scenes_does_not_come_to_light_at_the_evenings_end(game):
    game.play("earshot off\nscene end\nnpc add Lurker\nzone add Drain\nsession end")
    assert not any(word in received(game, "Linda") for word in ("Lurker", "Drain"))


def test_a_split_tells_nothing_of_a_scene_out_of_earshot():
    game = Game(THREE + "investigator add Edmund\n" + HALL)
    game.play("scene split The crypt --with Mark Edmund --out-of-earshot --place Below")
    game.play("scene split The roof --with Ellen\nscene split The well --with Edmund")
    assert [(scene.name, scene.place) for scene in game.view("Linda").scenes] == [
        ("The hall", "Arkham"),
        ("The roof", "Arkham"),
    ]


def test_two_scenes_can_each_be_out_of_the_others_earshot(game):
    game.play("earshot off\ncut hall\nearshot off\naspect add Whispers\ndate 5 May 1923")
    assert (game.view(SCREEN).scene, game.view(SCREEN).npcs) == (None, [])
    assert "Whispers" not in received(game, "Mark") + received(game, "screen")
    assert "1923" in game.campaign.log(game.campaign.seat("Mark"))[-1].told[0]


def test_nobody_joins_the_party_out_of_earshot():
    game = Game(PARTY + "scene start Hall\nscene split Cellar --with Mark --out-of-earshot\nnpc add The prisoner")
    assert game.refused("promote The prisoner").rule == "out-of-earshot"


@pytest.mark.parametrize("line", ["session end", "scenario end", "pass 1 day", "session start", "scene end"])
def test_no_ending_tells_unasked_of_a_death_that_nobody_heard(game, line):
    game.play("earshot off\ndie Mark")
    assert game.refused(line).rule == "out-of-earshot"
    game.play("session end --cliffhanger")
    assert game.view("Linda").archive == []
    game.play(f"{'session end' if line == 'session start' else line} --override")
    assert names(game.view("Linda").archive) == ["Mark"]


def test_the_keeper_is_told_whose_wounds_come_to_light(game):
    game.play("earshot off")
    assert "Everyone now sees the wounds and finds of Mark." in game.play("session end --preview")


def test_an_heir_starts_in_earshot_and_the_death_stays_guarded(game):
    game.play("earshot off\ndie Mark\ninvestigator add Tom --replacing Mark")
    assert (game.view("Tom").scene, "Mark" in str(game.campaign.log(SCREEN, 1))) == ("The hall", False)
    assert game.refused("session end").rule == "out-of-earshot"


def test_the_keeper_is_told_of_a_death_that_a_survivor_brings_to_light(game):
    game.play("bring Ellen\nearshot off\ndie Mark")
    assert "Everyone now learns of the death of Mark." in game.play("session end --preview")


@pytest.mark.parametrize(
    "line", ["milestone significant", "pass 20 minutes --place The lair", "cut hall\nclue add A ticket"]
)
def test_what_the_whole_table_is_told_is_the_same_whether_or_not_one_has_died_out_of_earshot(line):
    heard = []
    for fate in ("", "die Mark"):
        game = Game(f"{THREE}{HALL}{CELLAR}earshot off\n{fate}\n{line}")
        told = [entry.told for entry in game.campaign.log(game.campaign.seat("Linda"))]
        heard.append((told, names(game.view(SCREEN).items)))
    assert heard[0] == heard[1] and "lair" not in str(heard)
