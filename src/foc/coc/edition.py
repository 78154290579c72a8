"""Telling the sixth edition from the seventh, by weighing what only one of them would print.

The size of the numbers alone will not do: a god has STR 200 in the sixth, and a rat SIZ 5 in the seventh.
"""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from foc.rules.words import Phrase

from .statblock import Edition, StatBlock
from .vocabulary import SKILLS

Cue = tuple[Edition, int, Phrase]  # which edition, how strongly, and what shows it

_ONLY_IN: dict[Edition, set[str]] = {
    6: {"Bargain", "Conceal", "Hide", "Sneak"},
    7: {"Appraise", "Charm", "Fighting", "Firearms", "Intimidate", "Sleight of Hand", "Stealth"},
}
_HUMAN_SCALE = ("DEX", "APP", "EDU", "INT")  # even gods seldom pass 30 in these, in the sixth edition


def with_edition(block: StatBlock, text: str) -> StatBlock:
    cues = [*_arithmetic(block), *_wording(block, text), *_scale(block)]
    sixth = sum(weight if edition == 6 else -weight for edition, weight, _ in cues)
    found: Edition = 6 if sixth > 0 else 7
    shown = tuple(why for edition, _, why in cues if edition == found) if sixth else ()
    return replace(block, edition=found, edition_cues=shown)


def _arithmetic(block: StatBlock) -> Iterator[Cue]:
    values = block.characteristics
    hit_points, magic_points, power = block.number("HP"), block.number("MP"), values.get("POW")
    if hit_points and "CON" in values and "SIZ" in values:
        bulk = values["CON"] + values["SIZ"]
        if abs(hit_points - bulk / 2) <= 1:
            yield 6, 8, Phrase("HP is half of CON + SIZ")
        elif abs(hit_points - bulk / 10) <= 1:
            yield 7, 8, Phrase("HP is a tenth of CON + SIZ")
    if power and magic_points == power:
        yield 6, 7, Phrase("MP equals POW")
    elif power and magic_points == power // 5:
        yield 7, 7, Phrase("MP is a fifth of POW")
    if power and power < 25 and (block.number("SAN") or 0) > 2 * power:
        yield 6, 2, Phrase("SAN is far above POW")


def _wording(block: StatBlock, text: str) -> Iterator[Cue]:
    if "Build" in block.derived:
        yield 7, 3, Phrase("it has a Build")
    if re.search(r"\d%? ?\((?:\w{1,9} )?\d{1,3}%? ?/", text):
        yield 7, 2, Phrase("it gives halves and fifths")
    if any(re.search(r"[xX] ?5|5 ?x", roll) for roll in block.rolls.values()):
        yield 7, 4, Phrase("its dice are multiplied by 5")
    elif block.rolls.keys() - block.characteristics.keys():
        yield 6, 3, Phrase("its dice are not multiplied by 5")
    if "Idea" in block.derived or "Know" in block.derived:
        yield 6, 1, Phrase("it has Idea or Know")
    for edition, own in _ONLY_IN.items():
        if name := next((one.name for one in block.skills if SKILLS.get(one.name.partition("(")[0]) in own), ""):
            yield edition, 1, Phrase("it has {skill}", skill=name)


def _scale(block: StatBlock) -> Iterator[Cue]:
    values = block.characteristics
    if len(values) >= 3 and not any(value % 5 for value in values.values()):
        yield 7, 3, Phrase("every characteristic is a multiple of 5")
    human = [values[label] for label in _HUMAN_SCALE if label in values] or list(values.values())
    if human and max(human) <= 30:
        yield (
            6,
            6 if len(values) > 4 and max(values.values()) <= 25 else 2,
            Phrase("its values are on the scale of 3D6"),
        )
    elif human and sorted(human)[len(human) // 2] >= 35:
        yield 7, 4 if len(human) > 2 else 2, Phrase("its values are percentages")
