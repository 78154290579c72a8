"""What `foc odds`, `foc duel` and `foc forecast` share: columns, bars, and exact figures as JSON."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any

import click
import msgspec

from foc.campaign.state import State
from foc.odds.rolls import bar, percent

from .output import harmless

house_option = click.option(
    "--house",
    "settings",
    multiple=True,
    metavar="NAME=VALUE",
    help="A house rule, such as dice=4 or sanity_die=on. May be repeated.",
)


def state_of(campaign: str | None) -> State:
    """With no campaign, nobody is there and the rules are the book's."""
    if not campaign:
        return State()
    from foc.store import Campaign  # slow to load

    with Campaign.open(campaign) as opened:
        return opened.state


def as_data(value: object) -> Any:
    """Fractions become text such as `17/27`, and phrases their English."""
    return msgspec.to_builtins(value, enc_hook=str)


def columns(rows: Iterable[Sequence[object]], right: Sequence[int] = ()) -> Iterator[str]:
    """Indented lines, with the cells under each other. Columns numbered in `right` are set to the right."""
    cells = [[" ".join(harmless(str(cell)).split()) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = ((cell.rjust if n in right else cell.ljust)(widths[n]) for n, cell in enumerate(row))
        yield f"  {'  '.join(padded)}".rstrip()


def bars(chances: Iterable[tuple[str, Fraction | float]], *, exact: bool = False) -> Iterator[str]:
    return columns(([name, bar(chance), percent(chance), chance if exact else ""] for name, chance in chances), [2])


def bullets(sentences: Iterable[object]) -> Iterator[str]:
    return (f"  - {' '.join(str(sentence).split())}" for sentence in sentences)
