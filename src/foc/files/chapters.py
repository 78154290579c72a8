"""Chapter files: read with every fault and its line, and written so that they read back the same."""

from functools import partial
from itertools import takewhile
from typing import Any

from foc.rules import BadInput, HouseRules
from foc.rules.chapters import Aspect, Chapter, Find, Horror, Npc, Scene
from foc.rules.compendium import Compendium
from foc.rules.house import BY_THE_BOOK
from foc.rules.names import fold
from foc.rules.possessions import PossessionKind

from .disk import AnyPath, read_bytes, write_new
from .faults import unreadable
from .nodes import Node, Pairs, from_data
from .parsing import parse
from .reader import Reader
from .reading import FORMAT, game_reader, without_format
from .scenes import Cast, distinct, evident_kind, read_scene
from .spelling import key_of
from .writing import Notation, as_bytes, as_plain, character_to_data, notation_of


def read_chapter(path: AnyPath, *, house: HouseRules = BY_THE_BOOK, compendium: Compendium | None = None) -> Chapter:
    """A chapter file, YAML or JSON. Raises Unreadable."""
    return chapter_from_bytes(read_bytes(path), str(path), house=house, compendium=compendium)


def chapter_from_bytes(
    data: bytes, source: str = "", *, house: HouseRules = BY_THE_BOOK, compendium: Compendium | None = None
) -> Chapter:
    """`source` is what faults call the file."""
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
    scenes = partial(distinct, Scene, partial(read_scene, {}))
    aliases = {"name": "title", "chapter": "title", "description": "notes"}
    return Chapter(**reader.fields(node, Chapter, {"scenes": scenes}, aliases))


def chapter_to_data(chapter: Chapter, *, house: HouseRules = BY_THE_BOOK) -> dict[str, Any]:
    """What a chapter file holds. A Sanity loss has become its rank."""
    cast: Cast = {}
    scenes = [_scene_data(scene, cast, house) for scene in chapter.scenes]
    heading = {"title": chapter.title, "key": chapter.key, "notes": chapter.notes}
    return {"format": FORMAT, **_filled(heading), "scenes": scenes}


def chapter_to_bytes(chapter: Chapter, notation: Notation = "yaml", *, house: HouseRules = BY_THE_BOOK) -> bytes:
    return as_bytes(chapter_to_data(chapter, house=house), notation)


def write_chapter(chapter: Chapter, path: AnyPath, *, house: HouseRules = BY_THE_BOOK) -> None:
    """A new file: JSON if its name ends in `.json`, else YAML. An existing file is refused."""
    write_new(path, chapter_to_bytes(chapter, notation_of(path), house=house))


def _scene_data(scene: Scene, cast: Cast, house: HouseRules) -> dict[str, Any]:
    tomes = list(takewhile(lambda find: find.possession.kind is PossessionKind.TOME, scene.possessions))
    plain = as_plain(scene)
    data = {name: plain.get(name) for name in ("name", "key", "place", "notes")} | {
        "aspects": [_aspect_data(aspect) for aspect in scene.aspects],
        "zones": plain.get("zones"),
        "npcs": [_npc_data(npc, cast, house) for npc in scene.npcs],
        "horrors": [_horror_data(horror) for horror in scene.horrors],
        "shocks": plain.get("shocks"),
        "tomes": [_find_data(find, PossessionKind.TOME) for find in tomes],
        "possessions": [_find_data(find) for find in scene.possessions[len(tomes) :]],
        "handouts": plain.get("handouts"),
        "rest": plain.get("rest"),
    }
    cast |= {fold(npc.identity): npc.sheet for npc in scene.npcs}
    return _filled(data)


def _aspect_data(aspect: Aspect) -> Any:
    bare = not (aspect.key or aspect.hidden or aspect.notes)
    return aspect.text if bare else as_plain(aspect)


def _horror_data(horror: Horror) -> dict[str, Any]:
    return dict(as_plain(horror), sanity_value="0/0" if horror.sanity_value is None else horror.sanity_value)


def _npc_data(npc: Npc, cast: Cast, house: HouseRules) -> dict[str, Any]:
    sheet = {} if cast.get(fold(npc.identity)) == npc.sheet else character_to_data(npc.sheet, house=house)
    sheet.pop("format", None)
    return _filled({"name": npc.sheet.name, "key": npc.key, "zone": npc.zone, "hidden": npc.hidden}) | sheet


def _find_data(find: Find, listed_as: PossessionKind | None = None) -> dict[str, Any]:
    data: dict[str, Any] = as_plain(find.possession)
    data.pop("kind", None)
    kind = "" if find.possession.kind is (listed_as or evident_kind(data)) else find.possession.kind.value
    return _filled({"name": find.possession.name, "key": find.key, "kind": kind, "reader": find.reader}) | data


def _filled(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value}
