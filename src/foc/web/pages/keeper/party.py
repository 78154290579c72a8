"""Who can do what: the investigators side by side."""

from msgspec import Struct

from foc.campaign.progress import filed
from foc.campaign.things import Person
from foc.rules import Skill
from foc.rules.party import languages_of
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context

from ..parts.choices import all_skills


class Column(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    absent: bool
    languages: list[str]
    fields: dict[str, int]
    specialities: list[str]
    sanity: int
    mythos: int
    spells: list[str]


class PartyPage(Context, frozen=True, kw_only=True):
    template = "keeper/party.html"
    columns: list[Column]
    ranks: dict[str, list[int]]  # by skill, one for each column
    dead: dict[str, str]  # their names, by id


def party_page(visit: KeeperVisit) -> PartyPage:
    people = visit.state.investigators()
    away = filed(visit.state)
    skills = (skill for skill in all_skills(visit.house) if skill != Skill.MYTHOS)
    return PartyPage(
        columns=[_column(one) for one in people],
        ranks={skill: [one.skills.get(skill, 0) for one in people] for skill in skills},
        dead={card.id: card.name for card in visit.view.archive if card.id not in away},
    )


def _column(one: Person) -> Column:
    return Column(
        id=one.id,
        name=one.name,
        absent=one.absent,
        languages=list(languages_of(one)),
        fields=dict(one.education),
        specialities=[name for skill, names in one.specialities.items() if skill != Skill.LANGUAGE for name in names],
        sanity=one.sanity,
        mythos=one.mythos,
        spells=[spell.name for spell in one.spells],
    )
