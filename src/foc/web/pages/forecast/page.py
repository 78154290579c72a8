"""The dread forecast's page."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from foc.campaign.state import State
from foc.campaign.things import KeptChapter, KeptScene
from foc.odds import Case, Forecast, cost_phrase, omens, percent, remarks
from foc.odds.adopting import lines_to_keep
from foc.odds.course import Dread, Faced, Played, Source
from foc.odds.descents import Descent
from foc.odds.prospects import campaign_forecast, progress, stale_scene
from foc.odds.sentences import CASE_NAMES
from foc.rules import BadInput
from foc.rules.chapters import Rest
from foc.rules.words import Phrase
from foc.web.live.visit import Visit

from .charting import Chart, chart, gravity
from .keepers import keepers_state
from .registry import helper
from .supposing import Stop, Supposed, itinerary, supposed


@dataclass(frozen=True)
class Cost:
    """One cell of the ledger."""

    words: Phrase | None  # none if they do not face it
    kind: str  # holds, stress, psychosis or insane
    chances: list[Phrase]


@dataclass(frozen=True, kw_only=True)
class Telling:
    """One case, as the page tells it."""

    case: Case
    name: Phrase
    toll: Phrase
    written_toll: Phrase | None  # without the what-ifs, if that differs
    chart: Chart
    omens: list[Phrase]
    costs: list[dict[str, Cost]]  # for each who is tested, by the horrors' ids


@dataclass(frozen=True, kw_only=True)
class Foresight:
    asked: Supposed
    seen: Forecast
    stops: list[Stop]
    tellings: list[Telling]
    remarks: list[Phrase]
    changed: bool
    begun: bool  # some of the chapter has been played
    stale: KeptScene | None
    to_keep: list[str]  # command lines
    fleeting: bool  # some what-if is of a kind that no chapter can hold


def asked_forecast(state: State, query: Mapping[str, str]) -> Forecast:
    """The one that the page with this query shows. Raises BadInput."""
    return _forecast(state, supposed(state, query))


def _forecast(state: State, asked: Supposed) -> Forecast:
    return campaign_forecast(state, asked.chapter, asked.what_ifs, all_apply=asked.all_apply, whole=asked.whole)


@helper
def kept_chapters(visit: Visit) -> list[KeptChapter]:
    return keepers_state(visit).all(KeptChapter)


@helper
def foresee(visit: Visit) -> tuple[Foresight, None] | tuple[None, BadInput]:
    state = keepers_state(visit)
    try:
        asked = supposed(state, visit.query)
        seen = _forecast(state, asked)
    except BadInput as fault:
        return None, fault
    written = _forecast(state, replace(asked, what_ifs=())) if asked.what_ifs else seen
    stops = itinerary(state, asked)
    return Foresight(
        asked=asked,
        seen=seen,
        stops=stops,
        tellings=[_telling(seen, written, case) for case in (Case.KIND, seen.cases[-1])],
        remarks=remarks(seen),
        changed=asked.all_apply or seen.scenes != written.scenes,
        begun=any(isinstance(step, Played | Faced) for step in progress(state, asked.chapter)),
        stale=stale_scene(state, asked.chapter),
        to_keep=lines_to_keep(state, asked.chapter, asked.what_ifs, whole=asked.whole) if asked.what_ifs else [],
        fleeting=any(map(_is_fleeting, stops)),
    ), None


def _is_fleeting(scene: Stop) -> bool:
    """A chapter has no skips and no rests within a scene, and its creatures and tomes follow the scene's horrors."""
    dreads = [stop.part for stop in scene.stops if isinstance(stop.part, Dread)]
    others = [dread for dread in dreads if dread.source is not Source.HORROR]
    own = sorted(
        (one for one in others if one.id.startswith(f"{scene.part.id}.")),
        key=lambda one: (one.source is Source.TOME, len(one.id), one.id),
    )
    return (
        any(stop.skipped for stop in (scene, *scene.stops))
        or any(dread.rest is not Rest.NONE for dread in dreads)
        or dreads[len(dreads) - len(others) :] != own
    )


def _telling(seen: Forecast, written: Forecast, case: Case) -> Telling:
    toll, written_toll = _toll(seen, case), _toll(written, case)
    return Telling(
        case=case,
        name=CASE_NAMES[case],
        toll=toll,
        written_toll=None if written_toll == toll else written_toll,
        chart=chart(seen, case),
        omens=omens(seen, case),
        costs=[dict(_costs(outlook.cases[case])) for outlook in seen.investigators if outlook.tested],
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


@helper
def as_percent(chance: float) -> str:
    return percent(chance)
