"""A campaign that was written in format 1, with a closed test and three contests whose exchanges were half rolled."""

from contextlib import contextmanager
from pathlib import Path

from foc.store import Campaign
from foc.store.exporting import import_
from tests.campaign.playing import Game


def number_of(game, line):
    """Of the latest entry with this line."""
    return [one.entry for one in game.campaign.log() if one.line == line][-1]


@contextmanager
def half_played(folder, until):
    """As it stood after the entry with this number."""
    import_(Path(__file__).with_name("half-played-format-1.json"), folder / "old.foc")
    with Campaign.open(folder / "old.foc") as campaign:
        yield Game(f"rewind {until}" if until < campaign.latest else "", campaign=campaign)
