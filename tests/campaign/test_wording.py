"""The same words serve one name and many, a keyboard and a phone."""

import re

import pytest

from foc.campaign.events import CATALOGUE
from foc.campaign.language.verbs import VERBS
from foc.content import translator
from tests.campaign.playing import PARTY, Game

YARD = f"{PARTY}\nscene start\nzone add Yard\nmob add Sleepers 4 Fight 2\nconflict start\n"


def test_no_verb_takes_a_mob_for_one():
    told = Game(YARD).play("""
        move Sleepers Yard
        attack Sleepers Mark --dice -3
        defend Mark --dice 1
        done
        advantage Sleepers Fight Pinned vs 0 --dice 0
        done
        guard Sleepers
        hit Sleepers 1
        concede Sleepers
        hit Sleepers 20
    """)
    assert "Sleepers attacking: Fight +2" in told
    assert "Taken out: Sleepers." in told
    assert re.findall(r"Sleepers(?:'s| \w+s\b)", told) == []


def test_the_log_gives_a_date_in_its_readers_words_and_stores_it_in_figures():
    game = Game("date 1923-12-13")
    assert game.campaign.log()[-1].told == ["It is now 13 December 1923."]
    assert "13 december 1923" in game.campaign.log(translate=translator("sv"))[-1].told[0]
    assert game.view().date == "1923-12-13"


@pytest.mark.parametrize(
    ("before", "tapped", "advice"),
    [
        ("attack Thomas Mark", "scene end", "Close the roll and pay for the hit"),
        ("attack Thomas Mark", "done", "Throw the dice"),
        (
            "zone add Hall --beside Yard\nzone add Attic --beside Hall\nmove Mark Yard",
            "move Mark Attic",
            "Move with a roll",
        ),
    ],
)
def test_a_refusal_that_a_tap_can_meet_says_what_to_do_before_what_to_type(before, tapped, advice):
    refusal = Game(YARD + before).refused(tapped)
    assert advice in refusal.say_untyped()
    assert ("“" in refusal.say_untyped(), "Typed: " in refusal.message) == (False, True)


def test_nothing_in_the_log_spells_a_command():
    spelt = re.compile(rf"“({'|'.join(VERBS)})\b|--[a-z]")
    assert [code for code, template in CATALOGUE.items() if spelt.search(template)] == []


def test_a_rule_that_is_broken_or_overridden_is_told_in_each_readers_words():
    game = Game(PARTY + "field Linda Medicine 3\nroll Linda education --override")
    told = [text for line in game.campaign.log(game.campaign.seat("keeper"), 2) for text in line.told]
    assert "Linda Marsh's sheet now breaks a rule: Medicine is a discipline, and those stop at Fair (+2)." in told
    assert "The Keeper overrides a rule: Education is never rolled." in told
    assert "Medicin är" in str(game.campaign.log(game.campaign.seat("Linda"), 2, translator("sv")))


def test_a_native_language_is_told_in_the_readers_own():
    game = Game("investigator add Åsa")
    assert "Svenska" in game.play("set Åsa native language Swedish", translate=translator("sv"))


def test_an_old_skill_is_answered_in_the_words_that_it_was_asked_in():
    assert Game(PARTY).play("who knows modersmål", translate=translator("sv")).startswith("Modersmål slås som Språk")
