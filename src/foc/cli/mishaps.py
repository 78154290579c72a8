"""Telling a terminal that its campaign's file has lost what was played."""

from pathlib import Path

from foc.store.held import HeldCampaign, Mishap

from .output import say


def held_open(path: Path, seed: int | None) -> HeldCampaign:
    def tell(mishap: Mishap) -> None:
        say(mishap.words, err=True)
        if mishap.backup:
            say(f'To go back to it: foc restore "{path}" {mishap.backup.number}', err=True)

    campaign = HeldCampaign.open(path, seed=seed)
    campaign.tell = tell
    return campaign
