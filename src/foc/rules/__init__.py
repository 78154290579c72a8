"""The rules of Fate of Cthulhu, as pure functions of frozen values."""

from .actions import Action, Outcome, Spoils, advantage_spoils, attack_spoils, outcome_of, overcome_spoils
from .advancement import Milestone, advance, advancement_refusals, legal_moves, reach_milestone
from .arithmetic import arithmetic
from .character import Character, Milestones, Role
from .checking import Report, check
from .contests import contest_winner, read_challenge, score_exchange, victories
from .dice import Dice, RandomDice, Throw, showing, ways_to_throw
from .fate_points import refresh
from .harm import Payment, absorb, box_count, payment_refusal, ways_to_absorb
from .house import HouseRules
from .ladder import AVERAGE, FAIR, GOOD, GREAT, MEDIOCRE, POOR, SUPERB, Rank, read_rank
from .magic import cast, drain_spoils, power_drain, resisted_spoils
from .moves import Fill, Pyramid, Raise, Rename, Replace, Swap, TakeSpeciality, TakeStunt, Write
from .moves import Move as Advancement  # foc.odds offers a Move of its own
from .possessions import Possession, PossessionKind
from .recovery import Unit, pass_days, start_recovery, treatment_difficulty, unit_ends, unit_starts
from .refusal import BadInput, Refusal
from .rolls import Cause, Effort, Modifier, Result, attempt, invoked, overcome
from .sanity import days_insane, gain_mythos, go_insane, sanity_cap, sanity_spoils, sanity_test, therapy_weeks
from .skills import Skill, actions_of
from .spells import BOOK_SPELLS, Spell, SpellKind
from .stunts import Limit, Stunt, StuntEffect
from .tracks import Box, Consequence, Psychosis, Recovery, Severity, Track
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
    "Advancement",
    "BadInput",
    "Box",
    "Cause",
    "Character",
    "Consequence",
    "Dice",
    "Effort",
    "Fill",
    "HouseRules",
    "Limit",
    "Milestone",
    "Milestones",
    "Modifier",
    "Outcome",
    "Payment",
    "Possession",
    "PossessionKind",
    "Psychosis",
    "Pyramid",
    "Raise",
    "RandomDice",
    "Rank",
    "Recovery",
    "Refusal",
    "Rename",
    "Replace",
    "Report",
    "Result",
    "Role",
    "Severity",
    "Skill",
    "Spell",
    "SpellKind",
    "Spoils",
    "Stunt",
    "StuntEffect",
    "Swap",
    "TakeSpeciality",
    "TakeStunt",
    "Throw",
    "Track",
    "Unit",
    "Write",
    "absorb",
    "actions_of",
    "advance",
    "advancement_refusals",
    "advantage_spoils",
    "arithmetic",
    "attack_spoils",
    "attempt",
    "box_count",
    "cast",
    "check",
    "contest_winner",
    "days_insane",
    "drain_spoils",
    "gain_mythos",
    "go_insane",
    "invoked",
    "legal_moves",
    "on_ladder",
    "outcome_of",
    "overcome",
    "overcome_spoils",
    "pass_days",
    "payment_refusal",
    "power_drain",
    "reach_milestone",
    "read_challenge",
    "read_rank",
    "refresh",
    "resisted_spoils",
    "sanity_cap",
    "sanity_spoils",
    "sanity_test",
    "score_exchange",
    "showing",
    "start_recovery",
    "therapy_weeks",
    "treatment_difficulty",
    "unit_ends",
    "unit_starts",
    "victories",
    "ways_to_absorb",
    "ways_to_throw",
]
