"""The one check that what the Keeper asked to hide stays hidden. It looks at what each seat would receive."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from foc.rules.compendium import Compendium
from foc.rules.marks import read_mark
from foc.rules.refusal import Refusal
from foc.rules.words import Phrase, translatable

from .entries import Entry
from .language.parser import Command
from .seats import SCREEN, Seat, player
from .state import State
from .things import Person
from .views.building import Views


def exposure(before: State, after: State, command: Command, entry: Entry, compendium: Compendium) -> Refusal | None:
    """A hidden command changes nothing for another seat, and words that are marked as secret reach none."""
    marked = [] if entry.is_undo else [one for one in _texts(command, entry) if read_mark(one).hidden]
    if not (command.hidden or marked):
        return None
    before, after = _uncurtained(_with_hiding_done(before, after)), _uncurtained(after)
    earlier, later = Views(before, compendium), Views(after, compendium)
    for seat, who in _onlookers(after, but=entry.seat):
        was, now = earlier.of(seat), later.of(seat)
        if command.hidden and (was != now or entry.told(seat)):
            refusal = Refusal("not-secret", "This cannot be hidden: {who} would see it.", who=who)
            return refusal.instead("Do it in the open, or keep it to yourself as a note or a debt.")
        known, received = (list(_words_in(msgspec.to_builtins(one))) for one in (was, [now, entry.told(seat)]))
        for text in marked:
            if any(text in one for one in received) and not any(text in one for one in known):
                template = translatable("“{text}” is marked as a secret, but {who} would see it.")
                return Refusal("not-secret", template, text=text, who=who).instead("Leave out that, or its mark.")
    return None


def _texts(command: Command, entry: Entry) -> Iterator[str]:
    """What was typed, and what it brought in from a file or a chapter."""
    return _words_in([*command.arguments.values(), msgspec.to_builtins(entry.effects)])


def _words_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple | dict):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _words_in(item)


def _with_hiding_done(before: State, after: State) -> State:
    """To take something out of sight gives nothing away."""
    hidden = {id: now for id, was in before.things.items() if (now := after.things.get(id, was)).hidden > was.hidden}
    return State(before.things | hidden)


def _uncurtained(state: State) -> State:
    """The curtain will rise again."""
    return State(state.things | {state.game.id: replace(state.game, curtain=False)})


def _onlookers(state: State, *, but: Seat) -> Iterator[tuple[Seat, Phrase | str]]:
    yield SCREEN, Phrase("the players")
    for person in state.all(Person):
        if not person.is_npc and player(person.id) != but:
            yield player(person.id), person.name
