"""Writing on a sheet. Every route goes through `revise`, so every route has the same follow-on effects."""

from collections import Counter

from msgspec.structs import asdict, replace

from foc.rules.character import Character, after_play
from foc.rules.checking import problems
from foc.rules.drafts import fields_brought
from foc.rules.fate_points import refresh
from foc.rules.harm import box_count
from foc.rules.house import HouseRules
from foc.rules.matching import folded
from foc.rules.names import fold
from foc.rules.refusal import Refusal
from foc.rules.sanity import SANITY, follow_on
from foc.rules.tracks import Track

from ..cast import acquaintances, plain_sheet
from ..events import event, said
from ..labels import label
from ..marking import MARKED, unmarked_sheet
from ..sheet_aspects import sheet_aspects
from ..state import State
from ..table import Table
from ..things import Aspect, AspectKind, Id, Item, Person, Side
from .revealing import hanging_on_aspects

CAPPED = event("sanity.capped", "Mythos {mythos:ladder} brings {who}'s Sanity down to {sanity:ladder}.")
RESIZED = event("track.resized", "{who} now has {n:box|boxes} of {track:term} stress.")
REFRESH = event("refresh.changed", "{who}'s refresh is now {refresh}.")
FIELDS = event("education.fields", "Education brings {who} {n:field|fields}, to be chosen for free.")
NO_SANITY = event("sanity.gone", "{who} has no Sanity left. What that means is the Keeper's to say.", memorable=True)

HEALED = event("wound.healed", "{who} is rid of {aspect}.", memorable=True)
IRREGULAR = event("sheet.irregular", "{who}'s sheet now breaks a rule: {rules}")

_WOUNDS = ("stress", "consequences", "psychoses")
_MARKS_OF_PLAY = (
    *_WOUNDS,
    "extreme",
    "insane_days",
    "mythos",
    "skill_points",
    "milestones",
    "studies",
    "tomes_read",
    "extra_psychosis_slots",
)


def revise(
    table: Table, sheet: Person, *, asked_sanity: int | None = None, old_house: HouseRules | None = None
) -> Person:
    """`asked_sanity` is the Sanity before the cap, where a rule function has already applied that.

    `old_house` is the house rules that the sheet stood under, where those are what changed.
    """
    before, house, old_house = table.fresh(sheet), table.house, old_house or table.house
    after = follow_on(before, sheet, house)
    if any(getattr(before, trait) != getattr(after, trait) for trait in _MARKS_OF_PLAY):
        after = after_play(after)
    if any(getattr(before, trait) != getattr(after, trait) for trait in _WOUNDS):
        after = replace(after, unmet=False)
    table.put(after)
    _follow_changes(table, before, after)
    if after.sanity < (sheet.sanity if asked_sanity is None else asked_sanity):
        table.say_of(after, CAPPED, mythos=after.mythos, sanity=after.sanity)
    _rerank_open_rolls(table, before, after)
    if after.sanity == 0 != before.sanity and not after.is_npc:
        table.whisper(NO_SANITY, who=after)
    for track in Track if before.has_played or before.extra_boxes != after.extra_boxes else ():
        if (boxes := box_count(after, track, house)) != box_count(before, track, old_house):
            table.say_of(after, RESIZED, n=boxes, track=track)
    if brought := fields_brought(before, after):
        table.say_of(after, FIELDS, n=brought)
    if not after.is_npc and (change := refresh(after, house) - refresh(before, old_house)):
        table.say_of(after, REFRESH, refresh=refresh(after, house))
        # A draft starts with its refresh, whatever that comes to. What a milestone brings or buys is no part of that.
        if after.is_draft and (before.milestones, before.fate_points) == (after.milestones, after.fate_points):
            table.change(after, fate_points=max(0, after.fate_points + change))
    return table.fresh(after)


def _follow_changes(table: Table, before: Person, after: Person) -> None:
    if after.extreme and after.extreme_replaced != before.extreme_replaced:  # an aspect is lost, and not reworded
        lost = {aspect.id for aspect in sheet_aspects(before) if aspect.text == after.extreme_replaced}
        for thing in (one for one in hanging_on_aspects(table) if one.aspect in lost):
            table.drop(thing)
    if (before.consequences, before.psychoses) != (after.consequences, after.psychoses):
        _follow_aspects(table, before, after, {AspectKind.CONSEQUENCE, AspectKind.PSYCHOSIS})
    if before.aspects != after.aspects:
        _follow_aspects(table, before, after, {AspectKind.CHARACTER})


def _follow_aspects(table: Table, before: Person, after: Person, kinds: set[AspectKind]) -> None:
    """An id is made of an aspect's words, or a wound's size and place. What hangs on it follows when they change."""
    was, left = ([aspect for aspect in sheet_aspects(sheet) if aspect.kind in kinds] for sheet in (before, after))
    becomes: dict[Id, Id | None] = {}
    for old in was:
        if same := next((one for one in left if replace(one, id=old.id) == old), None):
            left.remove(same)
            becomes[old.id] = same.id
    for old in was:
        if old.id not in becomes:  # it is changed, or gone
            becomes[old.id] = left.pop(0).id if left else None
    for thing in (one for one in hanging_on_aspects(table) if one.aspect in becomes):
        if id := becomes[thing.aspect]:
            table.change(thing, aspect=id)
        else:
            table.drop(thing)


def _rerank_open_rolls(table: Table, before: Person, after: Person) -> None:
    for side in table.everywhere(Side):
        old, new = (sheet.sanity if side.skill == SANITY else sheet.rank(side.skill) for sheet in (before, after))
        if side.who == after.id and new != old:
            table.change(side, rank=new)


def name_refusal(table: Table, name: str, *, but: Person | None = None, among_hidden: bool = True) -> Refusal | None:
    wanted = fold(name)
    namesakes = [one for one in acquaintances(table.sight) + table.sight.company() if folded(one.name) == wanted]
    if not any(not (but and one.id == but.id) and (among_hidden or not one.hidden) for one in namesakes):
        return None
    return Refusal("name-taken", "Someone in the campaign is called {name} already.", name=name).instead(
        "Give one of them another name."
    )


def enter(table: Table, character: Character) -> Person:
    """Bring a character into the campaign, with what they carry."""
    sheet, secrets = unmarked_sheet(character)
    person = table.add(Person(**asdict(replace(sheet, possessions=()))))
    if sheet.description != character.description:
        table.whisper(MARKED, text=character.description)
    for text in secrets:
        table.add(Aspect(text=text, kind=AspectKind.CHARACTER, parent=person.id))
    for possession in character.possessions:
        table.add(Item(**asdict(possession), parent=person.id))
    return person


def as_character(state: State, person: Person) -> Character:
    """The whole sheet, free of the campaign. Points that are owed are paid; what they secretly carry stays behind."""
    known = (item for item in state.all(Item) if person.id in item.known_by)
    carried = (*(one for one in state.children(Item, person.id) if not one.hidden), *known)
    return replace(plain_sheet(person, carried), fate_points=person.fate_points + person.owed)


def tell_new_problems(table: Table, before: Person | None, after: Person) -> None:
    """A sheet may be half made or bent by the Keeper; the clerk only points it out."""
    known = {problem.rule for problem in problems(before, table.house)} if before else set()
    for new in {one.rule: one for one in problems(after, table.house) if one.rule not in known}.values():
        table.whisper(IRREGULAR, after, who=after, rules=said(new.problem))


def tell_healed(table: Table, before: Person, after: Person) -> None:
    """Name the consequences and Psychoses that are about to leave a sheet."""
    left = Counter((aspect.kind, aspect.severity, aspect.text) for aspect in sheet_aspects(after))
    for aspect in sheet_aspects(before):
        left[key := (aspect.kind, aspect.severity, aspect.text)] -= 1
        if left[key] < 0:
            table.say_of(before, HEALED, aspect=label(aspect))
