"""Lists to choose from, and bits of advice, for templates. All that they know of the rules, they ask the rules."""

import re
from collections.abc import Iterable
from typing import Any

from foc.campaign.views.shapes import Card, RollView, SideView
from foc.content import compendium
from foc.content.glossary import Term, glossary, look_up
from foc.odds import open_rolls
from foc.rules import BadInput, Skill, Spell, actions_of, on_ladder
from foc.rules.actions import Action
from foc.rules.alphabet import alphabetical
from foc.rules.skills import WEAPON_SKILLS
from foc.rules.stunts import StuntEffect
from foc.rules.words import Translate
from foc.web.live.visit import Visit

from .environment import translator
from .registry import Gone, helper

Options = list[tuple[str, str]]


@helper
def all_skills(house: dict[str, str], translate: Translate, /) -> list[str]:
    extra = house["extra_skills"]
    names = [*(skill.value for skill in Skill), *(extra.split(", ") if extra != "none" else ())]
    return sorted(names, key=alphabetical(translate))


@helper
def rank_of(card: Card, skill: str) -> int:
    assert card.sheet
    return (card.mythos or 0) if skill == Skill.MYTHOS else (card.sheet.skills | card.sheet.education).get(skill, 0)


@helper
def roll_actions(visit: Visit, card: Card, skill: str) -> list[str]:
    """What a skill can be rolled for, the likeliest first."""
    assert card.sheet
    granted = (
        stunt.actions for stunt in card.sheet.stunts if stunt.effect is StuntEffect.ACTION and stunt.skill == skill
    )
    allowed = {*actions_of(skill), *(action for actions in granted for action in actions)}
    actions = [action.value for action in Action if action in allowed - {Action.DEFEND}] or [Action.OVERCOME.value]
    if skill in WEAPON_SKILLS:
        actions.reverse()
    contest = visit.view.contest
    racing = contest and any(team.to_roll and card.id in team.runners for team in contest.teams)
    return ["contest", *actions] if racing else actions


@helper
def options(things: Iterable[Any], label: str = "name", key: str = "id") -> Options:
    return [(f"@{getattr(thing, key)}", getattr(thing, label)) for thing in things]


@helper
def skill_options(visit: Visit, card: Card | None = None) -> Options:
    fields = card.sheet.education if card and card.sheet else ()
    translate = translator(visit.language)
    names = (*all_skills(visit.view.house, translate), *sorted(fields, key=alphabetical(translate)))
    return [(name, translate(name)) for name in names]


@helper
def ratings(visit: Visit, rank: int) -> Options:
    return [(f"{skill} {rank}", label) for skill, label in skill_options(visit)]


@helper
def ladder_options(visit: Visit) -> Options:
    return [(str(rank), on_ladder(rank, translator(visit.language))) for rank in range(-2, 11)]


@helper
def specialities_of(skill: str) -> list[str]:
    return [one.name for one in compendium().specialities if one.skill == skill]


@helper
def known_spells(visit: Visit) -> list[Spell]:
    """All that the Keeper could teach."""
    view = visit.view
    if not view.keeper:
        return []
    learnt = (spell for card in (*view.investigators, *view.npcs) if card.sheet for spell in card.sheet.spells)
    by_name = {spell.name: spell for spell in (*compendium().spells, *learnt, *view.keeper.spells)}
    return [by_name[name] for name in sorted(by_name, key=alphabetical(translator(visit.language)))]


@helper
def invoke_advice(translate: Translate, /, roll: RollView, side: SideView) -> str:
    advice = open_rolls.invoke_advice(roll, side)
    return advice.say(translate) if advice else ""


@helper
def terms(visit: Visit) -> tuple[Term, ...]:
    return glossary(visit.state.house)


@helper
def explain(visit: Visit, term: str) -> Term:
    try:
        return look_up(term, visit.state.house, translator(visit.language))
    except BadInput:
        raise Gone(term) from None


@helper
def file_name(name: str, ending: str) -> str:
    stem = "-".join(re.findall(r"[^\W_]+", name.casefold()))
    return f"{stem or 'character'}.{ending}"
