"""Writing a chapter"""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated, Any, TypedDict, Unpack

from msgspec.structs import replace

from foc.prose.kinds import suggested_kind
from foc.prose.mends import rewritten
from foc.rules import chapters as written
from foc.rules.character import Character, Role
from foc.rules.conversion import read_sanity_value
from foc.rules.handouts import HandoutKind
from foc.rules.ladder import LADDER, Rank
from foc.rules.names import fold
from foc.rules.possessions import Possession, PossessionKind
from foc.rules.refusal import BadInput, Refusal
from foc.rules.words import translatable

from ..cast import Kept, cast_of, chapters_with, has_come_out, kept
from ..chapters import Prop, Scenery, Written, in_no_scene, mentioned_in, scenes_of
from ..clerk.cast import npcs_called, release, send_back
from ..clerk.notes import list_losses
from ..clerk.pictures import NONE, give_picture
from ..clerk.planning import keyed, lift_out, line_up, mention, rewrite, still_known, strike_out, write_in, write_new
from ..clerk.traits import Given, revised, revised_scene
from ..events import event
from ..language.listed import LanguageOrNone
from ..language.references import named, things
from ..language.values import (
    Amount,
    Anything,
    FileOrNone,
    Name,
    Positive,
    RankValue,
    SetOutName,
    SetOutWords,
    Switch,
    WhoWords,
    Wording,
    ZoneWords,
    choice,
    ranks_in_english,
)
from ..language.verbs import Kind, Reading, Span, verb
from ..progress import chapter_in_hand
from ..table import Table
from ..things import KeptChapter, KeptScene, Person
from ..things.chapters import Mention
from .chapters import Castable, ChapterName, SceneName, all_props, in_hand
from .characters import Tier, read_rating
from .revelations import OfClue, Pointing, set_pointers

SCENE = event("plan.scene", "A new scene in {title}: {name}.")
WRITTEN = event("plan.added", "Written into {scene}: {name}.")
EDITED = event("plan.edited", "Rewritten in the chapter: {name}.")
MOVED = event("plan.moved", "Moved in the chapter: {name}.")
STRUCK = event("plan.removed", "Struck from the chapter: {name}.")


def _value(text: str, reading: Reading) -> Rank | None:
    """A rank, a Call of Cthulhu loss, or nothing."""
    return None if fold(text) in ("", "none") else read_sanity_value(ranks_in_english(text, reading))


def _skills(text: str, reading: Reading) -> dict[str, Rank]:
    ratings = re.split(r"[,;\n]|(?<=\d)\s+(?=[^\W\d])", text)
    return dict(read_rating(one, reading) for one in ratings if one.strip())


def _is_one_in_all_scenes(thing: KeptScene | Prop, reading: Reading) -> bool:
    """An NPC, a thing or a handout that has no namesake in the chapter in hand, whichever of its scenes is meant."""
    chapter = chapter_in_hand(reading.sight)
    if not (isinstance(thing, Prop) and thing.thing and chapter) or thing.scene.parent != chapter.id:
        return False
    return [fold(one.name) for one in cast_of(reading.sight, chapter)].count(fold(thing.name)) == 1


def _in_no_scene(reading: Reading) -> Iterator[tuple[str, Kept]]:
    for chapter in reading.sight.all(KeptChapter):
        yield from ((thing.name, thing) for thing in in_no_scene(reading.sight, chapter))


Value = Annotated[Rank | None, Kind(_value, lambda _: LADDER.values(), hint="RANK|LOSS")]
Skills = Annotated[dict[str, Rank], Kind(_skills, span=Span.TEXT, hint="SKILL RANK…")]
RestName = Annotated[written.Rest, choice("rest", written.Rest)]
_planned = partial(named, translatable("prepared scene or thing"), things(KeptScene), all_props, hint="WHAT")
Planned = Annotated[KeptScene | Prop, _planned()]
Removable = Annotated[KeptScene | Prop | Kept, _planned(_in_no_scene)]
Rewritable = Annotated[KeptScene | Prop, _planned(prefer=_is_one_in_all_scenes)]


class Noted(TypedDict, total=False):
    notes: Anything


class OfScene(Noted, total=False):
    place: Wording
    rest: RestName
    shown_as: Anything


class OfZone(Noted, total=False):
    beside: Sequence[ZoneWords]
    aspects: Sequence[Wording]


class OfSight(Noted, total=False):
    for_: Sequence[WhoWords]


class OfText(Noted, total=False):
    text: Anything
    language: LanguageOrNone


class OfFind(OfText, Pointing, total=False):
    pass


class OfAClue(OfText, OfClue, total=False):
    pass


class OfHandout(OfFind, total=False):
    kind: Annotated[HandoutKind, choice("kind", HandoutKind)]
    file: FileOrNone


class OfTome(OfFind, total=False):
    reader: WhoWords
    value: Value
    mythos: Amount
    days: Amount
    spells: Sequence[Wording]


class OfNpc(Noted, total=False):
    zone: ZoneWords
    tier: Tier
    skills: Skills
    members: Positive
    concept: Wording
    trouble: Wording
    aspects: Sequence[Wording]
    looks: Anything
    hidden_looks: Anything
    true_name: Wording
    language: LanguageOrNone
    value: Value
    shock: Value
    insane: Switch
    stunts: Sequence[Wording]
    spells: Sequence[Wording]


class OfAnything(OfScene, OfZone, OfSight, OfHandout, OfTome, OfAClue, OfNpc, total=False):
    name: Name
    shown: bool


_POINTERS = OfClue.__optional_keys__


def _newest(table: Table) -> KeptChapter:
    in_hand(table)
    return table.all(KeptChapter)[-1]


def _target(table: Table, scene: KeptScene | None) -> KeptScene:
    if scene := scene or next(reversed(scenes_of(table, _newest(table))), None):
        return scene
    raise Refusal("no-scene", "The chapter has no scene to write in.").typed("Begin with “plan scene”.")


def _write(table: Table, scene: KeptScene | None, blank: Written, traits: Given) -> None:
    scene = _target(table, scene)
    prop = write_new(table, scene, revised(table, scene, blank, _its_own(blank, traits)))
    _attach(table, prop, traits)
    table.whisper(WRITTEN, scene=scene.name, name=prop.name)


def _its_own(item: Written, traits: Given) -> Given:
    apart = {*_POINTERS, "file"} if hasattr(item, "picture") else ()
    return {option: value for option, value in traits.items() if option not in apart}


def _attach(table: Table, prop: Prop, traits: Given) -> None:
    """Its picture, and what it points to, are kept apart from it."""
    if "file" in traits and (thing := kept(table, prop.thing)):
        give_picture(table, thing, traits["file"] or NONE)
    set_pointers(table, kept(table, prop.thing), {key: value for key, value in traits.items() if key in _POINTERS})


@verb("plan scene", examples=["plan scene The nave --place Dunwich Sands --rest none"])
def plan_scene(table: Table, name: Name, *, chapter: ChapterName | None = None, **traits: Unpack[OfScene]) -> None:
    """Add a scene at the end of a chapter, by default the newest. Its --rest is what follows it.

    The other “plan” commands write in that chapter's last scene, unless you say which it goes --in.
    """
    chapter = chapter or _newest(table)
    scene = revised_scene(table, KeptScene(name=name, parent=chapter.id, hidden=True), {"name": name, **traits})
    list_losses(table, table.add(keyed(scene, scenes_of(table, chapter))))
    table.whisper(SCENE, title=chapter.title, name=name)


@verb("plan aspect", examples=["plan aspect Salt on every surface", "plan aspect Something drips --hidden --in nave"])
def plan_aspect(table: Table, text: SetOutWords, *, in_: SceneName | None = None, **traits: Unpack[Noted]) -> None:
    """Write an aspect into a prepared scene. A --hidden one will wait in the tray."""
    _write(table, in_, written.Aspect(text=text), traits)


@verb("plan zone", examples=["plan zone Aisle", "plan zone Gallery --beside Aisle --aspects Rotten boards (hidden)"])
def plan_zone(table: Table, name: SetOutName, *, in_: SceneName | None = None, **traits: Unpack[OfZone]) -> None:
    """Write a zone into a prepared scene. The party starts in the first that is not --hidden."""
    _write(table, in_, written.Zone(name=name), traits)


@verb("plan npc", examples=["plan npc The verger --skills Fight 2, Stealth 1", "plan npc Pilgrims --members 4"])
def plan_npc(table: Table, name: SetOutName, *, in_: SceneName | None = None, **traits: Unpack[OfNpc]) -> None:
    """Write an NPC, a mob or a creature into a prepared scene. With a --zone it appears there, unless --hidden.

    The name of an NPC from another scene, or from the campaign, means the same one. --value is its Sanity value.
    """
    scene = _target(table, in_)
    namesakes = [one for one in npcs_called(table, name) if not one.dead and one.id not in mentioned_in(scene)]
    cast = table.get(KeptChapter, scene.parent).cast
    from_elsewhere = (one for one in namesakes if _is_meant(table, one, traits))
    if known := next((one for one in namesakes if one.id in cast), next(from_elsewhere, None)):
        prop = mention(table, scene, known)
        rewrite(table, prop, revised(table, scene, prop.item, traits))
        table.whisper(WRITTEN, scene=scene.name, name=prop.name)
    else:
        _write(table, scene, written.Npc(sheet=Character(name=name, role=Role.SUPPORTING)), traits)
    list_losses(table, table.get(KeptScene, scene.id), scene.notes)


def _is_meant(table: Table, namesake: Person, traits: Given) -> bool:
    """Another chapter's guard is not rewritten by giving this one's his skills."""
    only_placed = traits.keys().isdisjoint({"skills", "concept", "tier", "members"})
    return not chapters_with(table, namesake.id) or (only_placed and not namesake.is_nameless)


@verb("plan add", examples=["plan add The verger --in crypt"])
def plan_add(table: Table, what: Castable, *, in_: SceneName | None = None) -> None:
    """Write an NPC, a thing or a handout that the campaign has into a prepared scene. It stays the same one."""
    if isinstance(what, Person) and not what.is_npc:
        raise Refusal("investigator", "{who} is an investigator already.", who=what.name)
    prop = mention(table, _target(table, in_), what)
    table.whisper(WRITTEN, scene=prop.scene.name, name=prop.name)


@verb("plan horror", examples=["plan horror The carvings 1", "plan horror The thing in the roof 1/1d6 --for Linda"])
def plan_horror(
    table: Table, name: Name, value: Value, *, in_: SceneName | None = None, **traits: Unpack[OfSight]
) -> None:
    """Write a horror into a prepared scene, for the party or only --for some. Its value may be a Sanity loss."""
    _write(table, in_, written.Horror(name=name, sanity_value=value), traits)


@verb("plan shock", examples=["plan shock A drowned man 2"])
def plan_shock(
    table: Table, name: Name, value: RankValue, *, in_: SceneName | None = None, **traits: Unpack[OfSight]
) -> None:
    """Write a mundane shock into a prepared scene."""
    _write(table, in_, written.Shock(name=name, shock_value=value), traits)


def _find(name: str, kind: PossessionKind) -> written.Find:
    return written.Find(possession=Possession(name=name, kind=kind))


@verb("plan thing", examples=["plan thing A storm lantern"])
def plan_thing(table: Table, name: Name, *, in_: SceneName | None = None, **traits: Unpack[OfFind]) -> None:
    """Write a thing that can be carried off into a prepared scene."""
    _write(table, in_, _find(name, PossessionKind.THING), traits)


@verb("plan clue", examples=["plan clue A tide table --text Easter is ringed in red"])
def plan_clue(table: Table, name: Name, *, in_: SceneName | None = None, **traits: Unpack[OfAClue]) -> None:
    """Write a clue into a prepared scene: whom or what it comes --from, what it --reveals, and where it --leads-to."""
    _write(table, in_, _find(name, PossessionKind.CLUE), traits)


@verb("plan tome", examples=["plan tome The Tide Psalter --value 4 --mythos 1 --reader Linda --language Latin"])
def plan_tome(table: Table, name: Name, *, in_: SceneName | None = None, **traits: Unpack[OfTome]) -> None:
    """Write a tome into a prepared scene. The forecast counts it for its --reader. It takes --days to study."""
    _write(table, in_, _find(name, PossessionKind.TOME), traits)


@verb("plan handout", examples=["plan handout The verger's note --text Do not ring the bell --language French"])
def plan_handout(table: Table, name: Name, *, in_: SceneName | None = None, **traits: Unpack[OfHandout]) -> None:
    """Write a handout into a prepared scene: a --text, a picture from a --file, or both."""
    kind = traits.get("kind") or suggested_kind(name, traits.get("text", ""), table.context.compendium.lexicon())
    _write(table, in_, written.Handout(name=name, kind=kind), traits)


@verb("plan edit", examples=["plan edit Carvings --value 2", "plan edit The nave --notes Let them hear the sea first"])
def plan_edit(table: Table, what: Rewritable, **traits: Unpack[OfAnything]) -> None:
    """Change a prepared scene, or something in one, by the options that it was written with and by --name.

    An empty text, "", clears an option. An aspect, a zone or an NPC becomes --hidden or --shown. An NPC, a thing or a
    handout is one everywhere, so it changes in all its scenes and at the table.
    """
    if not (traits or table.secret):
        raise BadInput("usage", "Say what to change.").typed("Typed: --notes, --name.")
    if isinstance(what, Prop):
        prop = rewrite(table, what, revised(table, what.scene, what.item, _its_own(what.item, traits)))
        _attach(table, prop, traits)
        if isinstance(prop.item, written.Npc):
            list_losses(table, table.get(KeptScene, what.scene.id), what.scene.notes)
        table.whisper(EDITED, name=prop.name)
        return
    chapter = table.get(KeptChapter, what.parent)
    others = [scene for scene in scenes_of(table, chapter) if scene != what]
    scene = still_known(table, chapter, what, revised_scene(table, what, traits))
    scene = replace(scene, notes=rewritten(what.notes, scene.notes))
    table.whisper(EDITED, name=list_losses(table, table.put(keyed(scene, others)), what.notes).name)


@verb("plan remove", examples=["plan remove Carvings"])
def plan_remove(table: Table, what: Removable) -> None:
    """Strike a scene, or something in one, from its chapter.

    An NPC, a thing or a handout that was written for the chapter, and never met, goes with its last scene.
    """
    table.whisper(STRUCK, name=what.name)
    if isinstance(what, Prop):
        strike_out(table, what)
        release(table, table.get(KeptChapter, what.scene.parent), filter(None, [what.thing]))
        thing = kept(table, what.thing)
        if thing and (played := table.playing(what.scene.id)):
            table.change(played, made={prop: id for prop, id in played.made.items() if prop != what.id})
            if thing.scene == played.id and not has_come_out(thing):
                send_back(table, thing)
    elif isinstance(what, KeptScene):
        table.drop(what)
        release(table, table.get(KeptChapter, what.parent), mentioned_in(what))
    else:
        for chapter in chapters_with(table, what.id):
            release(table, chapter, [what.id])


@verb("plan move", bare="to", examples=["plan move The crypt to The nave", "plan move Carvings to The crypt"])
def plan_move(table: Table, what: Planned, *, to: Planned) -> None:
    """Let a scene take the place of another; or a thing take the place of one of its kind, or go last in a scene."""
    scene = to.scene if isinstance(to, Prop) else to
    if isinstance(what, Prop) and (scene == to or what.listed_in == getattr(to, "listed_in", "")):
        _move_prop(table, what, scene, to.line if isinstance(to, Prop) else None)
    elif isinstance(what, KeptScene) and scene == to and scene.parent == what.parent:
        scenes = scenes_of(table, table.get(KeptChapter, what.parent))
        place = scenes.index(scene)
        scenes.remove(what)
        line_up(table, [*scenes[:place], what, *scenes[place:]])
    else:
        raise BadInput("usage", "{name} cannot take the place of {other}.", name=what.name, other=to.name)
    table.whisper(MOVED, name=what.name)


def _move_prop(table: Table, prop: Prop, scene: KeptScene, rival: Scenery | Mention | None) -> None:
    line, place = prop.line, None if rival is None else getattr(scene, prop.listed_in).index(rival)
    if scene == prop.scene:
        lift_out(table, prop)
    else:
        strike_out(table, prop)
        ties: dict[str, Any] = {"zone": "", "borders": (), "box": None}  # to the zones that it leaves
        line = replace(line, **{trait: none for trait, none in ties.items() if hasattr(line, trait)})
    write_in(table, scene, prop.listed_in, line, place)
    if prop.thing and scene.parent != prop.scene.parent:
        release(table, table.get(KeptChapter, prop.scene.parent), [prop.thing])
