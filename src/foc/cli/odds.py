"""`foc odds`: the exact chances of a roll."""

from collections.abc import Iterator

import click

from foc.odds import Odds, invoke_odds, percent, roll_odds
from foc.odds.rolls import dice_table, success_table
from foc.rules import Rank, on_ladder, showing
from foc.rules.house import BY_THE_BOOK
from foc.rules.words import Phrase

from .foresight import as_data, bars
from .layout import columns
from .output import json_option, print_json, say
from .roll import rank_option

Answer = tuple[object, list[str]]  # for JSON, and as lines


@click.command()
@click.option("--skill", default="0", metavar="RANK", help="The skill's rank: 3, +3 or Good.  [default: 0]")
@click.option("--vs", default="0", metavar="RANK", help="The difficulty, or the opposing skill.  [default: 0]")
@click.option("--opposed", is_flag=True, help="The opposition throws dice too.")
@click.option(
    "--count", type=click.Choice([1, 3, 4]), default=BY_THE_BOOK.dice, show_default=True, help="How many dice."
)
@click.option("--dice", metavar="FACES", help="What the dice show: weigh an invoke's +2 against its reroll.")
@click.option("--table", type=click.Choice([1, 6]), help="Work out the book's Table 1 or Table 6 instead.")
@json_option
def odds(skill: str, vs: str, opposed: bool, count: int, dice: str | None, table: int | None, as_json: bool) -> None:
    """Give the exact chances of a roll.

    \b
      foc odds --skill 1 --vs 2
      foc odds --skill Good --vs Fair --opposed --count 4
      foc odds --skill 3 --vs 2 --dice=--0
      foc odds --table 6
    """
    rank, against = rank_option("--skill", skill), rank_option("--vs", vs)
    if opposed and dice is not None:
        raise click.UsageError("With --dice, give the opposition's total as --vs, and leave out --opposed.")
    if table:
        data, lines = _table_1() if table == 1 else _table_6(count)
    elif dice is not None:
        data, lines = _open_roll(rank, against, showing(dice).throw(count).total, count)
    else:
        data, lines = _roll(rank, against, opposed, count)
    if as_json:
        print_json(as_data(data))
    else:
        say("\n".join(lines))


def _bars(chances: Odds) -> Iterator[str]:
    return bars(((outcome.value.capitalize(), chance) for outcome, chance in chances.items()), exact=True)


def _roll(rank: Rank, against: Rank, opposed: bool, count: int) -> Answer:
    chances = roll_odds(rank, against, opposed=opposed, dice=count)
    dice = Phrase("{n:die|dice} each" if opposed else "{n:die|dice}", n=count)
    return chances, [f"{on_ladder(rank)} against {on_ladder(against)}, with {dice}:", *_bars(chances)]


def _open_roll(rank: Rank, against: Rank, thrown: int, count: int) -> Answer:
    weighed = invoke_odds(rank + thrown - against, thrown, count)
    now = f"{on_ladder(rank + thrown)} against {on_ladder(against)}: {weighed.now}."
    return weighed, [now, str(weighed.advice), "With a reroll:", *_bars(weighed.with_reroll)]


def _table_1() -> Answer:
    tables = {count: dice_table(count) for count in (3, 4)}
    lines = []
    for count, rows in tables.items():
        cells = [[f"{r.result:+d}", r.ways, *map(percent, (r.exactly, r.at_least, r.at_most))] for r in rows]
        lines += [f"{count} dice:", *columns([["Result", "Ways", "Exactly", "At least", "At most"], *cells], range(5))]
    return tables, lines


def _table_6(count: int) -> Answer:
    chances = success_table(count)
    heading = Phrase("The chance of Fair (+2) or better, with {n:die|dice}:", n=count)
    return chances, [str(heading), *bars(((on_ladder(rank), chance) for rank, chance in chances.items()), exact=True)]
