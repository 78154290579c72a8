"""What someone may meet a roll with."""

from foc.rules.conflict import FULL_DEFENCE
from foc.rules.magic import spell_defences
from foc.rules.rolls import Modifier, rolls_at
from foc.rules.skills import Skill

from ..state import State
from ..things import Aspect, AspectKind, Casting, Person, Roll, RollKind
from .margins import ENDURED

_GUARDED_AGAINST = (RollKind.ATTACK, RollKind.ADVANTAGE, RollKind.RESISTED, RollKind.SHOCK)

# What usually opposes a skill where the rules leave it open. Only a suggestion.
_ANSWERS: dict[str, tuple[str, ...]] = {
    Skill.STEALTH: (Skill.NOTICE,),
    Skill.NOTICE: (Skill.STEALTH,),
    Skill.INVESTIGATE: (Skill.STEALTH,),
    Skill.BURGLARY: (Skill.NOTICE,),
    Skill.INFLUENCE: (Skill.WILL, Skill.NOTICE, Skill.INFLUENCE),
    Skill.FIGHT: (Skill.ATHLETICS, Skill.FIGHT),
    Skill.ATHLETICS: (Skill.ATHLETICS, Skill.PHYSIQUE),
    Skill.PHYSIQUE: (Skill.PHYSIQUE, Skill.ATHLETICS),
    Skill.SHOOT: (Skill.ATHLETICS,),
    Skill.DRIVE: (Skill.DRIVE,),
}


def usual_defences(state: State, roll: Roll, defender: Person) -> tuple[str, ...]:
    """The skills that the rules allow; none if they allow any."""
    if roll.kind in ENDURED:
        return (Skill.WILL,)
    casting = state.find(Casting, roll.parent)
    return spell_defences(defender, casting.spell) if casting and not casting.paying else roll.defences


def suggested_defences(state: State, roll: Roll, defender: Person) -> list[str]:
    """The best first. An Elder Sign comes last, since only the table knows whether the foe is supernatural."""
    skills = usual_defences(state, roll, defender) or _answers_to(state.sides(roll)[0].skill)
    sign = [Skill.MYTHOS.value] if is_warded(state, roll, defender) else []
    return sorted(map(str, skills), key=lambda skill: -defender.rank(skill)) + sign


def best_defence(state: State, roll: Roll, defender: Person) -> str:
    return suggested_defences(state, roll, defender)[0]


def passive_opposition(opponent: Person, skill: str) -> int:
    """Their best answer to the skill, as a difficulty."""
    return max(rolls_at(opponent, answer) for answer in _answers_to(skill))


def _answers_to(skill: str) -> tuple[str, ...]:
    return _ANSWERS.get(skill, (Skill.WILL,))


def guard_of(state: State, kind: RollKind, defender: Person) -> tuple[Modifier, ...]:
    """Full defence, where it counts: not in merely opposing an overcome, nor against Sanity tests and drains."""
    fighter = state.fighter(defender.id)
    return (FULL_DEFENCE,) if fighter and fighter.guarding and kind in _GUARDED_AGAINST else ()


def is_warded(state: State, roll: Roll, person: Person) -> bool:
    """Whether an Elder Sign of their own making covers them against this roll."""
    return roll.kind not in ENDURED and any(
        ward.kind is AspectKind.WARD and ward.drawn_by == person.id and ward.parent in (None, person.id, person.zone)
        for ward in state.all(Aspect)
    )
