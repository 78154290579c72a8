"""Call of Cthulhu's names on a line: `roll Linda spot hidden vs hard`."""

import re

from foc.rules.checks import ANY_FIELD, CHARACTERISTICS, Level, OldName, Way, difficulty, old_level, old_name, way_of
from foc.rules.ladder import Rank
from foc.rules.refusal import BadInput, Book

from ..things import Person
from .verbs import Reading

# The parser tries `notice vs fair` as a name before it tries `notice`, and that should not load the word lists.
_RUNS_ON = re.compile(r"[\d@+]|\s(?:vs|against|with|dice)\b", re.IGNORECASE)
_LABELS = {label.casefold() for label in CHARACTERISTICS}


def is_a_characteristic(text: str) -> bool:
    """INT and EDU are names in their own right, and not the beginnings of others."""
    return text.casefold() in _LABELS


def converted(text: str, reading: Reading, who: Person | None) -> tuple[OldName, Way] | None:
    if _RUNS_ON.search(text) or not (old := old_name(text, reading.compendium.lexicon())):
        return None
    way = way_of(old, reading.compendium.lexicon(), reading.sight.house)
    if way.rolls != ANY_FIELD:
        return old, way
    refusal = BadInput(
        "education-not-rolled", "{name} is rolled as the field that fits.", Book.EDUCATION, name=old.name
    )
    if who and who.education and reading.sight.reads_sheet_of(who):
        raise refusal.instead("{who} has {fields:term and}.", who=who.name, fields=list(who.education))
    raise refusal.instead("Roll the field that fits; one that the character lacks is at +0.")


def level_difficulty(text: str, reading: Reading, *, in_any_language: bool = True) -> Rank | None:
    """Of `hard`, for the skill that the line has named."""
    level = next((level for level in Level if level == text.casefold()), None)
    if not level and in_any_language and not _RUNS_ON.search(text):
        level = old_level(text, reading.compendium.lexicon())
    return difficulty(level, rolls=getattr(reading.arguments.get("skill"), "skill", "")) if level else None
