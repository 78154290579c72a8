"""Plain throws"""

from typing import Annotated

from foc.rules.actions import outcome_of
from foc.rules.dice_notation import Notation, read_notation

from ..events import event
from ..language.values import Faces, RankValue
from ..language.verbs import Kind, verb
from ..table import Table, part

THROWN = event("throw.made", "{who} throws {count}dF{plus:signed}: dice {dice:signed} = {total:ladder}.")
JUDGED = event("throw.judged", "Against {vs:ladder}: {outcome:term} ({shifts:signed}).")
THE_KEEPER = event("throw.keeper", "the Keeper")

Written = Annotated[Notation, Kind(lambda text, _: read_notation(text), hint="3dF+N")]


@verb("throw", players=True, bare="vs dice", examples=["throw 3dF+2", "throw 4dF vs fair"])
def throw(table: Table, what: Written, *, vs: RankValue | None = None, dice: Faces | None = None) -> None:
    """Throw Fate dice with no sheet behind them; “roll 3dF+2” does the same. It is told, and nothing stays open."""
    count = what.count or table.house.dice
    thrown = table.throw(count, dice).total
    total = thrown + what.plus
    table.say(THROWN, who=table.sight.own or part(THE_KEEPER), count=count, plus=what.plus, dice=thrown, total=total)
    if vs is not None:
        table.say(JUDGED, vs=vs, outcome=outcome_of(total - vs), shifts=total - vs)
