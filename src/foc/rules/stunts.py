"""Stunts as data. Using one is always its owner's choice."""

import re
from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from .actions import Action
from .ladder import AVERAGE, Rank, plain_signs
from .skills import Skill, read_skill
from .words import Translate, english


class StuntEffect(StrEnum):
    TEXT = "text"  # an exception that the table applies by hand
    BONUS = "bonus"  # `bonus` on a roll of `skill`
    SWAP = "swap"  # `skill` in place of `replaces`
    ACTION = "action"  # `skill` gains `actions`
    ORDER = "order"  # `skill` sets the turn order
    UPGRADE = "upgrade"  # a boost becomes an aspect with a free invoke
    ASPECT = "aspect"  # `aspect` appears, with a free invoke
    BOOST = "boost"  # `aspect` appears as a boost
    INVOKE = "invoke"  # one more free invoke on an aspect in play
    EASE = "ease"  # an own consequence moves one step down
    WORSEN = "worsen"  # an opponent's consequence moves one step up


class Limit(StrEnum):
    CONFLICT = "conflict"
    SCENE = "scene"
    SESSION = "session"


class Stunt(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    text: str = ""
    effect: StuntEffect = StuntEffect.TEXT
    skill: str = ""
    actions: tuple[Action, ...] = ()  # none named: any
    when: str = ""  # a condition for the table to confirm
    bonus: int = 2
    replaces: str = ""
    aspect: str = ""
    cost: int = 0  # in fate points
    limit: Limit | None = None
    needs_rank: Rank = 0  # in `skill`
    needs_stunt: str = ""


DONT_LOOK = Stunt(
    name="Don't look at it!",
    text="For a fate point, create an advantage with Mythos that shields someone else's Sanity.",
    skill=Skill.MYTHOS.value,
    actions=(Action.ADVANTAGE,),
    cost=1,
    needs_rank=AVERAGE,
)
ELDER_SIGN = Stunt(
    name="Elder Sign",
    text="For a fate point and the time to draw it, ward yourself or a zone: there, Mythos defends against "
    "the supernatural until the sign is removed.",
    skill=Skill.MYTHOS.value,
    actions=(Action.DEFEND,),
    cost=1,
    needs_rank=AVERAGE,
)
MYTHOS_STUNTS = (DONT_LOOK, ELDER_SIGN)

LINKS, CONDITIONS = ("to", "on", "with"), ("when", "while", "if", "against")


def written_stunt(name: str, text: str, translators: Iterable[Translate] = ()) -> Stunt:
    """A stunt from its wording. `+2 to SKILL when …`, in any one language, becomes a bonus; the rest is by hand."""
    for translate in (english, *translators):
        links, conditions = ("|".join(re.escape(translate(word)) for word in some) for some in (LINKS, CONDITIONS))
        plain_bonus = rf"\+([1-9]) (?:(?:{links}) )?(\w+(?: \w+)??),? ((?:{conditions}) .+)"
        found = re.fullmatch(plain_bonus, plain_signs(text).strip(), re.I | re.S)
        if found and (skill := read_skill(found[2])):
            when = text.strip()[-len(found[3]) :].rstrip(".")
            return Stunt(name=name, text=text, effect=StuntEffect.BONUS, skill=skill, bonus=int(found[1]), when=when)
    return Stunt(name=name, text=text)
