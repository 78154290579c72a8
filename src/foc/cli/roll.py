"""`foc roll`: one roll against a difficulty, with no campaign."""

import click

from foc.rules import BadInput, Effort, RandomDice, Rank, Result, Throw, arithmetic, read_rank, showing
from foc.rules.arithmetic import effort_phrase
from foc.rules.dice_notation import Notation, read_notation
from foc.rules.house import BY_THE_BOOK
from foc.rules.ladder import LADDER

from .output import json_option, print_json, say


@click.command()
@click.argument("notation", nargs=-1, metavar="[3dF+2]")
@click.option("--skill", metavar="RANK", help="The skill's rank: 3, +3 or Good.  [default: 0]")
@click.option("--vs", metavar="RANK", help="The difficulty. Without it, just the total is told.")
@click.option("--dice", metavar="FACES", help="What real dice showed: +0-, or their sum.")
@click.option("--seed", type=int, help="Throw the same dice each time.")
@click.option("--count", type=click.Choice([3, 4]), help=f"How many dice.  [default: {BY_THE_BOOK.dice}]")
@json_option
def roll(
    notation: tuple[str, ...],
    skill: str | None,
    vs: str | None,
    dice: str | None,
    seed: int | None,
    count: int | None,
    as_json: bool,
) -> None:
    """Roll a skill against a difficulty.

    \b
      foc roll --skill Good --vs 2
      foc roll --skill 1 --vs 2 --dice "+0-"
      foc roll 3dF+2

    In JSON, `dice` lists the faces; if only their sum was given, it lists that one number.
    Without --vs, `shifts` and `outcome` are those against Mediocre (+0).
    """
    written = read_notation(" ".join(notation)) if notation else Notation(None, 0)
    if (written.count and count) or (written.plus and skill):
        raise BadInput("usage", "{name} is given twice.", name="--skill" if written.plus and skill else "--count")
    count = written.count or count or BY_THE_BOOK.dice
    rank = written.plus if skill is None else rank_option("--skill", skill)
    difficulty = 0 if vs is None else rank_option("--vs", vs)
    throw = (RandomDice(seed) if dice is None else showing(dice)).throw(count)
    result = Result(Effort(rank=rank, dice=throw), Effort(rank=difficulty))
    if as_json:
        print_json({"dice": _shown(throw), "total": result.total, "shifts": result.shifts, "outcome": result.outcome})
    else:
        faces = f"[{throw}]  " if throw.faces else ""
        say(f"{faces}{effort_phrase(result.effort) if vs is None else arithmetic(result)}")


def rank_option(option: str, text: str) -> Rank:
    if (rank := read_rank(text)) is None:
        from foc.content import compendium  # slow to load, and most rolls are typed in numbers

        rank = read_rank(compendium().in_english(text, LADDER.values()))
    if rank is None:
        raise BadInput("rank", "{option}: “{text}” is not a rank.", option=option, text=text).instead(
            "Give a number or a word of the ladder: 3, +3, Good or Good (+3)."
        )
    return rank


def _shown(throw: Throw) -> tuple[int, ...]:
    """Always adds up to the throw, and invents no faces."""
    return throw.faces or (throw.total,)
