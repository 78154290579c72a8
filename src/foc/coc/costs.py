"""A spell's printed cost, as a Sanity value and a Power drain (chapter 7)."""

import re
from fractions import Fraction

from msgspec import Struct

from foc.rules import Rank, power_drain
from foc.rules.conversion import sanity_value
from foc.rules.dice_sums import average
from foc.rules.magic import POW_A_POINT
from foc.rules.words import Phrase

from .dice import AMOUNT
from .statblock import Edition
from .text.runs import label_at
from .vocabulary import WORD, words

_AMOUNT = re.compile(rf"(?<![\w/])(?:{AMOUNT} ?/ ?)?{AMOUNT}(?P<open>\+(?! ?\d))?")
_POW_A_POINT = {6: 1, 7: POW_A_POINT}


class SpellCost(Struct, frozen=True, kw_only=True):
    power: Rank | None = None  # the drain
    variable_power: bool = False  # it is named at each casting
    sanity_value: Rank | None = None
    estimate: bool = False  # Table 2 has no row for the loss
    unread: tuple[str, ...] = ()

    @property
    def phrases(self) -> list[Phrase]:
        said = [Phrase("no Sanity test")]
        if self.sanity_value is not None:
            said = [Phrase("Sanity value {rank:ladder}", rank=self.sanity_value)]
        if self.variable_power:
            said.append(Phrase("Power drain named at each casting"))
        elif self.power is not None:
            said.append(Phrase("Power drain {rank:ladder}", rank=self.power))
        return said + [Phrase("“{part}” not converted", part=part) for part in self.unread]


def spell_cost(printed: str, edition: Edition = 7) -> SpellCost | None:
    """Convert a cost such as `4 magic points; 1D2 Sanity points`. None if the text names no cost."""
    points, variable, losses, unread = Fraction(), False, [], []
    parts = [part.strip() for part in _parts(printed[:500]) if part.strip()]
    for part in parts:
        unit, amount = _unit(part), _AMOUNT.search(part)
        lead = part[: amount.start()] if amount else ""
        if len(lead.split()) > 2 or words("talk").occur_in(lead):
            unit = None  # `the victim loses 1D6 SAN` is an effect
        mean = average(amount[0].rstrip("+")) if amount else None
        if unit == "SAN" and amount and average(amount[0].rpartition("/")[2]) is not None:
            losses.append(amount[0])
        elif unit in ("MP", "POW") and (words("variable").occur_in(part) or (amount and amount["open"])):
            variable = True
        elif unit in ("MP", "POW") and mean is not None:
            points += mean / (_POW_A_POINT[edition] if unit == "POW" else 1)
        else:
            unread.append(part)
    if len(unread) == len(parts):
        return None
    value = sanity_value(losses[0]) if losses else None
    return SpellCost(
        power=power_drain(points) if points and not variable else None,
        variable_power=variable,
        sanity_value=value.rank if value else None,
        estimate=bool(value and value.estimate),
        unread=(*unread, *losses[1:]),
    )


def _parts(printed: str) -> list[str]:
    for _, start, end in reversed(list(words("and").within(printed))):
        printed = f"{printed[:start]};{printed[end:]}"
    return re.split(r"[;,&]|\. |(?<=[^\W\d]) ?[+/] ?(?=\d)", printed)


def _unit(part: str) -> str | None:
    if words("magic_points").occur_in(part):
        return "MP"
    labels = (found[0] for word in WORD.finditer(part) if (found := label_at(part, word.start())))
    return next((label for label in labels if label in ("SAN", "POW")), None)
