"""The variables that every template has, and how each follows from the visit."""

from collections.abc import Callable, Iterator
from itertools import starmap
from operator import attrgetter
from typing import Any

from msgspec import Struct

from foc.campaign.house_settings import SETTINGS
from foc.campaign.reading import LogLine
from foc.campaign.things import Id, KeptChapter, KeptScene, Staging
from foc.campaign.views.shapes import AspectView, Card, RollView, TestView, View, ZoneView
from foc.content import translator
from foc.rules.sanity import PREPARATION
from foc.rules.skills import BUNDLES
from foc.rules.words import Translate
from foc.web.live.visit import Visit

TABS = ("sheet", "scene", "journal")
# What a panel adds to the query. The rest belongs to the page under it.
_OF_PANELS = ("panel", "id", "who", "skill", "action", "name", "kind", "shock", "term")


class Figure(Struct, frozen=True):
    """Who stands where. What is drawn from these, and not from the cards, outlasts a spent point or a marked box."""

    name: str
    npc: bool
    hidden: bool
    zone: str | None
    members: int


_FIGURE = attrgetter(*Figure.__struct_fields__)


class Prepared(Struct, frozen=True):
    """The chapters as they were written, which no view holds."""

    written: dict[Id, KeptChapter | KeptScene]
    made: dict[Id | None, dict[str, Id | None]]  # what each scene's props became; None if play has done away with it


class Names:
    """The variables of one visit. Those of `_WHEN_WANTED` are worked out when they are first read."""

    visit: Visit
    view: View
    base: str
    page: str
    query: dict[str, str]
    tab: str
    page_query: tuple[tuple[str, str], ...]  # without what a panel added
    translate: Translate
    house: dict[str, str]
    role: str
    keeper: bool
    cards: dict[str, Card]
    me: Card | None
    acts_for: str | None  # "keeper", a living investigator's id, or nobody
    party: list[Card]
    open_things: list[RollView | TestView]

    def __init__(self, visit: Visit) -> None:
        view = visit.view
        self.visit, self.view, self.base, self.page = visit, view, visit.base, visit.page
        self.query, self.tab = dict(visit.query), tab_of(visit)
        self.page_query = tuple([pair for pair in visit.query.items() if pair[0] not in _OF_PANELS])
        self.translate, self.house = translator(visit.language), view.house
        self.role, self.keeper = view.role, view.role == "keeper"
        self.cards = cards(view)
        self.me = me = self.cards[view.character] if view.character else None
        self.acts_for = "keeper" if self.keeper else me.id if me and not me.dead else None
        self.party = [card for card in view.investigators if not card.absent]
        self.open_things = _open_things(view)

    def __getattr__(self, name: str) -> Any:
        if name not in _WHEN_WANTED:
            raise AttributeError(name)
        value = self.__dict__[name] = _WHEN_WANTED[name](self)
        return value


_WHEN_WANTED: dict[str, Callable[[Names], Any]] = {
    "figures": lambda the: dict(zip(the.cards, starmap(Figure, map(_FIGURE, the.cards.values())), strict=True)),
    "on_stage": lambda the: [*the.party, *(card for card in the.view.npcs if not card.hidden)],
    "every_aspect": lambda the: list(aspects(the.view)),
    "every_roll": lambda the: list(rolls(the.view)),
    "ending": lambda the: the.visit.ending(the.visit.seat, the.translate),
    "last_undoable": lambda the: next(filter(_is_undoable, reversed(the.ending)), None),
    "chapters": lambda the: the.view.keeper.chapters if the.view.keeper else [],
    "prepared": lambda the: _prepared(the.visit),
    "bundle_skills": lambda _: [skill.value for skill in BUNDLES],
    "preparations": lambda _: PREPARATION,
    "house_settings": lambda _: SETTINGS,
}
NAMES = frozenset((*Names.__annotations__, *_WHEN_WANTED))


def tab_of(visit: Visit) -> str:
    return tab if (tab := visit.query.get("tab", "")) in TABS else TABS[0]


def cards(view: View) -> dict[str, Card]:
    return {card.id: card for card in (*view.investigators, *view.npcs, *view.archive)}


def holders(view: View) -> list[Card | ZoneView]:
    return [*view.investigators, *view.npcs, *view.zones]


def aspects(view: View) -> Iterator[AspectView]:
    yield from view.aspects
    yield from (aspect for holder in holders(view) for aspect in holder.aspects)


def rolls(view: View) -> Iterator[RollView]:
    yield from view.rolls
    yield from (row for test in view.tests for row in test.rows)


def _open_things(view: View) -> list[RollView | TestView]:
    things: list[RollView | TestView] = [*view.rolls, *view.tests]
    return sorted(things, key=lambda thing: view.open.index(thing.id))


def _is_undoable(line: LogLine) -> bool:
    """The first entry made the campaign."""
    return not (line.undone or line.is_undo) and line.entry != 1


def _prepared(visit: Visit) -> Prepared:
    if not visit.seat.is_keeper:
        return Prepared({}, {})
    state = visit.state
    written: list[KeptChapter | KeptScene] = [*state.all(KeptChapter), *state.all(KeptScene)]
    made = {
        staging.parent: {prop: id if id in state.things else None for prop, id in staging.made.items()}
        for staging in reversed(state.all(Staging))
    }
    return Prepared({one.id: one for one in written}, made)
