"""A conflict's order, a contest and a challenge."""

from foc.campaign.views.shapes import ChallengeView, ConflictView, ContestView
from foc.web.live.visit import Visit
from foc.web.render.context import Context
from foc.web.render.lookups import cards


class Struggle(Context, frozen=True, kw_only=True):
    template = "action/struggle.html"
    conflict: ConflictView | None
    was_conflict: bool  # a conflict has turned into the contest or challenge, and ends with it
    contest: ContestView | None
    challenge: ChallengeView | None
    runners: dict[str, str]  # their names, by id
    npcs: set[str]
    hidden: set[str]


def struggle(visit: Visit) -> Struggle | None:
    view = visit.view
    if not (view.conflict or view.contest or view.challenge):
        return None
    runners = {id for team in view.contest.teams for id in team.runners} if view.contest else set()
    was_conflict = bool(view.conflict and view.conflict.over and (view.contest or view.challenge))
    return Struggle(
        conflict=None if was_conflict else view.conflict,
        was_conflict=was_conflict,
        contest=view.contest,
        challenge=view.challenge,
        runners={card.id: card.name for card in cards(view) if card.id in runners},
        npcs={card.id for card in view.npcs},
        hidden={card.id for card in view.npcs if card.hidden},
    )
