"""`foc show`: the table as one seat sees it."""

import click

from foc.store import Campaign

from .campaigns import seat_option
from .output import json_option, print_json
from .terminal.page import Page
from .terminal.sheet import draw_subject, look_up
from .terminal.table import draw_table


@click.command()
@click.argument("campaign")
@click.argument("name", nargs=-1)
@seat_option
@json_option
def show(campaign: str, name: tuple[str, ...], seat: str, as_json: bool) -> None:
    """Show the table as a seat sees it, or one character, thing or prepared horror.

    \b
      foc show orient.foc
      foc show orient.foc --as screen
      foc show orient.foc Linda
    """
    with Campaign.open(campaign) as opened:
        who = opened.seat(seat)
        view, subject = look_up(opened, who, " ".join(name)) if name else (opened.view(who), None)
    if as_json:
        print_json(subject or view)
    elif subject:
        draw_subject(Page(), view, subject)
    else:
        draw_table(Page(), view)
