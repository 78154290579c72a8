"""A check of Call of Cthulhu as a roll of this game. The book converts only stat blocks, so all this is suggested."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from .character import Character
from .compendium import Speciality
from .conversion import CHARACTERISTIC_SKILLS, characteristic_rank, skill_rank
from .house import HouseRules
from .ladder import FAIR, GREAT, MEDIOCRE, SUPERB, TERRIBLE, Rank
from .lexicon import OWN_SUBJECT, Counterpart, Lexicon
from .names import letters
from .skills import Skill
from .specialities import Training, speciality_modifier, speciality_refusal, training
from .words import Phrase, translatable

LUCK = translatable("Luck")  # rolled with the bare dice, as a field that nobody has
ANY_FIELD = translatable("a fitting field")

_CHARACTERISTICS: dict[str, str] = {
    **{label: skill.value for label, skill in CHARACTERISTIC_SKILLS.items()},
    "APP": Skill.INFLUENCE.value,
    "INT": Skill.INVESTIGATE.value,
    "Idea": Skill.INVESTIGATE.value,
    "Know": Skill.EDUCATION.value,
    "Luck": LUCK,
}
CHARACTERISTICS = frozenset(_CHARACTERISTICS)
_PERCENT_A_DIE, _MOST_DICE = 20, 2
_HIGHEST_UNSCALED = 24  # an opponent's characteristic up to this is on the sixth edition's scale


class Level(StrEnum):
    REGULAR = "regular"
    HARD = "hard"
    EXTREME = "extreme"


_DIFFICULTIES = {Level.REGULAR: FAIR, Level.HARD: GREAT, Level.EXTREME: SUPERB}


class OldName(Struct, frozen=True):
    """A skill by its standard English name, or `STR`, `Idea`, `Luck` and the like."""

    name: str
    subject: str = ""  # what the brackets say, in English if it is known

    def __str__(self) -> str:
        return f"{self.name} ({self.subject})" if self.subject else self.name

    def as_typed(self, words: str) -> str:
        """In its standard spelling, unless it was typed in other words, such as another language's."""
        return str(self) if letters(words) == letters(str(self)) else words[:1].upper() + words[1:]


class Way(Struct, frozen=True):
    """What is rolled: a skill, a field, `LUCK` or `ANY_FIELD`."""

    rolls: str
    speciality: str = ""

    @property
    def phrase(self) -> Phrase:
        if self.speciality:
            return Phrase("{skill:term} ({speciality:term})", skill=self.rolls, speciality=self.speciality)
        return Phrase("{name:term}", name=self.rolls)


def level_of_multiple(times: int) -> Level:
    """Of the sixth edition's `POW x3`."""
    return Level.EXTREME if times <= 1 else Level.HARD if times <= 3 else Level.REGULAR


def dice_of_modifier(percent: int) -> int:
    """`-20%` is a penalty die, which costs an even chance about as much. Rounded, and two at most, as dice are."""
    dice = min((abs(percent) + _PERCENT_A_DIE // 2) // _PERCENT_A_DIE, _MOST_DICE)
    return dice if percent > 0 else -dice


def difficulty(level: Level, bonus_dice: int = 0, rolls: str = "") -> Rank:
    """A penalty die is a bonus die less. Luck starts from Mediocre, and a level adds to it what it adds to Fair."""
    return _DIFFICULTIES[level] - bonus_dice - (FAIR - MEDIOCRE if rolls == LUCK else 0)


def opposition(name: str, figure: int, *, resistance_table: bool = False) -> Rank:
    """An opponent's figure, converted as on their sheet. One with no name, such as a POT, is a characteristic."""
    if name and name not in CHARACTERISTICS:
        rank = skill_rank(figure)
        return TERRIBLE if rank is None else rank
    return characteristic_rank(figure * 5 if resistance_table or figure <= _HIGHEST_UNSCALED else figure)


def way_of(old: OldName, lexicon: Lexicon, house: HouseRules) -> Way:
    """A skill becomes what it becomes on a sheet. A name that is not in the table is this game's own."""
    if rolls := _CHARACTERISTICS.get(old.name):
        return Way(ANY_FIELD if rolls == Skill.EDUCATION else rolls)
    line = lexicon.skills.get(old.name, Counterpart(skill=old.name))
    if line.extra:
        return Way(line.extra if line.extra in house.extra_skills else Skill.INFLUENCE.value)
    if OWN_SUBJECT not in (line.speciality, line.field):
        return Way(line.field or line.skill, line.speciality)
    if old.subject in lexicon.skills and old.subject != old.name:
        return way_of(OldName(old.subject), lexicon, house)
    if line.field:
        return Way(old.subject.replace("/", " and ") or ANY_FIELD)
    return Way(line.skill, old.subject)


def rank_for(character: Character, way: Way, known: Sequence[Speciality] = ()) -> Rank | None:
    """What an investigator would roll at. None if they cannot try, as in a language far from theirs."""
    if way.rolls == ANY_FIELD:
        return max(character.education.values(), default=MEDIOCRE)
    trained = training(character, way.rolls, way.speciality, known)
    if speciality_refusal(character, way.rolls, way.speciality, trained):
        return None
    return character.rank(way.rolls) + speciality_modifier(trained)


def better_way(character: Character, ways: Iterable[tuple[Way, Rank]], known: Sequence[Speciality] = ()) -> Way | None:
    """Of “A or B”, each with its difficulty, the one that this investigator is likelier to pass."""

    def margin(choice: tuple[Way, Rank]) -> tuple[bool, int]:
        way, against = choice
        native = training(character, way.rolls, way.speciality, known) is Training.NATIVE
        return native, (rank_for(character, way, known) or 0) - against

    open_to = [choice for choice in ways if rank_for(character, choice[0], known) is not None]
    return max(open_to, key=margin)[0] if open_to else None


def old_name(typed: str, lexicon: Lexicon) -> OldName | None:
    """A name typed in full, in any language, perhaps with its subject: `spot hidden`, `POW`, `Pilot (Boat)`."""
    names, subjects = _spellings(lexicon)
    if name := names.get(letters(typed)):
        return OldName(name)
    head, bracket, subject = typed.removesuffix(")").partition("(")
    name = names.get(letters(head)) if bracket and typed.endswith(")") else None
    return OldName(name, subjects.get(letters(subject), subject.strip())) if name else None


@lru_cache(maxsize=4)
def old_spellings(lexicon: Lexicon) -> dict[str, str]:
    """For each field and speciality, the words that Call of Cthulhu has for it, to be searched among."""
    found: dict[str, dict[str, None]] = {}
    for words in lexicon.languages:
        for phrase, name in words.skills.items():
            line = lexicon.skills[name]
            found.setdefault(line.field or line.speciality, {})[phrase] = None
    return {name: " ".join(phrases) for name, phrases in found.items() if name not in ("", OWN_SUBJECT)}


def old_level(typed: str, lexicon: Lexicon) -> Level | None:
    wanted = letters(typed)
    said = ((level, words.cues[level]) for words in lexicon.languages for level in Level)
    return next((level for level, phrases in said if wanted in map(letters, phrases)), None)


@lru_cache(maxsize=4)
def _spellings(lexicon: Lexicon) -> tuple[dict[str, str], dict[str, str]]:
    """Of names, and of their subjects. Where two languages share a spelling, the earlier one has it."""
    names: dict[str, str] = {}
    subjects: dict[str, str] = {}
    for words in reversed(lexicon.languages):
        names |= {letters(phrase): name for phrase, name in {**words.skills, **words.characteristics}.items()}
        subjects |= {letters(phrase): name for phrase, name in {**words.kinds, **words.tongues, **words.skills}.items()}
    return {spelling: name for spelling, name in names.items() if len(spelling) > 1}, subjects
