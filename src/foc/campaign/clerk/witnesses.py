"""Opening a Sanity test or a shock for those who see it."""

from collections.abc import Iterable

from msgspec.structs import replace

from foc.rules.sanity import SANITY, sanity_dice
from foc.rules.skills import Skill

from ..events import event
from ..progress import meant_for
from ..sight import is_public
from ..state import State
from ..table import Table
from ..things import Horror, Person, Roll, RollKind, Side, Test
from .defences import guard_of
from .holding import has_psychosis_in_doubt, is_in_doubt
from .rolls import open_roll, side_for
from .telling import tell_roll, test_name

HORROR = event("test.horror", "A Sanity test: {name}, {value:ladder}.", memorable=True)
SHOCK = event("test.shock", "A shock: {name}, {value:ladder}.", memorable=True)
BEYOND = event("test.beyond", "No Sanity test for {who}: already insane.")
HELD = event(
    "test.held", "No phone is asked until you have said who saw it, which Psychoses apply, and that it is ready."
)


def usual_witnesses(state: State, horror: Horror | None = None) -> list[Person]:
    """Who sees it unless the Keeper says otherwise. The insane are past seeing."""
    return [person for person in (meant_for(state, horror) if horror else state.party()) if not person.is_insane]


def open_test(table: Table, test: Test, witnesses: Iterable[Person], *, throw: bool = False) -> None:
    witnesses = list(witnesses)
    with table.secretly(all(witness.is_npc for witness in witnesses)):
        test = table.add(test)
        if any(test.shock or not witness.already_insane for witness in witnesses):
            with table.secretly(not is_public(table, test)):
                table.say(SHOCK if test.shock else HORROR, name=test_name(test), value=test.value)
        rows = [row for witness in witnesses if (row := _open_row(table, test, witness, throw=throw))]
        _tell_rows(table, rows, hold=is_in_doubt(table, test))


def add_witness(table: Table, test: Test, witness: Person) -> None:
    """A latecomer waits with the others, or alone for a Psychosis of their own."""
    waiting = any(row.held for row in table.children(Roll, test.id))
    if row := _open_row(table, test, witness):
        _tell_rows(table, [row], hold=waiting or has_psychosis_in_doubt(table, table.sides(row)[0]))


def _tell_rows(table: Table, rows: list[Roll], *, hold: bool) -> None:
    held = [table.change(row, held=True) for row in rows if hold and not row.hidden]
    for row in rows:
        tell_roll(table, row)
    if held:
        table.whisper(HELD)


def _open_row(table: Table, test: Test, witness: Person, *, throw: bool = False) -> Roll | None:
    """An NPC's row is secret, since it is all sheet."""
    if witness.already_insane and not test.shock:
        table.whisper(BEYOND, who=witness)
        return None
    witness = table.fresh(witness)
    if test.shock:
        side = side_for(table, witness, Skill.WILL.value)
        side = replace(side, modifiers=side.modifiers + guard_of(table, RollKind.SHOCK, witness))
    else:
        side = Side(who=witness.id, skill=SANITY, rank=witness.sanity, dice_count=sanity_dice(table.house))
    with table.secretly(witness.is_npc):
        row = Roll(kind=RollKind.SHOCK if test.shock else RollKind.SANITY, parent=test.id)
        row = open_roll(table, row, side, Side(rank=test.value))
    if throw and side.dice_count:
        table.change(table.sides(row)[0], dice=table.throw(side.dice_count, None))
    return row
