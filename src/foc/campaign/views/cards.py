"""Characters, aspects and possessions, as a seat sees them."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from foc.rules.advancement import purse
from foc.rules.checking import check
from foc.rules.fate_points import refresh
from foc.rules.harm import box_count, open_slots
from foc.rules.moves import Currency
from foc.rules.recovery import therapy_days_left
from foc.rules.sanity import sanity_cap
from foc.rules.skills import BUNDLES
from foc.rules.specialities import free_slots, learnt
from foc.rules.tracks import SLOTS, Box, Psychosis, Severity, Track

from ..clerk.turns import side_of
from ..clues import is_common, origin_for
from ..labels import label, owner_label
from ..sheet_aspects import sheet_aspects, wound_of
from ..things import Aspect, Fighter, Item, Person, Zone
from .shapes import AspectView, BoxView, Bundle, Card, Invokes, ItemView, Problem, Sheet
from .viewer import Viewer


def aspect_text(viewer: Viewer, aspect: Aspect) -> str:
    return aspect.text or viewer.text(label(aspect))


def aspect_view(viewer: Viewer, aspect: Aspect) -> AspectView:
    held = Counter(token.owner for token in viewer.free_invokes(aspect))
    holder = viewer.find(Person, aspect.parent) if aspect.severity else None
    wound = wound_of(holder, aspect) if holder else None
    in_therapy = isinstance(wound, Psychosis) and viewer.house.psychosis_recovery == "therapy"
    return AspectView(
        id=aspect.id,
        text=aspect_text(viewer, aspect),
        kind=aspect.kind,
        unnamed=not aspect.text,
        hidden=aspect.hidden,
        severity=aspect.severity,
        recovery=wound.recovery if wound and not in_therapy else None,
        therapy_days_left=therapy_days_left(wound) if isinstance(wound, Psychosis) and in_therapy else None,
        free_invokes=[Invokes(owner=owner, name=_owner_name(viewer, owner), count=n) for owner, n in held.items()],
        notes=aspect.notes if viewer.is_keeper else "",
    )


def _owner_name(viewer: Viewer, owner: str | None) -> str:
    found = owner_label(viewer, owner)
    return found.name if isinstance(found, Person) else viewer.text(found)


def aspects_on(viewer: Viewer, holder: str | None) -> list[AspectView]:
    return [aspect_view(viewer, aspect) for aspect in viewer.children(Aspect, holder)]


def _aspects_of(viewer: Viewer, person: Person) -> list[AspectView]:
    known = [aspect for aspect in sheet_aspects(person) if viewer.is_keeper or not aspect.hidden]
    return [aspect_view(viewer, aspect) for aspect in (*known, *viewer.children(Aspect, person.id))]


def name_card(viewer: Viewer, person: Person) -> Card:
    """Who it is and where, with nothing that has to be worked out. An NPC who is in no scene is out of sight."""
    is_onstage = not person.dead and viewer.is_onstage(person)
    return Card(
        id=person.id,
        name=person.name,
        npc=person.is_npc,
        description=person.description,
        aspects=[],
        zone=person.zone if viewer.find(Zone, person.zone) and person.scene == viewer.focus else None,
        out=person.out,
        members=person.members,
        dead=person.dead,
        hidden=person.hidden or (person.is_npc and not (is_onstage or person.dead)),
        scene=person.scene if is_onstage else None,
    )


def card(viewer: Viewer, person: Person) -> Card:
    if not (person.is_npc or person.dead or person.scene):
        return replace(name_card(viewer, person), away=True)
    seen = replace(name_card(viewer, person), aspects=_aspects_of(viewer, person), side=_side(viewer, person))
    if viewer.is_keeper or not person.is_npc:
        seen = replace(
            seen,
            player=person.player,
            absent=person.absent,
            fate_points=None if person.is_npc else person.fate_points,
            owed=person.owed,
            stress=_tracks(viewer, person),
            sanity=person.sanity,
            mythos=person.mythos,
            insane_days=person.insane_days,
            sheet=_sheet(viewer, person) if viewer.reads_sheet_of(person) else None,
        )
    if viewer.is_keeper:
        secrets = ("true_name", "hidden_description", "notes", "sanity_value", "shock_value", "already_insane")
        seen = replace(seen, **{trait: getattr(person, trait) for trait in secrets})
    return seen


def _side(viewer: Viewer, person: Person) -> str:
    """An NPC is nobody's enemy until a conflict makes it so."""
    if not (person.is_npc and viewer.conflict and (fighter := viewer.fighter(person.id))):
        return ""
    ours = {side_of(viewer, one) for one in viewer.all(Fighter) if not viewer.get(Person, one.who).is_npc}
    return "ally" if side_of(viewer, fighter) in ours else "foe"


def _tracks(viewer: Viewer, person: Person) -> dict[Track, list[BoxView]]:
    """Whoever has a name has all three, even one from which the Keeper has taken every box."""
    return {track: boxes for track in Track if (boxes := _boxes(viewer, person, track)) or not person.is_nameless}


def _boxes(viewer: Viewer, person: Person, track: Track) -> list[BoxView]:
    values = range(1, box_count(person, track, viewer.house) + 1)
    return [BoxView(value=value, marked=Box(track, value) in person.stress) for value in values]


def _sheet(viewer: Viewer, person: Person) -> Sheet:
    report = None if viewer.brief else check(person, viewer.house)
    problems, blanks = (report.problems, report.blanks) if report else ([], [])
    bundles = [
        Bundle(
            skill=skill.value,
            names=list(person.specialities.get(skill, ())),
            free=free_slots(person, skill),
            paid=max(0, len(learnt(person, skill)) - free_slots(person, skill)),
        )
        for skill in BUNDLES
    ]
    return Sheet(
        role=person.role.value,
        in_play=person.in_play,
        consents=person.consents,
        native_language=person.native_language,
        skills=_best_first(person.skills),
        education=_best_first(person.education),
        specialities=[bundle for bundle in bundles if bundle.names or bundle.free],
        stunts=list(person.stunts),
        used_stunts=list(person.used_stunts),
        spells=list(person.spells),
        weapons=dict(sorted(person.weapons.items())),
        armour=person.armour,
        refresh=refresh(person, viewer.house),
        sanity_cap=sanity_cap(person.mythos),
        open_consequences=_open_consequences(person),
        open_psychoses=open_slots(person, Track.SANITY),
        to_spend={kind.value: n for kind, n in purse(person).items() if n and kind is not Currency.FATE_POINT},
        studies=dict(sorted(person.studies.items())),
        tomes_read=list(person.tomes_read),
        problems=[
            Problem(rule=p.rule, message=p.say(viewer.translate), chapter=str(p.chapter or "")) for p in problems
        ],
        blanks=[viewer.text(blank) for blank in blanks],
    )


def _open_consequences(person: Person) -> list[Severity]:
    """Superb Physique or Will gives a mild slot that the other kind of harm cannot use."""
    slots = Counter(open_slots(person, Track.PHYSICAL)) | Counter(open_slots(person, Track.MENTAL))
    return [slot for slot in SLOTS for _ in range(slots[slot])]


def _best_first(ranks: Mapping[str, int]) -> dict[str, int]:
    return dict(sorted(ranks.items(), key=lambda line: (-line[1], line[0])))


def own_items(viewer: Viewer, shared: list[ItemView]) -> list[ItemView]:
    """A player's are as the screen has them, but for what they hold and the clues that only some know."""
    built, me = {one.id: one for one in shared}, viewer.seat.character

    def differs(item: Item) -> bool:
        return bool(item.parent == me or item.known_by or (item.origin and item.origin.kept_from))

    return [item_view(viewer, one) if differs(one) else built[one.id] for one in viewer.all(Item)]


def item_view(viewer: Viewer, item: Item) -> ItemView:
    """Everyone knows who carries what; only its holder reads it, unless the party has it."""
    holder = item.parent
    if item.known_by and not is_common(viewer, item):
        holder = item.known_by[0] if viewer.is_keeper else viewer.seat.character
    seen = ItemView(id=item.id, name=item.name, kind=item.kind.value, holder=holder)
    if origin := origin_for(viewer.seat, item):
        seen = replace(seen, source=origin.name, source_id=origin.id)
    if viewer.is_keeper or item.parent in (None, viewer.seat.character):
        seen = replace(seen, text=item.text, language=item.language, study_days=item.study_days)
    if viewer.is_keeper:
        seen = replace(
            seen,
            hidden=item.hidden and not item.known_by,
            known_by=list(item.known_by),
            notes=item.notes,
            sanity_value=item.sanity_value,
            mythos=item.mythos,
            spells=[spell.name for spell in item.spells],
            readers=viewer.readers.get(item.name, []),
        )
    return seen
