"""A creature that has a block for each of its forms, and under the last of them the skills of all."""

from msgspec.structs import replace

from ..statblock import StatBlock
from ..vocabulary import WORD, key, words
from .names import is_form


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
