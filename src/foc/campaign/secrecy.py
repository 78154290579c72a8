"""The one check that what the Keeper asked to hide stays hidden. It looks at what each seat would receive."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from foc.prose.lines import set_lines
from foc.rules.character import Character
from foc.rules.compendium import Compendium
from foc.rules.marks import ends_in_a_mark, read_mark
from foc.rules.possessions import Possession
from foc.rules.refusal import Refusal
from foc.rules.words import Phrase, translatable

from .board import board
from .entries import Entry
from .language.parser import Command
from .marking import unmarked_sheet
from .seats import SCREEN, Seat, player
from .state import State
from .things import Handout, Insertion, Person
from .views.building import Views


def exposure(before: State, after: State, command: Command, entry: Entry, compendium: Compendium) -> Refusal | None:
    """A hidden command changes nothing for another seat, and words that are marked as secret reach none."""
    marked = [] if entry.is_undo else _marked_in(after, command, entry)
    if not (command.hidden or marked):
        return None
    before, after = _laid_bare(_with_hiding_done(before, after)), _laid_bare(after)
    earlier, later = Views(before, compendium), Views(after, compendium)
    for seat, who in _onlookers(after, but=entry.seat):
        was, now = (earlier.of(seat), board(before)), (later.of(seat), board(after))
        if command.hidden and (was != now or entry.told(seat)):
            refusal = Refusal("not-secret", "This cannot be hidden: {who} would see it.", who=who)
            return refusal.instead("Do it in the open, or keep it to yourself as a note or a debt.")
        if not marked:
            continue
        known, received = (list(_words_in(msgspec.to_builtins(one))) for one in (was, [now, entry.told(seat)]))
        for text in marked:
            if any(text in one for one in received) and not any(text in one for one in known):
                return _would_see(text, who)
    return None


def for_its_player(character: Character) -> Character:
    """An investigator's file as a campaign would show it: what is marked is left out, or else refused."""
    sheet, _ = unmarked_sheet(character)
    carried = tuple(one for one in sheet.possessions if not read_mark(one.name).hidden)
    shown = replace(sheet, notes="", possessions=tuple(replace(one, notes="") for one in carried))
    for text in _marked(_words_in(msgspec.to_builtins(shown)), carried):
        if text not in (*sheet.revealed, sheet.extreme):
            raise _would_see(text, sheet.name)
    return replace(sheet, possessions=carried)


def _would_see(text: str, who: Phrase | str) -> Refusal:
    template = translatable("“{text}” is marked as a secret, but {who} would see it.")
    return Refusal("not-secret", template, text=text, who=who).instead("Leave out that, or its mark.")


def _marked_in(after: State, command: Command, entry: Entry) -> list[str]:
    """In what was typed, what it brought in from a file or a chapter, and what is written on the things it moved."""
    texts = _words_in([*command.arguments.values(), msgspec.to_builtins(entry.effects)])
    return _marked(texts, (after.things.get(effect.id) for effect in entry.effects))


def _marked(texts: Iterable[str], things: Iterable[object]) -> list[str]:
    """Prose reaches its reader in paragraphs, so it is known by its last line."""
    prose = dict.fromkeys(one.text for one in things if isinstance(one, Handout | Insertion | Possession))
    endings = [ending for text in prose if ends_in_a_mark(text) for ending in _endings(text)]
    return [*endings, *(text for text in texts if text not in prose and read_mark(text).hidden)]


def _endings(text: str) -> list[str]:
    """As it was typed, and as a handout has it, without Markdown's marks."""
    typed = text.strip().splitlines()
    return [typed[-1].strip(), *(line.words for line in [*set_lines(typed).values()][-1:])]


def _words_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple | dict):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _words_in(item)


def _with_hiding_done(before: State, after: State) -> State:
    """To take something out of sight gives nothing away. An investigator cannot be: a seat would be lost."""
    hidden = {id: now for id, was in before.things.items() if (now := after.things.get(id, was)).hidden > was.hidden}
    hidden = {id: one for id, one in hidden.items() if not isinstance(one, Person) or one.is_npc}
    return State(before.things | hidden)


def _laid_bare(state: State) -> State:
    """The curtain will rise again, and the language of a marked handout can be learnt."""
    legible = {one.id: replace(one, language="") for one in state.all(Handout) if ends_in_a_mark(one.text)}
    return State(state.things | legible | {state.game.id: replace(state.game, curtain=False)})


def _onlookers(state: State, *, but: Seat) -> Iterator[tuple[Seat, Phrase | str]]:
    yield SCREEN, Phrase("the players")
    for person in state.all(Person):
        if not person.is_npc and player(person.id) != but:
            yield player(person.id), person.name
