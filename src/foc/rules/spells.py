"""What a spell declares, and the four that the book's examples cast (chapter 7)."""

from enum import StrEnum

from msgspec import Struct

from .ladder import AVERAGE, FAIR, GOOD, GREAT, Rank
from .skills import Skill
from .tracks import Track


class SpellKind(StrEnum):
    OVERCOME = "overcome"
    ADVANTAGE = "advantage"
    ATTACK = "attack"
    RESISTED = "resisted"


class Spell(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    text: str = ""
    kind: SpellKind = SpellKind.OVERCOME
    difficulty: Rank = FAIR  # for overcome and advantage spells
    defence: tuple[str, ...] = (Skill.WILL.value,)  # for attack and resisted spells
    track: Track = Track.MENTAL  # what an attack spell harms
    range: int = 2  # in zones
    sanity_value: Rank | None = None  # the caster's test
    witness_value: Rank | None = None
    power: Rank | None = None  # the drain that the caster's Will meets
    variable_power: bool = False  # the drain is named at each casting
    aspect: str = ""  # what it brings into play
    follow_up: str = ""  # the skill of an unarmed attack that the spell makes possible
    recognised_at: Rank | None = None
    estimated: tuple[str, ...] = ()  # which of these the source does not give

    @property
    def is_opposed(self) -> bool:
        """It is cast at someone, who defends."""
        return self.kind in (SpellKind.ATTACK, SpellKind.RESISTED)


BOOK_SPELLS = (
    Spell(
        name="Blessing of the Black Pharaoh",
        text="A dark patron's frown settles on the place, and other sorcery comes harder.",
        kind=SpellKind.ADVANTAGE,
        difficulty=GOOD,
        sanity_value=AVERAGE,
        power=FAIR,
        aspect="Nyarlathotep frowns on magic here",
    ),
    Spell(
        name="Curse of Yig's servants",
        text="Every crack and corner nearby gives up its snakes.",
        difficulty=AVERAGE,
        sanity_value=FAIR,
        witness_value=AVERAGE,
        power=FAIR,
        aspect="Snakes underfoot",
        estimated=("difficulty", "sanity_value"),
    ),
    Spell(
        name="Agony of Leng",
        text="Pain, thrown like a stone.",
        kind=SpellKind.ATTACK,
        track=Track.PHYSICAL,
        sanity_value=AVERAGE,
        power=AVERAGE,
        estimated=("range", "sanity_value", "power"),
    ),
    Spell(
        name="The Poison of a Viper",
        text="Two fingers turn to fangs, for one venomous blow.",
        difficulty=GOOD,
        range=0,
        sanity_value=FAIR,
        power=FAIR,
        follow_up=Skill.FIGHT.value,
        recognised_at=GREAT,
        estimated=("range", "sanity_value", "power"),
    ),
)
