"""A stat block's skills and characteristics, as ranks, specialities and Education fields."""

from collections import defaultdict
from dataclasses import dataclass, field

from foc.rules import AVERAGE, HouseRules, Rank, Skill
from foc.rules.conversion import CHARACTERISTIC_SKILLS, characteristic_rank, skill_rank
from foc.rules.dice_sums import average
from foc.rules.ladder import MEDIOCRE
from foc.rules.words import Phrase, translatable

from .counterparts import Counterpart, counterpart
from .statblock import Rating, StatBlock
from .working import Basis, Step

Match = tuple[Rating, Counterpart]

_FROM_CHARACTERISTICS = {
    skill: tuple(label for label, its in CHARACTERISTIC_SKILLS.items() if its is skill)
    for skill in CHARACTERISTIC_SKILLS.values()
}


@dataclass(slots=True)
class Ranks:
    """Skills and fields are in order of merit, which a fit goes by."""

    skills: dict[str, Rank] = field(default_factory=dict)
    specialities: dict[str, tuple[str, ...]] = field(default_factory=dict)
    education: dict[str, Rank] = field(default_factory=dict)
    native_language: str = ""
    unmatched: list[Rating] = field(default_factory=list)
    working: list[Step] = field(default_factory=list)
    warnings: list[Phrase] = field(default_factory=list)


def convert_skills(block: StatBlock, house: HouseRules) -> Ranks:
    ranks = Ranks()
    matches = _take_native(block, _matches(block, house, ranks), ranks)
    merged: dict[tuple[str, str], list[Match]] = defaultdict(list)
    for rating, found in sorted(matches, key=lambda match: -match[0].percent):
        merged[found.skill or found.extra, found.field].append((rating, found))
    for (skill, subject), group in merged.items():
        _rate(skill, subject, group, house, ranks)
    _suggest(block, house, ranks)
    ranks.skills = dict(sorted(ranks.skills.items(), key=lambda item: -item[1]))
    return ranks


def percentage(block: StatBlock, label: str) -> int | None:
    """A characteristic on the seventh edition's scale."""
    value = block.characteristics[label] if label in block.characteristics else average(block.rolls.get(label, ""))
    return None if value is None else int(value * (5 if block.edition == 6 else 1))


def _written(ratings: list[Rating]) -> list[str]:
    return [f"{one.name} {one.percent}%" + (f" ({one.percent}-{one.up_to}%)" if one.up_to else "") for one in ratings]


def _matches(block: StatBlock, house: HouseRules, ranks: Ranks) -> list[Match]:
    matches: list[Match] = []
    for rating in block.skills:
        found = None if rating.untrained else counterpart(rating)
        if found and (not found.extra or found.extra in house.extra_skills):
            matches.append((rating, found))
        elif not rating.untrained:
            ranks.unmatched.append(rating)
    if untrained := sum(rating.untrained for rating in block.skills):
        ranks.working.append(Step(Phrase("{n:skill|skills} at the untrained base value → left off", n=untrained)))
    if ranks.unmatched:
        ranks.working.append(
            Step(Phrase("{skills} → no counterpart, kept as a note", skills=_written(ranks.unmatched)))
        )
    return matches


def _take_native(block: StatBlock, matches: list[Match], ranks: Ranks) -> list[Match]:
    """The own language is free and has no rank. Unmarked, it is the one that stands at EDU, as the own one does."""
    spoken = sorted((match for match in matches if match[1].skill == Skill.LANGUAGE), key=lambda m: -m[0].percent)
    marked = [match for match in spoken if match[1].native]
    likely = [match for match in spoken if match[0].percent == percentage(block, "EDU")]
    likely.sort(key=lambda match: match[1].specialities != (block.language,))
    likely += [match for match in spoken[:1] if match[1].specialities == (block.language,)]
    own = next(iter(marked or likely), None)
    if own is None:
        return matches
    rating, found = own
    ranks.native_language = next(iter(found.specialities), "")
    phrase = Phrase("{skill} → the native tongue, which needs no rank", skill=_written([rating]))
    ranks.working.append(Step(phrase, Basis.BOOK if marked else Basis.ESTIMATE))
    return [match for match in matches if match is not own]


def _rate(skill: str, subject: str, group: list[Match], house: HouseRules, ranks: Ranks) -> None:
    """Where skills merge, the highest counts. The group has it first."""
    rank, sources = skill_rank(group[0][0].percent), _written([rating for rating, _ in group])
    basis = Basis.ESTIMATE if any(found.estimate for _, found in group) else Basis.BOOK
    target = subject or skill
    if rank is None:
        ranks.working.append(
            Step(Phrase("{sources} → {target:term} is unrated", sources=sources, target=target), basis)
        )
        return
    if not _is_kept(rank, house) or (rank < MEDIOCRE and (subject or skill == Skill.MYTHOS)):
        template = translatable("{sources} → {target:term} {rank:ladder}, Table 6; left off the sheet")
        ranks.working.append(Step(Phrase(template, sources=sources, target=target, rank=rank), basis))
        return
    (ranks.education if subject else ranks.skills)[target] = rank
    trained = _specialities(skill, rank, group, ranks)
    if trained:
        ranks.specialities[skill] = trained
        template = translatable("{sources} → {target:term} {rank:ladder} with {trained:term and}, Table 6")
    elif subject:
        template = translatable("{sources} → the field {target:term} {rank:ladder}, Table 6")
    else:
        template = translatable("{sources} → {target:term} {rank:ladder}, Table 6")
    ranks.working.append(Step(Phrase(template, sources=sources, target=target, rank=rank, trained=trained), basis))


def _is_kept(rank: Rank, house: HouseRules) -> bool:
    return rank > MEDIOCRE or (rank < MEDIOCRE and house.negative_skills)


def _specialities(skill: str, rank: Rank, group: list[Match], ranks: Ranks) -> tuple[str, ...]:
    own: dict[str, tuple[str, Rank]] = {}
    for rating, found in group:
        if (alone := skill_rank(rating.percent)) is not None:
            for name in found.specialities:
                own.setdefault(name.casefold(), (name, alone))
    for name, alone in own.values():
        if rank - alone >= 2:
            template = translatable(
                "{name:term} alone would be {alone:ladder}, but shares {skill:term} at {rank:ladder}."
            )
            ranks.warnings.append(Phrase(template, name=name, alone=alone, skill=skill, rank=rank))
    return tuple(name for name, _ in own.values())


def _suggest(block: StatBlock, house: HouseRules, ranks: Ranks) -> None:
    wanted = _FROM_CHARACTERISTICS | ({Skill.MAGIC: ("POW",)} if block.spells else {})
    for skill, labels in wanted.items():
        values = {label: value for label in labels if (value := percentage(block, label)) is not None}
        if skill in ranks.skills or not (values or skill is Skill.MAGIC):
            continue  # a printed skill outweighs a suggestion
        rank = characteristic_rank(sum(values.values()) // len(values)) if values else AVERAGE
        rank = max(rank, AVERAGE) if skill is Skill.MAGIC else rank
        sources: list[object] = [_characteristic(block, label) for label in values]
        sources += [Phrase("spells")] if skill is Skill.MAGIC else []
        template = "{sources} → {target:term} {rank:ladder}"
        if not _is_kept(rank, house):
            template = translatable("{sources} → {target:term} {rank:ladder}; left off the sheet")
        phrase = Phrase(template, sources=sources, target=skill.value, rank=rank)
        ranks.working.append(Step(phrase, Basis.SUGGESTION))
        if _is_kept(rank, house):
            ranks.skills[skill.value] = rank
    highest = max(ranks.education.values(), default=None)
    if highest is not None and highest > ranks.skills.get(Skill.EDUCATION, MEDIOCRE):
        ranks.skills[Skill.EDUCATION.value] = highest
        ranks.working.append(Step(Phrase("The highest field → Education {rank:ladder}", rank=highest)))


def _characteristic(block: StatBlock, label: str) -> Phrase:
    mean = average(block.rolls.get(label, ""))
    if mean is not None and block.characteristics.get(label) in (None, int(mean)):
        return Phrase("{label} at the average of {dice}", label=label, dice=block.rolls[label])
    return Phrase("{label} {value}", label=label, value=block.characteristics[label])
