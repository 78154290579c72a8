"""Finding blocks: runs of characteristics that belong together make the core of one."""

import re
from dataclasses import dataclass, field

from ..statblock import CHARACTERISTICS
from ..vocabulary import is_known
from .lines import Line
from .names import is_title
from .runs import ABSENT, Pair, Run
from .sections import marker_at
from .sentences import OPENS_WITH_RATING

_PAGE_BREAK = 6  # lines that may interrupt a core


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
