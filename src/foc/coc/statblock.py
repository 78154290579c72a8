"""What a Call of Cthulhu source says about one character, before any conversion."""

from typing import Literal

from msgspec import Struct

from foc.rules.words import Phrase

Edition = Literal[6, 7]

CHARACTERISTICS = ("STR", "CON", "SIZ", "DEX", "APP", "INT", "POW", "EDU")


class Rating(Struct, frozen=True, omit_defaults=True):
    """A skill or an attack, under the name that the source gives it."""

    name: str
    percent: int
    listed_as: Literal["skill", "attack", "language"] = "skill"
    under: str = ""  # the skill that it is filed under: Science, for `Science (Biology 60%)`
    detail: str = ""  # damage, or whatever else follows the percentage
    untrained: bool = False  # an export lists it, but at the value that everyone has
    up_to: int | None = None  # the other end of a range such as `30-40%`, whose first is the percentage
    whose: str = ""  # the form of a creature that it is listed for: Human, for `Skills (Human):`

    @property
    def written(self) -> str:
        return f"{self.name} {self.percent}{'' if self.up_to is None else f'-{self.up_to}'}%"


class StatBlock(Struct, frozen=True, kw_only=True):
    name: str | None = None
    description: str = ""
    edition: Edition = 7
    edition_cues: tuple[Phrase, ...] = ()  # what showed the edition; none means that it is assumed
    language: str = "English"
    characteristics: dict[str, int] = {}
    rolls: dict[str, str] = {}  # the dice of characteristics, beside their averages or in place of them
    derived: dict[str, str] = {}  # SAN, HP, MP, DB, Build, Move and so on
    skills: tuple[Rating, ...] = ()
    sanity_loss: str | None = None
    spells: tuple[str, ...] = ()
    spell_notes: dict[str, str] = {}  # what is printed beside a spell's name, such as its cost
    armour: str = ""
    notes: tuple[str, ...] = ()
    name_in_doubt: bool = False  # the name is missing, or is a guess that the Keeper should look at
    doubts: tuple[Phrase, ...] = ()  # where the source could be read in two ways
    unread: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()  # the part of a text that it was read from, without its markup
    place: tuple[int, int] = (0, 0)  # the slice of its document's blocks, from its name to its last line
    heading: int | None = None  # the document's block that names it, which prose may part from its `place`

    def number(self, label: str) -> int | None:
        """A derived value that is a plain number."""
        value = self.derived.get(label, "").partition("/")[0].rstrip("% ")
        return int(value) if value.isdecimal() and len(value) < 6 else None
