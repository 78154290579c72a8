"""Chapter files: read with every fault and its line, and written so that they read back the same."""

from collections.abc import Mapping
from functools import partial
from itertools import takewhile
from typing import Any

from foc.rules import BadInput, Character, HouseRules
from foc.rules.chapters import Aspect, Chapter, Find, Horror, Npc, Scene, Zone, is_packed
from foc.rules.compendium import Compendium
from foc.rules.house import BY_THE_BOOK
from foc.rules.names import fold
from foc.rules.possessions import PossessionKind

from .cast import CAST_ALIASES, CAST_KEYS, Cast, evident_kind, read_cast
from .disk import AnyPath, write_new
from .faults import unreadable
from .lists import distinct, put_off
from .nodes import Node, Pairs, from_data
from .packing import chapter_text, is_a_scenarios_file, pack, read_whole
from .parsing import parse
from .reader import Reader
from .reading import FORMAT, game_reader, without_format
from .revelations import read_revelations, with_pointers
from .scenes import read_scene
from .spelling import key_of
from .timetable import timetable_data, with_timetable
from .writing import Notation, as_bytes, as_plain, character_to_data, notation_of

_Written = dict[str, tuple[Character, str]]  # the sheets and portraits of the NPCs so far, by their folded identities


def read_chapter(path: AnyPath, *, house: HouseRules = BY_THE_BOOK, compendium: Compendium | None = None) -> Chapter:
    """A chapter file: YAML, JSON, or a zip that holds one. Raises Unreadable."""
    return chapter_from_bytes(read_whole(path), str(path), house=house, compendium=compendium)


def chapter_from_bytes(
    data: bytes, source: str = "", *, house: HouseRules = BY_THE_BOOK, compendium: Compendium | None = None
) -> Chapter:
    """`source` is what faults call the file."""
    if is_a_scenarios_file(data):
        refusal = BadInput("shape", "This is a PDF or a Word file, and not a chapter's own.")
        raise unreadable(source, refusal.instead("To read it as a scenario, drop it on Prepare or use foc scenario."))
    data, source = chapter_text(data, source)
    return _whole(parse(data, source), source, house, compendium)


def chapter_from_data(
    data: object, source: str = "", *, house: HouseRules = BY_THE_BOOK, compendium: Compendium | None = None
) -> Chapter:
    """Dicts, lists, strings and numbers, read as leniently as a file."""
    return _whole(from_data(data, source), source, house, compendium)


def _whole(node: Node, source: str, house: HouseRules, compendium: Compendium | None) -> Chapter:
    keys = {key_of(key.text) for key, _ in node.pairs} if isinstance(node, Pairs) else set()
    is_a_sheet = keys & {"name", "skills"} and not keys & {"scenes", "scene"}
    if not keys or is_a_sheet:
        refusal = BadInput("shape", "This is not a chapter.").instead("A chapter has a `title` and `scenes`.")
        raise unreadable(source, refusal, node.line)
    return game_reader(source, house, compendium, {Chapter: _chapter}).whole(without_format(node, source), Chapter)


def _chapter(reader: Reader, node: Node) -> Chapter:
    later, keeping = put_off("scenes", "tracks", "events", *CAST_KEYS)
    keeping["revelations"] = read_revelations
    aliases = {"name": "title", "chapter": "title", "description": "notes", **CAST_ALIASES}
    aliases |= {"clocks": "tracks", "timeline": "events"}
    given = {key: value for key, value in reader.fields(node, Chapter, keeping, aliases).items() if key not in later}
    cast = Cast()
    own = read_cast(cast, _no_zone, reader, later)
    cast = Cast(own=[one for listed in own.values() for one in listed], pointers=cast.pointers)
    scenes = distinct(Scene, partial(read_scene, cast), reader, later["scenes"])
    given |= {key: tuple(one for one in listed if one not in cast.named) for key, listed in own.items()}
    return with_timetable(reader, with_pointers(reader, Chapter(**given, scenes=scenes), cast.pointers), later)


def _no_zone(_: Node) -> str:
    raise BadInput("unknown-key", "Only in a scene does an NPC have a `zone`.")


def chapter_to_data(chapter: Chapter, *, house: HouseRules = BY_THE_BOOK) -> dict[str, Any]:
    """What a chapter file holds. A Sanity loss has become its rank."""
    cast: _Written = {}
    scenes = [_scene_data(scene, cast, house) for scene in chapter.scenes]
    heading = {"title": chapter.title, "key": chapter.key, "notes": chapter.notes}
    heading["revelations"] = as_plain(chapter.revelations)
    own: dict[str, Any] = {"npcs": [_npc_data(npc, {}, house) for npc in chapter.npcs], **_things_data(chapter)}
    own["source"] = as_plain(chapter.source)
    return {"format": FORMAT, **_filled(heading), "scenes": scenes, **timetable_data(chapter), **_filled(own)}


def chapter_to_bytes(chapter: Chapter, notation: Notation = "yaml", *, house: HouseRules = BY_THE_BOOK) -> bytes:
    return as_bytes(chapter_to_data(chapter, house=house), notation)


def write_chapter(
    chapter: Chapter, path: AnyPath, *, house: HouseRules = BY_THE_BOOK, pictures: Mapping[str, bytes] | None = None
) -> None:
    """A new file: JSON if its name ends in `.json`, a zip with the `pictures` if in `.zip`, else YAML.

    An existing file is refused.
    """
    write_new(path, chapter_file(chapter, str(path), house, pictures or {}))


def chapter_file(chapter: Chapter, name: str, house: HouseRules, pictures: Mapping[str, bytes]) -> bytes:
    """What a file of that name holds."""
    text = chapter_to_bytes(chapter, notation_of(name), house=house)
    return pack(text, pictures, name) if is_packed(name) else text


def _scene_data(scene: Scene, cast: _Written, house: HouseRules) -> dict[str, Any]:
    plain = as_plain(scene)
    data = {name: plain.get(name) for name in ("name", "key", "page", "place", "picture", "plan", "notes")} | {
        "aspects": [_aspect_data(aspect) for aspect in scene.aspects],
        "zones": [_zone_data(zone, scene) for zone in scene.zones],
        "npcs": [_npc_data(npc, cast, house) for npc in scene.npcs],
        "horrors": [_horror_data(horror) for horror in scene.horrors],
        "shocks": plain.get("shocks"),
        **_things_data(scene),
        "rest": plain.get("rest"),
    }
    cast |= {fold(npc.identity): (npc.sheet, npc.picture) for npc in scene.npcs}
    shown = {} if scene.shown_as is None else {"shown_as": scene.shown_as}
    return {"name": scene.name} | shown | _filled(data)


def _things_data(holder: Chapter | Scene) -> dict[str, Any]:
    tomes = list(takewhile(lambda find: find.possession.kind is PossessionKind.TOME, holder.possessions))
    return {
        "tomes": [_find_data(find, PossessionKind.TOME) for find in tomes],
        "possessions": [_find_data(find) for find in holder.possessions[len(tomes) :]],
        "handouts": as_plain(holder.handouts),
    }


def _aspect_data(aspect: Aspect) -> Any:
    bare = not (aspect.key or aspect.hidden or aspect.notes)
    return aspect.text if bare else as_plain(aspect)


def _zone_data(zone: Zone, scene: Scene) -> dict[str, Any]:
    return _filled(as_plain(zone) | {"box": str(zone.box) if zone.box and scene.plan else ""})


def _horror_data(horror: Horror) -> dict[str, Any]:
    return dict(as_plain(horror), sanity_value="0/0" if horror.sanity_value is None else horror.sanity_value)


def _npc_data(npc: Npc, cast: _Written, house: HouseRules) -> dict[str, Any]:
    is_written = cast.get(fold(npc.identity)) == (npc.sheet, npc.picture)
    sheet = {} if is_written else _filled({"picture": npc.picture}) | character_to_data(npc.sheet, house=house)
    sheet.pop("format", None)
    return _filled({"name": npc.sheet.name, "key": npc.key, "zone": npc.zone, "hidden": npc.hidden}) | sheet


def _find_data(find: Find, listed_as: PossessionKind | None = None) -> dict[str, Any]:
    data: dict[str, Any] = as_plain(find.possession)
    data.pop("kind", None)
    kind = "" if find.possession.kind is (listed_as or evident_kind(data)) else find.possession.kind.value
    heading = {"name": find.name, "key": find.key, "kind": kind, "reader": find.reader, "picture": find.picture}
    pointers = {"source": find.source, "reveals": list(find.reveals), "leads_to": list(find.leads_to)}
    return _filled(heading) | data | _filled(pointers)


def _filled(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value}
