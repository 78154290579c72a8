"""Handouts, as each seat reads them. What a reader cannot make out is never put into their view."""

from collections.abc import Sequence

from msgspec.structs import replace

from foc.rules.compendium import Compendium
from foc.rules.reading import Grasp, grasp_of
from foc.rules.skills import Skill
from foc.rules.specialities import training

from ..earshot import present_as_known
from ..handout_pages import pages_of
from ..handout_text import reading_of
from ..pictures import digest_of
from ..seats import Seat
from ..state import State
from ..things import Handout, Insertion, Person
from .shapes import HandoutView, Reader


def handouts(state: State, seat: Seat, compendium: Compendium) -> list[HandoutView]:
    """Takes the whole state, since no seat's sight holds a handout. The latest to be made, or received, first."""
    everything = state.all(Handout)[::-1]
    languages = {handout.language for handout in everything}
    if seat.is_keeper:
        readers = [(person, _grasps(person, languages, compendium)) for person in state.investigators()]
        return [_for_the_keeper(state, handout, readers, compendium) for handout in everything]
    if reader := state.find(Person, seat.character):
        held = [handout for handout in everything if reader.id in handout.holders]
        held.sort(key=lambda handout: -handout.received.get(reader.id, 0))
        grasps = _grasps(reader, languages, compendium)
        return [as_read(one, grasps[one.language], _insertions(state, one, reader)) for one in held]
    shown = [handout for handout in everything if handout.on_screen and seat.role == "screen"]
    return [as_shown(state, one, compendium) for one in shown]


def as_shown(state: State, handout: Handout, compendium: Compendium) -> HandoutView:
    """As the TV has it."""
    read = as_read(handout, _least_grasp(state, handout, compendium))
    read = replace(read, picture=digest_of(state, handout.id))
    pages = len(pages_of(read))  # fewer than before, if someone who cannot read it has come in
    return replace(read, page=min(handout.page, pages), pages=pages)


def _grasp(reader: Person, language: str, compendium: Compendium) -> Grasp:
    return grasp_of(training(reader, Skill.LANGUAGE, language, compendium.specialities))


def _grasps(reader: Person, languages: set[str], compendium: Compendium) -> dict[str, Grasp]:
    return {language: _grasp(reader, language, compendium) for language in languages}


def _least_grasp(state: State, handout: Handout, compendium: Compendium) -> Grasp:
    grasps = [_grasp(person, handout.language, compendium) for person in present_as_known(state)]
    return max(grasps, key=list(Grasp).index, default=Grasp.NONE if handout.language else Grasp.WHOLE)


def _insertions(state: State, handout: Handout, reader: Person) -> list[Insertion]:
    return [one for one in state.children(Insertion, handout.id) if one.who == reader.id] if reader.consents else []


def as_read(handout: Handout, grasp: Grasp, insertions: Sequence[Insertion] = ()) -> HandoutView:
    grasp = grasp if handout.text.strip() else Grasp.WHOLE
    slipped = tuple((one.after, one.text) for one in insertions)
    lines, words = reading_of(handout.text, handout.kind, grasp, handout.fragments_key or handout.language, slipped)
    return HandoutView(
        id=handout.id,
        name=handout.name,
        kind=handout.kind,
        language="" if grasp is Grasp.NONE else handout.language,
        grasp=grasp,
        paragraphs=list(words),
        lines=lines,
    )


def _for_the_keeper(
    state: State, handout: Handout, people: list[tuple[Person, dict[str, Grasp]]], compendium: Compendium
) -> HandoutView:
    readers = [
        Reader(
            who=person.id,
            has_it=person.id in handout.holders,
            grasp=grasps[handout.language],
            insertions=[one.text for one in _insertions(state, handout, person)],
        )
        for person, grasps in people
    ]
    whole = replace(as_read(handout, Grasp.WHOLE), readers=readers)
    if not handout.on_screen:
        return whole
    shown = as_shown(state, handout, compendium)
    return replace(whole, on_screen=True, page=shown.page, pages=shown.pages)
