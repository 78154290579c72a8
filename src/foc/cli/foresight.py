"""What `foc odds`, `foc duel` and `foc forecast` share: bars, and exact figures as JSON."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Any

import msgspec

from foc.odds import percent

from .layout import columns


def as_data(value: object) -> Any:
    """Fractions become text such as `17/27`, and phrases their English."""
    return msgspec.to_builtins(value, enc_hook=str)


def bar(chance: Fraction | float, width: int = 30) -> str:
    """Plain characters, which every console has. Only the impossible is empty, and only the certain full."""
    filled = round(chance * width)
    if 0 < chance < 1:
        filled = min(max(filled, 1), width - 1)
    return "#" * filled + "." * (width - filled)


def bars(chances: Iterable[tuple[str, Fraction | float]], *, exact: bool = False) -> Iterator[str]:
    return columns(([name, bar(chance), percent(chance), chance if exact else ""] for name, chance in chances), [2])
