"""The odds beside a prepared fight."""

from dataclasses import dataclass

import msgspec

from foc.campaign.things import KeptScene
from foc.content import compendium
from foc.odds import Skirmish, Terms
from foc.odds.prospects import scene_cast
from foc.odds.skirmishes import scene_fight
from foc.rules import Character
from foc.web.live.visit import Visit

from .keepers import keepers_state
from .registry import helper


@dataclass(frozen=True, kw_only=True)
class Fight:
    foes: list[tuple[Character, bool, str]]  # each NPC, whether it fights, and the `spare` that would change that
    asked: bool
    played: Skirmish | None


_PLAYED: dict[bytes, Skirmish | None] = {}
_MOST_KEPT = 32


@helper
def fight_in(visit: Visit, scene_id: str) -> Fight:
    """It is played only when asked for, and once for the same sheets, however often the page is drawn."""
    state, asked = keepers_state(visit), visit.query.get("fight") == scene_id
    cast = scene_cast(state, scene) if (scene := state.find(KeptScene, scene_id)) else []
    spared = set(visit.query.get("spare", "").split(".")) - {""} if asked else set()
    foes = [(npc, str(n) not in spared, ".".join(sorted(spared ^ {str(n)}))) for n, npc in enumerate(cast)]
    if not asked:
        return Fight(foes=foes, asked=False, played=None)
    party, fighting = state.party(), [npc for npc, fights, _ in foes if fights]
    key = msgspec.json.encode((party, fighting, state.house))
    if key not in _PLAYED:
        if len(_PLAYED) >= _MOST_KEPT:
            del _PLAYED[next(iter(_PLAYED))]
        _PLAYED[key] = scene_fight(party, fighting, Terms(house=state.house, known=compendium().specialities))
    return Fight(foes=foes, asked=True, played=_PLAYED[key])
