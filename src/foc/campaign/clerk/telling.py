"""Telling how a roll stands, with its arithmetic."""

from foc.rules.sanity import SANITY
from foc.rules.tracks import Track

from ..events import Margin, Part, Secret, event
from ..labels import A_SPELL, SOMEONE, SOMETHING, label, masked, quoted, side_sum
from ..sight import is_public
from ..state import State
from ..table import Table, part
from ..things import Casting, Person, Roll, RollKind, Task, Team, Test
from .margins import Pairing, pairings
from .standings import how_it_stands

ASKED = event("roll.asked", "{who} {doing}: waiting for the dice.")
ALONE = event("roll.alone", "{who} {doing}: {sum}")
UNANSWERED = event("roll.unanswered", "{who} {doing}: {sum}; waiting for {others:and}.")
PASSIVE = event("roll.passive", "{who} {doing}: {sum} against {against}: {margin}")
OPPOSED = event("roll.opposed", "{who} {doing}: {sum} against {other} with {against}: {margin}")
SPLIT = event("roll.split", "{who} {doing}: {sum}, of which {share:signed} against {other} with {against}: {margin}")

_ROLLS = event("doing.roll", "rolling")
_ROLLS_FOR = event("doing.roll-for", "rolling for {what}")
_CASTS = event("doing.cast", "casting {what:term}")
_DOING = {
    RollKind.ADVANTAGE: event("doing.advantage", "trying for the advantage {what}"),
    RollKind.ATTACK: event("doing.attack", "attacking"),
    RollKind.MOVE: event("doing.move", "making for {what}"),
    RollKind.TREATMENT: event("doing.treat", "treating {what}"),
    RollKind.SANITY: event("doing.face", "facing {what}"),
    RollKind.SHOCK: event("doing.withstand", "bracing against {what}"),
    RollKind.DRAIN: event("doing.drain", "meeting the Power drain"),
}
A_HORROR = Part(event("name.horror", "something unspeakable"))
A_SHOCK = Part(event("name.shock", "something dreadful"))
SORCERY = Part(event("name.sorcery", "sorcery"))


def doing(state: State, roll: Roll) -> Secret:
    """What the one who rolls is about, for the Keeper and for the others."""
    parent = state.things.get(roll.parent or "")
    code = _DOING.get(roll.kind, _ROLLS_FOR)
    what: object = quoted(roll.text) if roll.text else None
    if isinstance(parent, Casting) and not parent.paying:
        npc = (caster := state.find(Person, parent.who)) is None or caster.is_npc
        code, what = _CASTS, Secret(parent.spell.name, A_SPELL if npc else parent.spell.name)
    elif isinstance(parent, Test):
        what = test_name(parent)
    elif isinstance(parent, Task):
        what = quoted(parent.name)
    elif roll.target and (roll.kind is RollKind.TREATMENT or not roll.text):
        target = state.aspect(roll.target) or state.things.get(roll.target)
        what = Secret(label(target), label(target) if is_public(state, target) else SOMETHING) if target else SOMETHING
    if what is None:
        plain = Part(_ROLLS if code == _ROLLS_FOR else code)
        return Secret(plain, plain)
    known = what if isinstance(what, Secret) else Secret(what, what)
    return Secret(part(code, what=known.keeper), part(code, what=known.others))


def test_name(test: Test) -> str | Part:
    if test.name:
        return test.name
    return SORCERY if test.parent else A_SHOCK if test.shock else A_HORROR


def track_term(track: Track) -> str:
    """Sanity has its capital, as in the book."""
    return SANITY if track is Track.SANITY else track


def tell_roll(table: Table, roll: Roll) -> None:
    roll = table.fresh(roll)
    actor = table.sides(roll)[0]
    facts = {"who": masked(table, table.get(Person, actor.who)), "doing": doing(table, roll)}
    with table.secretly(roll.held or not is_public(table, roll)):
        if actor.waiting:
            table.say(ASKED, **facts)
            return
        facts["sum"] = side_sum(table, actor)
        paired = pairings(table, roll)
        for pairing in paired:
            if pairing.shifts is not None:
                code, more = _standing(table, pairing, pairing.shifts)
                table.say(code, **facts, **more)
        if others := [table.get(Person, one.opposition.who) for one in paired if one.shifts is None]:
            names = Secret(others, [SOMEONE if other.hidden else other for other in others])
            table.say(UNANSWERED, **facts, others=names)
        if not paired:
            table.say(ALONE, **facts)
        if table.find(Team, roll.parent):
            tell_standing(table)


def tell_standing(table: Table) -> None:
    for sentence in how_it_stands(table):
        table.say(sentence.code, **sentence.facts)


def _standing(table: Table, pairing: Pairing, shifts: int) -> tuple[str, dict[str, object]]:
    facts: dict[str, object] = {"against": side_sum(table, pairing.opposition), "margin": Margin(shifts)}
    if other := table.find(Person, pairing.opposition.who):
        facts["other"] = masked(table, other)
        if pairing.share is not None:
            return SPLIT, facts | {"share": pairing.share}
    return OPPOSED if other else PASSIVE, facts
