"""One investigator's way through a chapter: as it will go, as the Sanity die may turn it, and as invokes could."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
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
_NEVER = Fraction(0)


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
    for event in path:
        before, best = best, {}
        id, alike = (event.id, (event.value, event.tome)) if isinstance(event, Dread) else ("", event)
        known: dict[Mind, list[tuple[int, Mind]]] = start.minds.notes((_options, alike, case, whole))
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


class _Spread(Struct):
    """In how many ways each thing can come of one mind facing one horror."""

    sane: list[tuple[Mind, int, int]]  # the state that it is left in, the weeks that it adds, the ways
    hit: int
    psychosis: int
    breaks: int


def _spread(mind: Mind, dread: Dread, case: Case, faces: Mapping[int, int]) -> _Spread:
    blows = [(mind.blow(_shifts(mind, dread, case) + face), ways) for face, ways in faces.items()]
    sane: Counter[tuple[Mind, int]] = Counter()
    for blow, ways in blows:
        if not blow.mind.insane:
            sane[_having_read(blow.mind, dread), blow.weeks] += ways
    return _Spread(
        sane=[(*after, ways) for after, ways in sane.items()],
        hit=sum(ways for blow, ways in blows if blow.payment or blow.mind.insane),
        psychosis=sum(ways for blow, ways in blows if blow.payment and blow.payment.slots),
        breaks=sum(ways for blow, ways in blows if blow.mind.insane),
    )


def _chances(start: Mind, path: Path, case: Case) -> Chances:
    die = ways_to_throw(sanity_dice(start.house))
    # By state and weeks owed: how many of the throws so far lead there.
    sane: dict[tuple[Mind, int], int] = {(start, 0): 1}
    broken: dict[int, int] = {}
    risks, throws = [], 1
    for event in path:
        before, sane = sane, defaultdict(int)
        if not isinstance(event, Dread):
            for (mind, weeks), ways in before.items():
                sane[mind.after(event), weeks] += ways
            continue
        faces = {0: 1} if event.value is None else die
        throws *= (sides := sum(faces.values()))
        broken = {weeks: ways * sides for weeks, ways in broken.items()}
        known: dict[Mind, _Spread] = start.minds.notes((_spread, event.value, event.tome, case))
        hit = psychosis = breaks = 0
        for (mind, weeks), reached in before.items():
            if mind not in known:
                known[mind] = _spread(mind, event, case, faces)
            spread = known[mind]
            for after, more, ways in spread.sane:
                sane[after, weeks + more] += ways * reached
            if spread.hit:
                hit += spread.hit * reached
                psychosis += spread.psychosis * reached
            if spread.breaks:
                breaks += (ways := spread.breaks * reached)
                broken[weeks] = broken.get(weeks, 0) + ways
        hits, psychoses, breakings = (Fraction(ways, throws) if ways else _NEVER for ways in (hit, psychosis, breaks))
        risks.append(Risk(dread=event.id, hit=hits, psychosis=psychoses, breaks=breakings))
    return _summed_up(tuple(risks), sane, Counter(broken), throws)


def _summed_up(
    risks: tuple[Risk, ...], sane: Mapping[tuple[Mind, int], int], broken: Counter[int], throws: int
) -> Chances:
    owed = broken.copy()
    for (_, weeks), ways in sane.items():
        owed[weeks] += ways
    return Chances(
        risks=risks,
        insane=Fraction(broken.total(), throws),
        therapy_weeks={weeks: Fraction(ways, throws) for weeks, ways in sorted(owed.items())},
        expected_weeks=Fraction(sum(weeks * ways for weeks, ways in owed.items()), throws),
    )
