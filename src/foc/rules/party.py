"""Comings and goings: what a party loses with one of its own, and an NPC who takes the empty chair."""

from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import replace

from .character import C, Character, Role
from .fate_points import points_at_scenario_start
from .house import BY_THE_BOOK, HouseRules
from .names import fold
from .skills import Skill
from .tracks import Consequence, Psychosis


def languages_of(character: Character) -> list[str]:
    spoken = (character.native_language, *character.specialities.get(Skill.LANGUAGE, ()))
    return list(dict.fromkeys(filter(None, spoken)))


def lost_languages(gone: Character, rest: Sequence[Character]) -> list[str]:
    return _lacking(languages_of(gone), (name for other in rest for name in languages_of(other)))


def lost_fields(gone: Character, rest: Sequence[Character]) -> list[str]:
    return _lacking(gone.education, (field for other in rest for field in other.education))


def _lacking(names: Iterable[str], kept: Iterable[str]) -> list[str]:
    folded = set(map(fold, kept))
    return [name for name in names if fold(name) not in folded]


def promoted(
    npc: C, house: HouseRules = BY_THE_BOOK, *, keep_aspects: bool = False, known_tomes: Collection[str] = ()
) -> tuple[C, list[str]]:
    """An NPC as an investigator with a full refresh, and the secrets that came off the sheet."""
    secrets = [npc.true_name, npc.hidden_description]

    def told(text: str, known: Collection[str]) -> str:
        if text in known:
            return text
        secrets.append(text)
        return ""

    wounds: tuple[Consequence | Psychosis, ...] = (*npc.consequences, *npc.psychoses)
    aspects = (npc.high_concept, npc.trouble, *npc.aspects, *(wound.text for wound in wounds))
    shown = ("", "" if npc.extreme_hidden else npc.extreme, *(aspects if keep_aspects else npc.revealed))
    sheet = replace(
        npc,
        role=Role.INVESTIGATOR,
        high_concept=told(npc.high_concept, shown),
        trouble=told(npc.trouble, shown),
        aspects=tuple(aspect for aspect in npc.aspects if told(aspect, shown)),
        consequences=tuple(
            replace(one, text=told(one.text, shown), hidden=False) if one.hidden else one for one in npc.consequences
        ),
        psychoses=tuple(replace(psychosis, text=told(psychosis.text, shown)) for psychosis in npc.psychoses),
        studies={tome: days for tome, days in npc.studies.items() if told(tome, known_tomes)},
        tomes_read=tuple(tome for tome in npc.tomes_read if told(tome, known_tomes)),
        extreme=npc.extreme if npc.extreme in shown else "",
        extreme_hidden=False,
        extreme_replaced="",
        notes="",
        true_name="",
        hidden_description="",
        revealed=(),
        sanity_value=None,
        shock_value=None,
        already_insane=False,
        members=1,
        in_play=False,
        played=True,
        consequence_slots=None,
    )
    return replace(sheet, fate_points=points_at_scenario_start(sheet, house)), list(filter(None, (*secrets, npc.notes)))
