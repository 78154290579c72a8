"""Times the exact duel against icepool, and the forecast as chapters grow.

The icepool models are written from the book alone, so the tests use them as an independent check too.
"""

import random
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, partial
from itertools import combinations
from time import process_time
from typing import Any, NamedTuple

import icepool  # type: ignore[import-untyped]

from foc.odds import duel, forecast, omens, remarks, skirmish
from foc.rules import Character, HouseRules, Role
from foc.rules.chapters import Chapter, Horror, Scene

from .figures import Figure, milliseconds, side_by_side

Sheet = tuple[tuple[int, ...], tuple[int, ...]]  # open boxes and open slots
OUT: Sheet = ((-1,), ())


class Fighter(NamedTuple):
    edge: int  # their attack, less the other's defence
    boxes: tuple[int, ...]
    slots: tuple[int, ...] = (2, 4, 6)


@cache
def pay(sheet: Sheet, hit: int) -> Sheet:
    boxes, slots = sheet
    if hit <= 0 or sheet == OUT:
        return sheet
    ways = [
        (sum(taken), box, len(taken), taken)
        for box in (0, *boxes)
        for count in range(len(slots) + 1)
        for taken in combinations(slots, count)
        if box + sum(taken) >= hit
    ]
    if not ways:
        return OUT
    _, box, _, taken = min(ways)
    left = list(slots)
    for slot in taken:
        left.remove(slot)
    return tuple(one for one in boxes if one != box), tuple(left)


def hits(edge: int, dice: int) -> Any:
    thrown = dice @ icepool.Die([-1, 0, 1])
    return (thrown - thrown + edge).map(lambda shifts: max(0, shifts))


def icepool_by_sheets(
    first: Fighter, second: Fighter, dice: int = 3, ending: Callable[[bool, Sheet, Sheet], Any] = lambda won, *_: won
) -> Any:
    """The fight as it is played, over pairs of sheets. Gives a die of the `ending`: whether the first won.

    Each pair is solved once, and exchanges that change nothing are rerolled. That is far quicker than `repeat="inf"`.
    """
    pay.cache_clear()
    blows = {fighter.edge: hits(fighter.edge, dice) for fighter in (first, second)}

    @cache
    def struck(sheet: Sheet, edge: int) -> Any:
        return blows[edge].map(lambda hit: pay(sheet, hit), star=False)

    @cache
    def fight(one: Sheet, other: Sheet) -> Any:
        def onward(mine: Sheet, theirs: Sheet) -> Any:
            if theirs == OUT:
                return ending(True, one, other)
            if mine == OUT:
                return ending(False, one, theirs)
            return icepool.Reroll if (mine, theirs) == (one, other) else fight(mine, theirs)

        return icepool.map(onward, struck(one, second.edge), struck(other, first.edge), star=False).simplify()

    return fight(first[1:], second[1:])


def icepool_by_counts(first: Fighter, second: Fighter, dice: int = 3) -> Fraction:
    """With foc's own shortcut: how many hits each can take, then a race of counts. Gives the first's chance."""
    pay.cache_clear()
    blows = [hits(fighter.edge, dice) for fighter in (first, second)]

    def stamina(fighter: Fighter, blow: Any) -> Any:
        def take(state: tuple[Sheet, int], hit: int) -> tuple[Sheet, int]:
            sheet, count = state
            return (sheet, count) if sheet == OUT else (pay(sheet, hit), count + 1)

        most = len(fighter.boxes) + len(fighter.slots) + 1
        landed = blow.reroll([0], depth="inf")
        start = icepool.Die([(fighter[1:], 0)])
        return start.map(take, landed, star=False, repeat=most).marginals[1]

    lands = icepool.tupleize(*(blow > 0 for blow in blows)).reroll([(False, False)], depth="inf")

    @cache
    def race(own: int, other: int) -> Any:
        if not other or not own:
            return icepool.Die([not other])
        return lands.map(lambda dealt, taken: race(own - taken, other - dealt), star=True).simplify()

    won = icepool.map(race, stamina(first, blows[1]), stamina(second, blows[0]), star=False)
    chance: Fraction = won.probability(True)
    return chance


SOLDIER = Character(name="Soldier", skills={"Fight": 3, "Physique": 3, "Athletics": 2, "Notice": 2})
PRIEST = Character(name="Priest", role=Role.MAIN, skills={"Fight": 3, "Physique": 3, "Athletics": 1})
FULL = Fighter(0, (1, 2, 3, 4))
PARTY = [Character(name=f"No. {n}", sanity=sanity, fate_points=3) for n, sanity in enumerate((2, 3, 3, 3, 4, 4))]


def _duels() -> Iterator[Figure]:
    models: list[Callable[[], Fraction]] = [
        lambda: duel(SOLDIER, PRIEST).sides[0].wins,
        lambda: icepool_by_sheets(FULL, FULL).probability(True),
        partial(icepool_by_counts, FULL, FULL),
    ]
    assert len({model() for model in models}) == 1
    ours, plain, helped = side_by_side(models, 7, process_time)

    def against(theirs: float) -> str:
        return f"{theirs / ours:.1f} times as fast: {milliseconds(ours)} against {milliseconds(theirs)}"

    goal = "at least 20 times as fast as icepool"
    yield Figure("an exact duel between two full sheets", goal, against(plain), plain >= 20 * ours)
    yield Figure("the same, when icepool is given our shortcut", "", against(helped))


def chapter_of(horrors: int, values: range) -> Chapter:
    """Scenes of four."""
    draw = random.Random(1)
    listed = [Horror(name=f"Horror {number}", sanity_value=draw.choice(values)) for number in range(horrors)]
    return Chapter(scenes=tuple(Scene(name=f"At {n}", horrors=tuple(listed[n : n + 4])) for n in range(0, horrors, 4)))


def foresee(chapter: Chapter, house: HouseRules) -> object:
    seen = forecast(chapter, PARTY, house)
    return [omens(seen, case) for case in seen.cases], remarks(seen)


def _forecasts() -> Iterator[Figure]:
    for values in (range(-1, 4), range(1, 9)):
        for house in (HouseRules(), HouseRules(sanity_die=True)):
            short, long = side_by_side(
                [partial(foresee, chapter_of(n, values), house) for n in (200, 800)], 7, process_time
            )
            kind = f"values {values[0]:+d} to {values[-1]:+d}{', Sanity die' * house.sanity_die}"
            work = f"a forecast for 6 investigators and 200 horrors: {kind}"
            yield Figure(work, "about 100 ms (at most 120)", milliseconds(short), short <= 0.12)
            growth = f"{long / short:.2f} times"
            yield Figure("the same for 800 horrors", "linear (at most 4.8 times)", growth, long <= 4.8 * short)


def measure() -> Iterator[Figure]:
    yield from _duels()
    yield from _forecasts()
    mob = Character(name="Mob", role=Role.FAIR, skills={"Fight": 2, "Athletics": 1}, members=4)
    [spent] = side_by_side([partial(skirmish, [SOLDIER] * 4, [PRIEST, mob, mob])], 3, process_time)
    yield Figure("simulating four investigators against a main NPC and two mobs", "", milliseconds(spent))
