"""What sheets and cards both show: ranks, tracks, wounds, stunts, spells and possessions."""

from collections.abc import Iterable, Iterator

from foc.rules import Box, Character, Consequence, HouseRules, Psychosis, Rank, Severity, Spell, SpellKind, Stunt, Track
from foc.rules.harm import box_count, consequence_slots, has_extra_mild, psychosis_slots
from foc.rules.ladder import LADDER
from foc.rules.recovery import DAYS_A_WEEK, HEALS_IN
from foc.rules.sanity import therapy_weeks
from foc.rules.tracks import Recovery
from foc.rules.words import Phrase

from .press import Data

Words = Phrase | str

TRACK_NAMES = {Track.PHYSICAL: Phrase("Physical"), Track.MENTAL: Phrase("Mental"), Track.SANITY: Phrase("Sanity")}


def term(word: str) -> Words:
    return word and Phrase("{word:term}", word=word)


def series(parts: Iterable[Words | None]) -> Words:
    return Phrase("{parts}", parts=listed) if (listed := [part for part in parts if part]) else ""


def signed(rank: Rank) -> str:
    return f"{rank:+d}".replace("-", "−")


def rung(rank: Rank) -> Data:
    return {"word": term(LADDER[rank]) if rank in LADDER else "", "number": signed(rank)}


def entry(name: Words, text: Words = "", aside: Words = "") -> Data:
    """A name, what is to be said of it, and its figures."""
    return {"name": name, "text": text, "aside": aside}


def tracks(character: Character, house: HouseRules) -> list[Data]:
    return [
        {
            "track": track,
            "name": Phrase("Stress") if character.is_nameless else TRACK_NAMES[track],
            "boxes": [{"value": n, "marked": Box(track, n) in character.stress} for n in range(1, count + 1)],
        }
        for track in Track
        if (count := box_count(character, track, house))
    ]


def consequence_lines(character: Character) -> list[Data]:
    """A line for each slot, and for whatever a sheet holds beyond its slots."""
    left, lines = list(character.consequences), []
    extra = [(Severity.MILD, track) for track in (Track.PHYSICAL, Track.MENTAL) if has_extra_mild(character, track)]
    for severity, only in (*extra, *((slot, None) for slot in consequence_slots(character))):
        taken = next((one for one in left if one.severity is severity and only in (None, one.track)), None)
        if taken:
            left.remove(taken)
        lines.append(_line(severity, taken, Phrase("{track:term} only", track=only) if only else ""))
    lines += [_line(one.severity, one) for one in left]
    if character.extreme:
        lines.append(_line(Severity.EXTREME, Consequence(Severity.EXTREME, character.extreme)) | {"aside": ""})
    return sorted(lines, key=lambda line: line["shifts"])


def psychosis_lines(character: Character, house: HouseRules) -> list[Data]:
    left = list(character.psychoses)
    slots: list[tuple[Severity, Psychosis | None]] = []
    for severity in psychosis_slots(character):
        taken = next((one for one in left if one.severity is severity), None)
        if taken:
            left.remove(taken)
        slots.append((severity, taken))
    slots += [(one.severity, one) for one in left]
    return [_line(severity, taken) | _therapy(severity, taken, house) for severity, taken in slots]


def _line(severity: Severity, wound: Consequence | Psychosis | None, when_open: Words = "") -> Data:
    return {
        "shifts": severity.shifts,
        "name": term(severity),
        "taken": wound is not None,
        "text": wound.text if wound else "",
        "aside": series(_healing(wound)) if wound else when_open,
    }


def _healing(wound: Consequence | Psychosis) -> Iterator[Words]:
    if not wound.text:
        yield Phrase("not yet named")
    if isinstance(wound, Consequence):
        yield term(wound.track)
    if wound.recovery is Recovery.TREATED:
        yield Phrase("treated")
    elif wound.recovery is Recovery.RESTING and wound.severity in HEALS_IN:
        yield Phrase("heals as the {unit:term} ends", unit=HEALS_IN[wound.severity])


def _therapy(severity: Severity, psychosis: Psychosis | None, house: HouseRules) -> Data:
    if house.psychosis_recovery != "therapy":
        return {}
    weeks, done = therapy_weeks(severity), psychosis.therapy_days // DAYS_A_WEEK if psychosis else 0
    told = Phrase("{done} of {n:week|weeks}", done=done, n=weeks) if done else Phrase("{n:week|weeks}", n=weeks)
    return {"therapy": {"weeks": weeks, "done": done, "text": told}}


def stunt_entry(character: Character, stunt: Stunt) -> Data:
    return entry(term(stunt.name), term(stunt.text), Phrase("used") if stunt.name in character.used_stunts else "")


def casting(spell: Spell) -> Phrase:
    """What the Magic roll is for, and what it is made against."""
    match spell.kind:
        case SpellKind.OVERCOME:
            return Phrase("Overcome against {rank:ladder}", rank=spell.difficulty)
        case SpellKind.ADVANTAGE:
            return Phrase("Create an advantage against {rank:ladder}", rank=spell.difficulty)
        case SpellKind.ATTACK:
            return Phrase(
                "Attack against {skills:term or}, for {track:term} harm", skills=spell.defence, track=spell.track
            )
    return Phrase("Resisted with {skills:term or}", skills=spell.defence)


def reach(spell: Spell) -> Phrase:
    return Phrase("range {n:zone|zones}", n=spell.range) if spell.range else Phrase("within the zone")


def spell_effects(spell: Spell) -> Iterator[Phrase]:
    if spell.aspect:
        yield Phrase("makes the aspect “{aspect}”", aspect=spell.aspect)
    if spell.follow_up:
        yield Phrase("then an unarmed attack with {skill:term}", skill=spell.follow_up)


def spell_costs(spell: Spell) -> list[tuple[Phrase, Words]]:
    """The caster's Sanity value, the drain, and the witnesses' Sanity value. What it lacks is empty."""

    def figure(rank: Rank | None) -> str:
        return "" if rank is None else signed(rank)

    return [
        (Phrase("Sanity"), figure(spell.sanity_value)),
        (Phrase("Power"), Phrase("varies") if spell.variable_power else figure(spell.power)),
        (Phrase("Witnesses"), figure(spell.witness_value)),
    ]


def spell_entry(spell: Spell) -> Data:
    costs = [Phrase("{name} {value}", name=name, value=value) for name, value in spell_costs(spell) if value]
    figures = series((casting(spell), reach(spell), *costs, *spell_effects(spell)))
    return entry(term(spell.name), term(spell.text), figures)


def arms(character: Character, house: HouseRules) -> list[Data]:
    """Ratings count only under that house rule."""
    if not house.weapon_ratings:
        return []
    weapons = [entry(term(name), aside=Phrase("weapon rating {n}", n=n)) for name, n in character.weapons.items()]
    return weapons + [entry(Phrase("Armour"), aside=str(character.armour))] * bool(character.armour)


def condition(character: Character) -> Iterator[Phrase]:
    if character.dead:
        yield Phrase("dead")
    if character.insane_days:
        yield Phrase("insane for {n:more day|more days}", n=character.insane_days)
    elif character.is_insane:
        yield Phrase("insane for the scene and some hours")


def written_in(language: str) -> Words:
    return Phrase("written in {language:term}", language=language) if language else ""
