"""The sixteen skills and what each may be used for (chapter 5)."""

from collections.abc import Iterable
from enum import StrEnum

from .actions import Action
from .names import fold
from .refusal import Book, Refusal


class Skill(StrEnum):
    ATHLETICS = "Athletics"
    BURGLARY = "Burglary"
    CRAFTS = "Crafts"
    DRIVE = "Drive"
    EDUCATION = "Education"
    FIGHT = "Fight"
    INFLUENCE = "Influence"
    INVESTIGATE = "Investigate"
    LANGUAGE = "Language"
    MAGIC = "Magic"
    MYTHOS = "Mythos"
    NOTICE = "Notice"
    PHYSIQUE = "Physique"
    SHOOT = "Shoot"
    STEALTH = "Stealth"
    WILL = "Will"


# Table 4, with Magic added.
SWEDISH = {
    Skill.ATHLETICS: "Akrobatik",
    Skill.BURGLARY: "Stöld",
    Skill.CRAFTS: "Hantverk",
    Skill.DRIVE: "Köra fordon",
    Skill.EDUCATION: "Utbildning",
    Skill.FIGHT: "Närstrid",
    Skill.INFLUENCE: "Påverka",
    Skill.INVESTIGATE: "Undersöka",
    Skill.LANGUAGE: "Språk",
    Skill.MAGIC: "Magi",
    Skill.MYTHOS: "Mythos",
    Skill.NOTICE: "Upptäcka",
    Skill.PHYSIQUE: "Fysik",
    Skill.SHOOT: "Skjuta",
    Skill.STEALTH: "Lönndom",
    Skill.WILL: "Vilja",
}

# Skills of Fate Core and Call of Cthulhu that this game folds into its own.
FOLDED_INTO = {
    "Deceive": Skill.INFLUENCE,
    "Provoke": Skill.INFLUENCE,
    "Rapport": Skill.INFLUENCE,
    "Interrogation": Skill.INFLUENCE,
    "Empathy": Skill.NOTICE,
    "Library Use": Skill.INVESTIGATE,
    "Lore": Skill.EDUCATION,
}

BUNDLES = (Skill.CRAFTS, Skill.DRIVE, Skill.FIGHT, Skill.LANGUAGE, Skill.SHOOT)
WEAPON_SKILLS = (Skill.FIGHT, Skill.SHOOT)

# Crafts and Drive attack and defend only with machinery or a vehicle; the table judges when that is.
# Magic attacks only through a spell, and Mythos defends only through an Elder Sign.
_ATTACKS = (Skill.FIGHT, Skill.SHOOT, Skill.INFLUENCE, Skill.DRIVE, Skill.CRAFTS)
_DEFENCES = (
    Skill.ATHLETICS,
    Skill.FIGHT,
    Skill.WILL,
    Skill.NOTICE,
    Skill.INFLUENCE,
    Skill.PHYSIQUE,
    Skill.STEALTH,
    Skill.MAGIC,
    Skill.DRIVE,
    Skill.CRAFTS,
)


def skill_spellings(extra: Iterable[str] = ()) -> dict[str, str]:
    """Every name that a skill may be typed by, with the skill that it means."""
    names: dict[str, str] = {skill.value: skill.value for skill in Skill}
    names |= {swedish: skill.value for skill, swedish in SWEDISH.items()}
    return names | {name: name for name in extra}


def read_skill(name: str, extra: Iterable[str] = ()) -> str | None:
    """The skill with this English or Swedish name, in any letter case."""
    wanted = fold(name)
    return next((skill for typed, skill in skill_spellings(extra).items() if fold(typed) == wanted), None)


def actions_of(skill: str) -> tuple[Action, ...]:
    """What a skill or an Education field may be rolled for."""
    if skill == Skill.EDUCATION:
        return ()
    fighting = ((Action.ATTACK, _ATTACKS), (Action.DEFEND, _DEFENCES))
    return (Action.OVERCOME, Action.ADVANTAGE, *(action for action, skills in fighting if skill in skills))


def action_refusal(skill: str, action: Action) -> Refusal | None:
    if action in actions_of(skill):
        return None
    if skill == Skill.EDUCATION:
        return Refusal("education-not-rolled", "Education is never rolled.", Book.EDUCATION).instead(
            "Roll the field that fits; one that the character lacks is at +0."
        )
    return Refusal(
        "skill-action", "{skill:term} is not used to {action:term}.", Book.SKILLS, skill=skill, action=action
    ).instead("These are: {skills:term and}.", skills=_ATTACKS if action is Action.ATTACK else _DEFENCES)
