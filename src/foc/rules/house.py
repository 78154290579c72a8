"""House rules: the places where the book offers a choice or can be read two ways."""

from typing import Literal

from msgspec import Struct

from .ladder import GREAT, Rank


class HouseRules(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    dice: Literal[3, 4] = 3
    sanity_die: bool = False
    psychosis_pays_fate_point: bool = False
    psychosis_recovery: Literal["therapy", "consequence"] = "therapy"
    discipline_cap: Literal[2] | None = 2
    negative_skills: bool = False
    sanity_boxes: Literal["table", "two"] = "table"
    sanity_stress_clears: Literal["scene", "session"] = "scene"
    extra_speciality: Literal["refresh", "stunt"] = "refresh"
    skill_cap: Rank = GREAT
    failed_spells_cost: bool = True
    extra_skills: tuple[str, ...] = ()
    weapon_ratings: bool = False


BY_THE_BOOK = HouseRules()
