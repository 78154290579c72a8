"""Tables with cells that hold whole characters, one a row or one a column, read by their headers."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..dice import DIE
from ..statblock import CHARACTERISTICS
from ..vocabulary import COLUMNS, KINDS, LABELS, SECTIONS, WORD, is_known, words
from .lines import Line
from .runs import ABSENT, Pair, Row, Run, cells_at, is_one_value
from .tables import is_column_headings, role_of, under

_TALLEST = 150  # rows of a table by column


def roster(lines: list[Line], start: int) -> Run | None:
    first, below = lines[start].cells, lines[start + 1].cells if start + 1 < len(lines) else ()
    header = ("", *first) if first and len(below) == len(first) + 1 else first  # its corner may have been trimmed
    if sum(_label(cell) in CHARACTERISTICS for cell in first) > 2:
        return _by_row(header if _label(first[0]) else first, lines, start)
    begun = start and len(lines[start - 1].cells) == len(first)
    return None if begun or len(header) < 3 else _by_column(header, lines, start)


def _label(cell: str) -> str | None:
    return LABELS.get(re.sub(r"\([^()]*\)", "", cell))


def _by_row(header: Sequence[str], lines: list[Line], start: int) -> Run | None:
    rows = []
    for index in range(start + 1, len(lines)):
        cells = under(header, lines[index].cells) if len(lines[index].cells) >= len(header) - 2 else None
        if not cells or not _has_values(header, cells):
            break
        rows.append(cells)
    # Labels alone may go on below, or have a row that wraps: those are read as grids are.
    if not rows or (all(_label(cell) for cell in header[1:]) and all(map(all, rows))):
        return None
    return _run(header, rows, lines[start : start + len(rows) + 1])


def _by_column(top: Sequence[str], lines: list[Line], start: int) -> Run | None:
    """Turned on its side, it is a table by row."""
    end = start + 1
    while end < min(len(lines), start + _TALLEST) and len(lines[end].cells) == len(top):
        end += 1
    table = [top, *(line.cells for line in lines[start + 1 : end])]
    figures = [row[1:] for row in table if _label(row[0]) in CHARACTERISTICS]
    if len(figures) < 3 or _label(lines[start].cells[0]) or any(map(is_column_headings, top[1:])):
        return None
    if 2 * sum(is_one_value(list(row)) for row in figures) > len(figures) or re.search(DIE, " ".join(figures[0])):
        return None
    header, *rows = zip(*table, strict=True)
    if not any(cell in words("name") for cell in header):
        header = ("", *header[1:])
    if not all(_has_values(header, row) for row in rows):
        return None
    return replace(_run(header, rows, lines[start:end]), by_column=True)


def _is_value(cell: str) -> bool:
    return len(cell) < 30 and bool(cells_at(cell, 0))


def _has_values(header: Sequence[str], row: Sequence[str]) -> bool:
    cells = [cell for heading, cell in zip(header, row, strict=True) if _label(heading) in CHARACTERISTICS and cell]
    return sum(map(_is_value, cells)) >= max(2, len(cells) - 1)


def _run(header: Sequence[str], rows: Sequence[Sequence[str]], source: list[Line]) -> Run:
    naming = [at for at, cell in enumerate(header) if cell in words("name")]
    naming += [at for at, cell in enumerate(header) if cell in words("who")]
    others = [at for at, cell in enumerate(header[:2]) if not (_label(cell) or cell in SECTIONS)]
    naming += sorted(others, key=lambda at: not WORD.search(rows[0][at]))
    pairs, further = [], []
    for at, heading in enumerate(header):
        cells = [row[at] for row in rows]
        label = _label(heading)
        if label and all(_is_value(cell) and not (label == "SAN" and re.search(DIE, cell)) for cell in cells if cell):
            pairs.append(Pair(label, [next(iter(cells_at(cell, 0)), (ABSENT,))[0] for cell in cells]))
        elif at not in naming[:1]:
            further.append(at)
    members = [as_row(((header[at], row[at]) for at in further), row[naming[0]] if naming else "") for row in rows]
    return Run(source[0], pairs, members=members, source=source)


def as_row(cells: Iterable[tuple[str, str]], name: str = "") -> Row:
    """A character's cells, each with its heading. A weapon's chance and damage may have columns of their own."""
    row, among_skills = Row(name), False
    for heading, cell in cells:
        role = (
            role_of(heading) if not (is_known(heading.strip("% ")) or heading in SECTIONS) or heading in COLUMNS else ""
        )
        among_skills = is_known(heading) or (among_skills and role == "other" and heading not in words("personal"))
        if not re.search(r"\w", cell) or cell in words("absent") or heading == "#" or heading in words("numbering"):
            continue
        if heading in words("occupation") or (heading in words("description") and not row.description):
            row.description = ", ".join(filter(None, (cell, row.description)))
        elif row.fields and role == "damage":
            row.fields[-1] += f", {cell}"
        elif row.fields and role in ("value", "skill") and (value := re.match(r"(\d{1,3})%?", cell)):
            row.fields[-1] += f" {value[1]}%{cell[value.end() :]}"
        elif role in ("skill", "weapon") and heading not in SECTIONS:
            row.fields.append(cell)
        else:
            row.fields.append(as_field(heading, f"{cell}%" if among_skills and re.fullmatch(r"\d\d", cell) else cell))
    return row


def as_field(heading: str, cell: str) -> str:
    """A cell under its heading, as a block would have it on a line."""
    rated = "%" in heading or is_known(heading) or KINDS.occur_in(heading) or SECTIONS.get(heading) == "attacks"
    if value := re.match(r"(\d{1,3})(?:%|(?<=\d\d)(?![\w/]))" if rated else r"(\d{1,3})%", cell):
        return f"{heading.strip('% ')} {value[1]}%{cell[value.end() :]}"
    return f"{heading}: {cell}".removeprefix(": ")
