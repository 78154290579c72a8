"""One case of a forecast, kind or cruel, as the page tells it."""

from collections.abc import Iterator

from msgspec import Struct

from foc.odds import Case, Forecast, cost_phrase, omens, percent
from foc.odds.descents import Descent
from foc.odds.sentences import CASE_NAMES
from foc.rules.words import Phrase

from .chart import Chart, chart, gravity


class Cost(Struct, frozen=True):
    """One cell of the ledger."""

    words: Phrase | None  # none if they do not face it
    kind: str  # holds, stress, psychosis or insane
    chances: list[Phrase]


class Odds(Struct, frozen=True, kw_only=True):
    """Under the Sanity die."""

    insane: str
    exactly: str
    therapy: dict[int, str]  # by weeks


class Column(Struct, frozen=True, kw_only=True):
    """One investigator's part."""

    costs: dict[str, Cost]  # by the horrors' ids
    therapy_weeks: int
    odds: Odds | None


class ToldCase(Struct, frozen=True, kw_only=True):
    case: Case
    name: Phrase
    toll: Phrase
    written_toll: Phrase | None  # without the what-ifs, if that differs
    chart: Chart
    omens: list[Phrase]
    columns: list[Column]  # for each who is tested


def told_case(seen: Forecast, written: Forecast, case: Case) -> ToldCase:
    toll, written_toll = _toll(seen, case), _toll(written, case)
    descents = [outlook.cases[case] for outlook in seen.investigators if outlook.tested]
    return ToldCase(
        case=case,
        name=CASE_NAMES[case],
        toll=toll,
        written_toll=None if written_toll == toll else written_toll,
        chart=chart(seen, case),
        omens=omens(seen, case),
        columns=[Column(costs=dict(_costs(one)), therapy_weeks=one.therapy_weeks, odds=_odds(one)) for one in descents],
    )


def _odds(descent: Descent) -> Odds | None:
    if (chances := descent.chances) is None:
        return None
    return Odds(
        insane=percent(chances.insane),
        exactly=str(chances.insane) if chances.insane.denominator < 10**12 else f"{float(chances.insane):.9g}",
        therapy={weeks: percent(chance) for weeks, chance in chances.therapy_weeks.items()},
    )


def _toll(seen: Forecast, case: Case) -> Phrase:
    """The whole party's, in a headline."""
    descents = [outlook.cases[case] for outlook in seen.investigators]
    broken, weeks = sum(one.insane_at is not None for one in descents), sum(one.therapy_weeks for one in descents)
    psychoses = sum(len(one.psychoses) for one in descents)
    parts = [Phrase("{n} insane", n=broken)] if broken else []
    if weeks:
        parts.append(Phrase("{n:week|weeks} of therapy", n=weeks))
    elif psychoses:
        parts.append(Phrase("{n:Psychosis|Psychoses}", n=psychoses))
    return Phrase("{parts}", parts=parts) if parts else Phrase("No lasting harm")


def _costs(descent: Descent) -> Iterator[tuple[str, Cost]]:
    """Under the Sanity die, someone may face what lies beyond the point where a blank die breaks them."""
    chances: dict[str, list[Phrase]] = {}
    for risk in descent.chances.risks if descent.chances else ():
        told = (
            (risk.hit, Phrase("hit {chance}", chance=percent(risk.hit))),
            (risk.psychosis, Phrase("Psychosis {chance}", chance=percent(risk.psychosis))),
            (risk.breaks, Phrase("breaks {chance}", chance=percent(risk.breaks))),
        )
        chances[risk.dread] = [phrase for chance, phrase in told if chance]
        yield risk.dread, Cost(None, "holds", chances[risk.dread])
    for step in descent.steps:
        kind = "holds" if step.after == step.before else gravity(step)
        yield step.dread, Cost(cost_phrase(step), kind, chances.get(step.dread, []))
