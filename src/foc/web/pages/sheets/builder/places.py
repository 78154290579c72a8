"""What the builder's page and its panels share: the sheet in hand, its pyramids and its bundles."""

from msgspec import Struct

from foc.rules import Rank
from foc.rules.builder import Builder
from foc.rules.faults import SheetPart, at_fault
from foc.rules.moves import Fill, Pyramid
from foc.rules.pyramid import rows
from foc.rules.specialities import free_slots, learnt
from foc.rules.words import Translate
from foc.web.live.visit import Visit
from foc.web.render.context import Gone


class Problem(Struct, frozen=True):
    message: str
    chapter: str


class Row(Struct, frozen=True):
    rank: Rank
    names: list[str]
    blanks: int


class Places(Struct, frozen=True, kw_only=True):
    """One pyramid."""

    who: str
    kind: Pyramid
    is_open: bool
    rows: list[Row]
    faulty: set[str]
    problems: list[Problem]
    wanted: list[Fill]  # disciplines that would mend a problem


class Bundle(Struct, frozen=True, kw_only=True):
    skill: str
    names: tuple[str, ...]
    counted: bool  # an NPC's are not
    taken: int
    free: int
    blanks: int
    may_learn: bool


def in_hand(visit: Visit) -> tuple[str, Builder]:
    """A player's own sheet, or the one that the Keeper asked for; and its id."""
    who = visit.view.character or visit.query.get("who", "")
    if (person := visit.person(who)) is None:
        raise Gone(who)
    return who, Builder(person, visit.house, visit.seat.is_keeper)


def problems(builder: Builder, part: SheetPart, translate: Translate) -> list[Problem]:
    return [Problem(one.say(translate), str(one.chapter or "")) for one in builder.problems(part)]


def places(who: str, builder: Builder, pyramid: Pyramid, translate: Translate) -> Places:
    held, blanks = rows(pyramid.of(builder.character)), builder.blanks(pyramid)
    return Places(
        who=who,
        kind=pyramid,
        is_open=builder.is_open,
        rows=[Row(rank, held.get(rank, []), blanks.get(rank, 0)) for rank in sorted({*held, *blanks}, reverse=True)],
        faulty=at_fault(builder.problems(SheetPart(pyramid))),
        problems=problems(builder, SheetPart(pyramid), translate),
        wanted=builder.wanted_disciplines if pyramid is Pyramid.FIELDS else [],
    )


def bundle(builder: Builder, skill: str) -> Bundle:
    character = builder.character
    return Bundle(
        skill=skill,
        names=character.specialities.get(skill, ()),
        counted=not character.is_npc,
        taken=len(learnt(character, skill)),
        free=free_slots(character, skill),
        blanks=builder.blank_specialities(skill),
        may_learn=builder.may_learn(skill),
    )
