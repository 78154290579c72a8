"""An open roll and an open test, as one seat's card shows them."""

from typing import ClassVar

from msgspec import Struct

from foc.campaign.clerk.margins import ENDURED
from foc.campaign.events import Margin, worded
from foc.campaign.views.shapes import RollView, Settled, SideView, TestView
from foc.odds.open_rolls import invoke_advice
from foc.rules.actions import Outcome, outcome_of
from foc.rules.rolls import rolls_at
from foc.web.live.visit import Visit
from foc.web.render.context import SeatContext
from foc.web.render.lookups import party

from .dues import Due, due


class Verdict(Struct, frozen=True):
    outcome: Outcome
    text: str


class Line(Struct, frozen=True, kw_only=True):
    """One side of a roll."""

    side: SideView
    in_hand: bool  # this seat decides for it
    verdict: Verdict | None  # how it goes for this side: a defender's is not the attacker's
    defences: list[tuple[str, int]]  # with what each would roll


class RollCard(Struct, frozen=True, kw_only=True):
    is_test: ClassVar[bool] = False
    roll: RollView
    actor: Line
    opposition: list[Line]
    own: Line | None  # the player's
    dues: list[Due]
    advice: str  # on an invoke, for the player
    closes: bool  # the Keeper closes a contest's exchange on its latest roll
    may_help: bool
    to_shield: list[SideView]  # those whom the player could defend

    @property
    def id(self) -> str:
        return self.roll.id

    @property
    def waiting(self) -> list[str]:
        """The names of those who have yet to throw."""
        return [line.side.name for line in (self.actor, *self.opposition) if line.side.waiting]

    @property
    def futile(self) -> bool:
        return any(one.price.invoke_helps is False for one in self.dues)


class TestCard(Struct, frozen=True, kw_only=True):
    is_test: ClassVar[bool] = True
    test: TestView
    rows: list[RollCard]
    ledger: list[RollCard | Settled]  # in the party's order, so that a row keeps its place; a player's own first
    spared: list[tuple[str, str]]  # the ids and names of those in the party who did not see it
    of_party: bool  # and not of NPCs alone

    @property
    def id(self) -> str:
        return self.test.id


def roll_card(visit: Visit, roll: RollView) -> RollCard:
    seat = SeatContext.of(visit.view)
    sole = roll.opposition[0].shifts if len(roll.opposition) == 1 else None
    actor = _line(visit, seat, roll.actor, sole)
    opposition = [_line(visit, seat, one, None if one.shifts is None else -one.shifts) for one in roll.opposition]
    own = None if seat.is_keeper else next((line for line in (actor, *opposition) if line.in_hand), None)
    advice = invoke_advice(roll, own.side) if own and own.side.offers and own.side.offers.invokes else None
    investigators = {card.id for card in visit.view.investigators}
    looks_on = not own and not seat.is_keeper and seat.plays(seat.character)
    allies = [side for side in (roll.actor, *roll.opposition) if looks_on and side.who in investigators]
    return RollCard(
        roll=roll,
        actor=actor,
        opposition=opposition,
        own=own,
        dues=[due(roll.id, price, payable=may_pay(seat, roll, price.who)) for price in roll.prices],
        advice=advice.say(visit.translate) if advice else "",
        closes=not roll.earlier if seat.is_keeper else own is not None,
        may_help=any(side.skill for side in allies) and roll.kind not in ENDURED and seat.character not in roll.rivals,
        to_shield=[side for side in allies if side.waiting and side is not roll.actor],
    )


def may_pay(seat: SeatContext, roll: RollView, who: str) -> bool:
    return seat.is_keeper or (seat.plays(who) and roll.kind in ENDURED)


def _line(visit: Visit, seat: SeatContext, side: SideView, margin: int | None) -> Line:
    person = visit.person(side.who) if side.who and side.offers and side.offers.defences else None
    return Line(
        side=side,
        in_hand=side.offers is not None and seat.plays(side.who),
        verdict=None if margin is None else Verdict(outcome_of(margin), worded(Margin(margin)).say(visit.translate)),
        defences=[(skill, rolls_at(person, skill)) for skill in side.offers.defences] if person and side.offers else [],
    )


def test_card(visit: Visit, test: TestView) -> TestCard:
    tested = {row.actor.who for row in test.rows}
    seen = tested | {one.who for one in test.settled}
    present = party(visit.view)
    rows = [roll_card(visit, row) for row in test.rows]
    by_witness: dict[str | None, RollCard | Settled] = {one.who: one for one in test.settled}
    by_witness |= {row.roll.actor.who: row for row in rows}
    order = dict.fromkeys([visit.view.character, *(card.id for card in visit.view.investigators), *by_witness])
    return TestCard(
        test=test,
        rows=rows,
        ledger=[by_witness[who] for who in order if who in by_witness],
        spared=[(card.id, card.name) for card in present if card.id not in seen],
        of_party=any(card.id in tested for card in present),
    )
