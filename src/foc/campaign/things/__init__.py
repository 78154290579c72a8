"""Everything that a campaign's state is made of.

Tags, field names and defaults here are the file format: effects name them, and stored things leave defaults out.
"""

from collections.abc import Callable, Iterable
from functools import cache
from operator import attrgetter

from .action import Casting, Challenge, Compel, Conflict, Contest, Fighter, Hit, Roll, RollKind, Side, Task, Team, Test
from .board import Pin, Question
from .chapters import KeptChapter, KeptScene, Revelation
from .game import Debt, Game, House, KeptSpell
from .handouts import Handout, Insertion
from .people import Item, Origin, Out, Person
from .pictures import Picture
from .placed import COUNTERS, DEPENDENCIES, FIRST_SCENE, GAME, HOUSE, Id, Placed
from .plans import Plan
from .recaps import RecapEdits
from .scenes import Aspect, AspectKind, FreeInvoke, Horror, Scene, Zone
from .time import ChapterRun, Phase, StoryTrack, TimedEvent

__all__ = [
    "COUNTERS",
    "DEPENDENCIES",
    "FIRST_SCENE",
    "GAME",
    "HOUSE",
    "Action",
    "Aspect",
    "AspectKind",
    "Casting",
    "Challenge",
    "ChapterRun",
    "Compel",
    "Conflict",
    "Contest",
    "Debt",
    "Fighter",
    "FreeInvoke",
    "Game",
    "Handout",
    "Hit",
    "Horror",
    "House",
    "Id",
    "Insertion",
    "Item",
    "KeptChapter",
    "KeptScene",
    "KeptSpell",
    "Origin",
    "Out",
    "Person",
    "Phase",
    "Picture",
    "Pin",
    "Placed",
    "Plan",
    "Question",
    "RecapEdits",
    "Revelation",
    "Roll",
    "RollKind",
    "Scene",
    "Side",
    "StoryTrack",
    "Task",
    "Team",
    "Test",
    "Thing",
    "TimedEvent",
    "Zone",
    "dependants",
    "dependencies",
    "kind_of",
    "people_in",
]

Thing = (
    Game
    | House
    | Person
    | Item
    | Aspect
    | FreeInvoke
    | Zone
    | Conflict
    | Fighter
    | Roll
    | Side
    | Test
    | Horror
    | Casting
    | KeptSpell
    | Hit
    | Compel
    | Contest
    | Team
    | Challenge
    | Task
    | Debt
    | KeptChapter
    | KeptScene
    | Revelation
    | Scene
    | Handout
    | Insertion
    | Picture
    | Plan
    | StoryTrack
    | TimedEvent
    | ChapterRun
    | RecapEdits
    | Question
)


# What is under way in a scene, and so cannot outlast it.
Action = Conflict | Fighter | Roll | Side | Test | Casting | Hit | Compel | Contest | Team | Challenge | Task


def people_in(thing: Thing) -> list[Id]:
    """Who has to be in its scene. A roll's target is among them even if it is a zone or an aspect."""
    match thing:
        case Casting():
            return [thing.who, *thing.targets, *(thing.witnesses or ())]
        case Team():
            return list(thing.runners)
        case Roll():
            return [thing.target] if thing.target else []
        case Side() | Fighter() | Hit() | Compel():
            return [thing.who] if thing.who else []
    return []


def kind_of(thing: Thing) -> str:
    return str(thing.__struct_config__.tag)


def dependants(things: Iterable[Thing], id: Id) -> list[Thing]:
    return [thing for thing in things if id in _dependencies_of(type(thing))(thing)]


@cache
def _dependencies_of(kind: type[Thing]) -> Callable[[Thing], tuple[Id | None, ...]]:
    traits = [trait for trait in DEPENDENCIES if trait in kind.__struct_fields__]
    return attrgetter(traits[0], *traits)  # of a single trait it would give no tuple


def dependencies(thing: Thing) -> list[Id]:
    return list(filter(None, dict.fromkeys(_dependencies_of(type(thing))(thing))))
