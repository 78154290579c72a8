"""Opening a Sanity test or a shock for those who see it."""

from collections.abc import Iterable

from msgspec.structs import replace

from foc.rules.sanity import SANITY, sanity_dice
from foc.rules.skills import Skill

from ..chapters import meant_for
from ..events import event
from ..sight import is_public
from ..state import State
from ..table import Table
from ..things import Horror, Person, Roll, RollKind, Side, Test
from .defences import guard_of
from .rolls import open_roll, side_for
from .telling import tell_roll, test_name

HORROR = event("test.horror", "A Sanity test: {name}, {value:ladder}.", memorable=True)
SHOCK = event("test.shock", "A shock: {name}, {value:ladder}.", memorable=True)
BEYOND = event("test.beyond", "No Sanity test for {who}: already insane.")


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
        for witness in witnesses:
            add_witness(table, test, witness, throw=throw)


def add_witness(table: Table, test: Test, witness: Person, *, throw: bool = False) -> None:
    """An NPC's row is secret, since it is all sheet."""
    if witness.already_insane and not test.shock:
        table.whisper(BEYOND, who=witness)
        return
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
    tell_roll(table, row)
