"""Taking an aspect out of the players' sight, and letting them in on it."""

from msgspec.structs import replace

from foc.rules.refusal import Refusal, enforce
from foc.rules.tracks import Consequence

from ..events import event
from ..sheet_aspects import is_on_sheet, reworded, sheet_aspects, with_wound, wound_of
from ..state import State
from ..table import Table
from ..things import Aspect, AspectKind, Compel, FreeInvoke, Insertion, Person

REVEALED = event("thing.revealed", "Revealed: {what}.")
REVEALED_ON = event("thing.revealed-on", "Revealed about {holder}: {what}.", memorable=True)


def keep_secret_aspect(table: Table, investigator: Person, text: str) -> Aspect:
    """It lies beside the sheet, so that nothing which is worked out from the sheet can give it away."""
    return table.add(Aspect(text=text, kind=AspectKind.CHARACTER, parent=investigator.id, hidden=True))


def reveal_aspect(table: Table, aspect: Aspect) -> Aspect:
    if is_on_sheet(aspect):
        table.put(_with_shown(table.get(Person, aspect.parent), aspect, shown=True))
    elif aspect.kind is AspectKind.CHARACTER:
        aspect = _write_on_sheet(table, aspect)
    else:
        table.change(aspect, hidden=False)
    revealed = table.aspect(aspect.id)
    assert revealed
    if holder := table.things.get(aspect.parent or ""):
        table.say(REVEALED_ON, holder=holder, what=revealed)
    else:
        table.say(REVEALED, what=revealed)
    return revealed


def hiding_refusal(state: State, aspect: Aspect) -> Refusal | None:
    if not is_on_sheet(aspect) or (person := state.get(Person, aspect.parent)).is_npc:
        return None
    if aspect.kind is AspectKind.CHARACTER and aspect.text != person.extreme:
        return None
    return Refusal("not-secret", "An investigator's high concept, trouble and wounds cannot be hidden.")


def hide_aspect(table: Table, aspect: Aspect) -> None:
    enforce(hiding_refusal(table, aspect))
    if not is_on_sheet(aspect):
        table.change(aspect, hidden=True)
    elif (person := table.get(Person, aspect.parent)).is_npc:
        table.put(_with_shown(person, aspect, shown=False))
    else:
        _move_what_hangs_on(table, aspect, keep_secret_aspect(table, person, aspect.text))
        table.put(reworded(person, aspect, ""))


def _with_shown(npc: Person, aspect: Aspect, *, shown: bool) -> Person:
    if aspect.severity and isinstance(wound := wound_of(npc, aspect), Consequence):
        return with_wound(npc, aspect, replace(wound, hidden=not shown))
    if aspect.text and aspect.text == npc.extreme:
        npc = replace(npc, extreme_hidden=not shown)
    others = tuple(text for text in npc.revealed if text != aspect.text)
    return replace(npc, revealed=(*others, aspect.text) if shown else others)


def _write_on_sheet(table: Table, secret: Aspect) -> Aspect:
    person = table.get(Person, secret.parent)
    person = table.change(person, aspects=tuple(dict.fromkeys((*person.aspects, secret.text))))
    written = next(one for one in sheet_aspects(person) if (one.kind, one.text) == (secret.kind, secret.text))
    _move_what_hangs_on(table, secret, written)
    table.drop(secret)
    return written


def _move_what_hangs_on(table: Table, old: Aspect, new: Aspect) -> None:
    for thing in hanging_on_aspects(table):
        if thing.aspect == old.id:
            table.change(thing, aspect=new.id)


def hanging_on_aspects(state: State) -> list[FreeInvoke | Compel | Insertion]:
    return [*state.all(FreeInvoke), *state.everywhere(Compel), *state.all(Insertion)]
