"""The book's nine examples, with its dice and its results."""

import pytest
from msgspec.structs import replace

from foc.content import compendium
from foc.rules import (
    AVERAGE,
    BOOK_SPELLS,
    FAIR,
    GOOD,
    GREAT,
    MEDIOCRE,
    POOR,
    Action,
    Box,
    Effort,
    Modifier,
    Outcome,
    Payment,
    Psychosis,
    Refusal,
    Result,
    Role,
    Severity,
    Spoils,
    Track,
    absorb,
    advantage_spoils,
    arithmetic,
    attack_spoils,
    cast,
    days_insane,
    drain_spoils,
    go_insane,
    invoked,
    overcome,
    overcome_spoils,
    payment_refusal,
    refresh,
    sanity_spoils,
    sanity_test,
    showing,
    ways_to_absorb,
)
from foc.rules.actions import Cost
from foc.rules.harm import open_boxes
from foc.rules.magic import DISRUPTION
from foc.rules.rolls import Cause
from foc.rules.sanity import PREPARATION
from tests.rules.sheets import LINDA, blanks, faults, rolls, someone

KNOWN = compendium().specialities
BLESSING, CURSE, AGONY, VIPER = BOOK_SPELLS
SHADOWS = Psychosis(Severity.MODERATE, "The Shadows Hide Evil Enemies")
ELLEN = someone({"Notice": 1}, psychoses=(SHADOWS,))
CAROLINE = someone({"Magic": 2, "Will": 3}, sanity=1, spells=(BLESSING, AGONY))
MARK = someone({"Will": 2, "Fight": 3}, sanity=2, specialities={"Fight": ("Knives",)})
THOMAS = someone({"Magic": 1, "Will": 3, "Fight": 1}, role=Role.MAIN, spells=(CURSE, VIPER), already_insane=True)


def difficulty(rank, *aspects):
    return Effort(rank=rank, modifiers=tuple(map(invoked, aspects)))


def test_example_1_languages_and_refresh():
    def speaker(rank, *languages):
        return someone({"Language": rank}, native_language="German", specialities={"Language": languages})

    assert (refresh(speaker(AVERAGE, "Spanish")), refresh(speaker(FAIR, "Danish"))) == (3, 3)
    fredrik, greta = speaker(AVERAGE, "Spanish", "Turkish"), speaker(FAIR, "Danish", "Turkish")
    assert (refresh(fredrik), refresh(greta)) == (2, 3)
    assert [rolls(who, "Language", using="Turkish").total for who in (fredrik, greta)] == [AVERAGE, FAIR]


def test_example_2_the_nightgaunt():
    patricia = someone({"Will": 3}, sanity=FAIR)
    bracing = overcome(patricia, "Will", against=PREPARATION["Will"], dice=showing("+++"))  # the book gives no dice
    assert advantage_spoils(bracing.shifts).free_invokes == 1
    test = sanity_test(patricia, difficulty(GOOD, "Nauseous Lights"), modifiers=[invoked("I won't look at it")])
    assert (test.total, test.opposition.total, sanity_spoils(test.shifts).hit) == (4, 5, 1)
    assert ways_to_absorb(patricia, Track.SANITY, 1)[0] == Payment(box=1)


def test_example_3_a_psychosis_hides_the_cultist():
    result = overcome(ELLEN, "Notice", against=FAIR, dice=showing("0 0 0"), psychoses=[SHADOWS])
    assert (result.total, result.outcome) == (POOR, Outcome.FAIL)
    assert str(arithmetic(result)) == (
        "Notice +1, dice 0, The Shadows Hide Evil Enemies -2 = Poor (-1) against Fair (+2): fails by 3"
    )


def test_example_4_the_vortex():
    ellen = replace(ELLEN, stress=tuple(Box(Track.SANITY, value) for value in (1, 2, 3)))
    test = sanity_test(ellen, GOOD, psychoses=[SHADOWS])
    assert (test.total, test.shifts) == (AVERAGE, -2)
    ways = ways_to_absorb(ellen, Track.SANITY, 2)
    assert ways[0] == Payment(slots=(Severity.MILD,))
    assert not any(way.box for way in ways)
    lost = go_insane(ellen, days_insane(2))
    assert (lost.insane_days, lost.sanity, lost.psychoses) == (1, FAIR, (SHADOWS,))  # the book omits the lost point


def test_example_5_vehicles():
    def driver(*vehicles, rank=FAIR):
        return someone({"Drive": rank}, specialities={"Drive": vehicles})

    all_three = ("Automobile", "Aircraft", "Motorcycle")
    anne, bernice = driver("Automobile", "Aircraft"), driver("Automobile", "Motorcycle")
    assert [refresh(who) for who in (anne, driver(*all_three), driver(*all_three, rank=GOOD))] == [3, 2, 3]
    assert rolls(anne, "Drive", using="motorcycle", known=KNOWN).total == MEDIOCRE
    with pytest.raises(Refusal, match="cannot roll Drive"):
        rolls(bernice, "Drive", using="air plane", known=KNOWN)


def test_example_6_how_many_fields():
    def fields(education):
        return [blank for blank in blanks(someone({"Education": education})) if "field" in blank]

    carl = ["2 Education fields at Fair (+2)", "3 Education fields at Average (+1)"]
    assert (fields(GOOD), fields(FAIR)) == (["1 Education field at Good (+3)", *carl], carl)


def test_example_7_lindas_education():
    assert (faults(LINDA), blanks(LINDA)) == ([], [])
    for discipline in ("Medicine", "Mathematics"):
        without = {field: rank for field, rank in LINDA.education.items() if field != discipline}
        assert faults(replace(LINDA, education=without)) == ["subdiscipline"]


def test_example_8_carolines_blessing():
    casting = Result(cast(CAROLINE, BLESSING, dice=showing("2")), difficulty(BLESSING.difficulty))
    assert (casting.total, casting.opposition.total) == (GREAT, GOOD)
    assert advantage_spoils(casting.shifts) == Spoils(achieved=True, free_invokes=1)
    assert sanity_spoils(sanity_test(CAROLINE, BLESSING.sanity_value).shifts) == Spoils(achieved=True)
    drain = overcome(CAROLINE, "Will", against=BLESSING.power, dice=showing("-1"))
    assert (drain.total, drain_spoils(drain.shifts)) == (FAIR, Spoils(achieved=True, cost=Cost.MINOR))


def test_example_8_thomas_calls_the_snakes():
    casting = Result(cast(THOMAS, CURSE, dice=showing("3")), difficulty(CURSE.difficulty, BLESSING.aspect))
    assert (casting.total - 2, casting.outcome) == (FAIR, Outcome.SUCCESS)  # the book takes the invoke off his total
    drain = overcome(THOMAS, "Will", against=CURSE.power, dice=showing("-2"))
    assert (drain.total, drain_spoils(drain.shifts).hit) == (AVERAGE, 1)
    assert payment_refusal(THOMAS, Track.MENTAL, 1, Payment(box=1)) is None


def test_example_9_the_temple():
    assert [sanity_spoils(sanity_test(who, FAIR).shifts).hit for who in (MARK, CAROLINE)] == [0, 1]


def agony(caroline_dice, thomas_dice, *modifiers):
    casting = cast(CAROLINE, AGONY, dice=showing(caroline_dice), modifiers=modifiers)
    return Result(casting, rolls(THOMAS, AGONY.defence[0], thomas_dice, Action.DEFEND))


def test_example_9_round_1():
    pain = agony("2", "-2", invoked("Great magic tome"))
    assert (pain.total, pain.opposition.total) == (6, AVERAGE)
    paid = Payment(2, (Severity.MILD,))
    assert "1 short" in payment_refusal(THOMAS, AGONY.track, attack_spoils(pain.shifts).hit, paid).message
    assert payment_refusal(THOMAS, AGONY.track, attack_spoils(pain.shifts, trade=True).hit, paid) is None

    assert cast(THOMAS, CURSE, dice=showing("3")).total == GREAT
    assert all(sanity_spoils(sanity_test(who, CURSE.witness_value).shifts).achieved for who in (MARK, CAROLINE))


def test_example_9_round_2_the_attacks_on_thomas():
    pain = agony("-1", "-1")
    assert (pain.total, pain.opposition.total, attack_spoils(pain.shifts)) == (AVERAGE, FAIR, Spoils())

    thomas = absorb(THOMAS, Track.PHYSICAL, Payment(2, (Severity.MILD,)), ["Aching all over"])
    dodge = rolls(thomas, "Fight", "-2", Action.DEFEND, modifiers=[Modifier(Cause.STUNT, 2, "Dodge")])
    stab = Result(rolls(MARK, "Fight", "0", Action.ATTACK, using="knife"), dodge)
    assert (stab.total, dodge.total, open_boxes(thomas, Track.PHYSICAL)) == (GOOD, AVERAGE, [1])
    assert "1 short" in payment_refusal(thomas, Track.PHYSICAL, stab.shifts, Payment(box=1)).message  # the book's slip


def test_example_9_round_2_the_viper():
    recognising = overcome(CAROLINE, "Magic", against=VIPER.recognised_at, dice=showing("2"))
    assert (recognising.total, overcome_spoils(recognising.shifts).cost) == (GREAT, Cost.MINOR)
    disrupting = Result(rolls(CAROLINE, "Magic", "1", Action.ADVANTAGE), difficulty(DISRUPTION))
    assert (disrupting.total, advantage_spoils(disrupting.shifts).free_invokes) == (GOOD, 1)

    disrupted = difficulty(VIPER.difficulty, "Magic powers disrupted")
    assert Result(cast(THOMAS, VIPER, dice=showing("3")), disrupted).shifts == FAIR - GOOD
    in_the_temple = cast(THOMAS, VIPER, dice=showing("3"), modifiers=[invoked("A terrifying temple")])
    assert Result(in_the_temple, disrupted).shifts == GREAT - GOOD

    bite = Result(rolls(THOMAS, VIPER.follow_up, "3", Action.ATTACK), rolls(MARK, "Fight", "-2", Action.DEFEND))
    assert (bite.total, bite.opposition.total, bite.outcome) == (GREAT, AVERAGE, Outcome.STYLE)
