"""A sheet's tables of weapons, read by their headers."""

import math
import re
from collections.abc import Iterator

from ..dice import DIE
from ..statblock import Rating
from ..vocabulary import COLUMNS, SECTIONS, SKILLS
from .labels import has_base, is_printed, label_of
from .marks import BASE, Mark, in_reading_order, lines_of
from .places import Owned, value_among

_SLACK = 3  # ems by which a cell may begin before its header
_EMPTY_ROWS = 8  # ems with nothing in them end a table


def take_weapons(marks: list[Mark], unread: list[str]) -> tuple[list[Rating], list[Mark]]:
    """The weapons, and the marks that are no part of their tables."""
    weapons: list[Rating] = []
    taken: set[Mark] = set()
    for header, end in _headers(marks):
        taken.update(header)
        for row in _rows(header, end, marks):
            taken.update(mark for cell in row.values() for mark in cell)
            weapons += _weapon(header, row, unread)
    return weapons, [mark for mark in marks if mark not in taken]


def _is_first(mark: Mark) -> bool:
    return (
        COLUMNS.get(mark.text) == "weapon"
        or SECTIONS.get(mark.text) == "attacks"
        or SKILLS.get(mark.text) == "Firearms"
    )


def _headers(marks: list[Mark]) -> Iterator[tuple[list[Mark], float]]:
    """Each with where its table ends on the right. Two tables may stand side by side."""
    printed = [mark for mark in marks if not mark.typed and not mark.is_figure]
    for damage in (mark for mark in printed if COLUMNS.get(mark.text) == "damage"):
        line = sorted((mark for mark in printed if mark.is_level_with(damage)), key=lambda mark: mark.area.left)
        at = line.index(damage)
        if (start := next((one for one in reversed(range(at)) if _is_first(line[one])), None)) is None:
            continue
        again = any(COLUMNS.get(one.text) == "damage" for one in line[at + 1 :])
        stop = next((one for one in range(at + 1, len(line)) if _is_foreign(line[one], again=again)), len(line))
        beside = line[stop].area.left - damage.size if stop < len(line) else math.inf
        yield line[start:stop], min(beside, line[stop - 1].area.right + _SLACK * damage.size)


def _is_foreign(mark: Mark, *, again: bool) -> bool:
    """With `again`, another table follows. Without, `Attacks` is how many there are."""
    return (again and _is_first(mark)) or label_of(mark) not in (None, "HP")


def _rows(header: list[Mark], end: float, marks: list[Mark]) -> Iterator[Owned]:
    first, last = header[0], header[0].middle
    start = first.area.left - (_SLACK if _follows_a_table(first, marks) else 3 * _SLACK) * first.size
    inside = [
        one for one in marks if one.middle > last + first.size / 2 and one.area.left < end and one.area.left > start
    ]
    names = [one for one in inside if _column(one, header) is first]
    rows: dict[Mark, Owned] = {}
    for line in lines_of(names):
        if line[0].middle - last > _EMPTY_ROWS * first.size or any(map(_ends_the_table, line)):
            break
        rows[line[0]], last = {first: line}, line[0].middle
    for mark in inside:
        name = min(rows, key=lambda name: abs(name.middle - mark.middle), default=None)
        if name and mark not in names and abs(name.middle - mark.middle) < name.size and not is_printed(mark):
            rows[name].setdefault(_column(mark, header), []).append(mark)
    return iter(rows.values())


def _follows_a_table(first: Mark, marks: list[Mark]) -> bool:
    return any(mark.is_level_with(first) and mark.area.right < first.area.left for mark in marks)


def _ends_the_table(mark: Mark) -> bool:
    return is_printed(mark) and not has_base(mark)


def _column(mark: Mark, header: list[Mark]) -> Mark:
    """The header that it overlaps most, or is nearest to."""
    return max(header, key=lambda one: min(one.area.right, mark.area.right) - max(one.area.left, mark.area.left))


def _weapon(header: list[Mark], row: Owned, unread: list[str]) -> Iterator[Rating]:
    at = next(at for at, mark in enumerate(header) if COLUMNS.get(mark.text) == "damage")
    cells = {mark: " ".join(one.text for one in in_reading_order(row.get(mark, ()))) for mark in header}
    rated = header[1:at] + [one for one in header[at:] if COLUMNS.get(one.text) in ("value", "spare", "skill")]
    figures = [mark for one in rated for mark in row.get(one, ()) if mark.number is not None]
    if not any(row.get(one) for one in rated):  # a header such as `%` has no letters to be found by
        figures = [mark for mark in row[header[0]][1:] + row.get(header[at], [])[:-1] if mark.number is not None]
    name, dice = (
        " ".join(mark.text for mark in in_reading_order(row.get(one, ())) if mark not in figures)
        for one in (header[0], header[at])
    )
    value, is_clear = value_among(figures)
    base, name = BASE.search(name), BASE.sub("", name)
    if SKILLS.get(name) == "Brawl" and value is None:
        return  # the row that is printed on every sheet
    if not is_clear and (figures or re.search(DIE, " ".join(cells.values())) or row[header[0]][0].typed):
        unread.append(" ".join(filter(None, cells.values())))
    if value and not (base and base[1] and value <= int(base[1])):
        others = (f"{one.text} {cells[one]}" for one in header[at + 1 :] if cells[one] and one not in rated)
        skill = next((mark.text for one in rated for mark in row.get(one, ()) if not mark.is_figure), "")
        under = skill.partition("(")[0].strip()
        yield Rating(name, value, "attack", under, ", ".join(filter(None, (dice and f"damage {dice}", *others))))
