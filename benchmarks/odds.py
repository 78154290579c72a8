"""Times the exact duel against icepool, and the forecast as chapters grow. Run: python benchmarks/odds.py

The icepool models are written from the book alone, so the tests use them as an independent check too.
"""

import platform
import random
import time
from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial
from itertools import combinations
from typing import Any, NamedTuple

import icepool  # type: ignore[import-untyped]

from foc.odds import duel, forecast, omens, remarks, skirmish
from foc.rules import Character, HouseRules, Role
from foc.rules.chapters import Chapter, Horror, Scene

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


def best_time(work: Callable[[], object], runs: int = 7) -> float:
    """CPU milliseconds."""
    times = []
    for _ in range(runs):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return 1000 * min(times)


SOLDIER = Character(name="Soldier", skills={"Fight": 3, "Physique": 3, "Athletics": 2, "Notice": 2})
PRIEST = Character(name="Priest", role=Role.MAIN, skills={"Fight": 3, "Physique": 3, "Athletics": 1})
FULL = Fighter(0, (1, 2, 3, 4))
PARTY = [Character(name=f"No. {n}", sanity=sanity, fate_points=3) for n, sanity in enumerate((2, 3, 3, 3, 4, 4))]


def time_duels() -> None:
    chance = duel(SOLDIER, PRIEST).sides[0].wins
    ours = best_time(partial(duel, SOLDIER, PRIEST))
    print(f"{'Duel, foc':<52}{ours:9.1f} ms")
    models: dict[str, tuple[Callable[[], Fraction], int]] = {
        "with foc's shortcut": (partial(icepool_by_counts, FULL, FULL), 7),
        "over pairs of sheets": (lambda: icepool_by_sheets(FULL, FULL).probability(True), 3),
    }
    for name, (model, runs) in models.items():
        assert model() == chance
        theirs = best_time(model, runs)
        print(f"{f'Duel, icepool {name}':<52}{theirs:9.1f} ms  {theirs / ours:.1f} times as long")


def chapter_of(horrors: int, values: range) -> Chapter:
    """Scenes of four."""
    draw = random.Random(1)
    listed = [Horror(name=f"Horror {number}", sanity_value=draw.choice(values)) for number in range(horrors)]
    return Chapter(scenes=tuple(Scene(name=f"At {n}", horrors=tuple(listed[n : n + 4])) for n in range(0, horrors, 4)))


def foresee(chapter: Chapter, house: HouseRules) -> object:
    seen = forecast(chapter, PARTY, house)
    return [omens(seen, case) for case in seen.cases], remarks(seen)


def time_forecasts() -> None:
    kinds = {
        "values -1 to +3": (range(-1, 4), HouseRules()),
        "values +1 to +8": (range(1, 9), HouseRules()),
        "values -1 to +3, Sanity die": (range(-1, 4), HouseRules(sanity_die=True)),
        "values +1 to +8, Sanity die": (range(1, 9), HouseRules(sanity_die=True)),
    }
    for name, (values, house) in kinds.items():
        for horrors in (200, 400, 800):
            spent = best_time(partial(foresee, chapter_of(horrors, values), house), 5)
            print(f"{f'Forecast, 6 x {horrors}, {name}':<52}{spent:9.1f} ms")


def time_skirmish() -> None:
    mob = Character(name="Mob", role=Role.FAIR, skills={"Fight": 2, "Athletics": 1}, members=4)
    spent = best_time(partial(skirmish, [SOLDIER] * 4, [PRIEST, mob, mob]), 3)
    print(f"{'Simulation, 4 against a main NPC and two mobs':<52}{spent:9.1f} ms")


if __name__ == "__main__":
    print(f"Python {platform.python_version()}, icepool {icepool.__version__}; CPU time, best of several runs")
    time_forecasts()
    time_skirmish()
    time_duels()
