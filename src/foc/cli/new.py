"""`foc new`: a campaign's file."""

from pathlib import Path

import click

from foc.store import Campaign
from foc.store.demo import make_demo

from .output import json_option, print_json, say


@click.command()
@click.argument("campaign")
@click.option("--demo", is_flag=True, help="With the starter chapter and its party, ready to play.")
@click.option("--title", default="", help="What it is called.  [default: the file's name]")
@json_option
def new(campaign: str, demo: bool, title: str, as_json: bool) -> None:
    """Make a campaign.

    CAMPAIGN is a file's path, such as orient.foc. An existing file is never overwritten.
    """
    if demo:
        make_demo(Path(campaign), title)
    else:
        Campaign.create(campaign, title).close()
    with Campaign.open(campaign) as made:
        title = made.view().title
    if as_json:
        print_json({"file": campaign, "title": title})
    else:
        path = campaign if campaign.split() == [campaign] else f'"{campaign}"'
        say(f"Made “{title}”. To play it: foc play {path}")
