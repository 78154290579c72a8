"""The builder's page, for a player and for the Keeper."""

from msgspec import Struct
from msgspec.structs import replace

from foc.campaign.progress import filed
from foc.campaign.things import AspectKind, Person
from foc.campaign.views.shapes import AspectView, Card, Sheet
from foc.content import compendium
from foc.rules import Track
from foc.rules.builder import Builder
from foc.rules.character import Character
from foc.rules.faults import SheetPart, at_fault
from foc.rules.harm import box_count, box_count_refusal, track_for
from foc.rules.moves import Pyramid
from foc.rules.skills import BUNDLES, Skill
from foc.web.live.visit import KeeperVisit, Visit
from foc.web.render import lookups
from foc.web.render.context import Context

from ...parts.choices import all_skills, known_spells, specialities_of
from ...prepare.placing import Placing, placing
from .places import Bundle, Places, Problem, bundle, in_hand, places, problems


class Boxes(Struct, frozen=True):
    track: Track
    count: int
    fewer: bool  # whether one can be taken away
    more: bool


class KeepersPart(Struct, frozen=True, kw_only=True):
    """What only the Keeper sets."""

    secret_aspects: list[AspectView]
    boxes: list[Boxes]
    weapons_count: bool
    skills: list[str]
    fields: tuple[str, ...]
    teachable: list[str]
    placing: Placing | None  # an NPC's


class BuilderPage(Context, frozen=True, kw_only=True):
    template = "sheets/builder/page.html"
    who: str
    picture: str
    character: Character
    sheet: Sheet
    is_open: bool
    may_finish: bool
    left: dict[SheetPart, int]
    problems: dict[SheetPart, list[Problem]]
    tongues: list[str]
    aspects: list[AspectView]  # the further ones
    hidden_aspects: set[str]  # the words of an NPC's that the players do not know
    blank_aspects: int
    skills: Places
    fields: Places
    bundles: list[Bundle]
    unrated_bundles: list[str]  # in which a speciality can be had all the same
    bundle_skills: list[str]
    faulty_stunts: set[str]
    blank_stunts: int
    may_take_stunt: bool
    unfolded: str
    keepers: KeepersPart | None = None


class WhoseSheet(Context, frozen=True, kw_only=True):
    template = "sheets/builder/whose.html"
    investigators: list[Card]
    npcs: list[Card]


def players_builder(visit: Visit) -> BuilderPage:
    return _page(visit, *in_hand(visit))


def keepers_builder(visit: KeeperVisit) -> BuilderPage | WhoseSheet:
    if visit.person(visit.query.get("who", "")) is None:
        away = filed(visit.state)
        npcs = [card for card in visit.view.npcs if card.id not in away]
        return WhoseSheet(investigators=visit.view.investigators, npcs=npcs)
    who, builder = in_hand(visit)
    page = _page(visit, who, builder)
    return page if builder.character.dead else replace(page, keepers=_keepers_part(visit, who, builder))


def _page(visit: Visit, who: str, builder: Builder) -> BuilderPage:
    card = lookups.card(visit.view, who)
    bundles = [bundle(builder, skill.value) for skill in BUNDLES]
    return BuilderPage(
        who=who,
        picture=card.picture,
        character=builder.character,
        sheet=lookups.sheet(card),
        is_open=builder.is_open,
        may_finish=builder.may_finish,
        left={part: builder.left(part) for part in SheetPart},
        problems={part: problems(builder, part, visit.translate) for part in SheetPart},
        tongues=specialities_of(Skill.LANGUAGE),
        aspects=_further_aspects(card, secret=False),
        hidden_aspects={one.text for one in card.aspects if one.hidden and card.npc},
        blank_aspects=builder.blank_aspects,
        skills=places(who, builder, Pyramid.SKILLS, visit.translate),
        fields=places(who, builder, Pyramid.FIELDS, visit.translate),
        bundles=[one for one in bundles if one.names or one.free],
        unrated_bundles=[one.skill for one in bundles if one.may_learn and not (one.names or one.free)],
        bundle_skills=[one.skill for one in bundles],
        faulty_stunts=at_fault(builder.problems(SheetPart.STUNTS)),
        blank_stunts=builder.blank_stunts,
        may_take_stunt=builder.may_take_stunt,
        unfolded=visit.query.get("unfolded", ""),
    )


def _further_aspects(card: Card, *, secret: bool) -> list[AspectView]:
    """An NPC's are hidden as a matter of course, so only an investigator's count as secret."""
    further = (one for one in card.aspects if one.kind is AspectKind.CHARACTER)
    return [one for one in further if (one.hidden and not card.npc) == secret]


def _keepers_part(visit: KeeperVisit, who: str, builder: Builder) -> KeepersPart:
    character, house = builder.character, visit.house
    tracks = dict.fromkeys(track_for(character, harm) for harm in Track)
    counts = {track: box_count(character, track, house) for track in tracks}
    known = {spell.name for spell in character.spells}
    return KeepersPart(
        secret_aspects=_further_aspects(lookups.card(visit.view, who), secret=True),
        boxes=[
            Boxes(track, n, fewer=not box_count_refusal(n - 1), more=not box_count_refusal(n + 1))
            for track, n in counts.items()
        ],
        weapons_count=house.weapon_ratings,
        skills=all_skills(house),
        fields=compendium().fields,
        teachable=[spell.name for spell in known_spells(visit.view) if spell.name not in known],
        placing=placing(visit.state, visit.state.get(Person, who)) if character.is_npc else None,
    )
