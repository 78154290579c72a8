"""What belongs to the whole table."""

from foc.rules.house import HouseRules
from foc.rules.spells import Spell

from .placed import Id, Placed


class Game(Placed, frozen=True, kw_only=True, tag="game"):
    title: str = ""
    date: str = ""  # in the story, as ISO
    place: str = ""
    scene: str | None = None  # its name, while one is running
    scenario: str | None = None
    session: int = 0  # how many have started
    in_session: bool = False
    pool: int = 0  # the Keeper's fate points
    carried: int = 0  # what NPCs have earned for the next scene's pool
    brought: int = 0  # what this scene's pool was given that way
    curtain: bool = False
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
