"""Finding blocks: runs of characteristics that belong together make the core of one."""

import re
from collections import Counter
from dataclasses import dataclass, field

from foc.rules.words import Phrase, translatable

from ..dice import DIE
from ..statblock import CHARACTERISTICS
from ..vocabulary import is_known
from .lines import Line
from .names import is_title
from .runs import ABSENT, Pair, Run, is_one_value
from .sections import marker_at
from .sentences import OPENS_WITH_RATING

_PAGE_BREAK = 6  # lines that may interrupt a core
_LARGEST_GROUP = 40


@dataclass(slots=True)
class Core:
    runs: list[Run]
    before: list[Line]  # the text since the core before it
    among: list[Line] = field(default_factory=list)
    labels: set[str] = field(default_factory=set)

    @property
    def pairs(self) -> list[Pair]:
        return [pair for run in self.runs for pair in run.pairs]

    @property
    def characteristics(self) -> set[str]:
        return self.labels.intersection(CHARACTERISTICS)


@dataclass(slots=True)
class Column:
    """One character's share of a core."""

    characteristics: dict[str, int] = field(default_factory=dict)
    rolls: dict[str, str] = field(default_factory=dict)
    derived: dict[str, str] = field(default_factory=dict)
    doubts: list[Phrase] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)


def find_cores(pieces: list[Line | Run]) -> tuple[list[Core], list[Line]]:
    """Every core, and the text after the last."""
    groups, rest = _adjacent(pieces)
    cores: list[Core] = []
    loose: list[Line] = []
    groups = _across_breaks(groups)
    for group, after in zip(groups, [*(group.before for group in groups[1:]), rest], strict=False):
        if _is_block(group) or _is_extra(group, after):
            group.before = loose + group.before
            cores.append(group)
            loose = []
        else:
            loose += [*group.before, *(line for run in group.runs for line in run.source), *group.among]
    return cores, loose + rest


def _adjacent(pieces: list[Line | Run]) -> tuple[list[Core], list[Line]]:
    groups: list[Core] = []
    lines: list[Line] = []
    for piece in pieces:
        if isinstance(piece, Line):
            lines.append(piece)
            continue
        if lines or not groups or piece.line.ruled or _starts_again(groups[-1], piece):
            groups.append(Core([], lines))
            lines = []
        groups[-1].runs.append(piece)
        groups[-1].labels.update(pair.label for pair in piece.pairs)
    return groups, lines


def _starts_again(core: Core, run: Run) -> bool:
    labels = run.characteristics
    repeated = [label for label in labels if label in core.labels]
    return bool(repeated) and (labels[0] in repeated or 2 * len(repeated) > len(labels))


def _across_breaks(groups: list[Core]) -> list[Core]:
    """Join the halves of a core that a page break or a remark has parted."""
    joined: list[Core] = []
    for group in groups:
        if joined and _continues(joined[-1], group):
            joined[-1].runs += group.runs
            joined[-1].among += group.before
            joined[-1].labels |= group.labels
        else:
            joined.append(group)
    return joined


def _continues(core: Core, group: Core) -> bool:
    if not core.characteristics or len(group.before) > _PAGE_BREAK or core.characteristics & group.labels:
        return False
    if any(line.ruled for line in (*group.before, group.runs[0].line)) or group.labels <= core.labels:
        return False
    rated = any("%" in line.text for line in group.before)
    return not (rated and ((len(group.characteristics) >= 2 and "HP" in core.labels) or not group.characteristics))


def _is_block(core: Core) -> bool:
    pairs = core.pairs
    given = {pair.label for pair in pairs if pair.label in CHARACTERISTICS and set(pair.cells) != {ABSENT}}
    in_capitals = all(run.line.text[:2].isupper() for run in core.runs)
    return len(given) >= 3 or (len(given) == 2 and (len(pairs) > 2 or in_capitals))


def _is_extra(core: Core, after: list[Line]) -> bool:
    """A walk-on part may have no characteristics at all: `Cook: HP 15, Cleaver 65%`."""
    if "HP" not in core.labels or not (core.before and core.before[-1].runs_on and after):
        return False
    name = core.before[-1].text
    named = is_title(name) and not (re.search(r"\d%|:", name) or marker_at(name) or is_known(name))
    return named and OPENS_WITH_RATING.match(after[0].text.lstrip("/ ")) is not None


def columns(pairs: list[Pair]) -> list[Column]:
    """The characters of a core: one, or one for each column or row of a table."""
    rows = [pair for pair in pairs if pair.label in CHARACTERISTICS and _plain(pair.cells)]
    widths = Counter(len(_plain(pair.cells)) for pair in rows)
    width = max(widths, key=lambda width: (widths[width], -width), default=1)
    full = [_plain(pair.cells) for pair in rows if len(_plain(pair.cells)) == width]
    if width > _LARGEST_GROUP or 2 * sum(map(is_one_value, full)) > len(full):
        width = 1
    found = [Column() for _ in range(width)]
    for pair in pairs:
        share(pair, found)
    return found


def share(pair: Pair, group: list[Column]) -> None:
    """Give each character its value from one row."""
    cells = (_plain(pair.cells) or pair.cells) if pair.label != "DB" else pair.cells
    if pair.label == "DB" and len(cells) < len(group):  # `+1D4 +1D4` reads as one sum
        cells = [part for cell in cells for part in re.split(r" (?=\+\d)", cell)]
    written = f"{pair.label} {' '.join(pair.cells)}"
    if len(group) == 1:
        if pair.label in CHARACTERISTICS and (dice := [cell for cell in pair.cells if re.search(DIE, cell)]):
            group[0].rolls[pair.label] = dice[0]
        cells = [cell for cell in cells if cell != ABSENT] or cells
        if len(cells) > 1 and not is_one_value(cells):
            group[0].doubts.append(first_is_used(written))
        cells = cells[:1]
    elif len(cells) == 1 and (pair.label not in CHARACTERISTICS or cells == [ABSENT]):
        cells = cells * len(group)
    for index, column in enumerate(group):
        if len(cells) != len(group):
            column.unread.append(written)
        elif cells[index] != ABSENT:
            _assign(column, pair.label, cells[index])


def _assign(column: Column, label: str, cell: str) -> None:
    if label not in CHARACTERISTICS:
        if column.derived.setdefault(label, cell) != cell:
            column.unread.append(f"{label} {cell}")
    elif re.search(DIE, cell):
        column.rolls[label] = cell
    else:
        numbers = re.findall(r"\d+", cell)
        if column.characteristics.setdefault(label, int(numbers[0])) != int(numbers[0]):
            template = translatable("{label} is given twice: {first} is used, not {second}.")
            column.doubts.append(Phrase(template, label=label, first=column.characteristics[label], second=cell))
        elif not is_one_value(numbers):
            column.doubts.append(first_is_used(f"{label} {cell}"))


def first_is_used(written: str) -> Phrase:
    return Phrase("{written}: the first value is used.", written=written)


def _plain(cells: list[str]) -> list[str]:
    """A row without the dice that its averages come from."""
    return [cell for cell in cells if not re.search(DIE, cell)]
