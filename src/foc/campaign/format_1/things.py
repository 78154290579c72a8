"""The things that format 1 stored in another shape. Today's shapes read all the rest, since they only add fields."""

from functools import reduce
from hashlib import sha256
from operator import or_
from typing import TYPE_CHECKING, Any, TypeVar, get_args

from msgspec import Struct, defstruct
from msgspec.structs import asdict

from foc.rules import chapters as written

from .. import effects, entries, things
from ..table import id_mint
from ..things import GAME, HOUSE, House, Id, Picture, Placed

T = TypeVar("T", bound=Struct)


class Game(Placed, frozen=True, kw_only=True, tag="game"):
    title: str = ""
    date: str = ""
    place: str = ""
    scene: str | None = None  # its name, while one is running
    scenario: str | None = None
    session: int = 0
    in_session: bool = False
    pool: int = 0
    carried: int = 0
    brought: int = 0
    curtain: bool = False
    lines: tuple[str, ...] = ()
    veils: tuple[str, ...] = ()


class Contest(Placed, frozen=True, kw_only=True, tag="contest"):
    name: str = ""
    exchange: int = 1
    passive: bool = False  # an obstacle was named in this exchange


class Team(Placed, frozen=True, kw_only=True, tag="team"):
    runners: tuple[Id, ...]
    victories: int = 0
    forfeited: tuple[Id, ...] = ()
    result: int | None = None  # the total of a roll that closed before the others, or its shifts if it had an obstacle


class Handout(Placed, frozen=True, kw_only=True, tag="handout"):
    name: str
    text: str = ""
    language: str = ""
    picture: str = ""  # its hash
    holders: tuple[Id, ...] = ()
    on_screen: bool = False


class KeptChapter(Placed, frozen=True, kw_only=True, tag="chapter"):
    title: str
    key: str = ""
    notes: str = ""
    cast: dict[str, Id] = {}  # who each of its NPCs became, by folded identity
    pictures: dict[str, str] = {}  # hashes, by their files' names


class KeptScene(written.Scene, frozen=True, kw_only=True, tag_field="is", tag="scene"):
    """With a sheet of its own for each NPC, thing and handout, of which staging made a copy."""

    id: Id = ""
    parent: Id | None = None
    hidden: bool = False
    order: int = 0


class Staging(Placed, frozen=True, kw_only=True, tag="staging"):
    """What a prepared scene, its parent, has put into play. The newest that has a name is the present one."""

    name: str = ""  # under which the scene was started; none if things were only fetched from it
    made: dict[str, Id] = {}  # by the ids of its props


_RESHAPED = (Game, Contest, Team, Handout, KeptChapter, KeptScene, Staging)
_BY_TAG = {kind.__struct_config__.tag: kind for kind in (*get_args(things.Thing), *_RESHAPED)}

if TYPE_CHECKING:  # `apply` serves any struct, but is annotated with today's
    Thing = Any
    Entry = entries.Entry
else:
    Thing = reduce(or_, _BY_TAG.values())
    _Add = defstruct("Add", [("thing", Thing)], bases=(effects.Add,), tag="add")
    _Remove = defstruct("Remove", [("thing", Thing)], bases=(effects.Remove,), tag="remove")
    _Effect = _Add | _Remove | effects.Set | effects.Count | effects.Gain | effects.Lose
    Entry = defstruct("Entry", [("effects", tuple[_Effect, ...], ())], bases=(entries.Entry,), kw_only=True)


def at_the_start() -> dict[Id, Thing]:
    return {GAME: Game(id=GAME), HOUSE: House(id=HOUSE)}


def id_for(*origin: object) -> Id:
    """For a thing that format 1 lacked: the same every time that it is asked for."""
    return id_mint(int.from_bytes(sha256(repr(origin).encode()).digest()))()


def in_todays_shape(kind: type[T], thing: Thing, **changes: Any) -> T:
    shared = {trait: value for trait, value in asdict(thing).items() if trait in kind.__struct_fields__}
    return kind(**shared | changes)


def picture_on(owner: Id, digest: str, file: str) -> Picture:
    return Picture(id=id_for(owner, "picture"), parent=owner, digest=digest, file=file)
