"""The dread forecast on one page: each investigator's descent, what each horror costs, and what that comes to."""

from foc.odds import Case, Forecast, cost_phrase, omens, percent, remarks
from foc.odds.descents import Descent
from foc.odds.forecasts import Outlook
from foc.odds.sentences import CASE_NAMES
from foc.rules.words import Phrase

from .pieces import Words, signed
from .press import Data, Document

_ROW_NAMES = {Case.KIND: Phrase("kind"), Case.CRUEL: Phrase("cruel"), Case.ALL_APPLY: Phrase("merciless")}


def forecast_page(forecast: Forecast) -> Document:
    dreads = forecast.dreads
    tested = [outlook for outlook in forecast.investigators if outlook.tested]
    title = Phrase("The dread forecast")
    content = {
        "title": forecast.title or title,
        "kind": title if forecast.title else "",
        "legend": Phrase(
            "A line's height is the shifts that open Sanity boxes and Psychosis slots can still absorb. "
            "It ends in a cross at insanity. Nobody is taken to invoke."
        ),
        "cases": [
            {"name": _ROW_NAMES[case], "title": CASE_NAMES[case], "omens": omens(forecast, case)}
            for case in forecast.cases
        ],
        "dreads": [
            {"id": dread.id, "name": dread.name, "value": "" if dread.value is None else signed(dread.value)}
            | {"opens_scene": dread is scene.dreads[0]}
            for scene in forecast.scenes
            for dread in scene.dreads
        ],
        "investigators": [_investigator(outlook, list(dreads)) for outlook in tested],
        "remarks": {"title": Phrase("In any case"), "lines": remarks(forecast)},
    }
    return Document("forecast", title, content)


def _investigator(outlook: Outlook, ids: list[str]) -> Data:
    return {
        "name": outlook.name,
        "standing": Phrase("Sanity {rank:signed}", rank=outlook.start.sanity),
        "descents": [_descent(descent, outlook.start.reserve, ids) for descent in outlook.cases.values()],
    }


def _descent(descent: Descent, reserve: int, ids: list[str]) -> list[Data | None]:
    """The line's height before and after each horror: level past one that is not faced, and ending at insanity."""
    steps = {step.dread: step for step in descent.steps}
    breaks = {risk.dread: risk.breaks for risk in descent.chances.risks} if descent.chances else {}
    points: list[Data | None] = []
    insane = False
    for id in ids:
        step = steps.get(id)
        if insane:
            points.append(None)
        elif step is None:
            points.append({"before": reserve, "after": reserve, "insane": False, "grave": False, "cost": ""})
        else:
            reserve, insane = step.after.reserve, step.after.insane
            cost: Words = cost_phrase(step)
            if breaks.get(id):
                cost = Phrase("{cost} (breaks {chance})", cost=cost, chance=percent(breaks[id]))
            grave = insane or bool(step.payment and step.payment.slots)
            points.append(
                {"before": step.before.reserve, "after": reserve, "insane": insane, "grave": grave, "cost": cost}
            )
    return points
