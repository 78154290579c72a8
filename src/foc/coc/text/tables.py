"""Tables of skills and weapons, read by their headers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from ..dice import DIE
from ..statblock import Rating
from ..vocabulary import COLUMNS, KINDS, LABELS, SECTIONS, WORD, is_known, words
from .lines import Line

Column = tuple[str, str]  # what it holds, and its heading

_VALUE = re.compile(
    r"(?:(?P<skill>[^\d%]{3,40}?):? \(?)?(?P<percent>\d{1,3})%?\)?(?: ?\(?[\d%]{1,4} ?/ ?[\d%/ ]{1,9}\)?|/[\d%/]{3,8})?"
)
_NAME_AND_NUMBERS = re.compile(r"(\D{2,50}?)((?: (?:\d{1,3}%?|[-–—])){2,9})")
_NAMING = ("skill", "weapon", "name")


def is_column_headings(text: str) -> bool:
    first = WORD.search(text)
    found = WORD.findall(text[:300]) if first and (COLUMNS.at(text, first.start()) or first[0] in SECTIONS) else []
    if not found or re.search(r"\d\d", text) or (text in SECTIONS and COLUMNS.get(text) in ("skill", "weapon")):
        return False
    known = sum(len(WORD.findall(text, start, end)) for _, start, end in COLUMNS.within(text[:300]))
    others = sum(word not in COLUMNS and (SECTIONS.get(word) == "attacks" or word == "HP") for word in found)
    return known + others * (len(found) > 3) >= len(found)


def under(header: Sequence[object], cells: Sequence[str]) -> list[str] | None:
    """A row's cells, one for each of the header's. Gaps may have been doubled, and empty cells at the end left out."""
    if len(cells) > len(header):
        cells = [cell for cell in cells if cell]
    return [*cells, *[""] * (len(header) - len(cells))] if len(header) / 2 <= len(cells) <= len(header) else None


def with_tables_read(lines: list[Line]) -> list[Line]:
    read: list[Line] = []
    header: list[Column] = []
    for line in lines:
        if found := _header(line):
            header, ratings = found, None
        elif header and (beside := _characteristics(line, header)):
            read.append(Line("\t".join(line.cells[:beside]), at=line.at))
            line = replace(line, text="\t".join(filter(None, line.cells[beside:])), cells=line.cells[beside:])
            read += [replace(line, ratings=_row(line, header[beside:]), item=True)] if line.text else []
            continue
        elif (ratings := _row(line, header)) is None and not (line.cells and header):
            header = []
        if ratings is not None and read[-1].ratings is None and _header(read[-1]):
            read[-1] = replace(read[-1], ratings=(), item=True)
        read.append(line if ratings is None else replace(line, ratings=ratings, item=True))
    return read


def _characteristics(line: Line, header: list[Column]) -> int:
    """How many cells a characteristic takes, to the left of the skills."""
    first = next((at for at, (role, _) in enumerate(header) if role in _NAMING), 0)
    return first if len(line.cells) > first > 1 and line.cells[0] in LABELS else 0


def _header(line: Line) -> list[Column]:
    if len(line.text) > 200 or re.search(rf"\d\d|\d%|{DIE}", line.text):
        return []
    cells = line.cells
    if not cells and is_column_headings(line.text):
        cells = tuple(line.text[start:end] for _, start, end in COLUMNS.within(line.text))
    header = [(role_of(cell), cell) for cell in cells]
    roles = {role for role, _ in header}
    if sum(cell in LABELS and cell not in COLUMNS for cell in cells) > 1 or not roles & {"value", "spare", "damage"}:
        return []
    return header if len(header) > 1 and (roles & set(_NAMING) or not cells[0]) else []


def role_of(heading: str) -> str:
    if re.fullmatch(r"1?[/⁄][25]", heading):
        return "spare"
    heading = re.sub(r"[\d_]+", " ", heading)
    role = "name" if heading in words("name") else COLUMNS.get(heading)
    roles = [role] if role else [role for role, _, _ in COLUMNS.within(heading)]
    if "spare" in roles[:1] or "damage" in roles:
        return "damage" if "damage" in roles else "spare"
    return "value" if "%" in heading or "value" in roles else role or "other"


def _row(line: Line, header: list[Column]) -> tuple[Rating, ...] | None:
    """None if the line is no row of this table, or holds a value that the header does not explain."""
    cells: Sequence[str] = line.cells
    if header and not cells and (spaced := _NAME_AND_NUMBERS.fullmatch(line.text)):
        cells = [spaced[1], *spaced[2].split()]
        cells = cells if len(cells) == len(header) else []
    fitted = under(header, cells) if header and cells else None
    ratings = [_entry(entry) for entry in _entries(header, fitted) if any(cell for _, cell in entry)] if fitted else []
    return tuple(filter(None, ratings)) if ratings and all(ratings) else None


def _entries(header: list[Column], cells: list[str]) -> Iterator[list[tuple[Column, str]]]:
    """A row holds several skills where the header starts over."""
    first = next((column for column in header if column[0] in _NAMING), header[0])
    starts = [
        0,
        *[at for at, column in enumerate(header) if WORD.findall(column[1]) == WORD.findall(first[1])][1:],
        len(header),
    ]
    for start, end in pairwise(starts):
        yield list(zip(header[start:end], cells[start:end], strict=True))


def _entry(entry: list[tuple[Column, str]]) -> Rating | None:
    filled = [(role, heading, cell) for (role, heading), cell in entry if re.search(r"\w", cell)]
    named = next((one for one in filled if (one[0] in _NAMING or not one[1]) and not _VALUE.fullmatch(one[2])), None)
    values = [one for one in filled if one[0] == "value" and _VALUE.fullmatch(one[2])]
    values = values or [one for one in filled if one[0] in _NAMING and _VALUE.fullmatch(one[2]) and one is not named]
    value = _VALUE.fullmatch(values[-1][2]) if values else None  # of several, the last is the total
    if not named or not value or named[2] in LABELS or "%" in named[2]:
        return None
    name = re.sub(r" ?\(\d{1,3}\)$", "", named[2])
    roles = {role for (role, _), _ in entry}
    if not (roles & {"skill", "weapon", "damage"} or is_known(name) or KINDS.occur_in(name)):
        return None
    rest = [one for one in filled if one is not named and one not in values[-1:] and one[0] != "spare"]
    rest.sort(key=lambda one: one[0] != "damage")
    details = [cell if role in ("damage", *_NAMING) else f"{heading} {cell}".strip() for role, heading, cell in rest]
    if value["skill"]:
        name, details = value["skill"], [name, *details]
    armed = bool(roles & {"weapon", "damage"})
    return Rating(name, int(value["percent"]), "attack" if armed else "skill", detail=", ".join(details))
