"""Chapters on the Keeper's screens: what the pages that write them and run them need to know."""

import re

from msgspec import Struct

from foc.campaign.chapters import Prop, props
from foc.campaign.things import Id, KeptChapter, KeptScene
from foc.campaign.views.shapes import ChapterView, SceneView, View
from foc.rules import Character
from foc.rules import chapters as written
from foc.rules.marks import with_mark
from foc.rules.matching import meant_by
from foc.rules.skills import Skill
from foc.web.live.visit import Visit

from .names import Prepared
from .registry import Gone, helper


class Desk(Struct, frozen=True):
    """What the Prepare page has open. With no chapter, or `adding` a scene, it asks for a new one."""

    chapter: ChapterView | None = None
    scene: SceneView | None = None
    adding: bool = False


class Listed(Struct, frozen=True):
    """A prop, as the screens list it."""

    prop: Prop
    kind: str  # as in `plan KIND`
    made: Id | None  # what it has become on the table or in the tray
    used: bool  # it was put out, and play has done away with it

    @property
    def id(self) -> Id:
        return self.prop.id

    @property
    def aspects(self) -> list[str]:
        """A zone's, as `--aspects` takes them."""
        aspects = self.prop.item.aspects if isinstance(self.prop.item, written.Zone) else ()
        return [with_mark(one.text, one.notes) if one.hidden else one.text for one in aspects]


@helper
def kept(prepared: Prepared, /, id: str) -> KeptChapter | KeptScene:
    if id not in prepared.written:
        raise Gone(id)
    return prepared.written[id]


@helper
def outline_of(chapters: list[ChapterView], /, scene: str) -> ChapterView:
    """The chapter that has this scene."""
    for chapter in chapters:
        if any(one.id == scene for one in chapter.scenes):
            return chapter
    raise Gone(scene)


@helper
def desk(visit: Visit) -> Desk:
    """`new` is how many chapters or scenes there were, so that the page opens the next as soon as it is made."""
    if (keeper := visit.view.keeper) is None:
        raise Gone("prepare")
    query, chapters = visit.query, keeper.chapters
    new = int(query["new"]) if re.fullmatch(r"[0-9]{1,6}", query.get("new", "")) else None
    chapter = next((one for one in chapters if one.id == query.get("chapter")), None)
    if chapter is None:
        return Desk(next(iter(chapters[-1:] if new is None else chapters[new:]), None))
    if new is None:
        return Desk(chapter, next((one for one in chapter.scenes if one.id == query.get("scene")), None))
    return Desk(chapter, next(iter(chapter.scenes[new:]), None), adding=new >= len(chapter.scenes))


@helper
def props_of(prepared: Prepared, /, scene: KeptScene) -> list[Listed]:
    made = prepared.made.get(scene.id, {})
    return [
        Listed(prop, _kind(prop), made.get(prop.id), used=prop.id in made and not made[prop.id])
        for prop in props(scene)
    ]


@helper
def meant_reader(view: View, prepared: Prepared, /, tome: Id) -> Id | None:
    """Whom the running scene expects to read a tome that it has put out."""
    scene, party = prepared.written.get((view.keeper and view.keeper.staged) or ""), view.investigators
    for one in props_of(prepared, scene) if isinstance(scene, KeptScene) else ():
        if one.made == tome and isinstance(find := one.prop.item, written.Find) and find.reader:
            found = meant_by(find.reader, [card.name for card in party])
            return party[found[0]].id if len(found) == 1 else None
    return None


def _kind(prop: Prop) -> str:
    item = prop.item
    return item.possession.kind.value if isinstance(item, written.Find) else type(item).__name__.lower()


@helper
def cast_of(view: View, prepared: Prepared, /, scene: KeptScene) -> list[str]:
    """The names that would bring a known sheet into a scene."""
    scenes = [one for one in prepared.written.values() if isinstance(one, KeptScene) and one.parent == scene.parent]
    names = [npc.sheet.name for one in scenes for npc in one.npcs] + [card.name for card in view.npcs]
    return sorted(set(names) - {npc.sheet.name for npc in scene.npcs})


@helper
def witness_options(visit: Visit, named: tuple[str, ...]) -> list[tuple[str, str]]:
    """Every investigator, by the name that the chapter has for them, and then those whom only the chapter knows."""
    names = [card.name for card in visit.view.investigators]
    typed = {names[found[0]]: name for name in named if len(found := meant_by(name, names)) == 1}
    known = [(typed.get(name, name), name) for name in names]
    return known + [(name, name) for name in named if name not in typed.values()]


@helper
def skills_typed(sheet: Character) -> str:
    ranks = {**sheet.skills, Skill.MYTHOS.value: sheet.mythos}
    return ", ".join(f"{skill} {rank}" for skill, rank in sorted(ranks.items(), key=lambda pair: -pair[1]) if rank)
