"""A scene in play, and its scenery."""

from enum import StrEnum

from foc.rules.ladder import Rank
from foc.rules.tracks import Severity

from .placed import Id, Placed


class AspectKind(StrEnum):
    GAME = "game"
    SITUATION = "situation"
    BOOST = "boost"
    TWIST = "twist"  # of a tied contest
    WARD = "ward"  # an Elder Sign
    CHARACTER = "character"  # on a sheet; an investigator's secret one is a thing until it is revealed
    # These stand on a sheet and are never stored as things of their own:
    CONCEPT = "high concept"
    TROUBLE = "trouble"
    CONSEQUENCE = "consequence"
    PSYCHOSIS = "psychosis"


class Aspect(Placed, frozen=True, kw_only=True, tag="aspect"):
    """Its parent is the character or zone that it is on."""

    text: str = ""
    kind: AspectKind = AspectKind.SITUATION
    severity: Severity | None = None
    drawn_by: Id | None = None  # a ward's maker
    notes: str = ""  # the Keeper's


class FreeInvoke(Placed, frozen=True, kw_only=True, tag="free invoke"):
    aspect: Id
    owner: Id | None = None  # an investigator; the Keeper holds all the NPCs'
    insight_of: Id | None = None  # whose Mythos won it; it then steadies nobody else's Sanity


class Zone(Placed, frozen=True, kw_only=True, tag="zone"):
    name: str
    borders: tuple[Id, ...] = ()
    notes: str = ""  # the Keeper's


class Horror(Placed, frozen=True, kw_only=True, tag="horror"):
    """A test that waits in the Keeper's tray."""

    name: str
    value: Rank
    shock: bool = False
    notes: str = ""
    seen_by: tuple[str, ...] = ()  # investigators, as its chapter names them; none named: the party


class Staging(Placed, frozen=True, kw_only=True, tag="staging"):
    """What a prepared scene, its parent, has put into play."""

    name: str = ""  # under which the scene was started; none if things were only fetched from it
    made: dict[str, Id] = {}  # by the ids of its props
