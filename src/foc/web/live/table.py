"""The open campaign, with what lasts only while it is served."""

from contextlib import suppress
from pathlib import Path

from foc.campaign.seats import Seat
from foc.campaign.state import State
from foc.campaign.views.building import view
from foc.campaign.views.shapes import View
from foc.campaign.views.viewer import Memo
from foc.content import compendium
from foc.rules.words import Translate
from foc.store.database import FileTrouble
from foc.web.access.keys import Installation
from foc.web.access.tokens import Tokens
from foc.web.access.waiting_room import WaitingRoom

from .served import ServedCampaign


class LiveTable:
    def __init__(self, path: Path, campaign: ServedCampaign, installation: Installation) -> None:
        self.path, self.campaign = path, campaign
        self.tokens = Tokens(installation, campaign.id)
        self.waiting_room = WaitingRoom()
        self.televisions = WaitingRoom(patience=20)  # apart, since asking for the screen takes no join code
        self.paused = False  # by whom is kept nowhere
        self.show_join = False
        self.state = campaign.state
        self._pieces = Memo()

    def catch_up(self, *, with_others: bool = True) -> bool:
        """Whether the file had anything new. While it cannot be read, the screens keep what it last held."""
        earlier = self.state
        with suppress(FileTrouble):
            self.state = self.campaign.state if with_others else self.campaign.last_state
        return self.state is not earlier

    def view(self, seat: Seat, translate: Translate, state: State) -> View:
        if (key := (view, seat, translate)) not in state.derived:
            state.derived[key] = view(state, seat, compendium(), translate, self._pieces)
        seen: View = state.derived[key]
        return seen
