"""Casting a spell, and using a stunt."""

from foc.campaign.clerk.stunts import draws_a_sign, stepping_refusal
from foc.campaign.things import AspectKind
from foc.rules.spells import Spell
from foc.rules.stunts import Stunt, StuntEffect
from foc.rules.words import Phrase
from foc.web.live.visit import Visit
from foc.web.render.context import Context
from foc.web.render.lookups import aspects, by_id, cards, party, played, sheet

from ...parts.choices import Named, known_spells, named
from .names import open_zones, others

_USED_ON = {
    StuntEffect.EASE: AspectKind.CONSEQUENCE,
    StuntEffect.WORSEN: AspectKind.CONSEQUENCE,
    StuntEffect.INVOKE: AspectKind.SITUATION,
}


class CastPanel(Context, frozen=True, kw_only=True):
    template = "action/panels/cast.html"
    who: Named
    npc: bool
    spell: Spell
    learnt: bool
    aimed: bool
    others: list[Named]
    zones: list[Named]
    party: list[Named]


def cast_panel(visit: Visit, *, who: str, name: str) -> CastPanel:
    view, caster = visit.view, played(visit.view, who)
    learnt = sheet(caster).spells
    spell = by_id([*learnt, *known_spells(view)], name, "name")
    return CastPanel(
        who=Named(who, caster.name),
        npc=caster.npc,
        spell=spell,
        learnt=spell in learnt,
        aimed=spell.is_opposed or bool(spell.follow_up),
        others=named(others(view, who)),
        zones=open_zones(view),
        party=named(party(view)),
    )


class StuntPanel(Context, frozen=True, kw_only=True):
    template = "action/panels/stunt.html"
    who: Named
    stunt: Stunt
    aspects: list[Named]  # that it could be used on
    barred: Phrase | None  # why this seat can use it on none of them
    zones: list[Named]
    worded: bool  # it leaves an aspect behind


def stunt_panel(visit: Visit, *, who: str, name: str) -> StuntPanel:
    view, user = visit.view, played(visit.view, who)
    stunt = by_id(sheet(user).stunts, name, "name")
    targets = [one for one in aspects(view) if one.kind is _USED_ON.get(stunt.effect)]
    refusals = {
        one.id: stepping_refusal(visit.seat, card.id)
        for card in cards(view)
        for one in card.aspects
        if one.severity and one in targets
    }
    allowed = [one for one in targets if not refusals.get(one.id)]
    return StuntPanel(
        who=Named(who, user.name),
        stunt=stunt,
        aspects=named(allowed),
        barred=next((why.problem for why in refusals.values() if why and not allowed), None),
        zones=open_zones(view) if draws_a_sign(stunt) else [],
        worded=stunt.effect in (StuntEffect.ASPECT, StuntEffect.BOOST, StuntEffect.UPGRADE),
    )
