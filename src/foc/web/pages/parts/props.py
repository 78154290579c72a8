"""A prepared scene's props, as the Keeper's screens list them."""

from msgspec import Struct

from foc.campaign.chapters import Prop, props
from foc.campaign.state import State
from foc.campaign.things import Id, KeptScene
from foc.campaign.views.shapes import ChapterView, View
from foc.rules import chapters as written
from foc.rules.words import Phrase
from foc.web.render.context import Gone
from foc.web.render.lookups import keepers

_HIDDEN, _IN_THE_TRAY = Phrase("hidden"), Phrase("in the tray")


class Listed(Struct, frozen=True, kw_only=True):
    id: Id
    name: str
    notes: str
    item: written.Zone | written.Aspect | written.Npc | written.Horror | written.Shock | written.Find | written.Handout
    kind: str  # as in `plan KIND`
    thing: Id | None  # the one NPC, thing or handout that it is
    made: Id | None  # what it has become on the table or in the tray
    used: bool  # it was put out, and play has done away with it
    # The little that tells one prop from the next:
    value: int | None
    language: str
    facts: list[str | Phrase]


def props_of(state: State, scene: KeptScene) -> list[Listed]:
    played = state.playing(scene.id)
    return [_listed(state, prop, played.made.get(prop.id) if played else None) for prop in props(state, scene)]


def outline_of(view: View, scene: Id) -> ChapterView:
    """The chapter that has this scene."""
    for chapter in keepers(view).chapters:
        if any(one.id == scene for one in chapter.scenes):
            return chapter
    raise Gone(scene)


def _listed(state: State, prop: Prop, made: Id | None) -> Listed:
    item, used = prop.item, made is not None and made not in state.things
    kind, value, language = type(item).__name__.lower(), None, ""
    facts: list[str | Phrase] = [_HIDDEN] if getattr(item, "hidden", False) else []
    match item:
        case written.Zone():
            facts += [aspect.text for aspect in item.aspects]
        case written.Npc(sheet=sheet):
            value = sheet.sanity_value
            facts = [f"× {sheet.members}" if sheet.members > 1 else "", item.zone or _IN_THE_TRAY, *facts]
        case written.Horror():
            value, facts = item.sanity_value, [*item.seen_by]
        case written.Shock():
            value, facts = item.shock_value, [*item.seen_by]
        case written.Find(possession=thing):
            kind, value, language, facts = thing.kind.value, thing.sanity_value, thing.language, [item.reader]
        case written.Handout():
            language, facts = item.language, [item.picture]
    return Listed(
        id=prop.id,
        name=prop.name,
        notes=prop.notes,
        item=item,
        kind=kind,
        thing=prop.thing,
        made=None if used else made,
        used=used,
        value=value,
        language=language,
        facts=[fact for fact in facts if fact],
    )
