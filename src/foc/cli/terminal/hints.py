"""What is waiting, and the words that would settle it. It reads a seat's view, so it knows no secrets and no rules."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from foc.campaign.language.lexer import quote
from foc.campaign.language.verbs import VERBS
from foc.campaign.views.shapes import CompelView, Price, RollView, SideView, TestView, View
from foc.odds.open_rolls import invoke_advice
from foc.rules.names import fold
from foc.rules.tracks import Track

from .action import harm
from .cards import counted

_KEYWORDS = {word for verb in VERBS.values() for word in verb.bare} | {"and", "all", "keeper"}


class Step(NamedTuple):
    words: str  # a word in capitals is for the typist to fill in
    note: str = ""


class Hint(NamedTuple):
    waiting: str
    steps: list[Step]


def hints(view: View) -> list[Hint]:
    return list(Hints(view))


def typed(name: str) -> str:
    """A name as one would type it: in quotes only if it needs them."""
    plain = all(re.fullmatch(r"[^\W\d][\w.'-]*", word) and word.casefold() not in _KEYWORDS for word in name.split())
    return name if plain else quote(name)


class Hints:
    def __init__(self, view: View) -> None:
        self.view = view
        self.is_keeper = view.keeper is not None
        self.cards = {card.id: card for card in (*view.investigators, *view.npcs)}

    def __iter__(self) -> Iterator[Hint]:
        view = self.view
        urgent = [*map(self._roll, view.rolls[:1]), *map(self._test, view.tests[:1]), *self._hits()]
        urgent += map(self._compel, view.compels)
        yield from (hint for hint in urgent or self._next_move() if hint.steps)
        if more := len(view.rolls[1:]) + len(view.tests[1:]):
            yield Hint(f"Also open: {counted(more, 'earlier roll or test', 'earlier rolls or tests')}", [Step("show")])

    def name(self, who: str | None) -> str:
        """An investigator goes by their first name, if no one else's begins so. Twins need their ids."""
        if (card := self.cards.get(who or "")) is None:
            return "keeper"
        others = [fold(name) for one in self.cards.values() if one is not card for name in (one.name, one.true_name)]
        first = card.name.split()[0]
        if not card.npc and first.isalpha() and not any(other.startswith(fold(first)) for other in others):
            return typed(first)
        return f"@{card.id}" if fold(card.name) in others else typed(card.name)

    def _is_mine(self, who: str | None) -> bool:
        return self.is_keeper or (who is not None and who == self.view.character)

    def _roll(self, roll: RollView) -> Hint:
        sides = [roll.actor, *roll.opposition]
        if waiting := [side for side in sides if side.waiting]:
            steps = [step for side in waiting if side.offers for step in self._throws(side, roll)]
            return Hint(f"The roll waits for {', '.join(side.name for side in waiting)}", steps)
        if not any(side.offers and (self.is_keeper or not side.ready) for side in sides):
            return Hint(roll.heading, [])
        steps = [Step(self._done(roll), "accept the result" if self.is_keeper else "you have no more to add")]
        if roll.actor.offers and roll.may_trade:
            steps.append(Step(f"{self._done(roll)} --boost", "one shift less, for a boost"))
        if roll.actor.offers and roll.may_buy_off:
            steps.append(Step(f"{self._done(roll)} --anyway", "succeed at a serious cost"))
        steps += [step for side in sides for step in (*self._improvements(side), *self._reroll(roll, side))]
        return Hint("The roll is open", steps)

    def _done(self, roll: RollView) -> str:
        """A bare `done` might mean a test that is open too."""
        return f"done {self.name(roll.actor.who)}" if self.view.tests and roll.actor.who else "done"

    def _throws(self, side: SideView, roll: RollView) -> Iterator[Step]:
        who = self.name(side.who)
        if side is not roll.actor and side.offers and side.offers.defences:
            first, *others = side.offers.defences
            yield Step(f"defend {who} {typed(first)}", f"or {' | '.join(others)}" if others else "")
        else:
            yield Step(f"dice {who}", "add the faces, such as +0-, if real dice fell")

    def _improvements(self, side: SideView, *, with_paid: bool = True) -> Iterator[Step]:
        if not (offers := side.offers) or side.who not in self.cards:
            return
        who = self.name(side.who)
        for offer in (one for one in offers.invokes[:2] if one.free):
            yield Step(f"invoke {who} {self._aspect(offer.id, offer.text)}", "+2, free")
        if offers.invokes and not offers.invokes[0].free and with_paid:
            yield Step(f"invoke {who} ASPECT", "+2, for a fate point")
        yield from (Step(f"use {who} {typed(stunt.name)}", stunt.when or stunt.text) for stunt in offers.stunts)
        if offers.weapon_point:
            yield Step(f"weapon {who}", "a fate point for the weapon")
        if offers.resist_boxes:
            yield Step(f"resist {who} box {offers.resist_boxes[0]}", "add a mental box to the defence")
        for psychosis in (one for one in offers.psychoses if not one.on and self.is_keeper):
            yield Step(f"psychosis apply {who} {self._aspect(psychosis.id, psychosis.text)}", "-2, if it bears on this")

    def _reroll(self, roll: RollView, side: SideView) -> Iterator[Step]:
        may_reroll = side.dice is not None and side.offers and side.offers.invokes and side.who in self.cards
        if may_reroll and (advice := invoke_advice(roll, side)):
            yield Step(f"invoke {self.name(side.who)} ASPECT --reroll", str(advice))

    def _aspect(self, id: str, text: str) -> str:
        """One that has no words yet goes by its kind, and one of several with the same name by its id."""
        held = [*(card.aspects for card in self.cards.values()), *(zone.aspects for zone in self.view.zones)]
        known = [*self.view.aspects, *(aspect for aspects in held for aspect in aspects)]
        if sum(one.text == text for one in known) > 1:
            return f"@{id}"
        unnamed = next((one for one in known if one.id == id and one.unnamed), None)
        return f"{unnamed.severity or ''} {unnamed.kind}".strip() if unnamed else typed(text)

    def _test(self, test: TestView) -> Hint:
        rows = [row for row in test.rows if row.actor.offers]
        steps = [step for row in rows if row.actor.waiting for step in self._throws(row.actor, row)]
        hit = {hit.who for hit in self.view.hits}  # `take` would pay for that first
        prices = [price for row in rows for price in row.prices if price.ways is not None and price.who not in hit]
        steps += map(self._payment, prices)
        for row in rows:
            steps += self._improvements(row.actor, with_paid=False)
        if failing := [row.actor for row in rows if row.prices and row.actor.offers and row.actor.offers.invokes]:
            who = self.name(failing[0].who) if len(failing) == 1 else "WHO"
            steps.append(Step(f"invoke {who} ASPECT", "+2, for a fate point"))
        steps += [step for row in rows if row.prices for step in self._reroll(row, row.actor)]
        if rows and not any(row.actor.waiting for row in rows):
            steps.append(Step("done", "close the test" if self.is_keeper else "you have no more to add"))
        return Hint(f"{'A shock' if test.shock else 'A Sanity test'} is open: {test.name}", steps)

    def _hits(self) -> Iterator[Hint]:
        """Each victim's first, since `take` pays them in order."""
        first = {hit.who: hit for hit in reversed(self.view.hits) if self._is_mine(hit.who)}
        for hit in reversed(first.values()):
            steps = list(dict.fromkeys([self._payment(hit), self._giving_way(hit)]))
            yield Hint(f"{hit.name} must absorb {harm(hit)}", steps)

    def _payment(self, price: Price) -> Step:
        """The first way in full, and the others as what could stand in its place."""
        ways = [way for way in price.ways or () if way.lean and "extreme" not in way.slots]
        if not ways:
            return self._giving_way(price)
        first, *others = (" ".join([*([f"box {way.box}"] if way.box else []), *way.slots]) for way in ways)
        words = f"take {self.name(price.who)} {first}{' TEXT' * (len(ways[0].slots) == 1)}"
        return Step(words, f"or {' | '.join(others)}" if others else "")

    def _giving_way(self, price: Price) -> Step:
        who = self.name(price.who)
        if not self.is_keeper:
            return Step(f"yield {who}", "let go, and leave it to the Keeper")
        if price.track is Track.SANITY:
            return Step(f"insane {who}", "temporary insanity")
        return Step(f"out {who}", "taken out")

    def _compel(self, compel: CompelView) -> Hint:
        who, steps = self.name(compel.who), []
        if self.is_keeper or (self._is_mine(compel.who) and not compel.own):
            steps.append(Step(f"accept {who}", "and gain a fate point"))
        if self._is_mine(compel.who) and compel.may_refuse:
            steps.append(Step(f"refuse {who}", "" if compel.own else "and pay one"))
        return Hint(f"{compel.name} is compelled by “{compel.aspect}”", steps)

    def _next_move(self) -> Iterator[Hint]:
        view = self.view
        if contest := view.contest:
            teams = [team for team in contest.teams if team.to_roll and team.runners]
            runners = [who for team in teams for who in [who for who in team.runners if self._is_mine(who)][:1]]
            yield Hint("The contest goes on", [Step(f"contest roll {self.name(who)} SKILL") for who in runners])
        if view.challenge and view.role != "screen":
            tasks = [task for task in view.challenge.tasks if not task.outcome]
            yield Hint("The challenge goes on", [Step(f"task roll WHO {typed(task.name)}") for task in tasks])
        if not (conflict := view.conflict) or conflict.over:
            return
        if self.is_keeper and len({turn.side for turn in conflict.order if not turn.out}) < 2:
            yield Hint("No one is left to fight", [Step("conflict end", "or “conflict join WHO”")])
        elif conflict.next and self._is_mine(conflict.next):
            who = self.name(conflict.next)
            steps = [
                Step(f"attack {who} WHO SKILL", "or advantage, cast, move, guard, concede"),
                Step(f"acted {who}", "pass"),
            ]
            yield Hint(f"{self.cards[conflict.next].name} is next", steps)
