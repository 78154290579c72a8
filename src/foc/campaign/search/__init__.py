"""Looking words up: among a seat's things, in its log, and in what the party speaks and knows."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Literal, NamedTuple

from foc.rules.checks import ANY_FIELD, LUCK, OldName, Way, old_name, rank_for, way_of
from foc.rules.compendium import Compendium
from foc.rules.education import split_field
from foc.rules.listed import listed_speciality
from foc.rules.names import unaccented
from foc.rules.party import languages_of
from foc.rules.skills import Skill
from foc.rules.specialities import Training, are_related, learnt, misspelt, speciality_modifier, training
from foc.rules.words import Phrase, Translate

from ..reading import LogLine
from ..state import State
from ..things import Id, Person
from ..views.shapes import View

_MOST_LINES = 30


class Found(NamedTuple):
    name: str
    texts: list[str]
    kind: Literal["person", "handout", "item", "aspect", "horror", "event"] | None = None
    id: Id = ""
    is_named: bool = False  # the words are in its name


class FoundInLog(NamedTuple):
    lines: list[tuple[int | None, str]]  # each with its entry, the latest first
    older: int

    def followed_by(self, earlier: "FoundInLog") -> "FoundInLog":
        lines = self.lines + earlier.lines
        return FoundInLog(lines[:_MOST_LINES], len(lines[_MOST_LINES:]) + self.older + earlier.older)


class Reply(NamedTuple):
    """To “who…?”"""

    lines: list[Phrase]
    is_apt: bool  # someone does, or the words name something that one could


def in_view(view: View, words: str, say: Translate) -> list[Found]:
    """First whatever has the words in its name, and within each kind the latest first."""
    matches, named, others = _matcher(words), [], []
    for one in _searchable(view, say):
        texts = [text for text in one.texts if text and text != one.name]
        if matches(one.name):  # whoever looks up a name wants all that is written under it
            named.append(one._replace(texts=texts, is_named=True))
        elif hits := [text for text in texts if matches(f"{one.name} {text}")]:
            others.append(one._replace(texts=hits))
    return named + others


def in_log(lines: Iterable[LogLine], words: str) -> FoundInLog:
    matches = _matcher(words)
    found = ((line.entry, text) for line in lines if not line.undone for text in line.told if matches(text))
    return FoundInLog(list(islice(found, _MOST_LINES)), sum(1 for _ in found))


def _matcher(words: str) -> Callable[[str], bool]:
    wanted = unaccented(words).split()
    return lambda text: all(word in unaccented(text) for word in wanted)


def _searchable(view: View, say: Translate) -> Iterator[Found]:
    """Taken from the seat's view, so that a search finds nothing that the view would not show."""
    for card in (*view.investigators, *reversed(view.npcs), *reversed(view.archive)):
        texts = [card.true_name, card.description, card.hidden_description, card.notes]
        texts += [aspect.text for aspect in card.aspects]
        if card.sheet:
            texts += [f"{say(one.name)} ({say(one.text)})" if one.text else say(one.name) for one in card.sheet.stunts]
            texts += [say(spell.name) for spell in card.sheet.spells]
        yield Found(card.name, texts, "person", card.id)
    for handout in view.handouts:
        yield Found(handout.name, handout.paragraphs, "handout", handout.id)
    for item in reversed(view.items):
        yield Found(item.name, [item.text, item.notes, *map(say, item.spells)], "item", item.id)
    for aspect in (*view.aspects, *(aspect for zone in view.zones for aspect in zone.aspects)):
        yield Found(aspect.text, [], "aspect", aspect.id)
    yield from (Found(track.name, [track.notes]) for track in view.tracks)
    if keeper := view.keeper:
        if keeper.notes:
            yield Found(view.scene or Phrase("Notes").say(say), [keeper.notes])
        yield from (Found(one.name, [one.when, one.notes], "event", one.id) for one in keeper.events)
        yield from (Found(Phrase("Debt").say(say), [debt.text]) for debt in keeper.debts[::-1] if not debt.person)
        yield from (Found(debt.person, [debt.text]) for debt in keeper.debts[::-1] if debt.person)
        yield from (Found(horror.name, [horror.notes], "horror", horror.id) for horror in keeper.horrors[::-1])
        yield from (Found(say(spell.name), [say(spell.text)]) for spell in keeper.spells)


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
    return _converted(state, old, way_of(old, compendium.lexicon(), state.house), compendium)


def _converted(state: State, old: OldName, way: Way, compendium: Compendium) -> Reply:
    """Anyone may try, so all are listed, the best first."""
    if way.rolls == LUCK:
        return Reply([Phrase("Luck is the bare dice against Mediocre (+0), for everyone.")], True)
    lines = [Phrase("{was} is rolled as {skill}.", was=str(old), skill=way.phrase)]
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
