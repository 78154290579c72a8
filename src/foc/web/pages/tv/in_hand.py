"""What waits for a decision and whose that is, and how the last one came out."""

from msgspec import Struct

from foc.campaign.outcomes import LastOutcome
from foc.campaign.views.shapes import ChallengeView, CompelView, ContestView, HitView, RollView, TestView, View
from foc.web.live.visit import Visit
from foc.web.render.context import Context
from foc.web.render.lookups import cards


class Face(Struct, frozen=True):
    name: str
    picture: str
    members: int


class Awaited(Struct, frozen=True):
    investigators: list[str]
    keeper: bool


class Waiting(Context, frozen=True, kw_only=True):
    template = "tv/waiting.html"
    compels: list[CompelView]
    hits: list[HitView]


class Rolls(Context, frozen=True, kw_only=True):
    template = "tv/rolls.html"
    latest: RollView | None  # it is drawn whole, and any other as one row
    tests: list[TestView]
    others: list[RollView]
    awaited: dict[str, Awaited]  # by the id of each roll
    faces: dict[str, Face]  # of those who roll


class Struggle(Context, frozen=True, kw_only=True):
    template = "tv/struggle.html"
    contest: ContestView | None
    challenge: ChallengeView | None


class Outcome(Context, frozen=True, kw_only=True):
    template = "tv/outcome.html"
    last: LastOutcome


class Cue(Context, frozen=True, kw_only=True):
    template = "tv/cue.html"
    awaited: Awaited


def waiting(view: View) -> Waiting | None:
    return Waiting(compels=view.compels, hits=view.hits) if view.compels or view.hits else None


def rolls(view: View) -> Rolls | None:
    if not (every := _every_roll(view)):
        return None
    latest = next((roll for roll in view.rolls if roll.id in view.open[:1] and not roll.contest), None)
    if latest and _is_a_check(latest) and sum(map(_is_a_check, view.rolls)) > 1:
        latest = None  # several try the same, and none of them matters most
    rolling = {side.who for roll in every for side in (roll.actor, *roll.opposition)}
    return Rolls(
        latest=latest,
        tests=view.tests,
        others=[roll for roll in view.rolls if roll is not latest],
        awaited={roll.id: _awaited(view, _deciding(roll)) for roll in every},
        faces={one.id: Face(one.name, one.picture, one.members) for one in cards(view) if one.id in rolling},
    )


def struggle(view: View) -> Struggle | None:
    return Struggle(contest=view.contest, challenge=view.challenge) if view.contest or view.challenge else None


def outcome(visit: Visit) -> Outcome | None:
    return Outcome(last=last) if (last := visit.last_outcome()) else None


def cue(view: View) -> Cue | None:
    """All that is said of play while something else has the screen."""
    deciding = [who for roll in _every_roll(view) for who in _deciding(roll)]
    deciding += [hit.who for hit in view.hits] + [None if one.own else one.who for one in view.compels]
    return Cue(awaited=_awaited(view, deciding)) if deciding else None


def _every_roll(view: View) -> list[RollView]:
    return [*view.rolls, *(row for test in view.tests for row in test.rows)]


def _is_a_check(roll: RollView) -> bool:
    return not (roll.contest or any(side.name for side in roll.opposition))


def _deciding(roll: RollView) -> list[str | None]:
    """First those who owe dice, then those who could still add something. Nobody: the Keeper."""
    sides = () if roll.held else (roll.actor, *roll.opposition)
    owing = [side.who for side in sides if side.waiting]
    return owing or [side.who for side in sides if side.name and not side.ready] or [None]


def _awaited(view: View, deciding: list[str | None]) -> Awaited:
    names = {card.id: card.name for card in view.investigators if card.id in deciding}
    return Awaited(list(names.values()), keeper=any(who not in names for who in deciding))
