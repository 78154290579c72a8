"""Getting better, by two clocks: consequences heal in table time; therapy, insanity and study take days."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import TypeVar

from msgspec.structs import replace

from .character import C, Character
from .compendium import Speciality
from .education import split_field
from .house import BY_THE_BOOK, HouseRules
from .ladder import Rank
from .names import fold
from .possessions import Possession, PossessionKind
from .refusal import Book, Refusal
from .sanity import gain_mythos, therapy_weeks
from .skills import Skill
from .specialities import Training, training
from .tracks import Consequence, Psychosis, Recovery, Severity, Track

Wound = Consequence | Psychosis
W = TypeVar("W", bound=Wound)

MEDICINE = "Medicine"
ON_ONESELF = 2
DAYS_A_WEEK = 7

# Fields are typed freely, in English or Swedish.
_OF_THE_BODY = re.compile(r"medicine?")
_PSYCHIATRY = re.compile(r"\bpsy(ch|k)iatr")
_OF_THE_MIND = re.compile(r"\bpsy(ch|k)(o|iatr)")


class Unit(StrEnum):
    """The units of table time."""

    SCENE = "scene"
    SESSION = "session"
    SCENARIO = "scenario"


HEALS_IN = {Severity.MILD: Unit.SCENE, Severity.MODERATE: Unit.SESSION, Severity.SEVERE: Unit.SCENARIO}
DOWNTIME_COUNTS_AS = Unit.SCENE  # a whole one, if it lasts a day or more


def treatment_difficulty(severity: Severity, *, own: bool = False) -> Rank:
    """The overcome that starts recovery; `own` when healer and patient are one."""
    return severity.shifts + ON_ONESELF * own


def treats(skill: str, wound: Wound) -> bool:
    """Medicine treats the body, in any subdiscipline but Psychiatry; that, psychology or Notice treats the mind."""
    if _is_physical(wound):
        return bool(_OF_THE_BODY.fullmatch(fold(split_field(skill)[0]))) and not _PSYCHIATRY.search(fold(skill))
    return skill == Skill.NOTICE or bool(_OF_THE_MIND.search(fold(skill)))


def treating_skills(healer: Character, wound: Wound) -> list[str]:
    """What this healer may roll, the best first. Never empty: anyone can try at +0."""
    anyones = MEDICINE if _is_physical(wound) else Skill.NOTICE.value
    skills = dict.fromkeys((anyones, *(field for field in healer.education if treats(field, wound))))
    return sorted(skills, key=lambda skill: -healer.rank(skill))


def treatment_refusal(wound: Wound, skill: str = "", house: HouseRules = BY_THE_BOOK) -> Refusal | None:
    """Whether recovery can be started, by a roll of `skill` if one is named."""
    if isinstance(wound, Psychosis) and house.psychosis_recovery == "therapy":
        return Refusal("psychosis-therapy", "Only therapy cures a Psychosis.", Book.SANITY).instead(
            "This one takes {weeks} weeks in all.", weeks=therapy_weeks(wound.severity)
        )
    if wound.severity is Severity.EXTREME:
        return Refusal("extreme", "An extreme consequence cannot be treated.", Book.CORE)
    if wound.recovery is not Recovery.UNTREATED:
        return Refusal("treated", "That is treated already.", Book.CORE).instead(
            "It needs one whole {unit:term} of rest.", unit=HEALS_IN[wound.severity]
        )
    if not skill or treats(skill, wound):
        return None
    refusal = Refusal("treatment-skill", "{skill:term} does not treat this.", Book.CORE, skill=skill)
    if _is_physical(wound):
        return refusal.instead("Roll a Medicine field other than Psychiatry; without one it is Medicine at +0.")
    return refusal.instead("Roll Notice, Psychiatry or a psychology field.")


def start_recovery(character: C, wound: Wound, renamed: str = "") -> C:
    """Mark a wound on the sheet as treated, perhaps with new words. Its slot stays full."""

    def treated(wounds: tuple[W, ...], old: W) -> tuple[W, ...]:
        return _exchanged(wounds, old, replace(old, recovery=Recovery.TREATED, text=renamed or old.text))

    if isinstance(wound, Psychosis):
        return replace(character, psychoses=treated(character.psychoses, wound))
    return replace(character, consequences=treated(character.consequences, wound))


def recover_unrolled(character: C, severities: Sequence[Severity], house: HouseRules = BY_THE_BOOK) -> C:
    """Start the recovery of every untreated wound of these sizes, as a milestone does."""
    wounds: tuple[Wound, ...] = (*character.consequences, *character.psychoses)
    for wound in wounds:
        if wound.severity in severities and not treatment_refusal(wound, house=house):
            character = start_recovery(character, wound)
    return character


def unit_starts(character: C, unit: Unit, house: HouseRules = BY_THE_BOOK) -> C:
    """Treated wounds that heal in this unit begin their rest."""
    return _heal(character, unit, house, ending=False)


def unit_ends(character: C, unit: Unit, house: HouseRules = BY_THE_BOOK) -> C:
    """Wounds that rested all through this unit clear, and those treated during it begin their rest.

    Call it once for each unit that really ends: the end of a game session is not by itself the end of a scene.
    """
    return _heal(character, unit, house, ending=True)


def unit_passes(character: C, unit: Unit, house: HouseRules = BY_THE_BOOK) -> C:
    """A whole one, from its start to its end."""
    return unit_ends(unit_starts(character, unit, house), unit, house)


def _heal(character: C, unit: Unit, house: HouseRules, *, ending: bool) -> C:
    def stepped(wounds: tuple[W, ...]) -> tuple[W, ...]:
        kept = []
        for wound in wounds:
            if HEALS_IN.get(wound.severity) is not unit or wound.recovery is Recovery.UNTREATED:
                kept.append(wound)
            elif not (ending and wound.recovery is Recovery.RESTING):
                kept.append(replace(wound, recovery=Recovery.RESTING))
        return tuple(kept)

    if house.psychosis_recovery == "consequence":
        character = replace(character, psychoses=stepped(character.psychoses))
    return replace(character, consequences=stepped(character.consequences))


def therapy_days_left(psychosis: Psychosis) -> int:
    return max(0, DAYS_A_WEEK * therapy_weeks(psychosis.severity) - psychosis.therapy_days)


def therapy_refusal(character: Character, house: HouseRules = BY_THE_BOOK) -> Refusal | None:
    if house.psychosis_recovery != "therapy":
        return Refusal("no-therapy", "In this campaign a Psychosis heals as a consequence does.", Book.SANITY).instead(
            "Treat it with Notice, Psychiatry or a psychology field."
        )
    if not character.psychoses:
        return Refusal("no-psychosis", "{who} has no Psychosis to cure.", Book.SANITY, who=character.name)
    return None


def study_days_left(character: Character, tome: Possession) -> int:
    return max(0, tome.study_days - character.studies.get(tome.name, 0))


def study_refusal(character: Character, tome: Possession) -> Refusal | None:
    if tome.kind is not PossessionKind.TOME:
        return Refusal("not-a-tome", "{thing} is not a tome.", Book.SKILLS, thing=tome.name)
    if tome.name in character.tomes_read:
        return Refusal(
            "tome-read", "{who} has already studied {tome}.", Book.SKILLS, who=character.name, tome=tome.name
        )
    return None


def language_refusal(character: Character, tome: Possession, known: Sequence[Speciality] = ()) -> Refusal | None:
    """A tome is read in its own language, or through a related one."""
    trained = training(character, Skill.LANGUAGE, tome.language, known)
    if trained is not Training.UNTRAINED:
        return None
    return Refusal(
        "unrelated-speciality",
        "{tome} is in {language:term}, and {who} knows neither that nor anything like it.",
        Book.SKILLS,
        tome=tome.name,
        language=tome.language,
        who=character.name,
    )


def lucid_days(character: Character, days: int) -> int:
    """How many of the coming days are not spent insane."""
    return max(0, days - (character.insane_days or 0))


def pass_hours(character: C) -> C:
    """Less than a day ends only a bout of the scene and some hours."""
    return replace(character, insane_days=character.insane_days or None)


def pass_days(
    character: C,
    days: int,
    *,
    therapy: Sequence[Psychosis] = (),
    study: Possession | Sequence[Possession] | None = None,
) -> C:
    """Let days go by. Each is spent on one thing: first insanity, then `therapy`, then `study`.

    `therapy` names Psychoses on the sheet, treated one at a time in that order; a cured one leaves the sheet and the
    days of an unfinished one are banked. `study` is a tome, or several in order, and its days are banked too: when
    `study_days_left` is 0, the reader is due the tome's Sanity test and `finish_tome`. A bout of a scene and some hours
    ends with the first day.
    """
    if days <= 0:
        return character
    free = lucid_days(character, days)
    if character.insane_days is not None:
        character = replace(character, insane_days=max(0, character.insane_days - days) or None)
    for psychosis in therapy:
        spent = min(free, therapy_days_left(psychosis))
        free -= spent
        banked = replace(psychosis, therapy_days=psychosis.therapy_days + spent)
        uncured = (banked,) if therapy_days_left(banked) else ()
        character = replace(character, psychoses=_exchanged(character.psychoses, psychosis, *uncured))
    for tome in [study] if isinstance(study, Possession) else study or ():
        if spent := min(free, study_days_left(character, tome)):
            free -= spent
            so_far = character.studies.get(tome.name, 0) + spent
            character = replace(character, studies={**character.studies, tome.name: so_far})
    return character


def finish_tome(character: C, tome: Possession, house: HouseRules = BY_THE_BOOK) -> C:
    """The first reading raises Mythos, and the cap follows. The Sanity test and the spells are the Keeper's."""
    if tome.name in character.tomes_read:
        return character
    studies = {name: days for name, days in character.studies.items() if name != tome.name}
    read = replace(character, studies=studies, tomes_read=(*character.tomes_read, tome.name))
    return gain_mythos(read, tome.mythos, house)


def _is_physical(wound: Wound) -> bool:
    return isinstance(wound, Consequence) and wound.track is Track.PHYSICAL


def _exchanged(wounds: tuple[W, ...], old: W, *new: W) -> tuple[W, ...]:
    """Only the first of its like, since two unnamed wounds can be equal."""
    place = wounds.index(old)
    return (*wounds[:place], *new, *wounds[place + 1 :])
