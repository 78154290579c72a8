"""Cards to cut out. An NPC's is the Keeper's, with all its secrets; a spell's can be handed to whoever learns it."""

from collections.abc import Iterator, Sequence

from foc.rules import BadInput, Character, HouseRules, Role, Spell, Track
from foc.rules.education import split_field
from foc.rules.house import BY_THE_BOOK
from foc.rules.pyramid import rows
from foc.rules.rolls import mob_bonus
from foc.rules.words import Phrase

from . import pieces
from .notes import set_notes
from .pictures import Portrait, face, no_portrait
from .pieces import Words, entry, series, signed, term
from .press import Data, Document

_ESTIMATES = {
    "difficulty": Phrase("the difficulty"),
    "range": Phrase("the range"),
    "sanity_value": Phrase("Sanity"),
    "witness_value": Phrase("Witnesses"),
    "power": Phrase("Power"),
}


def card_deck(
    npcs: Sequence[Character] = (),
    spells: Sequence[Spell] = (),
    house: HouseRules = BY_THE_BOOK,
    *,
    portrait: Portrait = no_portrait,
) -> Document:
    if not npcs and not spells:
        raise BadInput("no-cards", "There is nothing to make a card of.")
    cards = [_npc(npc, house) | {"face": face(npc.name, portrait(npc), mob=npc.members > 1, side=240)} for npc in npcs]
    content = {"npcs": cards, "spells": [_spell(one) for one in dict.fromkeys(spells)]}
    return Document("cards", Phrase("Cards"), content)


def _npc(npc: Character, house: HouseRules) -> Data:
    aspects = [aspect for aspect in (npc.high_concept, npc.trouble, *npc.aspects) if aspect]
    tracks = [
        track for track in pieces.tracks(npc, house) if not (npc.already_insane and track["track"] is Track.SANITY)
    ]
    psychoses = [line | {"therapy": None} for line in pieces.psychosis_lines(npc, house) if line["taken"]]
    known = Phrase("known to the players")
    return {
        "name": npc.name,
        "kind": series(_kind(npc)),
        "description": npc.description,
        "aspects": [(aspect, known if aspect in npc.revealed else "") for aspect in aspects],
        "ranks": [
            (pieces.rung(rank), series(_rated(npc, name) for name in names))
            for rank, names in rows(npc.skills | npc.education).items()
        ],
        "facts": series(_facts(npc)),
        "tracks": tracks,
        "members": _members(npc) if npc.members > 1 else None,
        "wounds": pieces.consequence_lines(npc),
        "psychoses": {"title": Phrase("Psychoses"), "lines": psychoses},
        "sections": [
            (title, entries)
            for title, entries in (
                (Phrase("Stunts"), [pieces.stunt_entry(npc, stunt) for stunt in npc.stunts]),
                (Phrase("Spells"), [pieces.spell_entry(spell) for spell in npc.spells]),
                (Phrase("Possessions"), [*(entry(one.name) for one in npc.possessions), *pieces.arms(npc, house)]),
            )
            if entries
        ],
        "notes": {"title": Phrase("Keeper's notes"), "passages": set_notes(npc.notes, house)},
    }


def _kind(npc: Character) -> Iterator[Phrase]:
    if npc.true_name:
        yield Phrase("truly {name}", name=npc.true_name)
    if npc.members > 1:
        yield Phrase("a mob of the {tier:term} tier", tier=npc.role)
    elif npc.is_nameless:
        yield Phrase("nameless, of the {tier:term} tier", tier=npc.role)
    else:
        named = {Role.MAIN: Phrase("main NPC"), Role.SUPPORTING: Phrase("supporting NPC")}
        yield named.get(npc.role, Phrase("investigator"))
    yield from pieces.condition(npc)


def _members(mob: Character) -> Data:
    bonus = max((mob_bonus(mob, skill) for skill in mob.skills), default=0)
    note = Phrase("together {bonus:signed} to these skills", bonus=bonus) if bonus else ""
    return {"name": Phrase("Members"), "count": mob.members, "note": note}


def _rated(npc: Character, name: str) -> Words:
    if name not in npc.skills:
        discipline, subdiscipline = split_field(name)
        return Phrase("{part:term} ({of:term})", part=subdiscipline, of=discipline) if subdiscipline else term(name)
    names = npc.specialities.get(name)
    return Phrase("{skill:term} ({names:term})", skill=name, names=names) if names else term(name)


def _facts(npc: Character) -> Iterator[Phrase]:
    if npc.sanity_value is not None:
        yield Phrase("Sanity value {rank:ladder}", rank=npc.sanity_value)
    if npc.shock_value is not None:
        yield Phrase("Shock {rank:ladder}", rank=npc.shock_value)
    if npc.already_insane:
        yield Phrase("Already insane")
    elif not npc.is_nameless:
        yield Phrase("Sanity {rank:signed}", rank=npc.sanity)
    if npc.mythos:
        yield Phrase("Mythos {rank:signed}", rank=npc.mythos)
    if npc.native_language:
        yield Phrase("speaks {language:term}", language=npc.native_language)
    for skill, names in npc.specialities.items():
        if names and skill not in npc.skills:
            yield Phrase("{skill:term} ({names:term})", skill=skill, names=names)


def _spell(spell: Spell) -> Data:
    recognised = spell.recognised_at
    estimated = [_ESTIMATES[trait] for trait in spell.estimated if trait in _ESTIMATES]
    how = (
        pieces.casting(spell),
        pieces.reach(spell),
        *pieces.spell_effects(spell),
        None if recognised is None else Phrase("recognised with Magic at {rank}", rank=signed(recognised)),
    )
    return {
        "name": term(spell.name),
        "kind": Phrase("spell"),
        "text": term(spell.text),
        "casting": series(how),
        "costs": pieces.spell_costs(spell),
        "note": Phrase("Estimated: {traits:and}.", traits=estimated) if estimated else "",
    }
