"""What a character can choose to roll. Each list asks the same refusals as the roll itself."""

from collections.abc import Iterable

from .actions import Action
from .character import Character
from .ladder import FAIR
from .rolls import mythos_refusal
from .skills import action_refusal
from .stunt_use import allowing

USUAL_DIFFICULTY = FAIR  # of a player's roll, until the Keeper names another


def may_roll(character: Character, skill: str, action: Action) -> bool:
    allowed = not action_refusal(skill, action) or allowing(character, skill, action) is not None
    return allowed and not mythos_refusal(character, skill)


def skills_for(character: Character, action: Action, skills: Iterable[str]) -> list[str]:
    """Those that may take the action, the best first."""
    return sorted((one for one in skills if may_roll(character, one, action)), key=lambda one: -character.rank(one))
