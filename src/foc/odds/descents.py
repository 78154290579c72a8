"""One investigator's way through a chapter: as it will go, as the Sanity die may turn it, and as invokes could."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct

from foc.rules import Payment, Severity, Unit, days_insane, sanity_spoils, ways_to_throw
from foc.rules.chapters import Rest
from foc.rules.fate_points import INVOKE_BONUS
from foc.rules.sanity import sanity_dice

from .course import Dread
from .minds import Case, Mind, MindState

# What befalls one investigator, in order. A unit is a scene's healing, under that house rule.
Path = Sequence[Dread | Rest | Unit]


class Step(Struct, frozen=True, kw_only=True):
    dread: str  # its id
    hit: int
    payment: Payment | None  # none if there was no hit, or it broke them
    therapy_weeks: int  # newly owed, so far
    before: MindState
    after: MindState


class Risk(Struct, frozen=True, kw_only=True):
    """The chances at one horror, under the Sanity die."""

    dread: str
    hit: Fraction
    psychosis: Fraction
    breaks: Fraction  # here, and not before


class Chances(Struct, frozen=True, kw_only=True):
    risks: tuple[Risk, ...]
    insane: Fraction
    therapy_weeks: dict[int, Fraction]  # the chance of each total
    expected_weeks: Fraction


class Invokes(Struct, frozen=True):
    """The fewest that would do, and one way to spend them: how many at each horror's id."""

    count: int
    at: dict[str, int]


class Descent(Struct, frozen=True, kw_only=True):
    """Under the Sanity die, all but `chances` is what happens if it always shows 0."""

    therapy_weeks: int
    insane_at: str | None  # a horror's name
    insane_days: int | None
    psychoses: tuple[Severity, ...]  # the new ones
    steps: tuple[Step, ...]  # the last is where they go insane, if they do
    to_stay_sane: Invokes
    to_stay_whole: Invokes  # sane, and with no new Psychosis
    chances: Chances | None


def descent(mind: Mind, path: Path, case: Case) -> Descent:
    steps, broken_by = _walk(mind, path, case)
    psychoses = tuple(slot for step in steps if step.payment for slot in step.payment.slots)
    no_need = Invokes(0, {})
    return Descent(
        therapy_weeks=steps[-1].therapy_weeks if steps else 0,
        insane_at=broken_by.name if broken_by else None,
        insane_days=days_insane(steps[-1].hit) if broken_by else None,
        psychoses=psychoses,
        steps=tuple(steps),
        to_stay_sane=_fewest_invokes(mind, path, case, whole=False) if broken_by else no_need,
        to_stay_whole=_fewest_invokes(mind, path, case, whole=True) if broken_by or psychoses else no_need,
        chances=_chances(mind, path, case) if sanity_dice(mind.house) else None,
    )


def _shifts(mind: Mind, dread: Dread, case: Case) -> int:
    return 0 if dread.value is None else mind.shifts(dread.value, case)


def _having_read(mind: Mind, dread: Dread) -> Mind:
    """A tome tests its reader first, and teaches afterwards."""
    return mind.after(dread.tome) if dread.tome else mind


def _walk(mind: Mind, path: Path, case: Case) -> tuple[list[Step], Dread | None]:
    steps, weeks = [], 0
    for event in path:
        if not isinstance(event, Dread):
            mind = mind.after(event)
            continue
        shifts = _shifts(mind, event, case)
        before, blow = mind.state, mind.blow(shifts)
        mind, weeks, hit = _having_read(blow.mind, event), weeks + blow.weeks, sanity_spoils(shifts).hit
        steps.append(
            Step(dread=event.id, hit=hit, payment=blow.payment, therapy_weeks=weeks, before=before, after=mind.state)
        )
        if mind.insane:
            return steps, event
    return steps, None


# A count of invokes; then the latest horror that they were spent at, how many there, and the spending before it.
_Spending = tuple[int, str, int, "_Spending | None"]


def _fewest_invokes(start: Mind, path: Path, case: Case, *, whole: bool) -> Invokes:
    """The shortest way through: at each point, the fewest invokes that leave them in each state that they may be in."""
    best: dict[Mind, _Spending] = {start: (0, "", 0, None)}
    options: dict[object, dict[Mind, list[tuple[int, Mind]]]] = {}
    for event in path:
        before, best = best, {}
        id, alike = (event.id, (event.value, event.tome)) if isinstance(event, Dread) else ("", event)
        known = options.setdefault(alike, {})
        for mind, spent in before.items():
            if mind not in known:
                known[mind] = _options(mind, event, case, whole)
            for invokes, after in known[mind]:
                if after not in best or spent[0] + invokes < best[after][0]:
                    best[after] = (spent[0] + invokes, id, invokes, spent) if invokes else spent
    count, id, invokes, earlier = min(best.values(), key=lambda spent: spent[0])
    at = []
    while earlier:
        at.append((id, invokes))
        _, id, invokes, earlier = earlier
    return Invokes(count, dict(reversed(at)))


def _options(mind: Mind, event: Dread | Rest | Unit, case: Case, whole: bool) -> list[tuple[int, Mind]]:
    """Each number of invokes that gets them past this, with the state that it leaves."""
    if not isinstance(event, Dread):
        return [(0, mind.after(event))]
    shifts = _shifts(mind, event, case)
    # From the fewest that leave a hit which they can bear, to the fewest that leave none.
    least, most = (max(0, -((shifts + borne) // INVOKE_BONUS)) for borne in (mind.state.limit, 0))
    blows = ((invokes, mind.blow(shifts + INVOKE_BONUS * invokes)) for invokes in range(least, most + 1))
    return [(n, _having_read(b.mind, event)) for n, b in blows if not (whole and b.payment and b.payment.slots)]


def _chances(start: Mind, path: Path, case: Case) -> Chances:
    die = ways_to_throw(sanity_dice(start.house))
    sane, throws = Counter({(start, 0): 1}), 1  # by state and weeks owed: how many of the throws so far lead there
    broken: Counter[int] = Counter()
    risks = []
    for event in path:
        before, sane = sane, Counter()
        if not isinstance(event, Dread):
            for (mind, weeks), ways in before.items():
                sane[mind.after(event), weeks] += ways
            continue
        faces = {0: 1} if event.value is None else die
        throws *= (sides := sum(faces.values()))
        broken = Counter({weeks: ways * sides for weeks, ways in broken.items()})
        hit = psychosis = breaks = 0
        for (mind, weeks), reached in before.items():
            for face, ways in faces.items():
                blow, ways = mind.blow(_shifts(mind, event, case) + face), ways * reached
                if blow.mind.insane:
                    broken[weeks] += ways
                    breaks += ways
                    continue
                sane[_having_read(blow.mind, event), weeks + blow.weeks] += ways
                if blow.payment:
                    hit += ways
                    psychosis += ways * bool(blow.payment.slots)
        hits, psychoses, breakings = (Fraction(ways, throws) for ways in (hit + breaks, psychosis, breaks))
        risks.append(Risk(dread=event.id, hit=hits, psychosis=psychoses, breaks=breakings))
    return _summed_up(tuple(risks), sane, broken, throws)


def _summed_up(risks: tuple[Risk, ...], sane: Counter[tuple[Mind, int]], broken: Counter[int], throws: int) -> Chances:
    owed = broken.copy()
    for (_, weeks), ways in sane.items():
        owed[weeks] += ways
    return Chances(
        risks=risks,
        insane=Fraction(broken.total(), throws),
        therapy_weeks={weeks: Fraction(ways, throws) for weeks, ways in sorted(owed.items())},
        expected_weeks=Fraction(sum(weeks * ways for weeks, ways in owed.items()), throws),
    )
