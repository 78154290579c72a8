"""What follows the roll to cast a spell: its effect, then Sanity, then Power, then those who saw it."""

from collections.abc import Sequence

from foc.rules.conflict import defences, harm_of
from foc.rules.magic import must_pay
from foc.rules.skills import Skill
from foc.rules.spells import SpellKind

from ..events import Secret, event
from ..labels import masked
from ..table import Table, part
from ..things import Aspect, Casting, Id, Person, Roll, RollKind, Side, Test
from .rolls import open_roll, opposing, side_for
from .telling import tell_roll
from .turns import engage
from .witnesses import open_test

WORKS = event("spell.works", "{who}'s {spell:term} takes effect.")
FAILS = event("spell.fails", "{who}'s {spell:term} comes to nothing.")
APPEARS = event("spell.aspect", "The spell brings {aspect} into play.")
AFFECTS = event("spell.aspect-on", "The spell leaves {who} with {aspect}.")
FOLLOW_UP = event("spell.follow-up", "{who} may now attack unarmed, with {skill:term}, to deliver it.")
_SPELL = event("name.plain-spell", "spell")
_NAMED_SPELL = event("name.named-spell", "spell “{name}”")


def after_casting(table: Table, casting: Casting, *, succeeded: bool, victims: Sequence[Id | None] = ()) -> None:
    """`victims` are those on whom it worked. What it brings into play is on each of them, or else on the scene."""
    caster, spell = table.get(Person, casting.who), casting.spell
    table.change(casting, paying=True)
    known = part(_NAMED_SPELL, name=spell.name)
    name = Secret(known, part(_SPELL) if caster.is_npc else known)
    table.say(WORKS if succeeded else FAILS, who=masked(table, caster), spell=name)
    if succeeded and spell.aspect and spell.kind is not SpellKind.ADVANTAGE:
        for victim in [table.find(Person, id) for id in victims] or [None]:
            aspect = table.add(Aspect(text=spell.aspect, parent=victim.id if victim else None))
            table.say(AFFECTS if victim else APPEARS, aspect=aspect, who=victim or "")
    if not casting.free and must_pay(succeeded=succeeded, house=table.house):
        _open_costs(table, casting, caster)
    if succeeded and spell.witness_value is not None:
        named = table.party() if casting.witnesses is None else [table.find(Person, id) for id in casting.witnesses]
        if witnesses := [person for person in named if person and person.id != caster.id and not person.is_insane]:
            open_test(table, Test(parent=casting.id, value=spell.witness_value), witnesses)
    if succeeded and spell.follow_up:
        _open_follow_up(table, casting, caster)


def _open_costs(table: Table, casting: Casting, caster: Person) -> None:
    spell = casting.spell
    if spell.sanity_value is not None:
        open_test(table, Test(parent=casting.id, name=spell.name, value=spell.sanity_value), [caster])
    if spell.power is not None:
        with table.secretly(caster.is_npc):
            will = side_for(table, caster, Skill.WILL.value)
            drain = Roll(kind=RollKind.DRAIN, parent=casting.id)
            tell_roll(table, open_roll(table, drain, will, Side(rank=spell.power)))


def _open_follow_up(table: Table, casting: Casting, caster: Person) -> None:
    skill = casting.spell.follow_up
    targets = [person for id in casting.targets if (person := table.find(Person, id))]
    if not targets:
        table.say_of(caster, FOLLOW_UP, skill=skill)
        return
    harm = harm_of(skill)
    engage(table, caster, targets[:1], harm)
    attack = Roll(kind=RollKind.ATTACK, parent=casting.id, harm=harm, defences=defences(skill, harm))
    tell_roll(table, open_roll(table, attack, side_for(table, caster, skill), opposing(table, targets[0])))
