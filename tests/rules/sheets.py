"""The people of the book's examples, and shorthand for the tests of the rules."""

from msgspec.structs import replace

from foc.rules import Action, Character, Stunt, attempt, check, showing
from foc.rules.house import BY_THE_BOOK

LINDA = Character(
    name="Linda Marsh",
    high_concept="Alienist with a doubt",
    trouble="Cannot leave a question alone",
    aspects=("Trained in Vienna", "Owes Carl a favour", "Sleeps badly"),
    native_language="English",
    skills={
        **dict.fromkeys(["Education", "Will"], 3),
        **dict.fromkeys(["Notice", "Influence", "Language"], 2),
        **dict.fromkeys(["Investigate", "Drive", "Stealth", "Athletics"], 1),
    },
    specialities={"Language": ("French", "German"), "Drive": ("Automobile",)},
    education={
        "Psychology/Psychoanalysis": 3,
        "Psychology": 2,
        "Medicine/Psychiatry": 2,
        "Mathematics/Statistics": 1,
        "Medicine": 1,
        "Mathematics": 1,
    },
    stunts=(Stunt(name="First"), Stunt(name="Second"), Stunt(name="Third")),
)


def linda(**changes):
    return replace(LINDA, **changes)


def someone(skills=None, **facts):
    return Character(name=facts.pop("name", "Someone"), skills=skills or {}, **facts)


def stunts(count):
    return tuple(Stunt(name=f"Stunt {number}") for number in range(count))


def faults(character, house=BY_THE_BOOK):
    return [problem.rule for problem in check(character, house).problems]


def blanks(character, house=BY_THE_BOOK):
    return [str(blank) for blank in check(character, house).blanks]


def rule(refusal):
    """The code of a refusal, which must also be able to word itself; None if there is none."""
    if refusal is None:
        return None
    assert "{" not in refusal.message
    return refusal.rule


def rolls(character, skill, dice="0", action=Action.OVERCOME, **options):
    return attempt(character, skill, action, dice=showing(dice), **options)
