"""The book's examples of play, run from the scripts that ship, and checked as they go."""

from pathlib import Path

import pytest

from foc.rules.fate_points import refresh
from tests.campaign.looking import aspects, boosts, boxes, hits, latest, margins, pool, rows, total
from tests.campaign.playing import Game

EXAMPLES = Path(__file__).parents[2] / "examples"


class Replay(Game):
    def __init__(self, number):
        super().__init__()
        text = (EXAMPLES / f"example-{number}.txt").read_text(encoding="utf-8")
        self.lines = [line for line in text.splitlines() if line and not line.startswith("#")]

    def up_to(self, start):
        """Play the lines before the next one that starts so."""
        count = next(n for n, line in enumerate(self.lines) if line.startswith(start))
        played, self.lines = self.lines[:count], self.lines[count:]
        return self.play("\n".join(played))

    def through(self, start):
        return "\n".join([self.up_to(start), self.play(self.lines.pop(0))])


@pytest.mark.parametrize("number", [2, 3, 4, 5, 8, 9])
def test_a_script_runs_to_its_end_and_only_the_erratum_needs_an_override(number):
    game = Replay(number)
    assert game.play("\n".join(game.lines)).count("The Keeper overrides") == (number == 9)


def test_patricia_and_the_nightgaunt():  # Example II
    game = Replay(2)
    game.through("done")
    assert game.free_invokes("I won't look at it") == {"Patricia": 1}
    game.through("invoke Patricia")
    [row] = game.view().tests[0].rows
    assert (row.opposition[0].total, row.actor.total, row.actor.dice) == (3 + 2, 2 + 2, None)
    assert rows(game) == {"Patricia": -1}
    game.through("take")
    assert boxes(game, "Patricia") == [("sanity", 1)]
    assert game["Patricia"].fate_points == 3
    game.through("attack")
    assert (latest(game).actor.skill, latest(game).actor.waiting) == ("Shoot", True)


def test_a_psychosis_hides_the_cultist():  # Example III
    game = Replay(3)
    game.through("roll")
    assert total(game) == 1
    told = game.through("psychosis apply")
    assert "Notice +1, dice 0, The Shadows Hide Evil Enemies -2 = Poor (-1) against Fair (+2): fails by 3" in told
    game.through("done")
    assert game["Ellen"].fate_points == 3
    assert game.view("Ellen").npcs == []


def test_ellen_gives_in_to_the_vortex():  # Example IV
    game = Replay(4)
    game.through("psychosis apply")
    assert game.view().tests[0].rows[0].actor.total == 1
    game.through("done")
    assert hits(game) == [("Ellen", "sanity", 2)]
    assert [(way.box, way.slots) for way in game.view().hits[0].ways if way.lean] == [(0, ["mild"]), (0, ["severe"])]
    game.through("yield")
    assert not game["Ellen"].is_insane
    game.through("insane")
    assert (game["Ellen"].insane_days, game["Ellen"].sanity, hits(game)) == (1, 2, [])


def test_anne_rides_and_bernice_cannot_fly():  # Example V
    game = Replay(5)
    game.up_to("speciality add Anne Drive Motorcycle")
    assert refresh(game["Anne"]) == 3
    game.through("speciality add")
    assert refresh(game["Anne"]) == 2
    game.through("roll")
    assert (refresh(game["Anne"]), total(game)) == (3, 0)
    assert game.refused("roll Bernice drive with aircraft vs 2").rule == "unrelated-speciality"


def test_the_blessing_and_the_curse():  # Example VIII
    game = Replay(8)
    assert "Settled for Mark: fails" in game.through("roll Mark")
    assert "Settled for Caroline: succeeds with style" in game.through("roll Caroline")
    game.through("cast Caroline")
    assert (total(game), margins(game)) == (4, [1])
    game.through("done")
    assert game.free_invokes("Nyarlathotep doesn't approve of the use of magic here") == {"Caroline": 1}
    assert rows(game) == {"Caroline": 0}
    game.through("dice Caroline")
    assert (total(game), margins(game)) == (2, [0])
    assert "minor cost" in game.through("done")
    assert (hits(game), boxes(game, "Caroline")) == ([], [])
    game.through("debt")
    assert "for the Blessing" not in game.play("log", "Caroline")

    game.through("invoke Caroline")
    assert margins(game) == [(3 + 1 - 2) - 1]
    game.through("done")
    assert "Snakes underfoot" in aspects(game)
    assert game.view().tests == []
    game.through("dice Thomas")
    assert (total(game), margins(game)) == (1, [-1])
    game.through("take")
    assert boxes(game, "Thomas") == [("mental", 1)]


def test_the_temple_and_the_first_round():  # Example IX
    game = Replay(9)
    game.through("horror")
    assert rows(game) == {"Caroline": -1, "Mark": 0}
    game.through("order")
    assert (boxes(game, "Caroline"), boxes(game, "Mark")) == ([("sanity", 1)], [])
    assert [turn.name for turn in game.view().conflict.order] == ["Caroline", "Mark", "Thomas"]

    game.through("defend Thomas")
    assert (total(game), latest(game).opposition[0].total, game["Caroline"].fate_points) == (6, 1, 2)
    assert "1 short" in game.refused("take Thomas box 2 mild Aching all over").message
    game.through("take")
    assert (boosts(game), boxes(game, "Thomas")) == (["Caroline"], [("physical", 2)])
    assert game.free_invokes("Aching all over") == {"Caroline": 1}
    assert game.refused("move Mark to Altar").rule == "too-far"
    game.through("cast Thomas Curse")
    assert total(game) == 4
    game.through("done")
    assert rows(game) == {"Caroline": 0, "Mark": 1}


def test_the_second_round():  # Example IX
    game = Replay(9)
    game.through("defend Thomas will dice -1")
    assert (total(game), margins(game), game.view().conflict.exchange) == (1, [-1], 2)
    game.through("defend Thomas fight")
    assert (total(game), latest(game).opposition[0].total) == (3, 1)
    assert "absorbs 1 of 2 shifts: 1 short" in game.refused("take Thomas box 1").message
    game.through("take")
    assert boxes(game, "Thomas") == [("physical", 1), ("physical", 2)]

    game.through("recognise")
    assert (total(game), margins(game)) == (4, [0])
    assert "minor cost" in game.through("disrupt")
    assert total(game) == 3
    game.through("invoke Caroline")
    assert margins(game) == [2 - 3]
    game.through("invoke Thomas")
    assert (margins(game), pool(game)) == ([4 - 3], 1)
    game.through("defend Mark")
    assert (total(game), margins(game), latest(game).opposition[0].outcome) == (4, [3], "style")
    game.through("done")
    assert hits(game) == [("Mark", "physical", 3)]
