"""A scene in play, and its scenery."""

from enum import StrEnum

from foc.rules.ladder import Rank
from foc.rules.tracks import Severity

from .placed import Id, InScene, Placed


class Scene(Placed, frozen=True, kw_only=True, tag="scene in play"):
    """Every investigator is in one that is running. One that has been left keeps what stayed behind in it."""

    name: str | None = None  # none: it has yet to be started, so its people are between scenes
    place: str = ""
    notes: str = ""  # the Keeper's
    prepared: Id | None = None  # the chapter's scene that it plays
    made: dict[str, Id] = {}  # what that has set out, by the ids of its props
    running: bool = True
    out_of_earshot: bool = False
    pool: int = 0  # the Keeper's fate points
    brought: int = 0  # what the pool was given of the points that NPCs had earned
    begun: int = 0  # the entry that last started it
    waiting_since: int = 0  # the entry that last cut away from it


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


class Aspect(InScene, frozen=True, kw_only=True, tag="aspect"):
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


class Zone(InScene, frozen=True, kw_only=True, tag="zone"):
    name: str
    borders: tuple[Id, ...] = ()
    notes: str = ""  # the Keeper's


class Horror(InScene, frozen=True, kw_only=True, tag="horror"):
    """A test that waits in the Keeper's tray."""

    name: str
    value: Rank
    shock: bool = False
    notes: str = ""
    seen_by: tuple[str, ...] = ()  # investigators, as its chapter names them; none named: the party
