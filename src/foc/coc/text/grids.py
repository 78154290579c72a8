"""Characteristics whose labels stand above their values: tables by row, and tables copied a cell a line."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..dice import DIE
from ..statblock import CHARACTERISTICS
from ..vocabulary import COLUMNS, LABELS, SECTIONS, WORD
from .lines import Line
from .losses import SLASHED
from .rosters import as_field
from .runs import Pair, Row, Run, cells_at, label_at

_WIDEST = 300  # characters in a table's row
_MOST_LABELS = 24
ROW_LINES = 3  # over which a row may be wrapped


class _Row(NamedTuple):
    name: str
    values: list[str]
    rest: str  # what stands under the headings that follow the labels
    lines: int = 1


def _header(text: str, *, wrapped: bool) -> tuple[list[str], list[str]] | None:
    """The labels of a line that holds no values, and the headings of any columns after them."""
    if len(text) > _WIDEST or re.search(r"\d", text):
        return None
    labels: list[str] = []
    before: list[str] = []
    after: list[str] = []
    position = 0
    while word := WORD.search(text, position):
        found = None if after else label_at(text, word.start())
        if found and (section := SECTIONS.at(text, word.start())) and section[1] > found[1]:
            found = None  # `SAN Loss`
        position = found[1] if found else word.end()
        if found:
            labels.append(found[0])
        else:
            (after if labels else before).append(word[0])
            if len(before) > 3:
                return None
    if wrapped and not before and all(word in COLUMNS for word in after) and labels:
        return labels, after
    if not labels or ((before or after) and (len(labels) < 4)):
        return None
    return labels, after


def grid(lines: list[Line], start: int) -> Run | None:
    labels: list[str] = []
    extra: list[str] = []
    index = start
    while (
        index < len(lines)
        and len(labels) < _MOST_LABELS
        and (header := _header(lines[index].text, wrapped=len(labels) > 3))
    ):
        labels, extra, index = labels + header[0], header[1], index + 1
    if not labels or len(set(labels)) < len(labels):
        return None
    rows = max(list(_stacked_rows(lines, index, len(labels))), list(_rows(lines, index, labels, extra)), key=len)
    if not rows:
        return None
    end = index + sum(row.lines for row in rows)
    if foot := _page_foot(lines[end : end + ROW_LINES + 1], labels, extra):
        more = list(_rows(lines, end + len(foot), labels, extra))
        rows, end = rows + more, end + len(foot) + sum(row.lines for row in more)
    pairs = [Pair(label, [row.values[column] for row in rows]) for column, label in enumerate(labels)]
    members = [_member(row.name, row.rest, extra) for row in rows] if len(labels) > 1 else []
    return Run(lines[start], pairs, foot, members, source=lines[start:end])


def _member(name: str, rest: str, extra: list[str]) -> Row:
    """Without cells, the further headings can only say what to look for in the rest of the row."""
    member, headings = Row(name), " ".join(extra)
    for section, start, end in SECTIONS.within(headings):
        if section == "loss" and (loss := SLASHED.search(rest)):
            member.fields.append(as_field(headings[start:end], loss[0]))
            rest = f"{rest[: loss.start()]} {rest[loss.end() :]}".strip()
        elif section == "attacks" and re.match(r"\d{1,3}%", rest):
            rest = as_field(headings[start:end], rest)
    member.fields[:0] = [rest] if rest else []
    return member


def _page_foot(lines: list[Line], labels: list[str], extra: list[str]) -> list[str]:
    """A page's number and its running head, if the table goes on after them."""
    texts = [line.text for line in lines]
    foot = texts[: next((at for at, text in enumerate(texts) if _row(text, len(labels), extra)), 0)]
    return foot if len(labels) > 3 and any(map(str.isdecimal, foot)) and not any(map(LABELS.occur_in, foot)) else []


def only_values(text: str) -> list[str]:
    cells = cells_at(text, 0)
    return [value for value, _ in cells] if cells and cells[-1][1] >= len(text.rstrip(".,")) else []


def _stacked_rows(lines: list[Line], index: int, width: int) -> Iterator[_Row]:
    """Rows whose values are spread over lines, each perhaps under a name."""
    while index < len(lines):
        named = width > 3 and not only_values(lines[index].text) and len(lines[index].text) < 30
        cells: list[str] = []
        end = index + named
        while end < len(lines) and len(cells) < width and (values := only_values(lines[end].text)):
            cells, end = cells + values, end + 1
        if len(cells) != width or (width > 1 and end - index == 1):
            return
        yield _Row(lines[index].text if named else "", cells, "", end - index)
        index = end


def _rows(lines: list[Line], index: int, labels: list[str], extra: list[str]) -> Iterator[_Row]:
    if len(labels) < 2 or not set(labels) & {*CHARACTERISTICS, "HP", "DB"}:
        return
    while row := _wrapped_row(lines[index : index + ROW_LINES + 1], len(labels), extra):
        yield row
        index += row.lines


def _wrapped_row(lines: list[Line], width: int, extra: list[str]) -> _Row | None:
    """The fewest lines that make a row, and the next if it is only the rest of the row's last cells."""
    text = ""
    for used, line in enumerate(lines[:ROW_LINES], 1):
        begun = bool(re.search(r"\d$", text))
        if line.text.isdecimal() and not begun:
            return None  # a page's number
        # Only a name goes on to more words; once the values have begun, a line must bring more of them.
        if text and (line.spaced or not (cells_at(line.text, 0) if begun else _is_name(text))):
            return None
        text = f"{text} {line.text}".strip()
        if row := _row(text, width, extra):
            if used > 1 and not extra and cells_at(row.rest, 0):
                return None  # more values than labels: a short row, and another under it
            rest = lines[used].text if used < len(lines) and not lines[used].spaced else ""
            if extra and _is_rest(row.rest, rest) and not _row(rest, width, extra):
                row, used = _row(f"{text} {rest}", width, extra) or row, used + 1
            return row._replace(lines=used)
    return None


def _is_name(text: str) -> bool:
    return len(text) < 25 and not re.search(r"[\d:]", text) and text not in SECTIONS and not _header(text, wrapped=True)


def _is_rest(cells: str, below: str) -> bool:
    """Does a line complete what a row has under its further headings, such as a weapon and its damage?"""
    if not below or len(below) > 40 or SECTIONS.at(below):
        return False
    return cells.endswith((",", "+")) or bool(re.match(rf"\d{{1,3}}%|{DIE}|\(", below)) or (not cells and "%" in below)


def _row(text: str, width: int, extra: list[str]) -> _Row | None:
    if len(text) > _WIDEST:
        return None
    for start in (gap.end() for gap in re.finditer(r"^|\s", text[:40])):
        cells = cells_at(text, start)
        if len(cells) < width:
            continue
        percentages = sum(value.endswith("%") for value, _ in cells[width:])
        if len(cells) - percentages > width and cells[0][0].isdecimal() and int(cells[0][0]) < 30:
            start, cells = cells[0][1], cells[1:]  # a numbered row
        rest = text[cells[width - 1][1] :].strip()
        if extra and len(cells) - width == len(extra):
            rest = ", ".join(f"{name} {value}" for name, (value, _) in zip(extra, cells[width:], strict=True))
        name = " ".join(text[:start].split()).strip(".:")
        return _Row(name, [value for value, _ in cells[:width]], rest)
    return None
