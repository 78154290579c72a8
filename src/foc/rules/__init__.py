"""The rules of Fate of Cthulhu, as pure functions of frozen values."""

from .actions import Action, Outcome, Spoils, advantage_spoils, attack_spoils, outcome_of, overcome_spoils
from .arithmetic import arithmetic
from .character import Character, Role
from .checking import Report, check
from .dice import Dice, RandomDice, Throw, showing, ways_to_throw
from .fate_points import refresh
from .harm import Payment, absorb, box_count, payment_refusal, ways_to_absorb
from .house import HouseRules
from .ladder import AVERAGE, FAIR, GOOD, GREAT, MEDIOCRE, POOR, SUPERB, Rank, read_rank
from .magic import drain_spoils, power_drain, resisted_spoils
from .refusal import BadInput, Refusal
from .rolls import Effort, Modifier, Result, attempt, invoked, overcome
from .sanity import days_insane, gain_mythos, go_insane, sanity_cap, sanity_spoils, sanity_test, therapy_weeks
from .skills import Skill, actions_of
from .spells import BOOK_SPELLS, Spell, SpellKind
from .stunts import Stunt
from .tracks import Box, Consequence, Psychosis, Severity, Track
from .words import on_ladder

__all__ = [
    "AVERAGE",
    "BOOK_SPELLS",
    "FAIR",
    "GOOD",
    "GREAT",
    "MEDIOCRE",
    "POOR",
    "SUPERB",
    "Action",
    "BadInput",
    "Box",
    "Character",
    "Consequence",
    "Dice",
    "Effort",
    "HouseRules",
    "Modifier",
    "Outcome",
    "Payment",
    "Psychosis",
    "RandomDice",
    "Rank",
    "Refusal",
    "Report",
    "Result",
    "Role",
    "Severity",
    "Skill",
    "Spell",
    "SpellKind",
    "Spoils",
    "Stunt",
    "Throw",
    "Track",
    "absorb",
    "actions_of",
    "advantage_spoils",
    "arithmetic",
    "attack_spoils",
    "attempt",
    "box_count",
    "check",
    "days_insane",
    "drain_spoils",
    "gain_mythos",
    "go_insane",
    "invoked",
    "on_ladder",
    "outcome_of",
    "overcome",
    "overcome_spoils",
    "payment_refusal",
    "power_drain",
    "read_rank",
    "refresh",
    "resisted_spoils",
    "sanity_cap",
    "sanity_spoils",
    "sanity_test",
    "showing",
    "therapy_weeks",
    "ways_to_absorb",
    "ways_to_throw",
]
