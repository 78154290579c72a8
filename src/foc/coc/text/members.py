"""The characters of one block, and each one's share of its characteristics."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from foc.rules.words import Phrase, translatable

from ..dice import DIE
from ..statblock import CHARACTERISTICS, Rating
from ..vocabulary import words
from .lines import Line
from .names import is_human, names_nobody
from .runs import ABSENT, Pair, is_one_value
from .tables import is_column_headings

LARGEST_GROUP = 40


@dataclass(slots=True)
class Member:
    """One of the characters that a block describes, and all that has been found for it."""

    name: str = ""  # its own label in a table, or its form's
    description: str = ""
    is_form: bool = False  # it is one shape of a creature
    characteristics: dict[str, int] = field(default_factory=dict)
    rolls: dict[str, str] = field(default_factory=dict)
    derived: dict[str, str] = field(default_factory=dict)
    skills: list[Rating] = field(default_factory=list)
    spells: dict[str, str] = field(default_factory=dict)
    loss: str | None = None
    hinted_loss: str | None = None  # one that has no heading, and so counts only if there is no other
    armour: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    doubts: list[Phrase] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)

    @property
    def is_everyday(self) -> bool:
        """A form that costs no Sanity to see."""
        return is_human(self.name) or (self.is_form and not self.name)


def members_of(pairs: list[Pair]) -> list[Member]:
    """The characters of a core: one, or one for each column or row of a table."""
    rows = [pair for pair in pairs if pair.label in CHARACTERISTICS and _plain(pair.cells)]
    widths = Counter(len(_plain(pair.cells)) for pair in rows)
    width = max(widths, key=lambda width: (widths[width], -width), default=1)
    full = [_plain(pair.cells) for pair in rows if len(_plain(pair.cells)) == width]
    if width > LARGEST_GROUP or 2 * sum(map(is_one_value, full)) > len(full):
        width = 1
    found = [Member() for _ in range(width)]
    for pair in pairs:
        share(pair, found)
    return found


def share(pair: Pair, group: list[Member]) -> None:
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
    for index, member in enumerate(group):
        if len(cells) != len(group):
            member.unread.append(written)
        elif cells[index] != ABSENT:
            _assign(member, pair.label, cells[index])


def _assign(member: Member, label: str, cell: str) -> None:
    if label not in CHARACTERISTICS:
        if member.derived.setdefault(label, cell) != cell:
            member.unread.append(f"{label} {cell}")
    elif re.search(DIE, cell):
        member.rolls[label] = cell
    else:
        numbers = re.findall(r"\d+", cell)
        if member.characteristics.setdefault(label, int(numbers[0])) != int(numbers[0]):
            template = translatable("{label} is given twice: {first} is used, not {second}.")
            member.doubts.append(Phrase(template, label=label, first=member.characteristics[label], second=cell))
        elif not is_one_value(numbers):
            member.doubts.append(first_is_used(f"{label} {cell}"))


def first_is_used(written: str) -> Phrase:
    return Phrase("{written}: the first value is used.", written=written)


def _plain(cells: list[str]) -> list[str]:
    """A row without the dice that its averages come from."""
    return [cell for cell in cells if not re.search(DIE, cell)]


def take_column_names(lines: list[Line], count: int) -> list[str]:
    """Remove the names over a table's columns from the end of these lines. They may be wrapped over two."""
    texts = [line.text for line in lines[-2:]]
    numbered = re.fullmatch(rf"(\D{{3,80}}?)((?:\s#?\d\d?){{{count}}})", texts[-1]) if texts else None
    if numbered and not names_nobody(numbered[1]) and not is_column_headings(numbered[1]):  # `DOCK GANG 1 2 3`
        lines[-1] = replace(lines[-1], text=numbered[1])
        return numbered[2].split()
    wrapped = len(texts) == 2 and len(texts[0].split()) >= max(3, len(texts[1].split()))
    for used in range(1, len(texts[: 1 + wrapped]) + 1):
        if names := _column_names(" ".join(texts[-used:]), count):
            del lines[-used:]
            return names
    return []


def _column_names(text: str, count: int) -> list[str] | None:
    """The names over a table's columns, if the line can be parted into that many."""
    cells = [cell for cell in text.split("\t") if cell]
    if len(cells) in (count, count + 1) and len(cells) > 1:
        return cells[-count:]
    parts = text.split()
    if parts and len(parts) > count and is_column_headings(parts[0]):
        del parts[0]
    if len(parts) == count:
        return parts
    names: list[str] = []
    for part in parts[: 4 * count]:
        if names and (names[-1] in words("titles") or (not part[0].isalpha() and names[-1][-1].isalpha())):
            names[-1] += f" {part}"
        else:
            names.append(part)
    if len(names) == count and "," not in text:
        return names
    if len(parts) == 2 * count and all(part[0].isupper() for part in parts) and not text.isupper() and "," not in text:
        return [" ".join(parts[at : at + 2]) for at in range(0, len(parts), 2)]
    return None
