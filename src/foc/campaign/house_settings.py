"""House rules as a Keeper types and reads them."""

from typing import Any

from foc.rules.skills import read_skill
from foc.rules.words import Phrase

from .language.naming import pick
from .language.values import SWITCH, rank_from, read_name

_SWITCH = ("off", "on")
# Each setting's choices (none: it is typed freely), and what it decides.
SETTINGS: dict[str, tuple[tuple[str, ...], Phrase]] = {
    "dice": (("3", "4"), Phrase("How many Fate dice are thrown.")),
    "sanity_die": (_SWITCH, Phrase("One Fate die is added to Sanity tests.")),
    "psychosis_pays_fate_point": (_SWITCH, Phrase("A Psychosis that tells on a roll earns a fate point.")),
    "psychosis_recovery": (
        ("therapy", "consequence"),
        Phrase("A Psychosis is cured by therapy, or heals as a consequence does."),
    ),
    "discipline_cap": (("2", "none"), Phrase("The highest rank of a discipline.")),
    "negative_skills": (_SWITCH, Phrase("Poor and Terrible skills stay on converted sheets.")),
    "sanity_boxes": (("table", "two"), Phrase("Sanity boxes follow Table 3, or are always two.")),
    "sanity_stress_clears": (("scene", "session"), Phrase("When Sanity stress clears.")),
    "extra_speciality": (
        ("refresh", "stunt"),
        Phrase("A speciality beyond the free ones costs a refresh, or may take a free stunt."),
    ),
    "skill_cap": ((), Phrase("The highest rank that needs no major milestone.")),
    "failed_spells_cost": (("on", "off"), Phrase("A failed spell still costs Sanity and Power.")),
    "extra_skills": ((), Phrase("More skills, such as Contacts and Resources, with commas between.")),
    "weapon_ratings": (_SWITCH, Phrase("Weapons add to hits, and armour takes from them.")),
}
_VALUES: dict[str, Any] = {"2": 2, "3": 3, "4": 4, "none": None}


def read_setting(name: str, text: str) -> Any:
    choices, _ = SETTINGS[name]
    if name == "skill_cap":
        return rank_from(text)
    if name == "extra_skills":
        names = [read_name(part) for part in text.split(",") if part.strip().casefold() not in ("", "-", "none")]
        return tuple(dict.fromkeys(name for name in names if not read_skill(name)))
    if set(choices) == set(_SWITCH):
        return pick(text, "setting", SWITCH.items())
    return pick(text, "setting", ((choice, _VALUES.get(choice, choice)) for choice in choices))


def written(value: Any) -> str:
    if isinstance(value, bool):
        return _SWITCH[value]
    if isinstance(value, tuple):
        return ", ".join(value) or "none"
    return "none" if value is None else str(value)
