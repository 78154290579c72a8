"""The last outcome, which the shared screen keeps in sight. It is read from what the whole table was told."""

from itertools import islice

from msgspec import Struct

from foc.rules.actions import Outcome, outcome_of
from foc.rules.words import Phrase, Translate

from .entries import History, sentence
from .events import Event, Margin, worded
from .seats import SCREEN

_ROLLS = {"roll.settled", "roll.settled-against"}
OUTCOMES = _ROLLS | {
    *("throw.made", "hit.yielded", "stress.marked", "mob.thinned", "out.taken", "out.conceded"),
    *("consequence.taken", "consequence.extreme", "psychosis.taken", "insanity.begun"),
    *("compel.accepted", "compel.refused", "spell.works", "spell.fails", "conflict.ended"),
    *("contest.scored", "contest.twist", "contest.void", "contest.won", "challenge.ended"),
}
# What follows from one, and is told with it.
SEQUELS = {
    *("roll.cost", "throw.judged", "aspect.created", "boost.gained", "boost.named", "invoke.granted", "hit.dealt"),
    *("zone.moved", "wound.treated", "spell.aspect", "spell.aspect-on", "points.changed", "out.award"),
    *("challenge.achieved", "challenge.cost", "challenge.bought", "challenge.failed"),
}
SCENE_CHANGES = {"scene.ended", "scene.started", "scene.started-unnamed", "scene.cut", "session.ended"}
_FURTHEST = 100  # entries that the table was told of, so that a scene which is never ended slows nothing down


class Result(Struct, frozen=True, kw_only=True):
    who: str  # rolled, and against whom
    verdict: str
    outcome: Outcome


class LastOutcome(Struct, frozen=True, kw_only=True):
    results: list[Result]  # if it was a roll's
    told: list[str]


def last_outcome(history: History, translate: Translate) -> LastOutcome | None:
    standing = (record.entry.events for record in history.newest_first() if record.is_plain)
    heard = filter(None, ([event for event in events if event.public] for events in standing))
    for events in islice(heard, _FURTHEST):
        codes = {event.code for event in events}
        if codes & SCENE_CHANGES:
            return None
        if codes & OUTCOMES:
            told = (event for event in events if event.code in (OUTCOMES - _ROLLS) | SEQUELS)
            return LastOutcome(
                results=[_result(event, translate) for event in events if event.code in _ROLLS],
                told=[sentence(event.phrase(SCREEN).say(translate)) for event in told],
            )
    return None


def _result(settled: Event, translate: Translate) -> Result:
    margin, who, other = settled.facts["margin"], worded(settled.facts["who"]), worded(settled.facts.get("other"))
    assert isinstance(margin, Margin)
    names = Phrase("{who} against {other}", who=who, other=other) if other else who
    said = names.say(translate) if isinstance(names, Phrase) else names
    return Result(who=said, verdict=worded(margin).say(translate), outcome=outcome_of(margin.shifts))
