"""Editing sheets"""

from collections.abc import Callable, Iterator
from typing import Annotated, Any, Literal

from msgspec.structs import replace

from foc.rules.builder import may_rewrite
from foc.rules.character import Role
from foc.rules.fate_points import refresh, refresh_refusal, spending_refusal
from foc.rules.harm import box_count, box_count_refusal, resize_tracks, track_for, with_box_count
from foc.rules.ladder import LADDER
from foc.rules.marks import with_notes
from foc.rules.moves import Fill, Move, Pyramid, TakeSpeciality, Write
from foc.rules.names import fold
from foc.rules.pyramid import draft_rank_refusal
from foc.rules.refusal import BadInput, Refusal, enforce
from foc.rules.sanity import cap_refusal
from foc.rules.skills import BUNDLES, Skill
from foc.rules.tracks import SLOTS, Severity
from foc.rules.words import Phrase

from ..clerk.advancing import spend_on
from ..clerk.looks import make_room_for_hidden_looks
from ..clerk.revealing import keep_secret_aspect
from ..clerk.sheets import name_refusal, revise, tell_new_problems
from ..events import event, said
from ..language.listed import AnySpeciality, Field, Speciality, read_field, read_language
from ..language.naming import Unknown, pick
from ..language.references import Own, Who, known_fields, named, skills
from ..language.values import (
    SWITCH,
    Amount,
    Number,
    RankValue,
    TrackName,
    choice,
    horror_from,
    rank_from,
    read_name,
    read_number,
)
from ..language.verbs import Kind, Reading, Span, verb
from ..seats import Forbidden
from ..table import Table
from ..things import Out, Person
from .sanity import MYTHOS

SET = event("sheet.set", "{who}'s {trait:term} is now “{value}”.")
NOTED = event("sheet.noted", "{who}, {trait:term}: {value}.")
CLEARED = event("sheet.cleared", "{who}, {trait:term}: blank.")
RANKED = event("sheet.ranked", "{who}'s {skill:term} is now {rank:ladder}.")
WRITTEN = event("sheet.aspect", "{who} has the aspect “{text}”.")
LEARNT = event("speciality.added", "{who} has the {skill:term} speciality {name:term}.")
UNLEARNT = event("speciality.removed", "{who} no longer has the {skill:term} speciality {name:term}.")
RATED = event("weapon.rated", "{who}'s {name} is rated {rating}.")

_NOTHING = ("", "-", "none")


def _or_blank(read: Callable[[str], Any], blank: Any) -> Callable[[str], Any]:
    return lambda text: blank if text.casefold() in _NOTHING else read(text)


def _count(text: str) -> int:
    return read_number(text, least=0)


def _slots(text: str) -> tuple[Severity, ...] | None:
    """An empty text gives back the usual slots of the role."""
    if text.casefold() in _NOTHING:
        return () if text else None
    return tuple(pick(word, "slot", ((slot.value, slot) for slot in SLOTS)) for word in text.replace(",", " ").split())


_LINE = _or_blank(read_name, "")
# What `set` can change: its word for the trait, the sheet's, and how a value is read.
_TRAITS: dict[str, tuple[str, Callable[[str], Any]]] = {
    "name": ("name", read_name),
    "player": ("player", _LINE),
    "description": ("description", _or_blank(str, "")),
    "hidden description": ("hidden_description", _or_blank(str, "")),
    "high concept": ("high_concept", _LINE),
    "trouble": ("trouble", _LINE),
    "aspect": ("aspects", read_name),
    "native language": ("native_language", _LINE),
    "Sanity": ("sanity", rank_from),
    "Mythos": ("mythos", rank_from),
    "fate points": ("fate_points", _count),
    "skill points": ("skill_points", _count),
    "minor changes": ("changes", _count),
    "major milestones": ("major", _count),
    "armour": ("armour", _count),
    "notes": ("notes", _or_blank(str, "")),
    "true name": ("true_name", _LINE),
    "tier": ("role", lambda text: pick(text, "tier", ((r.value, r) for r in Role if r is not Role.INVESTIGATOR))),
    "members": ("members", _count),
    "Sanity value": ("sanity_value", _or_blank(horror_from, None)),
    "shock value": ("shock_value", _or_blank(rank_from, None)),
    "already insane": ("already_insane", lambda text: pick(text, "setting", SWITCH.items())),
    "days insane": ("insane_days", _or_blank(_count, None)),
    "consequence slots": ("consequence_slots", _slots),
    "in play": ("in_play", lambda text: pick(text, "setting", SWITCH.items())),
}
_FREE_TEXT = (
    "native language",
    "name",
    "true name",
    "player",
    "description",
    "hidden description",
    "notes",
    "high concept",
    "trouble",
    "aspect",
)
_PLAYERS_OWN = ("player", "description")
_WHILE_A_DRAFT = ("name", "high_concept", "trouble", "aspects", "native_language")
_BLANKS: tuple[Literal["high_concept", "trouble", "native_language"], ...] = (
    "high_concept",
    "trouble",
    "native_language",
)
_KEEPERS_EYES = ("notes", "true_name", "hidden_description", "sanity_value", "shock_value", "already_insane", "in_play")


def _trait_names(reading: Reading) -> Iterator[tuple[str, str]]:
    yield from ((spelling, word) for word in _TRAITS for spelling in (word, word.replace(" ", "-")))
    yield from (("concept", "high concept"), ("armor", "armour"))


_TRAIT_OR_SKILL = named("trait or skill", _trait_names, skills, listed=True)


def _trait(text: str, reading: Reading) -> str:
    """A known field will do too, written in full."""
    try:
        return str(_TRAIT_OR_SKILL.read(text, reading))
    except Unknown:
        if reading.compendium.named(text, (name for name, _ in known_fields(reading))):
            return read_field(text, reading)
        raise


Trait = Annotated[str, Kind(_trait, _TRAIT_OR_SKILL.suggest, hint="TRAIT|SKILL")]
_WORDED = (*LADDER.values(), *Role, *SLOTS, *SWITCH, "none")


def _value(text: str, reading: Reading) -> str:
    """Ranks and choices may be typed in any language. Free text stays as it is."""
    trait = reading.arguments.get("trait")
    return (
        text.strip() if trait is None or trait in _FREE_TEXT else reading.compendium.in_english(text.strip(), _WORDED)
    )


Value = Annotated[str, Kind(_value, span=Span.TEXT)]
Bundle = Annotated[str, choice("bundle skill", [skill.value for skill in BUNDLES])]


def edit(table: Table, sheet: Person, move: Move | None, code: str, /, **facts: Any) -> None:
    """The Keeper edits anything, and a player their draft. In play, a player's edit must be a legal move."""
    before = table.fresh(sheet)
    if not may_rewrite(before, by_keeper=table.seat.is_keeper):
        if move is None:
            raise Forbidden("keeper-only", "Once a sheet is in play, that change is the Keeper's or a milestone's.")
        spend_on(table, before, [move])
        return
    if not table.seat.is_keeper:
        _keep_what_play_did(table, before, sheet)
    if sheet.sanity > before.sanity:
        table.obey(cap_refusal(sheet))
    if refresh(sheet, table.house) < refresh(before, table.house):
        table.obey(refresh_refusal(sheet, table.house))
    table.say_of(before, code, **facts)
    tell_new_problems(table, before, revise(table, sheet))


def _keep_what_play_did(table: Table, before: Person, draft: Person) -> None:
    """A player changes a draft freely, but not so as to be rid of a wound or to have spent fate points back."""
    if draft.extreme != before.extreme:
        raise Forbidden("keeper-only", "That aspect is the Keeper's to change.")
    if resize_tracks(draft, table.house).stress != before.stress:
        refusal = Forbidden("keeper-only", "That would take away a stress box that is marked.")
        raise refusal.instead("Wait until it has cleared, or ask the Keeper.")
    cost = refresh(before, table.house) - refresh(draft, table.house)
    if not refresh_refusal(draft, table.house) and (short := spending_refusal(before.name, before.fate_points, cost)):
        raise short.instead("A draft's fate points fall with its refresh.")


@verb(
    "set",
    "edit",
    players=True,
    while_insane=True,
    examples=[
        "set Linda Notice 3",
        "set Linda sanity fair",
        "set Mark trouble Owes everyone money",
        "set Thomas notes Knows the porter",
        "set Thomas description Has gills --hidden",
    ],
)
def set_(table: Table, who: Own, trait: Trait, value: Value) -> None:
    """Edit a sheet directly; boxes, refresh and the Sanity cap follow.

    Beside skills and fields, the traits are: name, player, description, high concept, trouble, aspect (adds one),
    native language, Sanity, Mythos, fate points, skill points, minor changes, major milestones (each is a refresh),
    armour, notes, true name, tier, members, Sanity value, shock value, already insane, days insane, consequence slots
    and in play. A dash blanks one. Players edit their own draft until “sheet done”, and can then fill its blanks.
    An NPC's description and an investigator's aspect can be --hidden, until you “reveal” them.
    """
    if trait not in _TRAITS:
        _rate(table, who, Pyramid.holding(trait, table.house), trait, rank_from(value))
        return
    if table.secret and trait == "description" and who.is_npc:
        trait, who = "hidden description", make_room_for_hidden_looks(table, who, value)
    field, read = _TRAITS[trait]
    _require_settable(table, who, trait, field)
    if field == "native_language":  # not while parsing, where a slip would pass as “native” and “language Germna”
        value = read_language(value, Reading(table.sight, table.context.compendium))
    if field == "notes":  # the Keeper's alone, so what a mark said belongs with them
        value = with_notes(value, table.notes)
    new = read(value)
    if field == "name":
        enforce(name_refusal(table, new, but=who))
    table.secret |= field in _KEEPERS_EYES
    code = CLEARED if new in ("", None, ()) else SET if isinstance(new, str) else NOTED
    if field in _PLAYERS_OWN:
        table.say_of(table.change(who, **{field: new}), code, trait=trait, value=new)
    elif field == "mythos":
        edit(table, replace(who, mythos=new), None, MYTHOS, mythos=new)
    elif field == "sanity":
        edit(table, replace(who, sanity=new), None, RANKED, skill=trait, rank=new)
    elif field == "aspects" and table.secret and not who.is_npc:
        table.say(WRITTEN, who=who, text=keep_secret_aspect(table, who, new).text)
    elif field == "aspects":
        sheet = replace(who, aspects=tuple(dict.fromkeys((*who.aspects, new))))
        edit(table, sheet, Write("aspects", new), WRITTEN, text=new)
    else:
        move = next((Write(line, new) for line in _BLANKS if line == field), None)
        told = said(Phrase("{name:term}", name=new)) if field in ("native_language", "role") else value
        edit(table, _with(who, field, new), move, code, trait=trait, value=told)


def _require_settable(table: Table, who: Person, trait: str, field: str) -> None:
    if not table.seat.is_keeper and field not in (*_PLAYERS_OWN, *_WHILE_A_DRAFT):
        raise Forbidden("keeper-only", "Only the Keeper can set {trait:term}.", trait=trait)
    if field in ("role", "members", "hidden_description") and not who.is_npc:
        raise Refusal("investigator", "That is an NPC's trait.")
    if field == "fate_points" and who.is_npc:
        raise Refusal("npc", "NPCs share the Keeper's pool.").typed("See “fate keeper”.")


def _with(who: Person, field: str, new: Any) -> Person:
    if field in ("changes", "major"):
        return replace(who, milestones=replace(who.milestones, **{field: new}))
    if field == "in_play" and who.in_play and not new:  # a draft again, but what play has done to it stands
        return replace(who, in_play=False, played=True)
    if field == "trouble" and who.trouble and who.trouble == who.extreme:
        return replace(who, trouble=new, extreme=new)
    if field == "members":
        return replace(who, members=new, out=None if new else Out.TAKEN_OUT)
    return replace(who, **{field: new})


def _rate(table: Table, who: Person, pyramid: Pyramid, name: str, rank: int) -> None:
    if not (table.seat.is_keeper or who.in_play):
        enforce(draft_rank_refusal(rank))
    edit(table, pyramid.rated(who, {name: rank}), Fill(name, rank, pyramid), RANKED, skill=name, rank=rank)


@verb(
    "field", players=True, while_insane=True, examples=["field Linda Medicine/Surgery 1", "field Linda Mathematics 0"]
)
def field(table: Table, who: Own, name: Field, rank: RankValue) -> None:
    """Rate a field of the Education pyramid. At 0 it comes off the sheet."""
    if name in tuple(Skill):
        raise BadInput("field", "{name} is a skill, not a field.", name=name)
    _rate(table, who, Pyramid.FIELDS, name, rank)


@verb("speciality add", "specialty add", players=True, while_insane=True, examples=["speciality add Mark Fight Clubs"])
def add_speciality(table: Table, who: Own, skill: Bundle, name: Speciality) -> None:
    """Add a language, vehicle, craft or weapon. Each rank brings one free; more cost a refresh each."""
    move = TakeSpeciality(skill, name)
    enforce(move.refusal(who))
    edit(table, move.made(who), move, LEARNT, skill=skill, name=name)


@verb(
    "speciality remove",
    "specialty remove",
    players=True,
    while_insane=True,
    examples=["speciality remove Linda German"],
)
def remove_speciality(table: Table, who: Own, name: AnySpeciality) -> None:
    """Take a speciality off a sheet."""
    skill, name = held_speciality(who, name)
    kept = who.specialities | {skill: tuple(other for other in who.specialities[skill] if other != name)}
    sheet = replace(who, specialities={bundle: names for bundle, names in kept.items() if names})
    edit(table, sheet, None, UNLEARNT, skill=skill, name=name)


def held_speciality(who: Person, typed: str, within: str = "") -> tuple[str, str]:
    """Its skill and its name. Where two skills have it, it is the one `within`."""
    held = [(name, (skill, name)) for skill, names in who.specialities.items() for name in names]
    exact = [(name, found) for name, found in held if found[0] == within and fold(name) == fold(typed)]
    return pick(typed, "speciality", exact or held)


@verb("boxes", examples=["boxes Mark physical +1", "boxes Linda sanity -1"])
def boxes(table: Table, who: Who, track: TrackName, change: Number) -> None:
    """Grant stress boxes or take them away, as for a stunt. A lost box takes its mark with it.

    The track still follows Physique, Will or Sanity. Nameless NPCs have one track for all harm.
    """
    if not change:
        raise BadInput("usage", "Say how many boxes are granted or taken away: +1 or -1, say.")
    track = track_for(who, track)
    count = box_count(who, track, table.house) + change
    enforce(box_count_refusal(count))
    revise(table, with_box_count(who, track, count, table.house))


@verb("weapon rate", examples=["weapon rate Thomas Ritual dagger 2"])
def rate_weapon(table: Table, who: Who, name: AnySpeciality, rating: Amount) -> None:
    """Give someone's weapon a rating of its own, for the house rule weapon_ratings."""
    weapons = {old: value for old, value in who.weapons.items() if fold(old) != fold(name)} | {name: rating}
    edit(table, replace(who, weapons=weapons), None, RATED, name=name, rating=rating)
