import random
from collections import Counter
from fractions import Fraction
from itertools import product

import msgspec
import pytest

from foc.files.chapters import chapter_from_bytes
from foc.odds import Adjust, Assign, Case, Move, Pause, Skip, WhatIf, cost_phrase, forecast, omens, remarks
from foc.odds.course import course_of
from foc.rules import BadInput, Box, Character, HouseRules, Psychosis, Role, Severity, Track
from foc.rules.chapters import Chapter, Horror, Rest, Scene
from foc.rules.house import BY_THE_BOOK
from foc.rules.tracks import Recovery

LINDA = Character(name="Linda Marsh", fate_points=3)
MARK = Character(name="Mark", sanity=2, fate_points=1)


def chapter(*scenes, rest=Rest.BREATHER):
    """Each scene is a list of values. The horrors are called A, B, C and so on."""
    names = iter("ABCDEFGHIJKLMNOP")
    horrors = [tuple(Horror(name=next(names), sanity_value=value) for value in values) for values in scenes]
    return Chapter(scenes=tuple(Scene(name=f"Scene {n}", horrors=h, rest=rest) for n, h in enumerate(horrors, 1)))


def typed(text):
    return chapter_from_bytes(text.encode())


def descent(prepared, case=Case.KIND, sheet=LINDA, house=BY_THE_BOOK, what_ifs=()):
    return forecast(prepared, [sheet], house, what_ifs, all_apply=True).investigators[0].cases[case]


def costs(*args, **options):
    return [str(cost_phrase(step)) for step in descent(*args, **options).steps]


def test_the_cliff():
    assert [descent(chapter([3, 4, 5, 7]), case).therapy_weeks for case in Case] == [6, 6, 6]
    assert costs(chapter([3, 4, 5, 7])) == ["holds", "box 1", "box 2", "box 3, mild"]
    assert descent(chapter([7, 5, 4, 3]), Case.CRUEL).therapy_weeks == 36
    assert costs(chapter([7, 5, 4, 3]), Case.CRUEL) == ["box 2, mild", "moderate", "box 3", "severe"]


def test_the_state_after_each_horror():
    steps = descent(chapter([4, 7], [3])).steps
    assert [(step.hit, step.before.reserve, step.after.reserve, step.after.limit) for step in steps] == [
        (1, 18, 17, 15),
        (4, 17, 13, 13),
        (0, 16, 16, 13),
    ]
    assert (steps[1].after.stress, steps[1].after.psychoses) == ((1, 2), (Severity.MILD,))


def test_it_ends_where_they_go_insane():
    end = descent(chapter([4, 19, 4]))
    assert (end.insane_at, end.insane_days, len(end.steps), end.steps[-1].after.sanity) == ("B", 365, 2, 2)


def test_how_many_psychoses_apply():
    marked = Character(name="Ellen", psychoses=(Psychosis(Severity.MILD), Psychosis(Severity.MODERATE)))
    assert [descent(chapter([3]), case, marked).steps[0].hit for case in Case] == [0, 2, 4]
    assert descent(chapter([3]), Case.CRUEL, marked).therapy_weeks == 0  # only what is newly owed


@pytest.mark.parametrize(
    ("rest", "clears", "second"),
    [
        (Rest.BREATHER, "scene", "box 3"),
        (Rest.NONE, "scene", "box 1, mild"),
        (Rest.BREATHER, "session", "box 1, mild"),
        (Rest.FULL, "session", "box 3"),
    ],
)
def test_when_stress_clears(rest, clears, second):
    assert costs(chapter([6], [6], rest=rest), house=HouseRules(sanity_stress_clears=clears))[1] == second


def test_the_sheet_and_the_house_count():
    assert costs(chapter([6]), house=HouseRules(sanity_boxes="two")) == ["box 1, mild"]
    assert costs(chapter([4]), sheet=Character(name="A", stress=(Box(Track.SANITY, 1),))) == ["box 2"]


def test_psychoses_that_heal_as_consequences():
    house = HouseRules(psychosis_recovery="consequence")
    mending = Character(name="A", psychoses=(Psychosis(Severity.MILD, recovery=Recovery.TREATED),))
    assert costs(chapter([3], [3]), Case.CRUEL, mending, house) == ["box 2", "holds"]
    seen = forecast(chapter([7]), [LINDA], house)
    assert seen.investigators[0].cases[Case.KIND].therapy_weeks == 0
    assert str(omens(seen, Case.KIND)[1]) == "New Psychoses, which heal as consequences do: Linda Marsh mild."


LIBRARY = """
scenes:
  - name: Library
    horrors: [{name: Mirror, sanity_value: 4, seen_by: [mark, Zed]}, {name: Dust, sanity_value: 0}]
    npcs: [{name: Ghoul, sanity_value: 3}, {name: Corpse, shock_value: 2}]
    tomes: [{name: Liber, reader: Marsh, sanity_value: 4, mythos: 3}, {name: Codex, sanity_value: 9}]
  - name: Crypt
    npcs: [Ghoul, Corpse, {name: Worm, sanity_value: 8}]
    horrors: [Worm: 3]
    tomes: [{name: Liber, reader: Linda, sanity_value: 4, mythos: 3}]
"""


def test_witnesses_creatures_and_tomes():
    seen = forecast(typed(LIBRARY), [LINDA, MARK])
    linda, mark = (
        {seen.dreads[step.dread].name: str(cost_phrase(step)) for step in one.cases[Case.KIND].steps}
        for one in seen.investigators
    )
    assert linda == {"Dust": "holds", "Ghoul": "holds", "Liber": "box 1, Mythos +3, Sanity +2", "Worm": "box 1"}
    assert mark == {"Mirror": "box 2", "Dust": "holds", "Ghoul": "box 1", "Worm": "box 1"}
    assert list(map(str, remarks(seen))) == [
        "Touching nobody: Dust.",
        "Not counted, since shocks try Will and not Sanity: Corpse +2.",
        "Not counted, for want of a reader: Codex.",
        "Not counted, since the name fits nobody here, or several: Zed.",
    ]


def test_the_plain_sentences():
    seen = forecast(chapter([7, 7], [7, 7]), [LINDA, MARK, Character(name="Ellen", insane_days=3)])
    assert list(map(str, omens(seen, Case.CRUEL)))[:3] == [
        "The first to break: Mark, at C (Scene 2).",
        "Then Linda Marsh, at D (Scene 2).",
        "Therapy newly owed: Linda Marsh 36 weeks; Mark 30 weeks.",
    ]
    assert list(map(str, remarks(seen))) == ["Not tested, being insane or dead already: Ellen."]
    # Linda can bear 15 shifts at once, and 3 without a Psychosis. Mark can bear 14.
    assert list(map(str, omens(forecast(chapter([20]), [LINDA, MARK]), Case.KIND)))[2:] == [
        "Linda Marsh holds 3 fate points; 1 invoke would keep them sane, and 7 spare them any Psychosis.",
        "Mark holds 1 fate point; staying sane takes 2 invokes: 1 short.",
    ]


def test_those_who_fare_alike_share_a_sentence():
    party = [LINDA, MARK, Character(name="Ellen", fate_points=3)]
    assert list(map(str, omens(forecast(chapter([7]), party), Case.KIND)))[1:3] == [
        "Therapy newly owed: Linda Marsh and Ellen 6 weeks each; Mark 12 weeks.",
        "Linda Marsh and Ellen each hold 3 fate points; 1 invoke would spare them any Psychosis.",
    ]


def test_a_nameless_npc_has_no_forecast():
    with pytest.raises(BadInput, match="nameless"):
        forecast(chapter([1]), [Character(name="Thug", role=Role.FAIR)])


def lowered(values, by):
    lower = [value - less for value, less in zip(values, by, strict=True)]
    return chapter(lower[:3], lower[3:])


@pytest.mark.parametrize("seed", range(4))
def test_no_fewer_invokes_would_do(seed):
    values = random.Random(seed).choices(range(5, 10), k=4)
    plans = {plan: descent(lowered(values, [2 * n for n in plan]), Case.CRUEL) for plan in product(range(4), repeat=4)}
    plain = plans[0, 0, 0, 0]
    for invokes, suffices in (
        (plain.to_stay_sane, lambda end: not end.insane_at),
        (plain.to_stay_whole, lambda end: not end.insane_at and not end.psychoses),
    ):
        assert invokes.count == min(sum(plan) for plan, end in plans.items() if suffices(end))
        offered = tuple(invokes.at.get(id, 0) for id in ("1.1", "1.2", "1.3", "2.1"))
        assert sum(offered) == invokes.count
        assert suffices(plans[offered])


@pytest.mark.parametrize("case", Case)
def test_the_sanity_die_against_every_way_that_it_can_fall(case):
    values = [7, 6, 4, 8]
    ends = [descent(lowered(values, faces), case) for faces in product((-1, 0, 1), repeat=4)]
    chances = descent(lowered(values, [0] * 4), case, house=HouseRules(sanity_die=True)).chances

    def share(found):
        return Fraction(sum(map(bool, found)), 81)

    assert chances.insane == share(end.insane_at for end in ends)
    weeks = Counter(end.therapy_weeks for end in ends)
    assert chances.therapy_weeks == {total: Fraction(ways, 81) for total, ways in weeks.items()}
    assert chances.expected_weeks == Fraction(sum(weeks.elements()), 81)
    for number, risk in enumerate(chances.risks):
        steps = [end.steps[number] for end in ends if len(end.steps) > number]
        assert risk.hit == share(step.hit for step in steps)
        assert risk.psychosis == share(step.payment and step.payment.slots for step in steps)
        assert risk.breaks == share(step.after.insane for step in steps)


def test_under_the_die_a_tie_can_hurt():
    seen = forecast(chapter([2, 3]), [LINDA], HouseRules(sanity_die=True))
    assert str(remarks(seen)[0]) == "Touching nobody: A."


@pytest.mark.parametrize(
    ("what_ifs", "order"),
    [
        ([Move("A", "C")], "BCA DE"),
        ([Move("C", "A")], "CAB DE"),
        ([Move("B", "B")], "ABC DE"),
        ([Move("A", "D")], "BC DAE"),
        ([Move("2.2", "1.2")], "AEBC D"),
        ([Move("A", "Scene 2")], "BC DEA"),
        ([Move("2", "1")], "DE ABC"),
        ([Skip("b"), Move("B", "A"), Skip("2")], "AC"),
    ],
)
def test_reordering_and_skipping(what_ifs, order):
    course = course_of(chapter([1, 2, 3], [4, 5]), what_ifs)
    assert " ".join("".join(dread.name for dread in leg.dreads) for leg in course) == order


def test_what_ifs_are_data():
    sent = b'[{"if": "adjust", "what": "A", "by": -1}, {"if": "pause", "what": "1.1"}]'
    what_ifs = msgspec.json.decode(sent, type=list[WhatIf])
    assert what_ifs == [Adjust("A", -1), Pause("1.1")]
    assert costs(chapter([7, 6]), what_ifs=what_ifs) == ["box 3", "box 3"]
    assert costs(chapter([7, 6]), what_ifs=[Assign("A", ("Mark",))]) == ["box 3"]


@pytest.mark.parametrize(
    ("what_if", "message"),
    [
        (Skip("Mirorr"), "Did you mean Mirror?"),
        (Skip("Liber"), r"could be 1.4 \(Liber\) or 2.2 \(Liber\)"),
        (Skip(""), "no scene, horror or tome"),
        (Adjust("Crypt", 1), "Crypt is a scene"),
        (Move("Crypt", "Dust"), "only take the place of a scene"),
    ],
)
def test_a_what_if_that_makes_no_sense(what_if, message):
    with pytest.raises(BadInput, match=message):
        course_of(typed(LIBRARY), [what_if])
