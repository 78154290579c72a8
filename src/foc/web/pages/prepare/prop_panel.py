"""The form that writes a prop into a scene, or rewrites one."""

from msgspec import Struct

from foc.campaign.cast import chapters_with
from foc.campaign.chapters import Written, mentioned_in
from foc.campaign.pictures import digest_of
from foc.campaign.state import State
from foc.campaign.things import Id, KeptChapter, KeptScene, Person
from foc.campaign.views.shapes import SceneView
from foc.content import compendium
from foc.rules import Character, Skill
from foc.rules import chapters as written
from foc.rules.marks import with_mark
from foc.rules.matching import meant_by
from foc.rules.possessions import Possession
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context, Gone
from foc.web.render.lookups import by_id

from ..clues.pointers import Pointers, pointers
from ..parts.choices import known_spells, specialities_of
from ..parts.props import outline_of, props_of

_BLANKS: dict[str, Written] = {
    "aspect": written.Aspect(text=""),
    "zone": written.Zone(name=""),
    "npc": written.Npc(sheet=Character(name="")),
    "horror": written.Horror(name="", sanity_value=None),
    "shock": written.Shock(name="", shock_value=0),
    "handout": written.Handout(name=""),
    **dict.fromkeys(("tome", "clue", "thing"), written.Find(possession=Possession(name=""))),
}


class Choices(Struct, frozen=True, kw_only=True):
    """What the form of one kind of prop offers, and what it shows in other words than the chapter has it."""

    zones: list[tuple[str, str]] = []  # values and labels
    aspects: list[str] = []  # a zone's, with their marks
    witnesses: list[tuple[str, str]] = []  # as the chapter names them, and in full
    cast: list[str] = []  # the names that would bring a known sheet
    skills: str = ""
    stunts: list[str] = []
    spells: list[str] = []
    languages: list[str] = []


class PropPanel(Context, frozen=True, kw_only=True):
    template = "prepare/prop_panel.html"
    scene: SceneView
    other_scenes: list[SceneView]
    kind: str
    id: Id | None  # none: it is new
    thing: Id | None  # the one NPC, thing or handout that it is
    picture: str
    item: Written
    choices: Choices
    pointers: Pointers | None  # of a thing or a handout


def prop_panel(visit: KeeperVisit, *, scene: str, id: str | None = None, kind: str = "") -> PropPanel:
    scenes = outline_of(visit.view, scene).scenes
    kept = visit.state.get(KeptScene, scene)
    if id:
        prop = by_id(props_of(visit.state, kept), id)
        kind, item, thing = prop.kind, prop.item, prop.thing
    elif kind in _BLANKS:
        item, thing = _BLANKS[kind], None
    else:
        raise Gone(kind)
    return PropPanel(
        scene=by_id(scenes, scene),
        other_scenes=[one for one in scenes if one.id != scene],
        kind=kind,
        id=id,
        thing=thing,
        picture=digest_of(visit.state, thing) if thing else "",
        item=item,
        choices=_choices(visit, kept, item),
        pointers=_pointers(visit.state, kept, thing) if isinstance(item, written.Find | written.Handout) else None,
    )


def _pointers(state: State, scene: KeptScene, thing: Id | None) -> Pointers:
    near = (npc for line in scene.npcs if (npc := state.find(Person, line.thing)))
    return pointers(state, state.get(KeptChapter, scene.parent), thing, near)


def _choices(visit: KeeperVisit, scene: KeptScene, item: Written) -> Choices:
    match item:
        case written.Zone():
            return Choices(
                zones=[(zone.name, zone.name) for zone in scene.zones if zone != item],
                aspects=[with_mark(one.text, one.notes) if one.hidden else one.text for one in item.aspects],
            )
        case written.Npc():
            return Choices(
                zones=[(zone.name, zone.name) for zone in scene.zones],
                cast=[] if item.name else _cast(visit.state, scene),
                skills=_skills(item.sheet),
                stunts=[stunt.name for stunt in compendium().stunts],
                spells=[spell.name for spell in known_spells(visit.view)],
            )
        case written.Horror() | written.Shock():
            return Choices(witnesses=_witnesses(visit.state, item.seen_by))
        case written.Find():
            return Choices(
                witnesses=_witnesses(visit.state, (item.reader,) if item.reader else ()),
                spells=[spell.name for spell in known_spells(visit.view)],
                languages=specialities_of(Skill.LANGUAGE),
            )
        case written.Handout():
            return Choices(languages=specialities_of(Skill.LANGUAGE))
    return Choices()


def _cast(state: State, scene: KeptScene) -> list[str]:
    here, own = mentioned_in(scene), state.get(KeptChapter, scene.parent).cast
    npcs = (one for one in (*state.living(), *state.waiting(Person)) if one.is_npc and one.id not in here)
    return sorted(
        {one.name for one in npcs if one.id in own or not one.is_nameless or not chapters_with(state, one.id)}
    )


def _witnesses(state: State, named: tuple[str, ...]) -> list[tuple[str, str]]:
    """Every investigator, and then those whom only the chapter knows."""
    names = [person.name for person in state.investigators()]
    typed = {names[found[0]]: name for name in named if len(found := meant_by(name, names)) == 1}
    known = [(typed.get(name, name), name) for name in names]
    return known + [(name, name) for name in named if name not in typed.values()]


def _skills(sheet: Character) -> str:
    ranks = {**sheet.skills, Skill.MYTHOS.value: sheet.mythos}
    return ", ".join(f"{skill} {rank}" for skill, rank in sorted(ranks.items(), key=lambda pair: -pair[1]) if rank)
