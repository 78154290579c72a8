"""What belongs to the whole table."""

from typing import Literal

from foc.rules.house import HouseRules
from foc.rules.spells import Spell

from .placed import FIRST_SCENE, Id, Placed


class Game(Placed, frozen=True, kw_only=True, tag="game"):
    title: str = ""
    date: str = ""  # in the story, as ISO
    time: str = ""  # of day, as 21:30
    elapsed: int = 0  # minutes of the story, which are counted with or without a date and an hour
    scene: Id = FIRST_SCENE  # the one that the Keeper is in
    scenario: str | None = None
    session: int = 0  # how many have started
    in_session: bool = False
    carried: int = 0  # what NPCs have earned for the next scene's pool
    curtain: bool = False
    showing: Literal["", "board", "recap", "journey"] = ""  # over the screen's scene; a handout says so itself
    close_up: Id | None = None  # whose portrait is there instead
    lines: tuple[str, ...] = ()
    veils: tuple[str, ...] = ()


# msgspec allows one base class, so things that extend a type of the rules repeat Placed's fields.
class House(HouseRules, frozen=True, kw_only=True, tag_field="is", tag="house"):
    id: Id = ""
    parent: Id | None = None
    hidden: bool = False
    order: int = 0


class Debt(Placed, frozen=True, kw_only=True, tag="debt"):
    text: str
    person: Id | None = None
    due: str = ""  # a date in the story
    raised: bool = False  # the Keeper was reminded in this scene


class KeptSpell(Placed, frozen=True, kw_only=True, tag="spell"):
    spell: Spell
