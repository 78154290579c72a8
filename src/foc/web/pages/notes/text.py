"""Notes as the Keeper reads them, wherever that is."""

from msgspec import Struct

from foc.campaign.mentions import Mentionable
from foc.campaign.notes import Fright, Marked, Noted, frights, notes_of
from foc.campaign.state import State
from foc.campaign.things import Handout, Id, KeptScene
from foc.content import compendium
from foc.prose import Call, Doubt, Loss
from foc.prose.horrors import loss_as
from foc.prose.notes import Passage, Spot
from foc.rules.words import Phrase


class Link(Struct, frozen=True, kw_only=True):
    """How a spot shows, and what a tap on it opens."""

    style: str
    beside: Phrase | None = None
    faced: bool = False
    panel: str = ""
    arguments: dict[str, str] = {}


class Text(Struct, frozen=True, kw_only=True):
    passages: tuple[Passage, ...] = ()
    links: dict[str, Link] = {}  # by the keys of the spots
    source: Id | None = None  # if these are the present scene's notes, and so can be played


def shown(state: State, notes: str, chapter: Id | None, source: Noted | None = None) -> Text:
    if not notes:
        return Text()
    cast = Mentionable(state, chapter, compendium().lexicon())
    read = notes_of(state, notes, compendium(), tuple(cast.by_name))
    seen = frights(state, source, compendium()) if source else {}
    links = {}
    for spot in read.spots:
        meant = cast.meant_by(spot)
        if isinstance(meant, Handout):
            links[spot.key] = Link(style="name", panel="give", arguments={"id": meant.id})
        elif meant:
            links[spot.key] = Link(style="name", panel="person", arguments={"who": meant.id})
        elif link := _link(spot, source, seen.get(spot.key)):
            links[spot.key] = link
    return Text(passages=read.passages, links=links, source=source.id if source else None)


def on_a_card(state: State, notes: str, *, shock: bool = False) -> Text:
    """With its conversions, and nothing to tap. The loss on the card of a `shock` is that."""
    if not notes:
        return Text()
    read = notes_of(state, notes, compendium())
    return Text(
        passages=read.passages,
        links={one.key: link for one in read.spots if (link := _link(one, None, None, shock=shock))},
    )


def playing(state: State, source: Noted) -> Text:
    prepared = source if isinstance(source, KeptScene) else state.find(KeptScene, source.prepared)
    return shown(state, source.notes, prepared.parent if prepared else None, source)


def _link(spot: Spot, source: Noted | None, fright: Fright | None, *, shock: bool = False) -> Link | None:
    found, beside = spot.found, None
    if isinstance(found, Call):
        style, beside = "check", found.converted if found.is_converted or spot.mended else None
    elif isinstance(found, Loss):
        shock = fright.shock if fright else shock
        style, beside = "shock" if shock else "loss", loss_as(fright.value if fright else found.value, shock=shock)
    elif isinstance(found, Doubt):
        style, beside = "doubt", Phrase("not read")
    elif spot.mended and source:
        style = "struck"
    else:
        return None
    if not source:
        return Link(style=style, beside=beside)
    faced = bool(fright and fright.faced)
    return Link(style=style, beside=beside, faced=faced, panel="spot", arguments={"id": Marked(source, spot).id})
