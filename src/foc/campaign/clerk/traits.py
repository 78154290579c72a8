"""The options with which a scene and its props are written, and what each changes."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from foc.rules import chapters as written
from foc.rules.character import Character
from foc.rules.marks import Marked, read_any_mark, read_mark, with_notes
from foc.rules.npcs import mob_refusal, nameless_tier
from foc.rules.refusal import BadInput, Refusal
from foc.rules.sanity import with_mythos_apart
from foc.rules.spells import Spell

from ..chapters import Written
from ..language import references
from ..language.naming import pick, pick_listed
from ..language.verbs import Reading
from ..marking import MARKED
from ..table import Table
from ..things import KeptScene

S = TypeVar("S", bound=Struct)
Given = Mapping[str, Any]

_SEEN = {"name": "name", "notes": "notes", "for_": "seen_by"}
_TEXT = {"name": "name", "text": "text", "notes": "notes", "language": "language"}
_SHEET = {
    **{name: name for name in ("name", "skills", "members", "trouble", "aspects", "true_name", "spells", "notes")},
    "stunts": "stunts",
    "tier": "role",
    "concept": "high_concept",
    "looks": "description",
    "hidden_looks": "hidden_description",
    "language": "native_language",
    "value": "sanity_value",
    "shock": "shock_value",
    "insane": "already_insane",
}
_POSSESSION = _TEXT | {"days": "study_days", "value": "sanity_value", "mythos": "mythos", "spells": "spells"}


def changed(thing: S, given: Given, traits: Mapping[str, str]) -> S:
    """`traits` names the trait that each option sets. A blank in a list is there to empty it."""
    if stray := [option for option in given if option not in traits]:
        offered = [f"--{_word(option)}" for option in traits]
        refusal = BadInput("usage", "--{name} is not for this kind of thing.", name=_word(stray[0]))
        raise refusal.instead("It takes {options:or}.", options=offered)
    plain = {name: tuple(filter(None, new)) if isinstance(new, list) else new for name, new in given.items()}
    return replace(thing, **{traits[option]: new for option, new in plain.items()})


def _word(option: str) -> str:
    return option.rstrip("_").replace("_", "-")


def revised_scene(table: Table, scene: S, given: Given) -> S:
    shown = [given[option] for option in ("name", "place", "shown_as") if given.get(option)]
    if shown and (table.secret or any(read_mark(text).hidden for text in shown)):
        refusal = Refusal("not-secret", "A scene's name and place are shown when it is staged, and not before.")
        raise refusal.instead("Give it ones that the players may see, and keep the secret in its notes.")
    if "shown_as" in given and given["shown_as"] == given.get("name", getattr(scene, "name", "")):
        given = {**given, "shown_as": None}  # so that it follows the name
    return changed(scene, given, {name: name for name in ("name", "place", "notes", "rest", "shown_as")})


def revised(table: Table, scene: KeptScene, item: Written, given: Given) -> Written:
    given = dict(given)
    if "for_" in given:
        given["for_"] = [name.strip() for names in given["for_"] for name in names.split(",")]
    item = _hidden_as_asked(table, item, given)
    match item:
        case written.Aspect():
            return changed(item, given, {"name": "text", "notes": "notes"})
        case written.Zone():
            return _zone(table, scene, item, given)
        case written.Horror():
            return changed(item, given, _SEEN | {"value": "sanity_value"})
        case written.Shock():
            if given.get("value", 0) is None:
                raise BadInput("rank", "A shock needs a strength.").instead("Write 3, +3, Good or Good (+3).")
            return changed(item, given, _SEEN | {"value": "shock_value"})
        case written.Handout():
            return changed(item, given, _TEXT | {"kind": "kind"})
        case written.Find():
            reader = given.pop("reader", item.reader)
            possession = changed(item.possession, _with_spells(table, given, item.possession.spells), _POSSESSION)
            return replace(item, possession=possession, reader=reader)
        case written.Npc():
            zone = _zone_name(scene, given.pop("zone", item.zone))
            return replace(item, sheet=_sheet(table, item.sheet, given), zone=zone)


def _hidden_as_asked(table: Table, item: Written, given: dict[str, Any]) -> Written:
    """Takes --shown, and any mark on the name, out of the options."""
    mark, shown = _mark(table, given.get("name", "")), given.pop("shown", False)
    if mark.hidden:
        given["name"] = mark.text
    if notes := with_notes(table.notes, mark.notes):
        given["notes"], table.notes = with_notes(given.get("notes", item.notes), notes), ""
    if isinstance(item, written.Aspect | written.Zone | written.Npc):  # all else waits in the tray anyway
        item = replace(item, hidden=table.secret or mark.hidden or (item.hidden and not shown))
    return item


def _mark(table: Table, name: str) -> Marked:
    if (mark := read_any_mark(name)).hidden:
        table.whisper(MARKED, text=name)
    return mark


def _zone(table: Table, scene: KeptScene, zone: written.Zone, given: dict[str, Any]) -> written.Zone:
    if "beside" in given:
        beside = dict.fromkeys(_zone_name(scene, name) for name in given["beside"])
        given["beside"] = [name for name in beside if name != zone.name]
    if "aspects" in given:
        keys = {aspect.text: aspect.key for aspect in zone.aspects}
        marks = {mark.text: mark for text in given["aspects"] if (mark := _mark(table, text)).text}
        given["aspects"] = [written.Aspect(**mark._asdict(), key=keys.get(text, "")) for text, mark in marks.items()]
    return changed(zone, given, {"name": "name", "beside": "borders", "aspects": "aspects", "notes": "notes"})


def _zone_name(scene: KeptScene, typed: str) -> str:
    return typed and pick(typed, "zone", ((zone.name, zone.name) for zone in scene.zones))


def _with_spells(table: Table, given: Given, own: Sequence[Spell]) -> Given:
    """Its own copy of a spell wins over the campaign's and the book's."""
    if "spells" not in given:
        return given
    known = dict(references.spells(Reading(table.sight, table.context.compendium)))
    known |= {spell.name: spell for spell in own}
    spells = (pick_listed(name, "spell", known.items(), table.context.compendium) for name in given["spells"] if name)
    return {**given, "spells": list({spell.name: spell for spell in spells}.values())}


def _sheet(table: Table, old: Character, given: dict[str, Any]) -> Character:
    if "stunts" in given:
        known = {stunt.name: stunt for stunt in (*table.context.compendium.stunts, *old.stunts)}
        chosen = (
            pick_listed(name, "stunt", known.items(), table.context.compendium) for name in given["stunts"] if name
        )
        given["stunts"] = list({stunt.name: stunt for stunt in chosen}.values())
    sheet = changed(old, _with_spells(table, given, old.spells), _SHEET)
    if "skills" in given:
        sheet = with_mythos_apart(sheet)
    if refusal := mob_refusal(sheet):
        if "tier" in given:
            raise refusal
        sheet = replace(sheet, role=nameless_tier(sheet.skills.values()))
    texts = (sheet.high_concept, sheet.trouble, *sheet.aspects)
    revealed = tuple(text for text in sheet.revealed if text in texts)
    return replace(sheet, aspects=tuple(dict.fromkeys(sheet.aspects)), revealed=revealed)
