"""Sanity, Psychoses, insanity and the Mythos skill (chapter 4)."""

from collections.abc import Iterable

from msgspec.structs import replace

from .actions import Outcome, Spoils, outcome_of
from .character import C, Character
from .dice import Dice
from .education import note_education
from .harm import resize_tracks
from .house import BY_THE_BOOK, HouseRules
from .ladder import FAIR, GOOD, GREAT, SUPERB, Rank
from .refusal import Book, Refusal
from .rolls import Effort, Modifier, Result, penalty
from .skills import Skill
from .stunts import DONT_LOOK
from .tracks import Psychosis, Severity

SANITY = "Sanity"
STARTING_SANITY = (FAIR, GOOD, GREAT)
THERAPY_WEEKS_A_POINT = 3

# The skills that can brace a mind before a test, with their usual difficulty.
PREPARATION: dict[str, Rank] = {Skill.WILL: SUPERB, Skill.MYTHOS: FAIR}

# By the margin of failure. The book gives the first two; the others are suggestions.
_DAYS_INSANE = (0, 1, 7, 30, 90, 365)


def sanity_cap(mythos: Rank) -> Rank:
    """The highest Sanity that survives this much knowledge."""
    return max(0, SUPERB - mythos)


def starting_sanity(mythos: Rank) -> Rank:
    """Of a sheet that names none."""
    return min(GOOD, sanity_cap(mythos))


def with_mythos_apart(character: C) -> C:
    """Mythos was listed among the skills. It stands apart from them, and caps Sanity."""
    mythos = character.skills.get(Skill.MYTHOS, 0)
    skills = {skill: rank for skill, rank in character.skills.items() if rank and skill != Skill.MYTHOS}
    return replace(character, skills=skills, mythos=mythos, sanity=min(character.sanity, sanity_cap(mythos)))


def cap_refusal(character: Character) -> Refusal | None:
    if character.sanity <= (cap := sanity_cap(character.mythos)):
        return None
    return Refusal(
        "sanity-cap",
        "Sanity {sanity:ladder} is more than Mythos {mythos:ladder} allows.",
        Book.SANITY,
        sanity=character.sanity,
        mythos=character.mythos,
    ).instead("It can be {cap:ladder} at most.", cap=cap)


def sanity_dice(house: HouseRules) -> int:
    return 1 if house.sanity_die else 0


def sanity_test(
    character: Character,
    value: Rank | Effort,
    *,
    psychoses: Iterable[Psychosis] = (),
    modifiers: Iterable[Modifier] = (),
    die: Dice | None = None,
) -> Result:
    """Sanity against a Sanity value. There are no dice, but for the one `die` of the optional rule."""
    effort = Effort(
        skill=SANITY,
        rank=character.sanity,
        dice=die.throw(1) if die else None,
        modifiers=(*map(penalty, psychoses), *modifiers),
    )
    return Result(effort, value if isinstance(value, Effort) else Effort(rank=value))


def sanity_spoils(shifts: int) -> Spoils:
    """A tie passes clean; a failure is a hit on the one who was tested."""
    return Spoils(achieved=shifts >= 0, hit=max(0, -shifts), boost=outcome_of(shifts) is Outcome.STYLE)


def preparation_refusal(character: Character, skill: str, *, for_another: bool) -> Refusal | None:
    if skill == Skill.MYTHOS and for_another and not character.stunt(DONT_LOOK.name):
        return _unshielded()
    return None


def insight_refusal(won_by: str | None, witness: str | None) -> Refusal | None:
    """For a free invoke on a Sanity test, `won_by` someone's Mythos and without the stunt that shields others."""
    return None if won_by in (None, witness) else _unshielded()


def _unshielded() -> Refusal:
    return Refusal(
        "dont-look",
        "Mythos helps someone else's Sanity only through the stunt {stunt:term}",
        Book.SKILLS,
        stunt=DONT_LOOK.name,
    )


def therapy_weeks(severity: Severity) -> int:
    return THERAPY_WEEKS_A_POINT * severity.shifts


def days_insane(margin: int) -> int:
    """How long a failure by this whole margin lasts; 0 is the scene and some hours."""
    return _DAYS_INSANE[min(max(margin, 1), len(_DAYS_INSANE)) - 1]


def may_cost_more(value: Rank) -> bool:
    """Whether the book suggests losing more than one point of Sanity to this horror."""
    return value > SUPERB


def insanity_refusal(loss: int, mythos: int) -> Refusal | None:
    if loss < 1:
        return Refusal("insanity-price", "Insanity costs at least one point of Sanity.", Book.SANITY)
    if not 0 <= mythos <= loss:
        return Refusal(
            "insanity-price", "Mythos may rise by no more than the Sanity lost, {loss}.", Book.SANITY, loss=loss
        )
    return None


def go_insane(character: C, days: int, *, loss: int = 1, mythos: int = 0, house: HouseRules = BY_THE_BOOK) -> C:
    """Sanity drops; then Mythos may rise; then the cap applies."""
    broken = replace(
        character,
        insane_days=max(days, character.insane_days or 0),
        sanity=max(0, character.sanity - loss),
        mythos=character.mythos + mythos,
    )
    return follow_on(character, broken, house)


def gain_mythos(character: C, steps: int = 1, house: HouseRules = BY_THE_BOOK) -> C:
    return follow_on(character, replace(character, mythos=character.mythos + steps), house)


def follow_on(before: Character, after: C, house: HouseRules = BY_THE_BOOK) -> C:
    """What any change to a sheet brings with it: risen Mythos caps Sanity at once, and the tracks resize."""
    if after.mythos > before.mythos:
        after = replace(after, sanity=min(after.sanity, sanity_cap(after.mythos)))
    return resize_tracks(note_education(before, after), house)
