"""The reader's check on itself: each percentage and die of a block is a fact, or is listed as not understood."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from ..dice import DIE, FIGURE
from ..statblock import Rating, StatBlock
from ..vocabulary import LABELS, SKILLS, WORD, key
from .lines import Line
from .runs import has_fractions
from .sentences import SENTENCE_END

_FIGURE = re.compile(FIGURE)
_NUMBER = re.compile(r"(?<![\w.])(\d{1,3})(?!\w)")
_NUMBERS = re.compile(r"(?<![\w.])\d{1,3}%?(?!\w)(?:[\s(/,;)\[\]-]{1,3}(?:[^\W\d]{1,9}:? ?)??\d{1,3}%?(?!\w)){0,9}")
_UNSIGNED = re.compile(r":? (\d\d)(?![\w%/-]|\s\(?\d)")
_ENTRY_END = re.compile(r"[,;] (?=[A-Z])")
_NEAR = 60  # characters between a name and its value
_LONGEST_QUOTED = 200


def with_lost_figures(group: Sequence[StatBlock], lines: Sequence[Line]) -> list[StatBlock]:
    """Each character with what was lost as unread too. Such a piece takes the place of any that it holds."""
    pieces, checked = unaccounted(lines, group), []
    for block in group:
        lost = _own(pieces, block, group)
        kept = [one for one in block.unread if not any(one in piece for piece in lost[:50])]
        checked.append(replace(block, unread=(*kept, *lost)))
    return checked


def _own(pieces: list[str], block: StatBlock, group: Sequence[StatBlock]) -> list[str]:
    """All but the rows of the others in its group."""
    others = [other.name for other in group if other.name and other.name != block.name]
    return [piece for piece in pieces if str(block.name) in piece or not any(name in piece[:40] for name in others)]


def unaccounted(lines: Sequence[Line], group: Sequence[StatBlock]) -> list[str]:
    """The pieces of a block's lines that hold a figure which none of its characters has as a fact, or as unread."""
    ratings = {id(rating): rating for block in group for rating in block.skills}.values()  # a shared one counts once
    holders = [
        *(text for block in group for text in _holders(block)),
        *(die for one in ratings for die in re.findall(DIE, one.detail)),
    ]
    held = Counter(_figures("; ".join(holders)))
    named = {(key(word), rating.percent) for rating in ratings for word in WORD.findall(rating.name)}
    named |= {(label, value) for block in group for label, value in block.characteristics.items()}
    text = "\n".join(_unexplained(line) for line in lines)
    beside = {found.start(): int(found[1]) for found in _NUMBER.finditer(text) if _is_beside_its_name(found, named)}
    values = Counter(value for rating in ratings for value in (rating.percent, rating.up_to))
    values.update(value for block in group for value in block.characteristics.values())
    parts = set(_parts_of_values(text, set(values)))
    # What is left are values that stand apart from their names, as in a table.
    values.subtract(beside.values())
    pieces = []
    for found in _FIGURE.finditer(text):
        [figure] = _figures(found[0])
        if found.start() in beside or found.start() in parts:
            continue
        if held[figure] > 0:
            held[figure] -= 1
        elif figure.endswith("%") and values[int(figure[:-1])] > 0:
            values[int(figure[:-1])] -= 1
        else:
            pieces.append(_around(text, found.start()))
    return list(dict.fromkeys([*pieces, *_unsigned(text, named, group)]))


def _unsigned(text: str, named: set[tuple[str, int]], group: Sequence[StatBlock]) -> Iterator[str]:
    """A number after a standard skill is a figure too, although it has no sign: `dodge 22`."""
    values = {value for _, value in named}
    listed = {found[0] for block in group for holder in _holders(block) for found in _NUMBER.finditer(holder)}
    for _, start, end in SKILLS.within(text):
        number = _UNSIGNED.match(text, end)
        if number and text[start:end] not in LABELS and int(number[1]) not in values and number[1] not in listed:
            yield _around(text, number.start(1))


def _figures(text: str) -> list[str]:
    return [found.upper().lstrip("0") if found[-1] != "%" else f"{int(found[:-1])}%" for found in _FIGURE.findall(text)]


def _holders(block: StatBlock) -> Iterator[str]:
    """Where a figure may rest. A name, a description or a note is no such place."""
    yield from (*block.unread, *block.rolls.values(), *block.derived.values(), *block.spell_notes.values())
    yield from (block.sanity_loss or "", block.armour)


def _unexplained(line: Line) -> str:
    """A table's header has explained all of a row but its remarks."""
    return line.text if line.ratings is None else "\n".join(map(_with_remarks, line.ratings))


def _with_remarks(rating: Rating) -> str:
    return f"{rating.written}, {rating.detail}"


def _is_beside_its_name(found: re.Match[str], named: set[tuple[str, int]]) -> bool:
    before = re.split(r"%|\d\d[,;]?\s", found.string[max(0, found.start() - _NEAR) : found.start()])[-1]
    last = WORD.findall(before)[-3:]
    return any((name, int(found[1])) in named for word in last for name in (key(word), LABELS.get(word)))


def _parts_of_values(text: str, values: Iterable[int | None]) -> Iterator[int]:
    """Where the half, the fifth and the base of a value stand: `Climb (20%) 50% (25%/10%)`."""
    for run in _NUMBERS.finditer(text):
        found = list(re.finditer(r"\d+", run[0]))
        numbers = [int(one[0]) for one in found]
        for at, value in enumerate(numbers):
            if value not in values:
                continue
            rest = numbers[at + 1 : at + 3]
            if len(rest) == 2 and has_fractions(value, *rest):
                yield from (run.start() + one.start() for one in found[: at + 3] if int(one[0]) <= value)
            elif at == 1 and numbers[0] <= value and re.match(r"\(\d+%\)", text[run.start() - 1 : run.start() + 5]):
                yield run.start()


def _around(text: str, at: int) -> str:
    """The sentence that a figure stands in or, in a long list, the entry."""
    before = text[max(0, at - _LONGEST_QUOTED) : at].rpartition("\n")[2]
    after = text[at : at + _LONGEST_QUOTED].partition("\n")[0]
    parting = _ENTRY_END if f"{before}{after}".count("%") > 3 else SENTENCE_END
    return " ".join((parting.split(f"{before}0")[-1][:-1] + parting.split(after)[0]).split())
