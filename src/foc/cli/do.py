"""`foc do` and `foc undo`: one line of the command language."""

import sys
from collections.abc import Callable
from functools import partial

import click

from foc.campaign.language.lexer import from_shell
from foc.campaign.language.parser import only_reads
from foc.rules.marks import read_any_mark
from foc.store import Campaign, Receipt
from foc.store.shelf import DiskShelf

from .campaigns import asking_for_help, print_receipt, seat_option, seed_option
from .output import json_option, say


class _WordsPassThrough(click.Command):
    """From the first word on, only `--json` is an option of `foc`; after `--`, not even that."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        start = self._first_word(ctx, args)
        own, words = args[:start], args[start:]
        end = words.index("--") if "--" in words else len(words)
        own += ["--json"] * ("--json" in words[:end])
        is_a_mark = read_any_mark(" ".join(words[: end + 2])).hidden  # `Trapdoor -- hidden`
        words = [word for word in words[:end] if word != "--json"] + words[end + (not is_a_mark) :]
        return super().parse_args(ctx, [*own, "--", *words])

    def _first_word(self, ctx: click.Context, args: list[str]) -> int:
        options = [option for option in self.get_params(ctx) if isinstance(option, click.Option)]
        is_flag = {name: option.is_flag for option in options for name in option.opts}
        at, has_campaign = 0, False
        while at < len(args) and args[at] != "--":
            name, equals, _ = args[at].partition("=")
            if name in is_flag:
                at += 1 if is_flag[name] or equals else 2
            elif has_campaign:
                break
            else:
                at, has_campaign = at + 1, not name.startswith("-")
        return at


@click.command(cls=_WordsPassThrough)
@click.argument("campaign")
@click.argument("words", nargs=-1, required=True)
@seat_option
@seed_option
@json_option
def do(campaign: str, words: tuple[str, ...], seat: str, seed: int | None, as_json: bool) -> None:
    """Carry out one line of the command language.

    \b
      foc do orient.foc aspect add Thick fog --hidden
      foc do orient.foc roll Linda notice vs 2 dice -1 --json
      foc do orient.foc --as Linda invoke Vienna
      foc do orient.foc help

    --as and --seed come before the words; --json may come after them too.
    """
    line = asking_for_help(from_shell(words))
    with Campaign.open(campaign, seed=seed) as opened:
        carry_out = partial(opened.do, line, opened.seat(seat), shelf=DiskShelf())
        receipt = carry_out() if only_reads(line) else confirmed(carry_out, ask=not as_json)
        print_receipt(receipt, as_json=as_json)


def confirmed(carry_out: Callable[..., Receipt], *, ask: bool) -> Receipt:
    """Whoever is at the terminal is asked first, if something written would be lost."""
    receipt = carry_out(ask=ask and _someone_is_there())
    if not receipt.preview:
        return receipt
    say("\n".join(["This would happen:", *receipt.told]))
    return carry_out() if click.confirm("Go ahead?") else Receipt(["Nothing has changed."])


def _someone_is_there() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


@click.command()
@click.argument("campaign")
@click.argument("entry", default="")
@click.option("--also", is_flag=True, help="Undo the later entries that are in the way, too.")
@json_option
def undo(campaign: str, entry: str, also: bool, as_json: bool) -> None:
    """Undo an entry, by default the latest that still stands.

    `foc log` gives the numbers. Later entries stand. An undo is an entry too, and can be undone.
    """
    with Campaign.open(campaign) as opened:
        print_receipt(opened.do(f"undo {entry}{' --also' * also}"), as_json=as_json)
