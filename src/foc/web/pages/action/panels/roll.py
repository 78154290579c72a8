"""A roll of a skill: to overcome, for an advantage, to attack, or in a contest."""

from foc.campaign.things import AspectKind, Person
from foc.campaign.views.shapes import Card, View
from foc.rules.actions import Action
from foc.rules.roll_choices import USUAL_DIFFICULTY, may_roll, skills_for
from foc.rules.rolls import rolls_at
from foc.rules.skills import BUNDLES, WEAPON_SKILLS
from foc.web.live.visit import Visit
from foc.web.render.context import Context, Gone
from foc.web.render.lookups import aspects, card, on_stage

from ...parts.choices import Named, all_skills, named, specialities_of
from .names import others, peopled_zones, roller, targets

CONTEST = "contest"
_ACTIONS = (Action.OVERCOME, Action.ADVANTAGE, Action.ATTACK)


class RollPanel(Context, frozen=True, kw_only=True):
    template = "action/panels/roll.html"
    who: Named
    npc: bool
    skill: str  # empty while it is still to be chosen
    skills: dict[str, int]  # that one, or those to choose from, with what each would roll
    action: str
    actions: list[str]
    obstacle: int | None  # of the contest
    others: list[Named]  # the foes first
    sole_foe: list[str]
    helpers: list[Named]
    zones: list[Named]
    places: list[Named]  # for a new aspect
    known_aspects: list[str]
    hidden_aspects: list[Named]
    psychoses: list[Named]
    specialities: tuple[list[str], list[str]] | None  # the roller's own and the book's, if the skill has any
    usual: int = USUAL_DIFFICULTY


def roll_panel(visit: Visit, *, who: str, skill: str = "", action: str = "") -> RollPanel:
    view, person = visit.view, roller(visit, who)
    known = [*all_skills(visit.house), *person.education]
    actions = _actions(visit, person, skill)
    if (skill and skill not in known) or (action and action not in actions):
        raise Gone(skill)
    action = action or actions[0]
    skills = [skill] if skill else skills_for(person, Action.OVERCOME if action == CONTEST else Action(action), known)
    own = card(view, who)
    friends = [one for one in others(view, who) if _is_of_the_party(one) == _is_of_the_party(own)]
    foes = [one for one in others(view, who) if one not in friends]
    standing = [one.id for one in foes if not one.out]
    sought = list(aspects(view)) if action == Action.ADVANTAGE else []
    return RollPanel(
        who=Named(who, person.name),
        npc=person.is_npc,
        skill=skill,
        skills={name: rolls_at(person, name) for name in skills},
        action=action,
        actions=actions,
        obstacle=view.contest.obstacle if view.contest else None,
        others=targets(view, who, [*foes, *friends]) if action == Action.ATTACK else named([*foes, *friends]),
        sole_foe=standing if len(standing) == 1 else [],
        helpers=named(friends),
        zones=peopled_zones(view),
        places=named([*on_stage(view), *view.zones]),
        known_aspects=[one.text for one in sought if not (one.hidden or one.unnamed)],
        hidden_aspects=named(one for one in sought if one.hidden),
        psychoses=named(one for one in own.aspects if one.kind is AspectKind.PSYCHOSIS),
        specialities=(list(person.specialities.get(skill, ())), specialities_of(skill)) if skill in BUNDLES else None,
    )


def _is_of_the_party(one: Card) -> bool:
    return not one.npc or one.side == "ally"


def _actions(visit: Visit, person: Person, skill: str) -> list[str]:
    """The likeliest first. The Keeper is offered them all, and may override a refusal."""
    free = visit.seat.is_keeper or not skill
    found = [action.value for action in _ACTIONS if free or may_roll(person, skill, action)] or [Action.OVERCOME.value]
    if skill in WEAPON_SKILLS:
        found.sort(key=lambda action: action != Action.ATTACK)
    return [CONTEST, *found] if _is_to_run(visit.view, person.id) else found


def _is_to_run(view: View, who: str) -> bool:
    return view.contest is not None and any(team.to_roll and who in team.runners for team in view.contest.teams)
