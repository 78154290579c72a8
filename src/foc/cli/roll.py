"""`foc roll`: one roll against a difficulty, with no campaign."""

import click

from foc.rules import BadInput, Effort, RandomDice, Rank, Result, Throw, arithmetic, read_rank, showing
from foc.rules.arithmetic import effort_phrase
from foc.rules.house import BY_THE_BOOK

from .output import json_option, print_json, say


@click.command()
@click.option("--skill", default="0", metavar="RANK", help="The skill's rank: 3, +3 or Good.  [default: 0]")
@click.option("--vs", metavar="RANK", help="The difficulty. Without it, just the total is told.")
@click.option("--dice", metavar="FACES", help="What real dice showed: +0-, or their sum.")
@click.option("--seed", type=int, help="Throw the same dice each time.")
@click.option("--count", type=click.Choice([3, 4]), default=BY_THE_BOOK.dice, show_default=True, help="How many dice.")
@json_option
def roll(skill: str, vs: str | None, dice: str | None, seed: int | None, count: int, as_json: bool) -> None:
    """Roll a skill against a difficulty.

    \b
      foc roll --skill Good --vs 2
      foc roll --skill 1 --vs 2 --dice "+0-"

    In JSON, `dice` lists the faces; if only their sum was given, it lists that one number.
    Without --vs, `shifts` and `outcome` are those against Mediocre (+0).
    """
    rank, difficulty = rank_option("--skill", skill), 0 if vs is None else rank_option("--vs", vs)
    throw = (RandomDice(seed) if dice is None else showing(dice)).throw(count)
    result = Result(Effort(rank=rank, dice=throw), Effort(rank=difficulty))
    if as_json:
        print_json({"dice": _shown(throw), "total": result.total, "shifts": result.shifts, "outcome": result.outcome})
    else:
        faces = f"[{throw}]  " if throw.faces else ""
        say(f"{faces}{effort_phrase(result.effort) if vs is None else arithmetic(result)}")


def rank_option(option: str, text: str) -> Rank:
    if (rank := read_rank(text)) is None:
        raise BadInput("rank", "{option}: “{text}” is not a rank.", option=option, text=text).instead(
            "Give a number or a word of the ladder: 3, +3, Good or Good (+3)."
        )
    return rank


def _shown(throw: Throw) -> tuple[int, ...]:
    """Always adds up to the throw, and invents no faces."""
    return throw.faces or (throw.total,)
