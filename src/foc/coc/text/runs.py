"""Tokenising characteristics: labels with their values, and unbroken runs of those within a line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ..dice import DIE
from ..statblock import CHARACTERISTICS
from ..vocabulary import LABELS, WORD, words
from .lines import Line

ABSENT = "—"

_FORMULA = rf"(?:5 ?x ?)?\({{0,2}}[+-]?{DIE}(?: ?\+ ?(?:{DIE}|\d{{1,3}})|-\d{{1,2}})?\)?(?: ?[xX] ?\d{{1,2}}\)?)?"
_NUMBER = r"[+±–-]?\d{1,4}(?:(?: ?/ ?|[-–])\d{1,4}%?){0,3}\+?%?"
_NONE = r"(?:[-–—]|[Nn]/[AaDd])"
# `APP 55/—`, `DB 0/+1D6`
_OF_FORMS = rf"\d{{1,4}} ?/ ?{_NONE}(?!\d)|{_NONE} ?/ ?\d{{1,4}}|(?:[+-]?\d|[+-]{DIE}) ?/ ?[+-](?:{DIE}|\d)"
_CELL = re.compile(
    rf"\s?(?:(?P<value>{_OF_FORMS}|{_FORMULA}|{_NUMBER}|[OIl]{{2}})(?![\w/]|-[^\W\d]|[.,]\d{{1,2}} ?[a-z])"
    rf"|(?P<glued>\d{{1,3}})(?=[A-Z]{{3}})"
    r"|(?P<dash>[-–—?]{1,3})(?![\w-])|(?P<word>[Nn]/[AaDd]|[^\W\d_]{2,10})(?![\w/]))"
)
_ASIDE = re.compile(r"\s?[(\[](?![^()]{0,40}[A-Z]{3}:? ?\d{2})[^()\[\]]{0,60}[)\]]")
_BRACKETED = re.compile(r"\s?[(\[](\d{1,3})[)\]]")
_SECOND_VALUE = re.compile(r"\s?(\d{1,3})\s?[(\[][^\d()\[\]+-]{0,25}(\d{1,3})(?: [^\d()\[\]]{1,25})?[)\]]")
_AFTER_LABEL = re.compile(r"\.?(?:\s?\([^()\d]{1,25}\))?(:?)")
_GAIT = re.compile(r"(?:(?: ?/ ?\d{1,3})? [^\W\dA-Z]{2,15}\b){1,3}(?! ?\d{1,3}%)")
_SLIPPED = re.compile(r"[A-Z]{2}[^\W\d]")
_LOSS = re.compile(rf"\s?(?:[01] ?/ ?\d\b|(?:\d\d? ?/ ?)?{DIE})")
_LEAD_IN = " \t,;:(-–—•"
_BETWEEN = 2  # stray words that a run may hold between two values
_SHORT_LABELS = [label for label in sorted(LABELS.spellings) if len(label) == 3 and label.isupper()]


@dataclass(frozen=True, slots=True)
class Pair:
    label: str
    cells: list[str]  # one value, or one for each column of a table
    start: int = 0
    end: int = 0


@dataclass(slots=True)
class Row:
    """What a table has for one character, besides its characteristics."""

    name: str
    description: str = ""
    fields: list[str] = field(default_factory=list)  # each as a line of a block


@dataclass(slots=True)
class Run:
    """Characteristics that stand together."""

    line: Line
    pairs: list[Pair]
    strays: list[str] = field(default_factory=list)  # what stood among them and was not understood
    members: list[Row] = field(default_factory=list)
    source: list[Line] = field(default_factory=list)  # its text, should it belong to no block
    by_column: bool = False  # it is a table with a column for each character

    @property
    def characteristics(self) -> list[str]:
        return [pair.label for pair in self.pairs if pair.label in CHARACTERISTICS]


def label_at(text: str, start: int) -> tuple[str, int] | None:
    found = LABELS.at(text, start)
    # `in`, `er` and `ma` are words as well as labels.
    if found and found[1] - start <= 2 and (written := text[start : found[1]]) not in LABELS.spellings:
        return found if written.casefold() in ("hp", "mp", "db") else None
    return found


def cells_at(text: str, position: int) -> list[tuple[str, int]]:
    """The values that follow one another from here, each with its end. Asides in brackets are passed over."""
    cells: list[tuple[str, int]] = []
    while True:
        cell = _CELL.match(text, position)
        if cell and (not cell["word"] or cell["word"] in words("absent")):
            value = cell["value"] or cell["glued"] or ABSENT
            position = cell.end()
            cells.append((value.translate(str.maketrans("OIl", "011")), position))
        elif not cells and (bracketed := _BRACKETED.match(text, position)):
            position = bracketed.end()
            cells.append((bracketed[1], position))
        elif cells and (aside := _ASIDE.match(text, position)):
            position = aside.end()
            cells[-1] = cells[-1][0], position
        else:
            return cells


def split_line(line: Line) -> Iterator[Line | Run]:
    """A line as the runs in it and the text around them."""
    text, done = line.text, 0
    for run in _runs(line) if line.ratings is None and (len(text) < 40 or re.search(r"\d", text)) else ():
        start, end = run.pairs[0].start, run.pairs[-1].end
        if not _stands_apart(run, text[max(done, start - 80) : start].strip(_LEAD_IN), text[end : end + 80]):
            continue
        if len(before := text[done:start].strip(_LEAD_IN)) > 1:
            yield replace(line, text=before, runs_on=True, cells=())
            line = Line(text, at=line.at)
        run.line = replace(line, text=text[start:end])
        run.source = [run.line]
        yield run
        line, done = Line(text, at=line.at), end
    if not done:
        yield line
    elif rest := re.sub(r"^(?:[\s,;)•/]|\.(?!\d))+", "", text[done:]):
        yield replace(line, text=rest)


def _stands_apart(run: Run, before: str, after: str) -> bool:
    """Tell a line of a stat block from a sentence that mentions a characteristic."""
    in_a_cell, after = bool(run.line.cells) and not before, after.strip(" \t,;.")
    amid = before.rpartition(" ")[2].islower() and after[:1].islower()
    if len(run.pairs) < 4 and (amid or any(stray in words("or") for stray in run.strays)):
        return False
    if len(run.characteristics) >= 3 or len(run.pairs) >= 4 or in_a_cell:
        return True
    if run.pairs[0].label == "HP" and re.match(r"(?:/ )?[A-Z][^\d,;.]{2,25} \d{1,3}%", after):
        return True
    if len(before) > 1:
        return len(run.pairs) >= 2 and not after and not before.rpartition(" ")[2].islower()
    return len(run.pairs) >= 2 or len(after) < 2 or not after[0].islower() or _has_colon(run)


def _has_colon(run: Run) -> bool:
    return ":" in run.line.text[run.pairs[0].start : run.pairs[0].end]


def _runs(line: Line) -> Iterator[Run]:
    text = line.text
    run: Run | None = None
    strays: list[str] = []
    position = 0
    while word := WORD.search(text, position):
        pair = _pair_at(text, word.start(), amid=run is not None and not strays)
        position = pair.end if pair else word.end()
        if pair is None:
            strays.append(word[0])
        elif run and pair.label != run.pairs[0].label and pair.start - run.pairs[-1].end < 30:
            between = text[run.pairs[-1].end : pair.start].strip(" \t,;.•/-–—")
            if len(between) > 1 and between not in words("and"):
                run.strays.append(between)
            run.pairs.append(pair)
        else:
            yield from filter(None, [run])
            run = Run(line, [pair])
        if pair:
            strays = []
        elif run and (len(strays) > _BETWEEN or text.startswith(":", position)):
            yield run
            run = None
    yield from filter(None, [run])


def _pair_at(text: str, start: int, *, amid: bool) -> Pair | None:
    found = label_at(text, start) or (_slipped_label(text, start) if amid else None)
    after = found and _AFTER_LABEL.match(text, found[1])
    if not found or not after:
        return None
    label, cells = found[0], cells_at(text, after.end())
    if not cells or (label == "SAN" and _LOSS.match(text, after.end())):
        return None
    if cells[0][0] == ABSENT and re.match(r" ?[^\W\d]", text[cells[0][1] : cells[0][1] + 2]):
        # `Appearance: no taller than…` and `Power - to raise the dead` are prose.
        following = text[cells[0][1] : cells[0][1] + 30].strip()
        if not (amid or text[start : found[1]].isupper() or label_at(following, 0)):
            return None
    values, end = [value for value, _ in cells], cells[-1][1]
    if label == "Move" and (gait := _GAIT.match(text, end)) and not LABELS.occur_in(gait[0]):
        values[-1], end = values[-1] + gait[0], gait.end()
    both = _SECOND_VALUE.fullmatch(text, after.end(), end) if label in (*CHARACTERISTICS, "HP") else None
    if both and not is_one_value([*both.groups()]) and int(both[2]) != int(both[1]) // 2:
        values = [f"{both[1]}/{both[2]}"]  # `STR 50 (100)` is one more way to write a second form's
    if label in CHARACTERISTICS and not any(re.search(DIE, value) for value in values):
        values += re.findall(_FORMULA, text[after.end() : end])[:1]  # the dice in brackets beside an average
    return Pair(label, values, start, end)


def is_one_value(cells: list[str]) -> bool:
    """Is this one value, perhaps with its half and fifth, or with its roll at five times?"""
    numbers = [int(found[0]) for cell in cells if (found := re.search(r"\d{1,9}", cell))]
    if len(cells) == 1 or not numbers or (len(cells) == 2 and cells[0] == ABSENT):  # `STR - 55`
        return True
    value = numbers[0]
    return has_fractions(*numbers) if len(numbers) == 3 else numbers[1:] in ([value * 5], [value / 5])


def has_fractions(value: int, half: int, fifth: int) -> bool:
    return abs(half - value // 2) <= 1 and abs(fifth - value // 5) <= 1


def _slipped_label(text: str, start: int) -> tuple[str, int] | None:
    """A label with one letter misread, where only one characteristic can be meant."""
    word = WORD.match(text, start)
    if not word or not _SLIPPED.fullmatch(word[0]):
        return None
    near = {LABELS.get(label) for label in _SHORT_LABELS if sum(map(str.__ne__, label, word[0])) == 1}
    meant = [label for label in CHARACTERISTICS if label in near]
    return (meant[0], word.end()) if len(meant) == 1 else None
