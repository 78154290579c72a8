"""One seat's look at the table, at one moment. Contexts are built from it; no template ever gets it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self
from urllib.parse import parse_qsl

from foc.campaign.casebook.book import Casebook
from foc.campaign.cast import with_opened
from foc.campaign.outcomes import LastOutcome
from foc.campaign.plans import cutting_for, cuttings_within_reach
from foc.campaign.reading import LogLine
from foc.campaign.search.shapes import Search
from foc.campaign.seats import SCREEN, Seat
from foc.campaign.sight import Sight
from foc.campaign.state import State, is_lasting
from foc.campaign.things import Id, Person
from foc.campaign.unread import Unread
from foc.campaign.views.building import Views
from foc.campaign.views.pictures import may_see
from foc.campaign.views.shapes import View
from foc.content import compendium, translator
from foc.rules.character import as_its_player_knows_it
from foc.rules.house import HouseRules
from foc.rules.words import Translate

from .cuts import SeenPlan, seen_plan
from .host import Host
from .table import LiveTable

MIRROR = "tv"  # the page on which any seat sees what the shared screen does
OF_PANEL = "panel."  # begins the keys of a panel's arguments in a query
_NEED_NO_SHEETS = {"", "casebook"}  # the table shows only tonight, and the casebook builds its own cards


@dataclass(frozen=True, kw_only=True)
class Visit:
    """All that it offers is this seat's to know."""

    seat: Seat
    view: View
    language: str
    page: str = ""
    query: Mapping[str, str] = field(default_factory=dict)
    panel: str = ""
    panel_arguments: Mapping[str, str] = field(default_factory=dict)
    term: str = ""
    paused: bool = False
    is_closing: bool = False
    join_url: str = ""  # while the shared screen shows it; no phone is told
    _table: LiveTable
    _state: State

    @property
    def translate(self) -> Translate:
        return translator(self.language)

    @property
    def house(self) -> HouseRules:
        return self._state.house

    @property
    def sight(self) -> Sight:
        return Sight(self._state, self.seat)

    @property
    def casebook(self) -> Casebook:
        """Get it on the event loop. It can then be read in any thread."""
        return self._table.casebook(self.seat, self.translate)

    @cached_property
    def unread(self) -> Unread:
        return self._table.unread(self.seat, self.translate)

    def log(self, count: int, before: int | None = None) -> list[LogLine]:
        """Oldest first."""
        return self._table.campaign.log(self.seat, count, self.translate, before=before)

    def last_outcome(self) -> LastOutcome | None:
        return self._table.campaign.last_outcome(self.translate)

    def searcher(self) -> Search:
        """Get it on the event loop, and call it in a thread."""
        return self._table.campaign.searcher(self.casebook)

    def picture(self, digest: str) -> bytes | None:
        is_known = may_see(self._state, self.view, digest) or self.casebook.may_see(digest)
        if is_known:
            return self._table.campaign.picture(digest)
        mirrored = replace(self, seat=SCREEN, view=self._table.view(SCREEN, self.translate))
        return None if self.seat == SCREEN else mirrored.picture(digest)

    @cached_property
    def plan(self) -> SeenPlan | None:
        """The uncovered rooms of its scene."""
        cutting = cutting_for(self._state, self.seat)
        return seen_plan(cutting, self._table.campaign.picture) if cutting else None

    def plans_within_reach(self) -> list[SeenPlan]:
        cuttings = cuttings_within_reach(self._state, self.seat)
        return [plan for one in cuttings if (plan := seen_plan(one, self._table.campaign.picture))]

    def person(self, id: Id) -> Person | None:
        """The whole sheet, for asking the rules about it, if this seat may read it."""
        person = self._state.find(Person, id)
        if person is None or self.seat.is_keeper:
            return person
        return as_its_player_knows_it(person) if id == self.view.character else None

    def for_its_panel(self) -> Self:
        """The Keeper acts for someone in another running scene among the zones and people of that one."""
        state, named = self._state, self.panel_arguments
        subject = state.find(Person, named.get("who")) or state.aspect(named.get("id"))
        if not (self.seat.is_keeper and subject and state.is_onstage(subject)) or is_lasting(subject):
            return self
        if (there := state.focused_on(state.where(subject) or state.focus)).focus == state.focus:
            return self
        return replace(self, view=Views(there, compendium(), self.translate).of(self.seat), _state=there)


@dataclass(frozen=True, kw_only=True)
class KeeperVisit(Visit):
    """Only the Keeper's site is given one, so whatever asks for it cannot be put on another seat's."""

    host: Host
    is_owner: bool

    @property
    def table(self) -> LiveTable:
        return self._table

    @property
    def state(self) -> State:
        return self._state


def visit_of(
    host: Host, seat: Seat, language: str, page: str = "", query: str = "", *, is_owner: bool = False
) -> Visit:
    table, own = host.open_table, dict(parse_qsl(query.removeprefix("?")))
    join_url = host.join_url if table.show_join and seat.role != "player" else ""
    seat = SCREEN if page == MIRROR else seat
    view = table.view(seat, translator(language), brief={page, own.get("panel", "")} <= _NEED_NO_SHEETS)
    if seat.is_keeper and (state := with_opened(table.state, own.values())) is not table.state:
        view = Views(state, compendium(), translator(language)).of(seat)  # the address names one of the cast
    facts: dict[str, Any] = {
        "seat": seat,
        "view": view,
        "language": language,
        "page": page,
        "panel": own.pop("panel", ""),
        "panel_arguments": {key.removeprefix(OF_PANEL): own.pop(key) for key in list(own) if key.startswith(OF_PANEL)},
        "term": own.pop("term", ""),
        "query": own,
        "paused": table.paused,
        "is_closing": host.is_closing,
        "join_url": join_url,
        "_table": table,
        "_state": table.state,
    }
    return KeeperVisit(**facts, host=host, is_owner=is_owner) if seat.is_keeper else Visit(**facts)
