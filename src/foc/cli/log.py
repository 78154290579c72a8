"""`foc log`: what has happened."""

import click

from foc.store import Campaign

from .campaigns import seat_option
from .output import json_option, print_json
from .terminal.entries import draw_log
from .terminal.page import Page


@click.command()
@click.argument("campaign")
@seat_option
@click.option("-n", "count", type=click.IntRange(0, 10**9), metavar="N", help="Only the latest N entries.")
@json_option
def log(campaign: str, seat: str, count: int | None, as_json: bool) -> None:
    """Tell what has happened, oldest first.

    Only the Keeper gets the numbers of the entries, the lines as typed, and what is hidden or undone.
    """
    with Campaign.open(campaign) as opened:
        lines = opened.log(opened.seat(seat), count)
    if as_json:
        print_json({"log": lines})
    else:
        draw_log(Page(), lines)
