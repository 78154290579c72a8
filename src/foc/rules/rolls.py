"""The arithmetic of a roll: a skill, the dice and modifiers, against passive or active opposition."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from msgspec import Struct

from .actions import Action, Outcome, outcome_of
from .character import Character
from .compendium import Speciality
from .dice import Dice, Throw
from .fate_points import INVOKE_BONUS
from .house import BY_THE_BOOK, HouseRules
from .ladder import AVERAGE, Rank
from .refusal import Book, Refusal, enforce
from .skills import Skill, action_refusal
from .specialities import Training, speciality_modifier, speciality_refusal, training
from .tracks import Psychosis

PSYCHOSIS_PENALTY = -2


class Cause(StrEnum):
    """Why a roll is modified."""

    INVOKE = "invoke"
    REROLL = "reroll"  # adds nothing, but counts as that aspect's invoke
    PSYCHOSIS = "psychosis"
    UNTRAINED = "untrained"
    RELATED = "related"
    WEAPON = "weapon"
    STUNT = "stunt"
    TEAMWORK = "teamwork"
    MOB = "mob"
    FULL_DEFENCE = "full defence"
    BOX = "box"
    RULING = "ruling"


class Modifier(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    cause: Cause
    value: int
    label: str = ""  # the aspect, stunt, weapon or helper
    source: str = ""  # its id, in a campaign
    paid: bool = False


class Effort(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """One side of a roll. Passive opposition is a rank with no skill and no dice."""

    rank: Rank
    skill: str = ""
    dice: Throw | None = None
    modifiers: tuple[Modifier, ...] = ()

    @property
    def total(self) -> Rank:
        return self.rank + (self.dice.total if self.dice else 0) + sum(m.value for m in self.modifiers)

    def has(self, cause: Cause, source: str | None = None) -> bool:
        return any(m.cause is cause and source in (None, m.source) for m in self.modifiers)


class Result(Struct, frozen=True):
    effort: Effort
    opposition: Effort

    @property
    def total(self) -> Rank:
        return self.effort.total

    @property
    def shifts(self) -> int:
        return self.effort.total - self.opposition.total

    @property
    def outcome(self) -> Outcome:
        return outcome_of(self.shifts)


def invoked(aspect: str) -> Modifier:
    return Modifier(Cause.INVOKE, INVOKE_BONUS, aspect)


def penalty(psychosis: Psychosis) -> Modifier:
    """Each Psychosis that applies costs the same, whatever its size (chapter 4)."""
    return Modifier(Cause.PSYCHOSIS, PSYCHOSIS_PENALTY, psychosis.text)


def helped_by(helper: Character) -> Modifier:
    """Each member of a mob is a helper."""
    return Modifier(Cause.TEAMWORK, max(1, helper.members), helper.name)


def teamwork_refusal(leader: Character, helper: Character, skill: str) -> Refusal | None:
    if helper.rank(skill) < AVERAGE:
        return Refusal(
            "teamwork",
            "{who} needs {skill:term} at Average (+1) or better to help.",
            Book.CORE,
            who=helper.name,
            skill=skill,
        ).instead("Creating an advantage and passing on its invoke helps too.")
    if helper.rank(skill) > leader.rank(skill):
        return Refusal(
            "teamwork", "{who} is better at {skill:term}, and should lead.", Book.CORE, who=helper.name, skill=skill
        )
    return None


def mob_bonus(character: Character, skill: str) -> int:
    """A mob is its own teamwork."""
    return max(0, character.members - 1) if character.rank(skill) >= AVERAGE else 0


def standing_modifiers(character: Character, skill: str, subject: str, trained: Training) -> list[Modifier]:
    """What the sheet itself adds to a roll, unasked."""
    modifiers = []
    if value := speciality_modifier(trained):
        modifiers.append(Modifier(Cause(trained.value), value, subject))
    if bonus := mob_bonus(character, skill):
        modifiers.append(Modifier(Cause.MOB, bonus))
    return modifiers


def rolls_at(character: Character, skill: str) -> Rank:
    """What the dice are added to, when no weapon or other speciality is named."""
    unasked = standing_modifiers(character, skill, "", training(character, skill, ""))
    return character.rank(skill) + sum(modifier.value for modifier in unasked)


def mythos_refusal(character: Character, skill: str) -> Refusal | None:
    if skill != Skill.MYTHOS or character.mythos >= AVERAGE:
        return None
    return Refusal(
        "mythos-unrated", "{who} has no Mythos, and it cannot be rolled at +0.", Book.SKILLS, who=character.name
    )


def attempt(
    character: Character,
    skill: str,
    action: Action,
    *,
    dice: Dice,
    using: str = "",
    known: Sequence[Speciality] = (),
    psychoses: Iterable[Psychosis] = (),
    helpers: Sequence[Character] = (),
    modifiers: Iterable[Modifier] = (),
    house: HouseRules = BY_THE_BOOK,
) -> Effort:
    """One character's roll, `using` a weapon, vehicle, craft or language. Raises a Refusal if it is not allowed."""
    trained = training(character, skill, using, known)
    enforce(
        action_refusal(skill, action),
        mythos_refusal(character, skill),
        speciality_refusal(character, skill, using, trained),
        *(teamwork_refusal(character, helper, skill) for helper in helpers),
    )
    return Effort(
        skill=skill,
        rank=character.rank(skill),
        dice=dice.throw(house.dice),
        modifiers=(
            *standing_modifiers(character, skill, using, trained),
            *map(penalty, psychoses),
            *map(helped_by, helpers),
            *modifiers,
        ),
    )


def overcome(
    character: Character,
    skill: str,
    *,
    against: Rank | Effort,
    dice: Dice,
    psychoses: Iterable[Psychosis] = (),
    modifiers: Iterable[Modifier] = (),
    house: HouseRules = BY_THE_BOOK,
) -> Result:
    """The everyday roll, against a difficulty or someone's effort. `attempt` has the other actions and options."""
    effort = attempt(
        character, skill, Action.OVERCOME, dice=dice, psychoses=psychoses, modifiers=modifiers, house=house
    )
    return Result(effort, against if isinstance(against, Effort) else Effort(rank=against))


def invoke_refusal(aspect: str, source: str, efforts: Iterable[Effort], *, paid: bool) -> Refusal | None:
    """`efforts` are all the sides of one roll. Free invokes stack without limit."""
    earlier = [modifier for effort in efforts for modifier in effort.modifiers if modifier.source == source]
    if any(modifier.cause is Cause.PSYCHOSIS for modifier in earlier):
        return Refusal(
            "psychosis-twice", "{aspect} already tells on this roll as a Psychosis.", Book.SANITY, aspect=aspect
        )
    if paid and any(modifier.paid for modifier in earlier):
        return Refusal(
            "invoked-twice", "A fate point was already spent on {aspect} for this roll.", Book.CORE, aspect=aspect
        ).instead("Another aspect, or a free invoke, can still be used.")
    return None
