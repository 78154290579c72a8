"""Which picture a thing has. It has one at most."""

from .state import State
from .things import Id, KeptScene, Person, Picture, Scene, Thing


def picture_of(state: State, owner: Id | None) -> Picture | None:
    return next(iter(state.children(Picture, owner)), None)


def backdrop_owner(state: State, scene: Scene) -> Scene | KeptScene:
    """A prepared scene has the one backdrop, which travels with its chapter."""
    return state.find(KeptScene, scene.prepared) or scene


def digest_of(state: State, owner: Id | None) -> str:
    """What views and the campaign's file know it by."""
    return picture.digest if (picture := picture_of(state, owner)) else ""


def is_creature(thing: Thing | None) -> bool:
    """The sight of it calls for a test, so its picture waits until the Keeper shows it."""
    return isinstance(thing, Person) and thing.is_npc and thing.is_frightful


def is_withheld(state: State, owner: Id | None, digest: str) -> bool:
    picture = picture_of(state, owner)
    return picture is not None and picture.hidden and picture.digest == digest


def file_of(state: State, owner: Id | None) -> str:
    """What a chapter's file calls it."""
    return picture.file if (picture := picture_of(state, owner)) else ""
