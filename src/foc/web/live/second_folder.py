"""Keeping the second folder for backups up to date, whichever process made them."""

import asyncio
from collections.abc import Iterable
from pathlib import Path

from foc.rules.refusal import Refusal
from foc.rules.words import Phrase
from foc.store import backups
from foc.store.second_folder import copy_backups, make_within
from foc.web.access.keys import Installation

_CHOSEN = "second folder"


class SecondFolder:
    def __init__(self, installation: Installation) -> None:
        self._installation = installation
        self._copying = asyncio.Lock()
        self.path = Path(noted) if (noted := installation.noted(_CHOSEN)) else None
        self.trouble: Phrase | None = None  # why a backup has not been copied
        self._heard: str | None = None  # which backups waited when the Keeper put the news away
        self._waiting = ""

    @property
    def news(self) -> Phrase | None:
        return None if self._heard == self._waiting else self.trouble

    def put_news_away(self) -> None:
        self._heard = self._waiting

    async def choose(self, folder: Path | None) -> None:
        path = await asyncio.to_thread(make_within, folder) if folder else None
        async with self._copying:
            self._installation.forget_notes("copied ")
            self._installation.note(_CHOSEN, str(path or ""))
            self.path, self.trouble, self._heard = path, None, None

    async def catch_up(self, campaigns: Iterable[Path]) -> None:
        """The folder is left alone until there is a new backup, so a stick is missed only when it is needed."""
        async with self._copying:
            if self.path is None:
                return
            trouble, waiting = None, ""
            for campaign in campaigns:
                kept, subject = await asyncio.to_thread(backups.listed, campaign), f"copied {campaign.as_uri()}"
                if kept and (newest := kept[0].path.name) != self._installation.noted(subject):
                    try:
                        await asyncio.to_thread(copy_backups, campaign, self.path)
                    except Refusal as refusal:
                        trouble, waiting = refusal.problem, waiting + newest
                    else:
                        self._installation.note(subject, newest)
            self.trouble, self._waiting = trouble, waiting
