import random

import pytest

from foc.content import lexicon
from foc.prose import as_printed, read_prose
from foc.rules import HouseRules

JUMBLE = (
    "Spot Hidden,Listen,POW,x3,roll,Hard,or,and,against,at,Fair,(,),+,-,/,|,**,#,:,.,1,50%,1/1d6,0d0,1d0/1d0,99/²,"
    "SAN,lose,fails,success,one,point,Science,Latin,Handout,bonus die,'s,\n,\n\n,\ufffe,İ,٣,idéslag,Probe,test,"
    "@coc7.check[],@coc7.sanloss[sanMax:x]"
)


def read(text, **house):
    return read_prose(text, lexicon(), HouseRules(**house))


def words(text, found):
    return [text[one.start : one.end] for one in found]


def test_each_thing_has_its_exact_place():
    text = "A Hard Spot Hid-\nden or Science (Geology) roll finds Handout #3, for 1/1d6 SAN. Then a Dreaming roll."
    prose = read(text)
    assert words(text, prose.calls) == ["Hard Spot Hid-\nden or Science (Geology) roll"]
    assert words(text, prose.calls[0].checks) == ["Spot Hid-\nden", "Science (Geology)"]
    assert words(text, (*prose.handouts, *prose.losses, *prose.doubts)) == ["Handout #3", "1/1d6", "Dreaming roll"]


@pytest.mark.parametrize(
    ("text", "converted"),
    [
        ("a Hard Spot Hidden roll", "Notice, Great (+4)"),
        ("a Charm or Persuade roll", "Influence, Fair (+2)"),
        ("a Locksmith or Extreme STR roll", "Burglary, Fair (+2) or Physique, Superb (+5)"),
        ("a combined DEX and Listen roll", "Athletics and Notice, Fair (+2)"),
        ("a Listen roll with a penalty die", "Notice, Good (+3)"),
        ("a Hard Climb roll with two bonus dice", "Athletics, Fair (+2)"),
        ("a Listen roll, with a bonus die for those at the door", "Notice, Fair (+2)"),
        ("a Listen roll, with a bonus die for anybody near", "Notice, Fair (+2)"),
        ("a Listen roll, with a penalty die if it rains", "Notice, Fair (+2)"),
        ("a Stealth roll opposed by the porter's Listen (50%)", "Stealth, Good (+3)"),
        ("an opposed POW roll", "Will, opposed"),
        ("Match STR against its STR 18 on the Resistance Table", "Physique, Good (+3)"),
        ("a Luck roll", "Luck, Mediocre (+0)"),
        ("a Know roll", "a fitting field, Fair (+2)"),
        ("a Pilot (Boat) roll", "Drive (Boat), Fair (+2)"),
        ("@coc7.check[type:skill,name:Écouter,difficulty:+,modifier:-1]{Écouter}", "Notice, Superb (+5)"),
    ],
)
def test_a_call_is_converted(text, converted):
    [call] = read(text).calls
    assert (str(call.converted), call.is_converted) == (converted, True)


def test_dice_that_only_some_get_are_told_but_not_counted():
    [call] = read("Ask for a Charm roll. Anyone in uniform has a bonus die.").calls
    assert (call.bonus_dice, call.dice_for_some, call.checks[0].against) == (1, True, 2)


def test_the_house_rules_count():
    [call] = read("a Credit Rating roll", extra_skills=("Resources",)).calls
    assert call.checks[0].way.rolls == "Resources"


@pytest.mark.parametrize(
    ("text", "rolls", "against"),
    [
        ("Psychology at Good (+3)", "Psychology", 3),
        ("Will at +1", "Will", 1),
        ("Slå Lönndom mot Bra (+3)", "Stealth", 3),
    ],
)
def test_notes_in_this_games_terms_are_taken_as_written(text, rolls, against):
    [call] = read(text).calls
    assert (call.checks[0].way.rolls, call.checks[0].against, call.is_converted) == (rolls, against, False)
    assert text.endswith(text[call.start : call.end])


def test_a_loss_goes_by_table_2():
    losses = read("It costs 1/1d6 SAN, then 1W3/1W10, then 0/0 SAN.").losses
    assert [(one.loss, one.value) for one in losses] == [("1/1D6", 4), ("1D3/1D10", 7)]


def test_a_foundry_link_is_shown_as_its_label():
    assert as_printed("Un jet de @coc7.check[name:Chance]{ Chance} suffit") == "Un jet de Chance suffit"


def test_any_jumble_is_read_and_what_is_found_lies_within_it():
    parts = JUMBLE.split(",")
    dice = random.Random(1)
    for _ in range(500):
        text = "".join(dice.choice(parts) + dice.choice(("", " ", " ")) for _ in range(dice.randrange(12)))
        prose = read(text)
        found = (*prose.calls, *prose.losses, *prose.handouts, *prose.doubts)
        assert all(0 <= one.start < one.end <= len(text) for one in found), text


@pytest.mark.parametrize(
    ("text", "against"),
    [
        ("a Spot Hidden roll at -20%", 3),
        ("a Listen roll (+20%)", 1),
        ("a Climb roll with a 40% penalty", 4),
        ("a Hard Climb roll, with a bonus of 10%", 3),
        ("a Climb roll at -5%", 2),
        ("a Climb roll at -90%", 4),
        ("a Climb roll (+20% if they have a rope)", 2),
        ("An Occult roll gives +10% Cthulhu Mythos.", 2),
        ("Eine um 20 % erschwerte Probe auf Horchen gelingt selten.", 3),
        ("Faites un jet de Grimper avec un malus de 20 %.", 3),
    ],
)
def test_a_percentage_is_a_step_for_each_twenty(text, against):
    [call] = read_prose(text, lexicon()).calls
    assert call.checks[0].against == against
