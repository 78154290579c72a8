"""What a command takes from `--house` and `--campaign`."""

from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from foc.campaign.state import State

house_option = click.option(
    "--house",
    "settings",
    multiple=True,
    metavar="NAME=VALUE",
    help="A house rule, such as dice=4 or extra_skills=Contacts,Resources. May be repeated.",
)


def state_of(campaign: str | None) -> "State":
    """With no campaign, nobody is there and the rules are the book's. Both imports are slow, and often not needed."""
    from foc.campaign.state import State

    if not campaign:
        return State()
    from foc.store import Campaign

    with Campaign.open(campaign) as opened:
        return opened.state
