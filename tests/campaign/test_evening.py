"""examples/evening.txt, with the state checked after each of its ten steps."""

import re
from functools import cache
from pathlib import Path

from foc.campaign import SCREEN
from foc.campaign.things import Debt, Item, Out, Roll, Zone
from foc.rules.tracks import Box, Severity, Track
from tests.campaign.playing import Game

SCRIPT = (Path(__file__).parents[2] / "examples" / "evening.txt").read_text(encoding="utf-8")
PREPARATION, *STEPS = re.split(r"(?m)^(?=# Step \d+\.)", SCRIPT)
PARTY = ("Linda", "Mark", "Edmund", "Åsa", "Henrik")


@cache
def after(step):
    """The game after a step, and what the Keeper was told during it."""
    game = Game(PREPARATION + "".join(STEPS[: step - 1]))
    return game, game.play(STEPS[step - 1])


def known_to_players(game):
    seats = [SCREEN, *(game.campaign.seat(name) for name in PARTY)]
    return repr([(game.view(seat), game.campaign.log(seat)) for seat in seats])


def test_there_are_ten_steps():
    assert len(STEPS) == 10


def test_1_fate_points_rise_to_refresh_and_never_fall():
    game, _ = after(1)
    assert [game[name].fate_points for name in PARTY] == [5, 3, 3, 3, 3]
    assert [name for name in PARTY if game[name].absent] == ["Henrik"]
    assert game.view().keeper.pool == 4


def test_2_the_invoke_is_undone_and_the_later_roll_stands():
    game, told = after(2)
    assert "Edmund: through Russian, at Mediocre (+0)" in told
    assert game["Edmund"].fate_points == 3
    log = game.campaign.log()
    assert [line.line for line in log if line.undone] == ["invoke Edmund Once our man in Petrograd"]
    assert "Influence +3, dice +1 = Great (+4)" in repr(game.campaign.log(SCREEN))


def test_3_a_tome_brings_mythos_a_spell_and_a_secret_cost():
    game, told = after(3)
    linda = game["Linda"]
    assert (linda.mythos, linda.sanity, linda.tomes_read) == (1, 3, ("De Umbris",))
    assert [spell.name for spell in linda.spells] == ["Blessing of the Black Pharaoh"]
    assert "minor cost" in told
    assert [debt.person for debt in game.campaign.state.all(Debt)] == [linda.id]
    assert "has read her too" not in known_to_players(game)


def test_4_a_corpse_harms_the_mind_and_not_sanity():
    game, told = after(4)
    assert game["Edmund"].stress == (Box(Track.MENTAL, 1),)
    assert [(one.severity, one.track) for one in game["Edmund"].consequences] == [(Severity.MILD, Track.MENTAL)]
    assert game.free_invokes("Shaking hands") == {None: 1}
    assert not any(game[name].stress for name in ("Linda", "Mark", "Åsa", "Henrik"))
    assert "has read her too" in told


def test_5_the_thing_in_the_roof():
    game, _ = after(5)
    assert (game["Linda"].stress, game["Linda"].fate_points) == ((), 5)
    assert (game["Mark"].stress, game["Mark"].fate_points) == ((Box(Track.SANITY, 1),), 2)
    assert Box(Track.SANITY, 1) in game["Edmund"].stress
    assert not game["Åsa"].stress
    assert not game.view().keeper.horrors


def test_6_the_fight():
    game, _ = after(6)
    assert len(game.campaign.state.all(Zone)) == 3
    assert game["Linda"].stress == (Box(Track.MENTAL, 2),)
    assert game["The man in grey"].stress == (Box(Track.MENTAL, 1),)
    assert (game["Dockers"].members, game["Dockers"].stress) == (1, (Box(Track.PHYSICAL, 1),))
    assert game["Choirboys"].members == 3
    assert game["Mark"].fate_points == 1
    assert not game.campaign.state.all(Roll)
    assert "Ketil" not in known_to_players(game)


def test_7_the_summoning():
    game, _ = after(7)
    assert [(one.severity, one.text) for one in game["Åsa"].psychoses] == [(Severity.MODERATE, "")]
    edmund, sorcerer = game["Edmund"], game["The man in grey"]
    assert (edmund.insane_days, edmund.sanity, edmund.mythos) == (7, 2, 1)
    assert sorcerer.out is Out.CONCEDED
    assert game.campaign.state.first(Item).parent == sorcerer.id
    assert game.view(SCREEN).items == []


def test_8_the_evening_ends_with_its_loose_ends():
    game, told = after(8)
    state = game.campaign.state
    assert not any(person.stress for person in state.living())
    assert (state.conflict, state.all(Zone), state.game.in_session) == (None, [], False)
    assert state.scene.pool == 4 + 1  # the sorcerer's concession
    assert game["Edmund"].consequences
    ends = told.partition("## Loose ends")[2]
    assert "The book has read her too" in ends
    assert "Åsa has an unnamed moderate Psychosis" in ends


def test_9_six_weeks_in_vienna():
    game, told = after(9)
    assert game["Linda"].psychoses == ()
    assert (game["Edmund"].insane_days, game["Edmund"].psychoses[0].therapy_days) == (None, 35)
    assert (game.view().date, game.view().place) == ("1923-02-16", "Vienna")
    # From 2/3/4, one point reaches Great or a new skill, and neither Fair nor Good.
    assert re.findall(r"raise to (\w+)", told) == ["Great", "Average"]
    assert (game["Mark"].rank("Burglary"), game["Mark"].skill_points) == (1, 0)


def test_10_the_porter_takes_the_dead_mans_seat():
    game, told = after(10)
    assert [card.name for card in game.view(SCREEN).archive] == ["Edmund"]
    assert "speaks Russian" in told
    assert "knows History." in told  # Linda has Medicine too
    porter = game["The porter"]
    assert (porter.is_npc, porter.succeeds, porter.fate_points) == (False, game["Edmund"].id, 3)
    seen = known_to_players(game) + repr(game.view("The porter"))
    assert not re.search("Anton|Reports to|Paid to watch", seen)
