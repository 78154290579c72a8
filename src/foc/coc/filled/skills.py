"""A sheet's columns of skills: those that are printed, and those that are written in."""

from collections.abc import Iterator

from ..statblock import Rating
from ..vocabulary import SKILLS, TONGUES, is_known, key, takes_subject
from .labels import has_base, is_printed
from .marks import BASE, Mark, lines_of
from .places import Owned, Side, left, owned, quoted, right, value_among

_INDENT = 3  # ems within which names are in one column
_LAST_ROWS = 12  # ems under the last printed skill, where others may be written in


def take_skills(phrases: list[Mark], figures: list[Mark], unread: list[str]) -> tuple[list[Rating], set[Mark]]:
    """The skills, and the marks that they were read from. One at its printed base is marked as untrained."""
    printed = [mark for mark in phrases if has_base(mark)] or [one for one in phrases if is_known(one.text)]
    written = [mark for mark in phrases if mark not in printed and not is_printed(mark) and _is_among(mark, printed)]
    apart = [mark for mark in phrases if SKILLS.get(mark.text) == "Dodge" and mark not in (*printed, *written)]
    values = owned(phrases, figures, _side(printed, figures))
    subjects = _subjects(printed, written, values)
    skills, taken = [], {*printed, *subjects.values()}
    for mark, name in _names(printed + apart, [one for one in written if one not in taken], subjects):
        own = values.get(mark, []) + (values.get(subjects[mark], []) if mark in subjects else [])
        value, is_clear = value_among(own)
        if own and not is_clear:
            unread.append(quoted(name, own))
        if own:
            taken.update([mark, *own])
        elif mark in subjects and _is_own_language(name):
            skills.append(Rating(name, 0))  # it stands at EDU
        if value:
            base = BASE.search(mark.text)
            skills.append(Rating(name, value, untrained=bool(base and base[1] and value <= int(base[1]))))
    return skills, taken


def _side(printed: list[Mark], figures: list[Mark]) -> Side:
    """Between two columns, a value could be either's. Those before the first column or after the last one tell."""
    edges = [mark.area.left for mark in printed] or [0]
    level = [one.area.left for one in figures if any(map(one.is_level_with, printed))]
    return left if sum(one < min(edges) for one in level) > sum(one > max(edges) for one in level) else right


def _is_own_language(name: str) -> bool:
    return SKILLS.get(name.rpartition(" (")[0]) == "Own Language" or "(own)" in name.casefold()


def _name(mark: Mark) -> str:
    name = BASE.sub("", mark.text).strip(" :")
    return name[2:] if name[1:2] == " " and name[0].islower() else name  # a tick box, in a font of symbols


def _in_column(one: Mark, other: Mark) -> bool:
    return abs(one.area.left - other.area.left) < _INDENT * other.size


def _is_among(mark: Mark, printed: list[Mark]) -> bool:
    return any(
        _follows(mark, one)
        or (_in_column(mark, one) and -1.5 * one.size < mark.middle - one.middle < _LAST_ROWS * one.size)
        for one in printed
    )


def _follows(mark: Mark, label: Mark) -> bool:
    return mark.is_level_with(label) and label.area.left < mark.area.left < label.area.right + 2 * _INDENT * label.size


def _is_open(label: Mark) -> bool:
    """`Science` wants completing, and `Fighting (Brawl)` does not."""
    name = _name(label)
    head, _, detail = name.partition("(")
    return (takes_subject(head) or SKILLS.get(head) == "Survival") and detail not in SKILLS and "/" not in detail


def _subjects(printed: list[Mark], written: list[Mark], values: Owned) -> dict[Mark, Mark]:
    """What is written after, under or over a skill that wants completing, where the two have one value between them."""
    pairs = [
        (abs(mark.middle - label.middle), label, mark)
        for label in filter(_is_open, printed)
        for mark in written
        if _follows(mark, label) or (_in_column(mark, label) and abs(mark.middle - label.middle) < 2.2 * label.size)
        if mark.middle > label.middle - 1.3 * label.size
        if not (label in values and mark in values) or value_among(values[label] + values[mark])[1]
    ]
    subjects: dict[Mark, Mark] = {}
    for _, label, mark in sorted(pairs, key=lambda pair: pair[0]):
        if label not in subjects and mark not in subjects.values():
            subjects[label] = mark
    return subjects


def _names(printed: list[Mark], written: list[Mark], subjects: dict[Mark, Mark]) -> Iterator[tuple[Mark, str]]:
    """A name on a spare line is one more speciality of the skill above, unless it is a skill by itself."""
    for label in printed:
        name, subject = _name(label), subjects.get(label)
        yield label, f"{name} ({subject.text})" if subject and key(subject.text) != key(name) else name
    for mark in (mark for line in lines_of(written) for mark in line):
        over = [one for one in printed if _in_column(mark, one) and one.middle < mark.middle]
        label_over = max(over, key=lambda one: one.middle, default=None)
        if label_over and _is_open(label_over) and not is_known(mark.text) and mark.text not in TONGUES:
            yield mark, f"{_name(label_over)} ({mark.text})"
        else:
            yield mark, mark.text
