"""A character sheet: an investigator or an NPC, new or in mid-campaign."""

from enum import StrEnum
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from .ladder import GOOD, MEDIOCRE, Rank
from .names import fold
from .possessions import Possession
from .skills import Skill
from .spells import Spell
from .stunts import Stunt
from .tracks import Box, Consequence, Psychosis, Severity, Track


class Role(StrEnum):
    INVESTIGATOR = "investigator"
    AVERAGE = "average"  # the three nameless tiers
    FAIR = "fair"
    GOOD = "good"
    SUPPORTING = "supporting"
    MAIN = "main"


NAMELESS_PEAK = {Role.AVERAGE: 1, Role.FAIR: 2, Role.GOOD: 3}
FURTHER_ASPECTS = 3  # beside the high concept and the trouble


class Milestones(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """What milestones have brought, apart from skill points."""

    major: int = 0  # how many were reached; each adds a refresh
    changes: int = 0  # minor changes not yet made
    cap_passes: int = 0  # permissions to raise a skill past the cap
    concept_renames: int = 0  # permissions to reword the high concept
    extreme_renames: int = 0  # permissions to reword an extreme consequence
    education_steps: int = 0  # ranks of Education that came in play, and so brought no fields
    draft_steps: int = 0  # steps bought with skill points while the sheet was a draft


class Character(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    role: Role = Role.INVESTIGATOR
    player: str = ""
    description: str = ""
    high_concept: str = ""
    trouble: str = ""
    aspects: tuple[str, ...] = ()
    native_language: str = ""
    skills: dict[str, Rank] = {}
    specialities: dict[str, tuple[str, ...]] = {}
    education: dict[str, Rank] = {}
    stunts: tuple[Stunt, ...] = ()
    spells: tuple[Spell, ...] = ()
    sanity: Rank = GOOD
    mythos: Rank = MEDIOCRE
    possessions: tuple[Possession, ...] = ()
    weapons: dict[str, int] = {}  # ratings, under that house rule
    armour: int = 0
    extra_boxes: dict[Track, int] = {}  # stress boxes that the Keeper has granted or, below 0, taken away
    notes: str = ""  # the Keeper's

    # An NPC's:
    true_name: str = ""
    hidden_description: str = ""  # takes the place of the description once it is revealed
    revealed: tuple[str, ...] = ()  # the aspects that the players have found out
    sanity_value: Rank | None = None  # what seeing it does to others
    shock_value: Rank | None = None  # the same, for a sight that is horrid but mundane
    already_insane: bool = False
    members: int = 1  # more than one nameless NPC make a mob
    consequence_slots: tuple[Severity, ...] | None = None  # if not those of the role

    # What play has done:
    in_play: bool = False  # an investigator is a draft until their player or the Keeper says that the sheet is done
    played: bool = False  # has been at the table while a draft
    fate_points: int = 0
    stress: tuple[Box, ...] = ()
    consequences: tuple[Consequence, ...] = ()
    extreme: str = ""  # the aspect that an extreme consequence left, until it is renamed after a major milestone
    extreme_replaced: str = ""  # the aspect that it took the place of
    extreme_hidden: bool = False  # an NPC took it out of the players' sight
    psychoses: tuple[Psychosis, ...] = ()
    extra_psychosis_slots: tuple[Severity, ...] = ()
    insane_days: int | None = None  # days of insanity left; 0 is the scene and some hours
    used_stunts: tuple[str, ...] = ()  # those whose limit is reached
    studies: dict[str, int] = {}  # days spent on each unfinished tome
    tomes_read: tuple[str, ...] = ()
    skill_points: int = 0
    milestones: Milestones = Milestones()
    dead: bool = False

    @property
    def is_npc(self) -> bool:
        return self.role is not Role.INVESTIGATOR

    @property
    def is_nameless(self) -> bool:
        return self.role in NAMELESS_PEAK

    @property
    def is_draft(self) -> bool:
        return not (self.in_play or self.is_npc)

    @property
    def has_played(self) -> bool:
        return self.in_play or self.played

    @property
    def is_insane(self) -> bool:
        return self.insane_days is not None

    @property
    def is_frightful(self) -> bool:
        """The sight of it calls for a Sanity test or a shock."""
        return (self.sanity_value, self.shock_value) != (None, None)

    def rank(self, skill: str) -> Rank:
        """The rank in a skill or an Education field; +0 when unrated."""
        if skill == Skill.MYTHOS:
            return self.mythos
        return self.skills.get(skill, self.education.get(skill, MEDIOCRE))

    def stunt(self, name: str) -> Stunt | None:
        return next((stunt for stunt in self.stunts if fold(stunt.name) == fold(name)), None)


# Rules hand back the kind of character that they were given.
C = TypeVar("C", bound=Character)


def as_its_player_knows_it(sheet: C) -> C:
    return replace(sheet, notes="", true_name="", hidden_description="")


def after_play(character: C) -> C:
    """Note that play has touched a sheet. That never ends a draft."""
    return replace(character, played=True) if character.is_draft else replace(character, in_play=True)
