"""Characteristics whose labels stand above their values: tables by row, and tables copied a cell a line."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ..dice import DIE
from ..statblock import CHARACTERISTICS
from ..vocabulary import COLUMNS, LABELS, SECTIONS, WORD
from .lines import Line
from .losses import SLASHED
from .rosters import as_field, roster
from .runs import Pair, Row, Run, cells_at, label_at, split_line
from .tables import with_tables_read

_WIDEST = 300  # characters in a table's row
_MOST_LABELS = 24
_ROW_LINES = 3  # over which a row may be wrapped


def tokenise(lines: list[Line]) -> list[Line | Run]:
    """The text as runs of characteristics and the lines between them."""
    pieces: list[Line | Run] = []
    lines = with_tables_read(_with_whole_rows(lines))
    index = 0
    while index < len(lines):
        if grid := roster(lines, index) or _grid(lines, index):
            pieces.append(grid)
            index += len(grid.source)
            continue
        end = index + 1
        while end < len(lines) and _is_broken(lines[end - 1].text, lines[end].text):
            end += 1
        joined = " ".join(line.text for line in lines[index:end])
        pieces += split_line(replace(lines[index], text=joined, cells=()) if end > index + 1 else lines[index])
        index = end
    return pieces


def _with_whole_rows(lines: list[Line]) -> list[Line]:
    """In a group's table by column, `STR 50 60 70` may go on with `65 55`.

    So may a page number, but then the rows around are not as long.
    """
    rows: list[list[Line]] = []
    for line in lines:
        if rows and len(rows[-1]) < _ROW_LINES and _only_values(line.text) and _width(rows[-1][:1]) > 1:
            rows[-1].append(line)
        else:
            rows.append([line])
    whole: list[Line] = []
    for at, row in enumerate(rows):
        if len(row) > 1 and sum(_width(near) == _width(row) for near in rows[max(0, at - 1) : at + 2]) > 1:
            row = [replace(row[0], text=" ".join(line.text for line in row))]
        whole += row
    return whole


def _width(row: list[Line]) -> int:
    """How many values follow the label, if that is all that there is."""
    text = " ".join(line.text for line in row)
    label = label_at(text, 0)
    return len(_only_values(text[label[1] :].lstrip(":"))) if label else 0


def _is_broken(above: str, below: str) -> bool:
    """Did a line break fall between a label and its value, or just after the characteristics began?"""
    tail = above[-40:]
    if not re.search(r"[\d—–-]", above[-5:] + below[:3]):
        return False
    starts = [word.start() for word in WORD.finditer(tail)]
    labels = [(start, found) for start in starts if (found := label_at(tail, start))]
    if not labels:
        return False
    if not tail[max(end for _, (_, end) in labels) :].strip(":"):
        return (len(above) > len(tail) or labels[0][0] > 0 or len(labels) > 1) and _goes_on(below)
    if re.match(r"\(\d{1,3}/\d{1,3}\)", below) and re.fullmatch(r":? \d{1,3}", tail[labels[-1][1][1] :]):
        return True  # or between a value and its half and fifth
    opens = re.search(r"\S\s([A-Z]{2,3}):? \d{1,3}(?:,? [A-Z]{2,3}:? \d{1,3})?,?$", tail)
    return bool(opens and label_at(opens[1], 0) == ("STR", len(opens[1])) and label_at(below, 0))


def _goes_on(text: str) -> bool:
    """Does a line begin with a value, and then go on as characteristics do?"""
    cells = cells_at(text, 0)
    word = WORD.match(text, cells[-1][1] + 1) if cells else None
    return bool(cells) and (
        not word or not word[0].istitle() or bool(label_at(text, word.start()) or SECTIONS.at(text, word.start()))
    )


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


def _grid(lines: list[Line], start: int) -> Run | None:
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
    end, strays = index + sum(used for _, _, used in rows), []
    if foot := _page_foot(lines[end : end + _ROW_LINES + 1], labels, extra):
        more = list(_rows(lines, end + len(foot), labels, extra))
        rows, end, strays = rows + more, end + len(foot) + sum(used for _, _, used in more), foot
    pairs = [Pair(label, [cells[column] for _, cells, _ in rows]) for column, label in enumerate(labels)]
    members = [_member(row.text, extra) for row, _, _ in rows] if len(labels) > 1 else []
    return Run(lines[start], pairs, strays, members, source=lines[start:end])


def _member(text: str, extra: list[str]) -> Row:
    """Without cells, the further headings can only say what to look for in the rest of the row."""
    name, _, rest = text.partition("\t")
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


_Row = tuple[Line, list[str], int]  # whose it is, its values, and how many lines it takes


def _only_values(text: str) -> list[str]:
    cells = cells_at(text, 0)
    return [value for value, _ in cells] if cells and cells[-1][1] >= len(text.rstrip(".,")) else []


def _stacked_rows(lines: list[Line], index: int, width: int) -> Iterator[_Row]:
    """Rows whose values are spread over lines, each perhaps under a name."""
    while index < len(lines):
        named = width > 3 and not _only_values(lines[index].text) and len(lines[index].text) < 30
        cells: list[str] = []
        end = index + named
        while end < len(lines) and len(cells) < width and (values := _only_values(lines[end].text)):
            cells, end = cells + values, end + 1
        if len(cells) != width or (width > 1 and end - index == 1):
            return
        yield Line(f"{lines[index].text}\t" if named else "\t"), cells, end - index
        index = end


def _rows(lines: list[Line], index: int, labels: list[str], extra: list[str]) -> Iterator[_Row]:
    if len(labels) < 2 or not set(labels) & {*CHARACTERISTICS, "HP", "DB"}:
        return
    while row := _wrapped_row(lines[index : index + _ROW_LINES + 1], len(labels), extra):
        yield row
        index += row[2]


def _wrapped_row(lines: list[Line], width: int, extra: list[str]) -> _Row | None:
    """The fewest lines that make a row, and the next if it is only the rest of the row's last cells."""
    text = ""
    for used, line in enumerate(lines[:_ROW_LINES], 1):
        begun = bool(re.search(r"\d$", text))
        if line.text.isdecimal() and not begun:
            return None  # a page's number
        # Only a name goes on to more words; once the values have begun, a line must bring more of them.
        if text and (line.spaced or not (cells_at(line.text, 0) if begun else _is_name(text))):
            return None
        text = f"{text} {line.text}".strip()
        if row := _row(text, width, extra):
            if used > 1 and cells_at(row[0].text.partition("\t")[2], 0)[len(extra) :] and not extra:
                return None  # more values than labels: a short row, and another under it
            rest = lines[used].text if used < len(lines) and not lines[used].spaced else ""
            if extra and _is_rest(row[0].text.partition("\t")[2], rest) and not _row(rest, width, extra):
                row, used = _row(f"{text} {rest}", width, extra) or row, used + 1
            return row[0], row[1], used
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
        return Line(f"{name}\t{rest}"), [value for value, _ in cells[:width]], 1
    return None
