"""The Keeper's panels: all handouts with a new one, and one with who has it."""

from msgspec import Struct

from foc.campaign.cast import kept
from foc.campaign.progress import filed
from foc.campaign.things import AspectKind, Handout
from foc.campaign.views.shapes import AspectView, Card, HandoutView
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context, Gone
from foc.web.render.lookups import by_id

from ..parts.choices import specialities_of
from ..parts.pagination import Paged, paged

_TITLES = 12


class Title(Struct, frozen=True):
    """A handout in a list."""

    id: str
    name: str
    picture: str

    @classmethod
    def of(cls, handout: HandoutView) -> "Title":
        return cls(handout.id, handout.name, handout.picture)


class HandoutsPanel(Context, frozen=True, kw_only=True):
    template = "handouts/handouts.html"
    titles: Paged[Title]
    has_filed: bool
    languages: list[str]


class Bearer(Struct, frozen=True):
    """One into whose copy a line can be slipped."""

    id: str
    name: str
    psychoses: list[AspectView]


class HandoutPanel(Context, frozen=True, kw_only=True):
    template = "handouts/handout.html"
    handout: HandoutView
    text: str  # as it was typed
    names: dict[str, str]  # of its readers, by id
    here: set[str]  # those of them who are in this scene
    drawer: str  # the open one: "edit", "insert" or none
    bearers: list[Bearer]
    languages: list[str]


def handouts_panel(visit: KeeperVisit, page: str = "") -> HandoutsPanel:
    older = filed(visit.state)
    titles = [Title.of(one) for one in visit.view.handouts if one.id not in older or one.on_screen]
    return HandoutsPanel(
        titles=paged(titles, _TITLES, page),
        has_filed=len(titles) < len(visit.view.handouts),
        languages=specialities_of("Language"),
    )


def handout_panel(visit: KeeperVisit, id: str, drawer: str = "") -> HandoutPanel:
    investigators, written = visit.view.investigators, kept(visit.state, id)
    if not isinstance(written, Handout):
        raise Gone
    return HandoutPanel(
        handout=by_id(visit.view.handouts, id),
        text=written.text,
        names={card.id: card.name for card in investigators},
        here={card.id for card in investigators if card.scene == visit.view.scene_id},
        drawer=drawer,
        bearers=[bearer for card in investigators if (bearer := _bearer(card))],
        languages=specialities_of("Language"),
    )


def _bearer(card: Card) -> Bearer | None:
    psychoses = [one for one in card.aspects if one.kind is AspectKind.PSYCHOSIS]
    return Bearer(card.id, card.name, psychoses) if psychoses and card.sheet and card.sheet.consents else None
