"""Who in the party speaks a language, and who knows a subject."""

import re
from typing import NamedTuple

from foc.rules.checks import ANY_FIELD, LUCK, Way, old_name, rank_for, way_of
from foc.rules.compendium import Compendium
from foc.rules.education import split_field
from foc.rules.listed import listed_speciality
from foc.rules.names import unaccented
from foc.rules.party import languages_of
from foc.rules.skills import Skill
from foc.rules.specialities import Training, are_related, learnt, misspelt, speciality_modifier, training
from foc.rules.words import Phrase

from .state import State
from .things import Person


class Reply(NamedTuple):
    """To “who…?”"""

    lines: list[Phrase]
    is_apt: bool  # someone does, or the words name something that one could


def _nearest_first(state: State) -> list[Person]:
    return sorted(state.investigators(), key=lambda person: person.scene != state.focus)


def _as_at_hand(state: State, person: Person) -> Phrase | str:
    if person.absent:
        return Phrase("{who} (absent)", who=person.name)
    return person.name if person.scene == state.focus else Phrase("{who} (in another scene)", who=person.name)


def speakers(state: State, language: str, compendium: Compendium) -> Reply:
    known, lines = compendium.specialities, []
    language = listed_speciality(Skill.LANGUAGE, language.rstrip("?"), compendium)
    for person in _nearest_first(state):
        trained = training(person, Skill.LANGUAGE, language, known)
        rank = person.rank(Skill.LANGUAGE) + speciality_modifier(trained)
        who = _as_at_hand(state, person)
        if trained is Training.NATIVE:
            lines.append(Phrase("{who}: native tongue, no roll.", who=who))
        elif trained is Training.TRAINED:
            lines.append(Phrase("{who}: speaks it, at {rank:ladder}.", who=who, rank=rank))
        elif trained is Training.RELATED:
            near = [name for name in languages_of(person) if are_related(Skill.LANGUAGE, name, language, known)]
            lines.append(
                Phrase("{who}: through {near:term or}, at {rank:ladder} after the -2.", who=who, near=near, rank=rank)
            )
    if lines:
        return Reply(lines, True)
    nobody = Phrase("Nobody speaks {language:term}, or anything near it.", language=language)
    if meant := misspelt(Skill.LANGUAGE, language, known):
        return Reply([nobody, Phrase("Did you mean {name:term}?", name=meant)], True)
    return Reply([nobody], any((one.skill, one.name) == (Skill.LANGUAGE, language) for one in known))


def knowers(state: State, subject: str, compendium: Compendium) -> Reply:
    """This game's own names come first, and then Call of Cthulhu's."""
    subject = subject.rstrip("?")
    old = old_name(subject, compendium.lexicon())
    own = (
        *Skill,
        *(split_field(one)[1] or one for one in compendium.fields),
        *(one.name for one in compendium.specialities),
    )
    if old is None or compendium.named(subject, own):
        return _knowers(state, subject, compendium)
    return _converted(state, old.as_typed(subject), way_of(old, compendium.lexicon(), state.house), compendium)


def _converted(state: State, was: str, way: Way, compendium: Compendium) -> Reply:
    """Anyone may try, so all are listed, the best first."""
    if way.rolls == LUCK:
        return Reply([Phrase("Luck is the bare dice against Mediocre (+0), for everyone.")], True)
    lines = [Phrase("{was} is rolled as {skill}.", was=was, skill=way.phrase)]
    ranks = [(one, rank_for(one, way, compendium.specialities)) for one in state.investigators()]
    for person, rank in sorted(((one, rank) for one, rank in ranks if rank is not None), key=lambda pair: -pair[1]):
        ranked = person.education if way.rolls == ANY_FIELD else {way.rolls: rank}
        if known := [Phrase("{name:term} at {rank:ladder}", name=name, rank=rank) for name, rank in ranked.items()]:
            lines.append(_knowing(state, person, known))
    return Reply(lines, True)


def _knowing(state: State, person: Person, known: list[Phrase]) -> Phrase:
    return Phrase("{who}: {known}.", who=_as_at_hand(state, person), known=known)


def _knowers(state: State, subject: str, compendium: Compendium) -> Reply:
    lines = []
    wanted = re.compile(rf"(?<!\w){re.escape(unaccented(subject))}")

    def fits(name: str) -> bool:
        return any(wanted.search(unaccented(spelling)) for spelling in compendium.spellings(name))

    disciplines = {split_field(field)[0] for field in compendium.fields if fits(field)}
    for person in _nearest_first(state):
        ranks = person.skills | {Skill.MYTHOS.value: person.mythos} | person.education
        ranks |= {name: person.rank(skill) for skill in person.specialities for name in learnt(person, skill)}
        known = [
            Phrase("{name:term} at {rank:ladder}", name=name, rank=rank)
            for name, rank in ranks.items()
            if (fits(name) or name in disciplines) and (rank or name != Skill.MYTHOS)
        ]
        unranked = (person.native_language, *(spell.name for spell in person.spells))
        known += [Phrase("{name:term}", name=name) for name in unranked if fits(name)]
        if known:
            lines.append(_knowing(state, person, known))
    nobody = Phrase("Nobody knows {subject:term}. A field that nobody has is rolled at +0.", subject=subject)
    return Reply(lines or [nobody], bool(lines or disciplines))
