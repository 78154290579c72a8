"""One seat's casebook at one moment. It never changes, and builds each part when that is first asked for."""

from functools import cached_property

from foc.rules.refusal import Refusal

from ..seats import Seat
from ..table import Table
from ..things import Id
from .knowledge import Knowledge
from .pages import Pages
from .recap import recap
from .recollection import no_longer_shared
from .secrets import KeeperPages
from .shapes import Page, Recap


class Casebook(Knowledge):
    """But for its `state` and its `memory`, all that it offers is that seat's to know. It can be read in any thread."""

    def page(self, id: Id) -> Page | None:
        return self._pages.page(link) if (link := self.link(id)) else None

    @cached_property
    def _pages(self) -> Pages:
        return KeeperPages(self, self._investigators) if self.seat.is_keeper else Pages(self)

    @property
    def sessions(self) -> range:
        """Those that have a recap. Before the first, what has been played so far is number 0."""
        latest = self.state.game.session
        return range(min(1, latest), latest + 1)

    def recap(self, session: int | None = None) -> Recap:
        """By default, of the latest game session."""
        if session is not None and not 0 <= session <= self.state.game.session:
            raise Refusal("no-session", "There has been no game session {n}.", n=session)
        return recap(self, self._shared, self._withdrawn, self.sessions[-1] if session is None else session)

    @cached_property
    def _withdrawn(self) -> set[Id]:
        return no_longer_shared(self.state, self._shared, self._investigators.values())


def casebook_of(table: Table, seat: Seat | None = None) -> Casebook:
    """For a verb to ask before it changes anything: of the seat that is acting, or of another."""
    context = table.context
    return Casebook(table.copy(), context.trail(), seat or table.seat, context.compendium, context.translate)
