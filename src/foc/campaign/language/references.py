"""Arguments that name something in the campaign. Each is looked for only among what the seat can see."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Annotated, Any, NamedTuple

from foc.rules.checks import LUCK
from foc.rules.education import field_name, split_field
from foc.rules.ladder import LADDER, read_rank
from foc.rules.listed import listed_field, listed_speciality
from foc.rules.names import fold
from foc.rules.refusal import BadInput, Book
from foc.rules.skills import BUNDLES, FOLDED_INTO, WEAPON_SKILLS, read_skill, skill_spellings
from foc.rules.specialities import look_up, misspelt, same_speciality
from foc.rules.spells import Spell

from ..seats import Forbidden
from ..sheet_aspects import is_on_sheet
from ..things import Aspect, AspectKind, Compel, Hit, Item, KeptSpell, Person, Roll, Zone
from .naming import Unknown, pick_listed
from .nearness import Candidates, pick_from_afar, pick_nearest, require_meant
from .old_names import converted, is_a_characteristic, level_difficulty
from .values import rank_from, ranks_in_english, read_name
from .verbs import Kind, Reading

THE_KEEPER = "keeper"


def named(
    noun: str,
    *sources: Candidates,
    hint: str = "",
    person: bool = False,
    own: bool = False,
    listed: bool = False,
    afar: bool = False,
    wary: bool = False,  # the command may give it away
    prefer: Callable[[Any, Reading], bool] | None = None,
) -> Kind:
    def candidates(reading: Reading) -> list[tuple[str, Any]]:
        return [pair for source in sources for pair in source(reading)]

    def read(text: str, reading: Reading) -> Any:
        if listed:
            return pick_listed(text, noun, candidates(reading), reading.compendium)
        if afar:
            return pick_from_afar(text, noun, candidates, reading)
        found = pick_nearest(text, noun, candidates, reading, (lambda one: prefer(one, reading)) if prefer else None)
        if wary and reading.sight.seat.is_keeper:
            require_meant(text, found, candidates, reading)
        if own and not reading.sight.seat.is_keeper and found != reading.sight.own:
            raise Forbidden("not-yours", "A player acts only for their own investigator.")
        return found

    def suggest(reading: Reading) -> list[str]:
        anyone = not own or reading.sight.seat.is_keeper
        return [name for name, value in candidates(reading) if anyone or value == reading.sight.own]

    return Kind(read, suggest, hint=hint, is_person=person, is_own=own)


def subject(reading: Reading) -> Person | None:
    """Whose command this is, as far as the line has said."""
    who = reading.arguments.get("who")
    return who if isinstance(who, Person) else reading.sight.own


def people(reading: Reading, *, dead: bool = False) -> Iterator[tuple[str, Person]]:
    for person in reading.sight.all(Person) if dead else reading.sight.living():
        yield person.name, person
        if reading.sight.seat.is_keeper:
            yield person.true_name, person


def everyone(reading: Reading) -> Iterator[tuple[str, Person]]:
    return people(reading, dead=True)


def keeper(reading: Reading) -> Iterator[tuple[str, str]]:
    yield THE_KEEPER, THE_KEEPER


def things(kind: type[Any], name: Callable[[Any], str] = lambda thing: thing.name) -> Candidates:
    return lambda reading: ((name(thing) or f"@{thing.id}", thing) for thing in reading.sight.all(kind))


def aspects(*kinds: AspectKind, of: str = "") -> Candidates:
    """With `of`, only those on the character given for that parameter, if there is one."""

    def candidates(reading: Reading) -> Iterator[tuple[str, Aspect]]:
        holder = reading.arguments.get(of) or (reading.sight.own if of == "who" else None)
        for aspect in reading.sight.aspects():
            if aspect.kind in (kinds or AspectKind) and (holder is None or aspect.parent == holder.id):
                yield aspect.text, aspect
                if aspect.severity:
                    yield f"{aspect.severity} {aspect.kind}", aspect
                elif aspect.kind in (AspectKind.BOOST, AspectKind.TWIST, AspectKind.CONCEPT, AspectKind.TROUBLE):
                    yield str(aspect.kind), aspect

    return candidates


def _is_at_hand(aspect: Any, reading: Reading) -> bool:
    """Of two aspects with one name, the one that whoever was named first has, or has a free invoke on."""
    given = [value[0] if isinstance(value, list) else value for value in reading.arguments.values()]
    if len(reading.arguments.get("whom", ())) > 1 and isinstance(aspect, Aspect) and is_on_sheet(aspect):
        return False  # the first one's trouble is not everybody's
    who = next((value for value in given if isinstance(value, Person) or value == THE_KEEPER), reading.sight.own)
    if not isinstance(aspect, Aspect) or who is None:
        return False
    owner = who.id if isinstance(who, Person) and not who.is_npc else None
    held = any(token.owner == owner for token in reading.sight.free_invokes(aspect))
    return held or (isinstance(who, Person) and aspect.parent == who.id)


def skills(reading: Reading) -> Iterable[tuple[str, str]]:
    return (skill_spellings(reading.sight.house.extra_skills) | {k: v.value for k, v in FOLDED_INTO.items()}).items()


def _fields(names: Iterable[str]) -> Iterator[tuple[str, str]]:
    for field in names:
        yield field, field
        yield split_field(field)[1], field


def own_fields(reading: Reading) -> Iterator[tuple[str, str]]:
    who = subject(reading)
    return _fields(who.education if who and reading.sight.reads_sheet_of(who) else ())


def known_fields(reading: Reading) -> Iterator[tuple[str, str]]:
    readable = [person for person in reading.sight.living() if reading.sight.reads_sheet_of(person)]
    return _fields([*reading.compendium.fields, *(field for person in readable for field in person.education)])


def _skill_or_own_field(text: str, reading: Reading) -> str:
    return pick_listed(text, "skill or field", [*skills(reading), *own_fields(reading)], reading.compendium)


def _rollable(text: str, reading: Reading) -> str:
    """A skill or one of the character's fields; failing that, a field that they lack, which rolls at +0."""
    try:
        return _skill_or_own_field(text, reading)
    except Unknown:
        if text.partition("/")[0] and "/" in text and len(text.split()) == 1:
            return listed_field(field_name(read_name(text)), reading.compendium)
        fields = dict(reversed(list(known_fields(reading))))
        if exact := reading.compendium.named(text, fields):
            return fields[exact]
        raise


class Means(NamedTuple):
    skill: str
    speciality: str = ""
    was: str = ""  # its name in Call of Cthulhu, if that is what was typed


def _old_or(read: Callable[[str, Reading], Means], text: str, reading: Reading) -> Means:
    """This game's names come first, so Psychology is the field."""
    unknown = None
    if not is_a_characteristic(text):
        try:
            return read(text, reading)
        except Unknown as refusal:
            unknown = refusal
    if found := converted(text, reading, subject(reading)):
        old, way = found
        return Means(way.rolls, way.speciality, "" if old.name == way.rolls else str(old))
    if unknown:
        raise unknown
    return read(text, reading)


def _without_speciality(text: str, reading: Reading) -> Means:
    return _old_or(lambda *typed: Means(_rollable(*typed)), text, reading)


def _on_a_sheet(text: str, reading: Reading) -> str:
    """Luck is rolled, but is no skill to raise or to defend with."""
    skill = _without_speciality(text, reading).skill
    return _rollable(text, reading) if skill == LUCK else skill


def _means(text: str, reading: Reading) -> Means:
    """A speciality may follow its skill or stand for it: `language French`, `French`, `knife`."""
    try:
        return Means(_skill_or_own_field(text, reading))
    except Unknown:
        if reading.compendium.named(text, ["Sanity"]):
            refusal = BadInput("sanity-not-rolled", "Sanity is tested, not rolled.", Book.SANITY)
            raise refusal.typed("The Keeper opens a test with “horror”.") from None
    first, _, rest = text.partition(" ")
    named = read_skill(first) if rest else None
    who, known, name = subject(reading), reading.compendium.specialities, rest if named else text
    held = who.specialities if who and reading.sight.reads_sheet_of(who) else {}
    bundles = [skill.value for skill in BUNDLES if named in (None, skill)]
    own = [skill for skill in bundles if any(same_speciality(skill, one, name, known) for one in held.get(skill, ()))]
    if found := own or [skill for skill in bundles if look_up(skill, name, known)]:
        return Means(found[0], listed_speciality(found[0], name, reading.compendium))
    if named in bundles and named not in WEAPON_SKILLS and misspelt(named, name, known):
        return Means(named, name)  # the roll is refused, with the name that was meant
    try:
        return Means(_rollable(text, reading))
    except Unknown:
        names = [*_rollables(reading), *(one.name for one in known)]
        raise Unknown("skill or field", text, names, of_listed=True) from None


def _rollables(reading: Reading) -> list[str]:
    return [name for name, _ in (*skills(reading), *own_fields(reading))]


def stunts(reading: Reading) -> Iterator[tuple[str, str]]:
    who = subject(reading)
    for person in [who] if who else reading.sight.living():
        if reading.sight.reads_sheet_of(person):
            yield from ((stunt.name, stunt.name) for stunt in person.stunts)


def spells(reading: Reading) -> Iterable[tuple[str, Spell]]:
    """A character's own copy of a spell wins over the campaign's, and that over the book's."""
    sight, who = reading.sight, subject(reading)
    found = list(who.spells) if who and sight.reads_sheet_of(who) else []
    if sight.seat.is_keeper:
        found += [kept.spell for kept in sight.all(KeptSpell)]
        found += [spell for item in sight.with_waiting(Item) for spell in item.spells]
        found += [spell for person in sight.with_waiting(Person) for spell in person.spells]
        found += reading.compendium.spells
    return {fold(spell.name): (spell.name, spell) for spell in reversed(found)}.values()


def _opposition(text: str, reading: Reading) -> int | Person:
    rank = read_rank(ranks_in_english(text, reading))
    if rank is not None or (rank := level_difficulty(text, reading, in_any_language=False)) is not None:
        return rank
    try:
        opponent: Person = pick_nearest(text, "rank or character", people, reading)
    except Unknown:
        if (rank := level_difficulty(text, reading)) is None:
            raise
        return rank
    return opponent


def _difficulty(text: str, reading: Reading) -> int:
    ranked = ranks_in_english(text, reading)
    of_level = level_difficulty(text, reading) if read_rank(ranked) is None else None
    return rank_from(ranked) if of_level is None else of_level


Who = Annotated[Person, named("character", people, hint="WHO", person=True)]
Anyone = Annotated[Person, named("character", everyone, hint="WHO", person=True)]
Own = Annotated[Person, named("character", people, hint="WHO", person=True, own=True)]
Receiver = Annotated[Person | str, named("character", people, lambda _: [("party", "party")], hint="WHO|party")]
Holder = Annotated[Person | str, named("character", people, keeper, hint="WHO|keeper", person=True)]
OwnHolder = Annotated[Person | str, named("character", people, keeper, hint="WHO|keeper", person=True, own=True)]
Opposition = Annotated[int | Person, Kind(_opposition, lambda r: [name for name, _ in people(r)], hint="RANK|WHO")]
ZoneName = Annotated[Zone, named("zone", things(Zone), hint="ZONE")]
Place = Annotated[Person | Zone, named("character or zone", people, things(Zone), hint="WHO|ZONE")]
AspectName = Annotated[Aspect, named("aspect", aspects(), hint="ASPECT", prefer=_is_at_hand)]
OwnAspect = Annotated[Aspect, named("aspect", aspects(of="who"), hint="ASPECT")]
PsychosisName = Annotated[Aspect, named("Psychosis", aspects(AspectKind.PSYCHOSIS, of="who"), hint="PSYCHOSIS")]
SkillName = Annotated[str, named("skill", skills, hint="SKILL", listed=True)]
Rollable = Annotated[str, Kind(_on_a_sheet, _rollables, hint="SKILL")]
SkillOrSpeciality = Annotated[Means, Kind(partial(_old_or, _means), _rollables, hint="SKILL")]
AnyonesSkill = Annotated[Means, Kind(_without_speciality, _rollables, hint="SKILL")]
Difficulty = Annotated[int, Kind(_difficulty, lambda _: LADDER.values(), hint="RANK")]
StuntName = Annotated[str, named("stunt", stunts, hint="STUNT", listed=True)]
SpellName = Annotated[Spell, named("spell", spells, hint="SPELL", listed=True)]
ItemName = Annotated[Item, named("thing, clue or tome", things(Item), hint="THING", wary=True)]
RollId = Annotated[Roll, named("open roll", things(Roll, lambda roll: ""), hint="@ID")]
HitId = Annotated[Hit | Roll, named("hit", things(Hit, lambda _: ""), things(Roll, lambda _: ""), hint="@ID")]
CompelId = Annotated[Compel, named("compel", things(Compel, lambda _: ""), hint="@ID")]
