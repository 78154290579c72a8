"""Is a prepared fight too hard?"""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from foc.campaign.things import KeptScene
from foc.content import compendium
from foc.odds import Skirmish, Terms, percent
from foc.odds.prospects import scene_cast
from foc.odds.skirmishes import Danger, scene_fight
from foc.rules import Character, HouseRules
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context, Gone, Later


class Foe(Struct, frozen=True, kw_only=True):
    name: str
    members: int
    fights: bool
    toggled: str  # the `spare` that would change that


class HardnessPanel(Context, frozen=True, kw_only=True):
    template = "prepare/hardness.html"
    scene_name: str
    foes: list[Foe]
    has_party: bool
    played: Skirmish | None
    is_alarming: bool
    sorcerers: list[str]
    tolls: list[tuple[str, str, float]]  # who, how often they are taken out, and their consequences


def hardness_panel(visit: KeeperVisit, *, id: str, spare: str = "") -> Later:
    """`spare` has the places of those in the scene who keep out of it."""
    state = visit.state
    if (scene := state.find(KeptScene, id)) is None or not (cast := scene_cast(state, scene)):
        raise Gone(id)
    return partial(_judged, scene, state.whole_party(), cast, set(spare.split(".")) - {""}, state.house)


def _judged(
    scene: KeptScene, party: Sequence[Character], cast: list[Character], spared: set[str], house: HouseRules
) -> HardnessPanel:
    places = {str(place): npc for place, npc in enumerate(cast)}
    fighting = [npc for place, npc in places.items() if place not in spared]
    played = _fight(party, fighting, house)
    tolls = (*played.party, *played.foes) if played else ()
    return HardnessPanel(
        scene_name=scene.name,
        foes=[
            Foe(name=npc.name, members=npc.members, fights=at not in spared, toggled=".".join(sorted(spared ^ {at})))
            for at, npc in places.items()
        ],
        has_party=bool(party),
        played=played,
        is_alarming=played is not None and played.danger in (Danger.HARD, Danger.TOO_HARD),
        sorcerers=[npc.name for npc in fighting if npc.spells],
        tolls=[(one.name, percent(one.taken_out), one.consequences) for one in tolls],
    )


_latest: tuple[object, Skirmish | None] = (None, None)


def _fight(party: Sequence[Character], foes: Sequence[Character], house: HouseRules) -> Skirmish | None:
    """An open panel is drawn after every command, and few of them change the sheets."""
    global _latest
    given, played = _latest
    if given != (party, foes, house):
        played = scene_fight(party, foes, Terms(house=house, known=compendium().specialities))
        _latest = (party, foes, house), played
    return played
