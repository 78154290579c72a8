"""A creature with two forms: their values parted by slashes or brackets, or a block for each."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from ..statblock import CHARACTERISTICS, StatBlock
from ..vocabulary import WORD, key, words
from .names import is_form, is_human
from .runs import ABSENT, Pair, is_one_value

_BOTH_NAMED = re.compile(r"(?:^|[(,:] ?)([^\W\d]+(?: [^\W\d]+)?) ?/ ?([^\W\d]+(?: [^\W\d]+)?)(?:\)|\.?$)")


def by_form(pairs: list[Pair]) -> list[Pair]:
    """`STR 40/110 CON 55/95` with a cell for each form, or nothing if the values are not written so."""
    parted = [Pair(pair.label, _either_side(pair)) for pair in pairs]
    given = [pair.cells for pair in parted if pair.label in CHARACTERISTICS]
    twofold = sum(not is_one_value(cells) and cells[0] != cells[1] for cells in given if len(cells) == 2)
    return parted if twofold > 1 and all(len(cells) == 2 for cells in given) and not _halved(given) else []


def _either_side(pair: Pair) -> list[str]:
    sides = [side if re.search(r"\d", side) else ABSENT for side in re.split(" ?(?<![Nn])/ ?", pair.cells[0])]
    if len(pair.cells) > 1 or (pair.label == "Move" and WORD.search(pair.cells[0])):  # `6/11 swimming`
        return pair.cells[:1]
    return sides * 2 if len(sides) == 1 else sides


def _halved(given: list[list[str]]) -> bool:
    return all(whole.isdecimal() and half == str(int(whole) // 2) for whole, half in given)


def form_names(heading: list[str], body: list[str]) -> list[str]:
    """What the two forms are called: `(man / eel)`, or else as they are mentioned, the human one first."""
    if both := next(filter(None, map(_BOTH_NAMED.search, heading)), None):
        return list(both.groups())
    named = {key(name): name for text in (*body, *heading) for name in _mentions(text)}
    names = sorted(named.values(), key=lambda name: not is_human(name))
    if len(names) == 1:
        return [names[0], ""] if is_human(names[0]) else ["", names[0]]
    return names if len(names) == 2 else []


def _mentions(text: str) -> Iterator[str]:
    """`true form` and `forme humaine`."""
    for _, start, end in words("form").within(text):
        before, after = re.search(r"[^\W\d]+ $", text[max(0, start - 20) : start]), WORD.match(text, end + 1)
        if before and not any(before[0] in words(small) for small in ("links", "talk")):
            yield before[0] + text[start:end]
        elif after and text[end] == " " and not any(after[0] in words(small) for small in ("links", "talk")):
            yield text[start : after.end()]


def with_forms(blocks: list[StatBlock]) -> list[StatBlock]:
    """`Skills (Human)` under the block of the Eel Form, beside `Skills (Eel Form)`, are those of the block above."""
    for index, block in enumerate(blocks[1:], 1):
        above, forms = blocks[index - 1], {rating.whose for rating in block.skills} - {""}
        own = {form for form in forms if _fit(form, block) > _fit(form, above)}
        theirs = {form for form in forms - own if (own and len(forms) == 2) or _fit(form, above) > _fit(form, block)}
        if theirs and above.place[1] >= block.place[0]:
            moved = tuple(rating for rating in block.skills if rating.whose in theirs)
            blocks[index - 1] = replace(above, skills=above.skills + moved)
            blocks[index] = replace(block, skills=tuple(one for one in block.skills if one.whose not in theirs))
        if is_form(block.name) and above.name and is_form(above.name.partition(" (")[2]):
            blocks[index] = replace(blocks[index], name=f"{above.name.rpartition(' (')[0]} ({block.name})")
    return blocks


def _fit(form: str, block: StatBlock) -> int:
    named = {key(word) for word in WORD.findall(f"{block.name} {block.description}")}
    return sum(key(word) in named for word in WORD.findall(form) if word not in words("links"))
