"""Whatever is open, and the panels that roll, as each seat is offered them."""

import re
from urllib.parse import urlencode

import pytest

from foc.campaign import KEEPER, Forbidden
from tests.campaign.improvising import seats
from tests.web.controls import controls_in
from tests.web.visiting import hosting

PEOPLE = [
    "investigator add Linda Notice 2 Athletics 1 --concept Alienist",
    "investigator add Mark Fight 3",
    "npc add Thomas main Fight 3",
    "session start",
    "scene start The chapel",
]


class Table:
    def __init__(self, hosted):
        self.hosted = hosted
        self.do(*PEOPLE)
        self.linda = next(seat for seat in seats(hosted.campaign) if seat.character == self.id("Linda"))

    def do(self, *lines, seat=KEEPER):
        for line in lines:
            self.hosted.campaign.do(line, seat)

    @property
    def view(self):
        return self.hosted.visit().view

    def id(self, name):
        return next(card.id for card in (*self.view.investigators, *self.view.npcs) if card.name == name)

    def decide(self, seat=KEEPER, query=""):
        return self.hosted.regions(seat, "", query)["decide"]

    def panel(self, seat, panel, **arguments):
        query = {"panel": panel} | {f"panel.{name}": value for name, value in arguments.items()}
        return self.hosted.regions(seat, "", urlencode(query))["panel"]


@pytest.fixture
def table(tmp_path):
    with hosting(tmp_path) as hosted:
        yield Table(hosted)


def words(html):
    return " ".join(re.sub(r"<[^>]*>", " ", html).split())


def lines(html):
    return [control.line for control in controls_in(html).controls]


def test_a_defenders_card_is_headed_with_how_the_defence_went(table):
    table.do("attack Thomas Linda fight dice 0", "defend Linda athletics dice 0")  # +3 against +1
    card = words(table.decide(table.linda))
    assert re.match(r"Your defence Thomas attacking fails by 2 ", card)
    assert "succeeds" not in card
    assert re.match(r"Thomas attacking succeeds by 2 ", words(table.decide()))


def test_each_of_several_targets_has_their_own_verdict(table):
    table.do("zone add Nave", *(f"move {name} to Nave" for name in ("Linda", "Mark", "Thomas")))
    table.do("attack Thomas Nave fight dice -1", "defend Linda athletics dice 0", "defend Mark fight dice 0")
    # His +2 against Linda's +1 and Mark's +3.
    assert re.search(r"Linda: .* fails by 1 .* Mark: .* succeeds by 1 ", words(table.decide()))


def test_a_mob_is_shown_what_it_would_really_roll(table):
    table.do("npc add Cultists fair Fight 2 Athletics 1 --members 4")  # three of them help the fourth
    panel = table.panel(KEEPER, "roll", who=table.id("Cultists"), skill="Fight")
    assert words(panel).startswith("Fight +5")
    table.do("attack Mark Cultists fight dice 0")
    assert "Fight +5 Athletics +4" in words(table.decide())
    table.do("defend Cultists fight dice 0")
    assert table.view.rolls[0].opposition[0].total == 5


def test_no_single_tap_burns_a_boost_while_no_roll_is_open(table):
    table.do("advantage Linda notice Off balance vs 2 dice 0 --done")  # a tie
    [boost] = table.view.aspects
    for seat, query in ((KEEPER, ""), (table.linda, ""), (table.linda, "tab=scene")):
        assert not [line for line in lines(table.hosted.html(seat, "", query)) if line.startswith("invoke")]
    asks_first = re.compile(r'<form[^>]* data-do="invoke[^>]* data-preview')
    assert asks_first.search(table.panel(table.linda, "aspect", id=boost.id))
    table.do("roll Linda notice vs 2 dice 0")
    assert not asks_first.search(table.panel(table.linda, "aspect", id=boost.id))


@pytest.mark.parametrize("action", ["overcome", "advantage"])
def test_a_phone_offers_no_difficulty_and_the_keeper_sets_it_at_a_tap(table, action):
    offered = lines(table.panel(table.linda, "roll", who=table.id("Linda"), skill="Notice", action=action))
    assert not [line for line in offered if "--vs" in line]
    table.do(offered[0], seat=table.linda)
    assert table.view.rolls[0].opposition[0].total == 2
    assert not [line for line in lines(table.decide(table.linda)) if line.startswith("difficulty")]
    table.do(next(line for line in lines(table.decide()) if re.match(r'difficulty --rank "?5', line)))
    assert table.view.rolls[0].opposition[0].total == 5


def test_a_player_cannot_lower_the_difficulty_of_a_roll_that_was_asked_for(table):
    table.do("roll Linda notice vs 4 --ask")
    with pytest.raises(Forbidden):
        table.do("difficulty 0", seat=table.linda)
    table.do("roll notice vs 0 dice 0", seat=table.linda)  # as the manual has it, that is a roll of her own
    assert [(roll.actor.waiting, roll.opposition[0].total) for roll in table.view.rolls] == [(False, 0), (True, 4)]
    table.do("cancel")
    table.do(lines(table.panel(table.linda, "roll", who=table.id("Linda"), skill="Notice"))[0], seat=table.linda)
    assert [(roll.actor.waiting, roll.opposition[0].total) for roll in table.view.rolls] == [(False, 4)]


def test_aspects_and_further_ways_are_sent_only_when_asked_for(table):
    table.do("horror The idol 6")
    row = table.view.tests[0].rows[0]
    assert "Alienist" not in table.decide() + table.decide(table.linda)
    assert "Alienist" in table.panel(table.linda, "invoke", id=row.id, who=row.actor.who)
    assert "Severe Psychosis" not in table.decide(table.linda)
    assert "Severe Psychosis" in table.panel(table.linda, "pay", id=row.id, who=row.actor.who)


def test_a_phone_has_one_card_and_the_rest_a_line_each(table):
    table.do("roll Linda notice vs 2 dice 0", "roll Linda athletics vs 2 dice 0")
    later, earlier = (roll.id for roll in table.view.rolls)

    def in_full(query=""):
        return re.findall(r'class="roll plate" id="roll-(\w+)"', table.decide(table.linda, query))

    [unfold] = [link[1:] for _, link in controls_in(table.decide(table.linda)).links if "unfold" in link]
    assert (in_full(), in_full(unfold)) == ([later], [earlier])
    table.do(f"done @{later}", seat=table.linda)
    assert in_full() == [earlier]
    table.do("attack Thomas Linda fight")
    assert in_full(unfold) == [table.view.rolls[0].id]


def test_a_horror_is_offered_for_those_whom_the_verb_would_take(table):
    table.do("insane Mark for a week")
    table.do(lines(table.panel(KEEPER, "horror"))[0], "horror 2")
    assert [[row.actor.name for row in test.rows] for test in table.view.tests] == [["Linda"], ["Linda"]]


def test_a_prepared_horror_is_faced_from_its_panel(table):
    table.do("tray add The idol 4")
    table.do(lines(table.panel(KEEPER, "horror", id=table.view.keeper.horrors[0].id))[-1])
    assert [(test.name, test.value) for test in table.view.tests] == [("The idol", 4)]


def test_an_attack_is_aimed_at_the_one_foe_who_stands_and_never_at_an_ally(table):
    def aimed_at():
        html = table.panel(table.linda, "roll", who=table.id("Linda"), skill="Fight")
        return re.findall(r'name="targets" value="@(\w+)" checked', html)

    table.do("npc add Guide good Fight 3", "npc add Hound good Fight 3", "conflict start")
    table.do("conflict join Guide --side investigators", "out Hound")
    assert aimed_at() == [table.id("Thomas")]
    table.do("npc remove Thomas", "npc remove Hound")
    assert aimed_at() == []


def test_a_phone_is_not_offered_to_invoke_against_itself_or_to_compel_another_by_its_own_aspect(table):
    table.do("roll Linda notice vs 2")
    offered = words(table.panel(table.linda, "aspect", id=table.view.investigators[0].aspects[0].id))
    assert "Compel Linda Invoke Linda +2 for" in offered
    assert "against" not in offered


def test_a_phone_is_offered_only_what_its_skill_can_do(table):
    def actions(skill):
        return set(
            re.findall(r"panel.action=(\w+)", table.panel(table.linda, "roll", who=table.id("Linda"), skill=skill))
        )

    assert actions("Notice") == {"overcome", "advantage"}
    assert actions("Fight") == {"overcome", "advantage", "attack"}


@pytest.mark.parametrize("panel", ["roll", "brace", "move", "cast", "stunt", "invoke", "pay", "adjust"])
def test_a_phone_gets_no_panel_for_anothers_investigator(table, panel):
    table.do("horror The idol 6 for Mark")
    mark, row = {"who": table.id("Mark")}, {"id": table.view.tests[0].rows[0].id}
    given = {"cast": mark | {"name": "Agony"}, "stunt": mark | {"name": "Any"}, "adjust": row}
    given |= {"invoke": mark | row, "pay": mark | row}
    assert table.panel(table.linda, panel, **given.get(panel, mark)) == ""
