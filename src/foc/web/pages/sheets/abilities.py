"""What a character can do, for their player and the Keeper. Every skill, stunt and spell leads to using it."""

from collections.abc import Mapping

from msgspec import Struct

from foc.campaign.views.shapes import Bundle
from foc.rules import Rank, Skill, Spell
from foc.rules.pyramid import rows
from foc.rules.skills import actions_of
from foc.rules.stunt_use import comes_with_a_roll
from foc.web.live.visit import Visit
from foc.web.render import lookups
from foc.web.render.context import Context, SeatContext

from ..parts.choices import all_skills


class Rated(Struct, frozen=True):
    name: str
    rollable: bool


class HeldStunt(Struct, frozen=True):
    name: str
    text: str
    spent: bool
    usable: bool


class Abilities(Context, frozen=True, kw_only=True):
    template = "sheets/abilities.html"
    who: str
    active: bool  # this seat can use them now
    skills: dict[Rank, list[Rated]]
    fields: dict[Rank, list[Rated]]
    mythos: Rank
    unrated: list[str] | None  # once they are asked for
    native_language: str
    specialities: list[Bundle]
    stunts: list[HeldStunt]
    spells: list[Spell]


def sheet(visit: Visit, who: str) -> Abilities:
    card = lookups.card(visit.view, who)
    own = lookups.sheet(card)
    active = SeatContext.of(visit.view).plays(who) and not card.dead
    unrated = [
        name
        for name in all_skills(visit.house)
        if name not in own.skills and name != Skill.MYTHOS and actions_of(name)  # Mythos stands apart, with its rank
    ]
    return Abilities(
        who=who,
        active=active,
        skills=_pyramid(own.skills, active),
        fields=_pyramid(own.education, active),
        mythos=card.mythos or 0,
        unrated=unrated if visit.query.get("unrated") == who or not own.skills else None,
        native_language=own.native_language,
        specialities=[bundle for bundle in own.specialities if bundle.names],
        stunts=[
            HeldStunt(one.name, one.text, one.name in own.used_stunts, active and not comes_with_a_roll(one))
            for one in own.stunts
        ],
        spells=own.spells,
    )


def _pyramid(ranks: Mapping[str, Rank], active: bool) -> dict[Rank, list[Rated]]:
    return {
        rank: [Rated(name, active and bool(actions_of(name))) for name in names] for rank, names in rows(ranks).items()
    }
