"""A draft: an investigator whose sheet has not been declared done. It can be played, and keeps the creation rules."""

from collections.abc import Mapping

from .character import Character
from .education import first_shape
from .ladder import Rank
from .pyramid import SKILL_PYRAMID, Shape, blanks, steps_beyond, vacancies


def has_grown(character: Character) -> bool:
    """Whether the pyramids are judged by their columns. A draft's are only where skill points paid for their excess."""
    if character.in_play:
        return True
    excess = steps_beyond(character.skills, SKILL_PYRAMID) + steps_beyond(character.education, first_shape(character))
    return 0 < excess <= character.milestones.draft_steps


def skill_blanks(character: Character) -> dict[Rank, int]:
    return _blanks(character, character.skills, SKILL_PYRAMID)


def field_blanks(character: Character) -> dict[Rank, int]:
    return _blanks(character, character.education, first_shape(character))


def _blanks(character: Character, ranks: Mapping[str, Rank], shape: Shape) -> dict[Rank, int]:
    """A draft keeps its empty places even while another row is too full."""
    if character.is_npc:
        return {}
    return blanks(ranks, shape) if has_grown(character) else vacancies(ranks, shape)


def fields_brought(before: Character, after: Character) -> int:
    """How many blank fields a change in Education has opened."""
    if first_shape(before) == first_shape(after):
        return 0
    return max(0, sum(field_blanks(after).values()) - sum(field_blanks(before).values()))
