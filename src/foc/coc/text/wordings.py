"""The many ways of writing a skill or an attack, each put into the usual one: `Bite 50% (25/10) 1D6`."""

import re
from dataclasses import dataclass

from ..dice import DIE
from ..vocabulary import COLUMNS, KINDS, SKILLS, any_of, is_known, words
from .runs import has_fractions

LISTS = ("attacks", "skills", "languages")  # the sections that hold ratings
DAMAGE = re.compile(rf"(?<![^\W\d]){DIE}(?:\s?[+/-]\s?(?:{DIE}|\d{{1,3}}\b(?![.-])|[^\W\d]{{2}}\b)){{0,6}}")

_NUMBERS = re.compile(
    r"(?<=[^\W\d]|[):])(?:\s\(?\+?\d{1,3}%?\)?|\s[-–—](?=\s)){1,7}"
    r"(?:\s\d{1,2}%?\s\d{1,2}%?|\s\(\d{1,2}/\d{1,2}\))(?![\w/%+]|\s\(?\d+\b(?!-))"
)
# `Bite (50%, 1D6)`
_VALUE_IN_BRACKETS = re.compile(
    rf"(?:(?<=[^\W\d])|(?<=\d)(?= \(\d{{1,3}}%[,;] {DIE})) \((\d{{1,3}}%)[,;]? ([^()%]{{0,15}}\d[^()%]{{0,40}})\)"
)
# `Cane (Fighting 40%, 1D6)`
_SKILL_IN_BRACKETS = re.compile(
    rf"\(([^()\d]{{3,25}}):? (\d{{1,3}}%(?:[,;] {DIE}[^()%]{{0,40}})?)\)(?:(?<!%\))|(?=[:,]? {DIE}))"
)
# `Knife, skill 40%`
_VALUE_HEADED = re.compile(r"(?<=[^\W\d]|\))(?:[,:]| [-–—]) ([^\W\d]{3,12}):? (?=\d{1,3}%)")
# `Bite 1D6 (50%)`
_DAMAGE_FIRST = re.compile(
    rf"(^|[,;]\s)([A-Z][^\d,;%]{{2,25}}?):?\s({DAMAGE.pattern})"
    rf"(?: {any_of('damage')})?,?\s\(?(\d{{1,3}}%)\)?(?=[,;.]|$)"
)
# `French, Italian and Spanish 30% each`
_SHARED = re.compile(
    r"(^|[,;] )((?:[A-Z][^\d,;:%]{2,25}, ){0,8}?)"
    rf"([A-Z][^\d,;:%]{{2,25}} {any_of('and')} [^\d,;:%]{{3,25}}) (\d{{1,3}}%)( {any_of('each')})?"
)
_JOINT = re.compile(rf", | {any_of('and')} ")
_VALUE_FIRST = re.compile(r"(^|[,;]\s)(\d{1,3}%)\s(?:[-–:]\s)?([A-Z][^\d,;%]{2,40}?)(?=[,;]|\.?$)")  # `60% Law`
_VALUE_OF_ALL = re.compile(r"(\d{1,3}%)(?::| [-–—]) ([A-Z][^\d%]{2,200}?)\.?")  # `60%: Law, Listen`
_WORDY_VALUE = re.compile(r" ([^\W\d]{1,3})( \d{1,3}%)")  # `Law at 60%`
_IN_TURN = re.compile(r"(?<=\d%) ([^\W\d]{2,6}) (?=([^\d,;%]{3,20}) \d{1,3}%)")  # `Grab 55% then Bite 70%`
_BRACKETED_NUMBER = re.compile(r"\((\d{2})\)(?=[,;.]|$)")  # `Law (60)`


@dataclass(frozen=True, slots=True)
class Setting:
    """What surrounds a line, which decides how much it takes to count as a skill."""

    language: str
    section: str = ""
    labelled: bool = False  # the line is the one that the section's heading opens


def in_usual_order(text: str) -> str:
    """The wordings that are an entry's wherever they stand."""
    text = _VALUE_HEADED.sub(lambda one: " " if COLUMNS.get(one[1]) in ("skill", "value") else one[0], text)
    text = _SKILL_IN_BRACKETS.sub(_skill_before_value, text)
    text = _NUMBERS.sub(_by_its_fractions, text)
    text = _VALUE_IN_BRACKETS.sub(r" \1 \2", text)
    text = _DAMAGE_FIRST.sub(r"\1\2 \4 \3", text)
    return _SHARED.sub(_each_with_value, text)


def as_entries(text: str, setting: Setting) -> str:
    """And those that prose has too, so that they count only within a block."""
    if shared := _VALUE_OF_ALL.fullmatch(text):
        text = ", ".join(f"{name} {shared[1]}" for name in re.split("[,;] ", shared[2]))
    if _VALUE_FIRST.match(text):
        text = _VALUE_FIRST.sub(r"\1\3 \2", text)
    if setting.section in LISTS and "%" not in text:
        text = _BRACKETED_NUMBER.sub(r"\1%", text)
    if setting.section in LISTS or SKILLS.at(text):
        text = _WORDY_VALUE.sub(lambda one: one[2] if one[1] in words("rated", setting.language) else one[0], text)
    return _IN_TURN.sub(lambda one: ", " if one[1] in words("talk") and one[2] in KINDS else one[0], text)


def _by_its_fractions(run: re.Match[str]) -> str:
    """Among the figures after a name, the value is the one that its half and its fifth follow."""
    numbers = [int(number) for number in re.findall(r"\d+", run[0])]
    values = [at for at in range(len(numbers) - 2) if has_fractions(*numbers[at : at + 3])]
    if (
        not values
        or values[-1] != len(numbers) - 3
        or values[0] <= values[-1] - 3
        or not 0 < max(numbers) <= numbers[-3]
    ):
        return run[0]
    return " {}% ({}/{})".format(*numbers[-3:])


def _skill_before_value(found: re.Match[str]) -> str:
    return f"({found[1]}) {found[2]}" if found[1] in SKILLS or found[1] in KINDS else found[0]


def _each_with_value(found: re.Match[str]) -> str:
    opening, listed, pair, value, each = found.groups()
    names = _JOINT.split(listed + pair if each else pair)
    if is_known(pair) or not all(map(is_known, names)):
        return found[0]
    return opening + ("" if each else listed) + ", ".join(f"{name} {value}" for name in names)
