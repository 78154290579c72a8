"""The open campaign, with what lasts only while it is served."""

from contextlib import suppress
from pathlib import Path

from foc.campaign.memo import Memo
from foc.campaign.seats import Seat
from foc.campaign.state import State
from foc.campaign.views.building import view
from foc.campaign.views.shapes import View
from foc.content import compendium
from foc.rules.words import Translate
from foc.store import Campaign
from foc.store.database import FileTrouble

from .installation import Installation
from .lobby import Lobby
from .tokens import Tokens

_MOST_VIEWS = 100


class LiveTable:
    def __init__(self, path: Path, campaign: Campaign, installation: Installation) -> None:
        self.path, self.campaign = path, campaign
        self.tokens = Tokens(installation, campaign.id)
        self.lobby = Lobby()
        self.televisions = Lobby(patience=20)  # apart, since asking for the screen takes no join code
        self.paused = False  # by whom is kept nowhere
        self.show_join = False
        self.state = campaign.state
        self._views: dict[tuple[Seat, str], View] = {}
        self._pieces = Memo()

    def catch_up(self) -> bool:
        """Whether the file had anything new. While it cannot be read, the screens keep what it last held."""
        with suppress(FileTrouble):
            state = self.campaign.state
            if state is not self.state:
                self.state, self._views = state, {}
                return True
        return False

    def view(self, seat: Seat, language: str, translate: Translate, state: State) -> View:
        if state is not self.state:
            return view(state, seat, compendium(), translate, self._pieces)
        if (seat, language) not in self._views:
            if len(self._views) >= _MOST_VIEWS:
                self._views.clear()
            self._views[seat, language] = view(state, seat, compendium(), translate, self._pieces)
        return self._views[seat, language]
