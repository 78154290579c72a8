"""`foc play`: a prompt, or a script from standard input."""

import sys
from pathlib import Path

import click

from foc.files.disk import MOST_BYTES, decode
from foc.store.demo import make_demo
from foc.store.home import home

from .campaigns import seat_option, seed_option
from .mishaps import held_open
from .output import say
from .terminal.script import run_script
from .terminal.sitting import Sitting


@click.command()
@click.argument("campaign", required=False)
@click.option("--demo", is_flag=True, help="If there is no such campaign, make it as the demo.")
@seat_option
@seed_option
@click.option("--keep-going", is_flag=True, help="In a script, go on after a refused line.")
def play(campaign: str | None, demo: bool, seat: str, seed: int | None, keep_going: bool) -> None:
    """Play at a prompt, or run a script from standard input.

    \b
      foc play --demo
      foc play orient.foc
      foc play orient.foc < evening.txt

    With --demo and no CAMPAIGN, the demo is kept in your data folder. A script stops at its first refused line.
    """
    if campaign is None and not demo:
        raise click.UsageError("Name a campaign's file (“foc new” makes one), or try “foc play --demo”.")
    script = None if sys.stdin.isatty() else decode(sys.stdin.buffer.read(MOST_BYTES + 1), "standard input")
    path = _own_demo() if campaign is None else Path(campaign)
    if demo and not path.exists():
        make_demo(path)
    with held_open(path, seed) as opened:
        sitting = Sitting(opened, opened.seat(seat))
        if script is not None:
            raise SystemExit(run_script(sitting, script, keep_going=keep_going))
        from .terminal.prompt import Prompt  # a script need not wait for prompt-toolkit to load

        Prompt(sitting, home()).run()


def _own_demo() -> Path:
    path = home() / "demo.foc"
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists():
        say(f"The demo goes on where it was left, in {path}\nFor a fresh one: foc play another.foc --demo")
    else:
        say(f"The demo is kept in {path}")
    return path
