"""The one road for every change: a command, judged against the state, becomes an entry or a refusal."""

from foc.rules.refusal import BadInput, Refusal

from .casebook.jottings import NOTE
from .clerk.showing import tidy_screen
from .clerk.tidying import tidy
from .clerk.timekeeping import keep_time
from .effects import difference
from .entries import Answer, Entry
from .invariants import faults
from .language.parser import Command
from .marking import MARKED
from .seats import Seat
from .secrecy import exposure
from .state import State
from .table import Context, Table


def decide(state: State, seat: Seat, command: Command, context: Context) -> Entry | Answer | Refusal:
    """Never changes `state`. The command's names were resolved, and its seat checked, by `parse`."""
    if command.preview and command.verb.is_question:  # some write a file, which a preview must not
        return BadInput(
            "preview", "“{verb}” changes nothing in the campaign, so it has no preview.", verb=command.verb.name
        )
    table = Table(state, seat, context, override=command.override, secret=command.hidden, notes=command.notes)
    table.turn_to(command.scene or state.focus)
    table.aloud = command.scene is None
    try:
        command.verb.call(table, command.arguments)
        if command.verb.is_question:
            return Answer(table.answers)
        if not (table.undoes or table.restores):
            tidy(table, state)
            tidy_screen(table, state)
            keep_time(table, state)
    except Refusal as refusal:
        return refusal
    if command.preview and table.threw_dice:
        return BadInput("preview", "Dice that have yet to be thrown cannot be previewed.")
    new_rules = table.house != state.house
    changed = [thing for id, thing in table.things.items() if new_rules or state.things.get(id) is not thing]
    for text in command.marked:
        table.whisper(MARKED, text=text)
    if command.notes and not any(command.notes in getattr(thing, "notes", "") for thing in changed):
        table.whisper(NOTE, text=command.notes)  # a wound, say, has no notes to hold what its mark said
    if fault := next((fault for fault in faults(table, changed) if not fault.may_override), None):
        return fault.refusal
    entry = Entry(
        seat=seat,
        line=command.line,
        effects=tuple(difference(state.things, table.things)),
        events=tuple(table.events),
        undoes=table.undoes,
        restores=table.restores,
    )
    return exposure(state, table, command, entry, context.compendium) or entry
