"""Skills, rolls and their arithmetic."""

import pytest

from foc.rules import (
    Action,
    Effort,
    Modifier,
    Psychosis,
    Refusal,
    Result,
    Severity,
    Skill,
    actions_of,
    arithmetic,
    invoked,
    overcome,
    showing,
)
from foc.rules.arithmetic import effort_phrase
from foc.rules.rolls import Cause, invoke_refusal
from foc.rules.skills import read_skill
from tests.rules.sheets import LINDA, rolls, rule, someone

TABLE_4 = {
    "Athletics": "Akrobatik",
    "Burglary": "Stöld",
    "Crafts": "Hantverk",
    "Drive": "Köra fordon",
    "Education": "Utbildning",
    "Fight": "Närstrid",
    "Influence": "Påverka",
    "Investigate": "Undersöka",
    "Language": "Språk",
    "Mythos": "Mythos",
    "Notice": "Upptäcka",
    "Physique": "Fysik",
    "Shoot": "Skjuta",
    "Stealth": "Lönndom",
    "Will": "Vilja",
}


def refused(*roll, **options):
    with pytest.raises(Refusal) as caught:
        rolls(*roll, **options)
    return rule(caught.value)


@pytest.mark.parametrize(("english", "swedish"), [*TABLE_4.items(), ("Magic", "Magi")])
def test_table_4(english, swedish):
    assert read_skill(swedish.upper()) == read_skill(english.lower()) == english


def test_there_are_sixteen_skills_unless_the_house_adds_some():
    assert set(Skill) == {*TABLE_4, "Magic"}
    assert (read_skill("contacts"), read_skill("contacts", ["Contacts"])) == (None, "Contacts")


def test_which_skills_attack_and_defend():
    def unable(action):
        return {skill for skill in Skill if action not in actions_of(skill)}

    assert unable(Action.OVERCOME) == unable(Action.ADVANTAGE) == {"Education"}
    assert set(Skill) - unable(Action.ATTACK) == {"Crafts", "Drive", "Fight", "Influence", "Shoot"}
    assert unable(Action.DEFEND) == {"Burglary", "Education", "Investigate", "Language", "Mythos", "Shoot"}
    assert refused(LINDA, "Medicine", action=Action.ATTACK) == "skill-action"


def test_a_field_is_rolled_and_never_education():
    assert refused(LINDA, "Education") == "education-not-rolled"
    assert [rolls(LINDA, field).total for field in ("Psychology/Psychoanalysis", "Geology")] == [3, 0]


def test_every_unrated_skill_but_mythos_rolls_at_mediocre():
    assert rolls(LINDA, "Magic", "1").total == 1
    assert refused(LINDA, "Mythos") == "mythos-unrated"
    assert rolls(someone(mythos=2), "Mythos").total == 2


def test_totals_leave_the_ladder():
    assert rolls(LINDA, "Will", "+++", modifiers=[invoked("A"), invoked("B")]).total == 10


def test_psychoses_cost_two_each_whatever_their_size():
    assert rolls(LINDA, "Will", psychoses=[Psychosis(Severity.MILD), Psychosis(Severity.SEVERE)]).total == -1
    assert rolls(someone(psychoses=(Psychosis(Severity.MILD),)), "Will").total == 0  # never unasked


def test_teamwork_has_no_cap_and_the_best_leads():
    assert rolls(LINDA, "Notice", helpers=[someone({"Notice": 1})] * 5).total == 7
    assert refused(LINDA, "Notice", helpers=[someone()]) == "teamwork"
    assert refused(LINDA, "Notice", helpers=[someone({"Notice": 3})]) == "teamwork"


def test_one_paid_invoke_an_aspect_but_free_ones_stack():
    paid = Effort(rank=0, modifiers=(Modifier(Cause.REROLL, 0, "Fog", "fog", paid=True),))
    free = Effort(rank=0, modifiers=(Modifier(Cause.INVOKE, 2, "Fog", "fog"),) * 3)
    assert rule(invoke_refusal("Fog", "fog", [paid], paid=True)) == "invoked-twice"
    assert invoke_refusal("Fog", "fog", [paid, free], paid=False) is None
    assert invoke_refusal("Fog", "fog", [free], paid=True) is None
    assert invoke_refusal("Rain", "rain", [paid], paid=True) is None


def test_a_psychosis_is_not_invoked_on_a_roll_that_it_penalises():
    effort = Effort(rank=0, modifiers=(Modifier(Cause.PSYCHOSIS, -2, "Voices", "voices"),))
    assert rule(invoke_refusal("Voices", "voices", [effort], paid=False)) == "psychosis-twice"


def test_the_arithmetic_of_an_opposed_roll():
    result = overcome(LINDA, "Will", against=rolls(someone(), "Influence", "--0"), dice=showing("+00"))
    assert str(arithmetic(result)) == (
        "Will +3, dice +1 = Great (+4) against Influence +0, dice -2 = Terrible (-2): succeeds with style, by 6"
    )


def test_the_arithmetic_of_an_invoke_for_passive_opposition():
    result = Result(rolls(LINDA, "Will", "1"), Effort(rank=2, modifiers=(invoked("Fog"),)))
    assert str(arithmetic(result)).endswith("against Fair (+2), Fog +2 = Great (+4): ties")


def test_arithmetic_can_keep_a_sheet_secret():
    effort = rolls(LINDA, "Will", "1", modifiers=[invoked("Secret")])
    assert str(effort_phrase(effort, sheet_shown=False)) == "Fantastic (+6) with dice +1"
