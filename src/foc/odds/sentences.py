"""A forecast in plain sentences."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import TypeVar

from foc.rules.sanity import sanity_dice
from foc.rules.words import Phrase

from .descents import Step
from .forecasts import Forecast, Outlook
from .minds import Case
from .rolls import percent

F = TypeVar("F", bound=Hashable)

CASE_NAMES = {
    Case.KIND: Phrase("Kind: no Psychosis applies"),
    Case.CRUEL: Phrase("Cruel: one Psychosis applies"),
    Case.ALL_APPLY: Phrase("Merciless: every Psychosis applies"),
}


def cost_phrase(step: Step) -> Phrase:
    """What one horror costs one investigator, in a few words: `box 2, mild`."""
    parts = [Phrase("insane")] if step.after.insane else []
    if step.payment:
        parts += [Phrase("box {box}", box=step.payment.box)] if step.payment.box else []
        parts += [Phrase("{severity:term}", severity=slot) for slot in step.payment.slots]
    if step.after.mythos != step.before.mythos:
        parts.append(Phrase("Mythos {rank:signed}", rank=step.after.mythos))
    if step.after.sanity != step.before.sanity and not step.after.insane:
        parts.append(Phrase("Sanity {rank:signed}", rank=step.after.sanity))
    return Phrase("{parts}", parts=parts) if parts else Phrase("holds")


def omens(forecast: Forecast, case: Case) -> list[Phrase]:
    """Who breaks first and where, the therapy that will be owed, and what invokes could do, in one case."""
    tested = [outlook for outlook in forecast.investigators if outlook.tested]
    return [*_breaking(forecast, case), *_owing(forecast, case), *_invoking(tested, case), *_gambling(tested, case)]


def _breaking(forecast: Forecast, case: Case) -> Iterator[Phrase]:
    broken: dict[str, list[str]] = {}
    for outlook in forecast.investigators:
        if outlook.cases[case].insane_at is not None:
            broken.setdefault(outlook.cases[case].steps[-1].dread, []).append(outlook.name)
    places = [(scene, dread) for scene in forecast.scenes for dread in scene.dreads if dread.id in broken]
    if not places:
        yield Phrase("Nobody goes insane.")
    for number, (scene, dread) in enumerate(places):
        facts = {"who": broken[dread.id], "horror": dread.name, "scene": scene.name}
        if number:
            yield Phrase("Then {who:and}, at {horror} ({scene}).", **facts)
        else:
            yield Phrase("The first to break: {who:and}, at {horror} ({scene}).", **facts)


def _owing(forecast: Forecast, case: Case) -> Iterator[Phrase]:
    marked = [(one.name, one.cases[case]) for one in forecast.investigators if one.cases[case].psychoses]
    if not marked:
        yield Phrase("Nobody takes a Psychosis.")
    elif forecast.house.psychosis_recovery == "therapy":
        debts = [
            Phrase("{who:and} {n:week|weeks} each", who=names, n=weeks)
            if names[1:]
            else Phrase("{who} {n:week|weeks}", who=names, n=weeks)
            for weeks, names in _alike((name, descent.therapy_weeks) for name, descent in marked)
        ]
        yield Phrase("Therapy newly owed: {debts:semicolons}.", debts=debts)
    else:
        taken = [Phrase("{who} {slots:term and}", who=name, slots=descent.psychoses) for name, descent in marked]
        yield Phrase("New Psychoses, which heal as consequences do: {taken:semicolons}.", taken=taken)


def _alike(names_and_figures: Iterable[tuple[str, F]]) -> Iterable[tuple[F, list[str]]]:
    """Those with the same figures share a sentence."""
    groups: dict[F, list[str]] = {}
    for name, figures in names_and_figures:
        groups.setdefault(figures, []).append(name)
    return groups.items()


def _invoking(tested: Sequence[Outlook], case: Case) -> Iterator[Phrase]:
    needs = (
        (one.name, (one.cases[case].to_stay_sane.count, one.cases[case].to_stay_whole.count, one.fate_points))
        for one in tested
    )
    for (sane, whole, held), names in _alike((name, figures) for name, figures in needs if figures[1]):
        facts = {"who": names, "sane": sane, "whole": whole, "held": held, "short": sane - held}
        holding = (
            Phrase("{who:and} each hold {held:fate point|fate points}", **facts)
            if names[1:]
            else Phrase("{who} holds {held:fate point|fate points}", **facts)
        )
        if sane > held:
            yield Phrase(
                "{holding}; staying sane takes {sane:invoke|invokes}: {short} short.", holding=holding, **facts
            )
        elif sane:
            yield Phrase(
                "{holding}; {sane:invoke|invokes} would keep them sane, and {whole} spare them any Psychosis.",
                holding=holding,
                **facts,
            )
        else:
            yield Phrase("{holding}; {whole:invoke|invokes} would spare them any Psychosis.", holding=holding, **facts)


def _gambling(tested: Sequence[Outlook], case: Case) -> Iterator[Phrase]:
    gambles = ((one.name, (c.insane, c.expected_weeks)) for one in tested if (c := one.cases[case].chances))
    for (insane, weeks), names in _alike(gambles):
        facts = {"who": names, "insane": percent(insane), "weeks": float(weeks)}
        if insane and weeks:
            yield Phrase(
                "With the die, for {who:and}: insanity {insane} of the time, and {weeks:.1f} weeks on average.", **facts
            )
        elif insane:
            yield Phrase("With the die, for {who:and}: insanity {insane} of the time.", **facts)
        elif weeks:
            yield Phrase("With the die, for {who:and}: never insanity, and {weeks:.1f} weeks on average.", **facts)
        else:
            yield Phrase("With the die, for {who:and}: never insanity.", **facts)


def harmless(forecast: Forecast) -> list[str]:
    """The ids of the horrors that someone faces, and that cost nobody anything in any case, whatever the die shows."""
    faced, felt = set(), set()
    for descent in (descent for outlook in forecast.investigators for descent in outlook.cases.values()):
        faced |= {step.dread for step in descent.steps}
        felt |= {step.dread for step in descent.steps if step.after != step.before}
        felt |= {risk.dread for risk in descent.chances.risks if risk.hit} if descent.chances else set()
    return [id for id in forecast.dreads if id in faced and id not in felt]


def remarks(forecast: Forecast) -> list[Phrase]:
    """What holds in every case: the horrors that touch nobody, and all that was not counted."""
    dreads = forecast.dreads
    idle = [dreads[id].name for id in harmless(forecast)]
    read = {dread.name for dread in dreads.values() if dread.tome and dread.seen_by}  # it may be in several scenes
    unread = list(dict.fromkeys(dread.name for dread in dreads.values() if dread.tome and dread.name not in read))
    untested = [outlook.name for outlook in forecast.investigators if not outlook.tested]
    shocks = [
        Phrase("{name} {value:signed}", name=shock.name, value=shock.shock_value)
        for scene in forecast.scenes
        for shock in scene.shocks
    ]
    told = (
        (not dreads and not forecast.behind, Phrase("Nothing in this chapter tests Sanity.")),
        (forecast.behind, Phrase("Not counted, being played already: {names:semicolons}.", names=forecast.behind)),
        (idle, Phrase("Touching nobody: {names:semicolons}.", names=idle)),
        (shocks, Phrase("Not counted, since shocks try Will and not Sanity: {shocks:semicolons}.", shocks=shocks)),
        (unread, Phrase("Not counted, for want of a reader: {names:semicolons}.", names=unread)),
        (
            forecast.strangers,
            Phrase("Not counted, since the name fits nobody here, or several: {names}.", names=forecast.strangers),
        ),
        (untested, Phrase("Not tested, being insane or dead already: {names:and}.", names=untested)),
        (sanity_dice(forecast.house), Phrase("Where no chance is given, the Sanity die is taken to show 0.")),
    )
    return [*(phrase for applies, phrase in told if applies), *forecast.caveats]
