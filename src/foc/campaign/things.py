"""Everything that a campaign's state is made of.

Tags, field names and defaults here are the file format: effects name them, and stored things leave defaults out.
"""

from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import cache
from operator import attrgetter

from msgspec import Struct

from foc.rules.chapters import Scene
from foc.rules.character import Character
from foc.rules.house import HouseRules
from foc.rules.ladder import Rank
from foc.rules.possessions import Possession
from foc.rules.rolls import Effort
from foc.rules.specialities import Training
from foc.rules.spells import Spell
from foc.rules.tracks import Severity, Track

Id = str
GAME, HOUSE = "game", "house"

# Traits that change by deltas, so that an old change can be undone under later ones.
COUNTERS = frozenset(
    {"fate_points", "sanity", "mythos", "skill_points", "members", "owed", "pool", "carried", "wounds", "victories"}
)
# Traits that name a thing without which this one means nothing.
DEPENDENCIES = ("parent", "who", "owner")


class Placed(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="is"):
    """A thing is seen only where its parent is, and goes when its parent goes."""

    id: Id = ""
    parent: Id | None = None
    hidden: bool = False
    order: int = 0


class Game(Placed, frozen=True, kw_only=True, tag="game"):
    title: str = ""
    date: str = ""  # in the story, as ISO
    place: str = ""
    scene: str | None = None  # its name, while one is running
    scenario: str | None = None
    session: int = 0  # how many have started
    in_session: bool = False
    pool: int = 0  # the Keeper's fate points
    carried: int = 0  # what NPCs have earned for the next scene's pool
    brought: int = 0  # what this scene's pool was given that way
    curtain: bool = False
    lines: tuple[str, ...] = ()
    veils: tuple[str, ...] = ()


# msgspec allows one base class, so things that extend a type of the rules repeat Placed's fields.
class House(HouseRules, frozen=True, kw_only=True, tag_field="is", tag="house"):
    id: Id = ""
    parent: Id | None = None
    hidden: bool = False
    order: int = 0


class Out(StrEnum):
    TAKEN_OUT = "taken out"
    CONCEDED = "conceded"


class Person(Character, frozen=True, kw_only=True, tag_field="is", tag="character"):
    """A character in a campaign. What they carry is kept as items, not as `possessions`."""

    id: Id = ""
    parent: Id | None = None
    hidden: bool = False
    order: int = 0
    zone: Id | None = None
    absent: bool = False
    out: Out | None = None
    owed: int = 0  # fate points due when the scene ends
    braced: bool = False  # has had the free attempt before the next Sanity test
    reminded: bool = False  # the Keeper was told in this scene of what is still unnamed
    consents: bool = False  # to lines in handouts that only they see
    succeeds: Id | None = None  # the investigator whose seat this one took over
    faced_by: tuple[Id, ...] = ()  # who has settled the Sanity test of seeing this creature


class Item(Possession, frozen=True, kw_only=True, tag_field="is", tag="item"):
    """Its parent is its holder."""

    id: Id = ""
    parent: Id | None = None
    hidden: bool = False
    order: int = 0
    faced_by: tuple[Id, ...] = ()  # who has settled the Sanity test of reading this tome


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


class Conflict(Placed, frozen=True, kw_only=True, tag="conflict"):
    kind: Track = Track.PHYSICAL
    exchange: int = 1
    over: bool = False  # it became a contest or challenge, and its clean-up waits for that


class Fighter(Placed, frozen=True, kw_only=True, tag="fighter"):
    """Someone's part in the conflict."""

    who: Id
    side: str = ""  # if not the usual: investigators against NPCs
    place: int | None = None  # in the turn order, if the Keeper has set it
    order_skill: str = ""
    acted: bool = False
    guarding: bool = False
    moved: bool = False  # has had the free move of this exchange
    harried: bool = False  # an attack or advantage landed on them in this exchange
    wounds: int = 0  # consequences taken in this conflict
    award: int = 0  # for conceding, paid when it ends


class RollKind(StrEnum):
    OVERCOME = "overcome"
    ADVANTAGE = "advantage"
    ATTACK = "attack"
    MOVE = "move"
    TREATMENT = "treatment"
    CONTEST = "contest"
    SANITY = "sanity"
    SHOCK = "shock"
    DRAIN = "drain"
    RESISTED = "resisted"


class Roll(Placed, frozen=True, kw_only=True, tag="roll"):
    """An open roll. Its children are its sides: first the one who acts, then the opposition."""

    kind: RollKind
    text: str = ""  # what it is for, or the aspect that it would make
    target: Id | None = None  # the aspect, zone or character that it is about
    beneficiary: Id | None = None  # who gets its free invokes, if not the one who rolls
    harm: Track = Track.PHYSICAL
    defences: tuple[str, ...] = ()  # the skills that may meet it; none named: any
    rating: int = 0  # of the weapon
    split: bool = False  # its total is shared among its targets
    shares: tuple[Rank, ...] = ()
    trade: bool = False  # style will give up a shift for a boost
    anyway: bool = False  # a failure will be bought off at a serious cost
    shields: bool = False  # it is made with Don't look at it!
    held: bool = False  # a witness's row that no player may answer until the Keeper has settled the test's doubts
    closing: bool = False  # the Keeper is done with this side of a contest, and it waits only for the others


class Side(Effort, frozen=True, kw_only=True, tag_field="is", tag="side"):
    id: Id = ""
    parent: Id | None = None
    hidden: bool = False
    order: int = 0
    who: Id | None = None  # nobody: passive opposition
    dice_count: int = 0
    using: str = ""
    training: Training = Training.TRAINED
    unseen: tuple[Id, ...] = ()  # modifiers' sources that the players may not know of
    ready: bool = False

    @property
    def waiting(self) -> bool:
        return self.dice_count > 0 and self.dice is None


class Test(Placed, frozen=True, kw_only=True, tag="test"):
    """A horror or a shock being faced. Its children are its rolls, one for each witness."""

    __test__ = False  # not one of pytest's

    name: str = ""
    value: Rank
    shock: bool = False
    settled: dict[Id, int] = {}  # the margin of each witness whose row has closed


class Horror(Placed, frozen=True, kw_only=True, tag="horror"):
    """A test that waits in the Keeper's tray."""

    name: str
    value: Rank
    shock: bool = False
    notes: str = ""
    seen_by: tuple[str, ...] = ()  # investigators, as its chapter names them; none named: the party


class Casting(Placed, frozen=True, kw_only=True, tag="casting"):
    """A spell under way. Its children are the roll to cast it, then its costs."""

    who: Id
    spell: Spell
    witnesses: tuple[Id, ...] | None = None  # none named: the party
    targets: tuple[Id, ...] = ()
    free: bool = False
    paying: bool = False


class KeptSpell(Placed, frozen=True, kw_only=True, tag="spell"):
    spell: Spell


class Hit(Placed, frozen=True, kw_only=True, tag="hit"):
    """Harm that its victim has yet to pay for."""

    who: Id
    track: Track
    shifts: int
    attacker: Id | None = None
    value: Rank | None = None  # the Sanity value behind it
    yielded: bool = False  # the player would rather not pay


class Compel(Placed, frozen=True, kw_only=True, tag="compel"):
    who: Id
    aspect: Id
    text: str = ""
    by: Id | None = None  # the investigator who paid to offer it


class Contest(Placed, frozen=True, kw_only=True, tag="contest"):
    name: str = ""
    exchange: int = 1
    passive: bool = False  # format 1: an obstacle was named in this exchange


class Team(Placed, frozen=True, kw_only=True, tag="team"):
    """One side of a contest."""

    runners: tuple[Id, ...]
    victories: int = 0
    forfeited: tuple[Id, ...] = ()  # who lost their part in this exchange to a failed advantage
    result: int | None = None  # format 1: the total or the shifts of a roll that closed before the others


class Challenge(Placed, frozen=True, kw_only=True, tag="challenge"):
    name: str = ""


class Task(Placed, frozen=True, kw_only=True, tag="task"):
    """One part of a challenge. Its child is its roll, while that is open."""

    name: str
    skill: str
    difficulty: Rank
    shifts: int | None = None
    bought: bool = False  # it failed, and was achieved at a serious cost


class Handout(Placed, frozen=True, kw_only=True, tag="handout"):
    """No seat but the Keeper's sees the thing itself: each gets a reading of it."""

    name: str
    text: str = ""
    language: str = ""  # none: all can read it
    picture: str = ""  # the hash under which the file keeps it
    holders: tuple[Id, ...] = ()
    received: dict[Id, int] = {}  # the entry in which each got it, by which their journal is ordered
    on_screen: bool = False


class Insertion(Placed, frozen=True, kw_only=True, tag="insertion"):
    """A line in a handout, its parent, that only the bearer of a Psychosis reads."""

    who: Id
    aspect: Id
    text: str
    after: int = 1  # paragraphs


class Debt(Placed, frozen=True, kw_only=True, tag="debt"):
    text: str
    person: Id | None = None
    due: str = ""  # a date in the story
    raised: bool = False  # the Keeper was reminded in this scene


class KeptChapter(Placed, frozen=True, kw_only=True, tag="chapter"):
    """A prepared chapter. Its children are its scenes."""

    title: str
    key: str = ""
    notes: str = ""
    cast: dict[str, Id] = {}  # who each of its NPCs became, by folded identity
    pictures: dict[str, str] = {}  # the hash under which the campaign keeps each, by its file's name


class KeptScene(Scene, frozen=True, kw_only=True, tag_field="is", tag="scene"):
    id: Id = ""
    parent: Id | None = None
    hidden: bool = False
    order: int = 0


class Staging(Placed, frozen=True, kw_only=True, tag="staging"):
    """What a prepared scene, its parent, has put into play."""

    name: str = ""  # under which the scene was started; none if things were only fetched from it
    made: dict[str, Id] = {}  # by the ids of its props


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
    | Staging
    | Handout
    | Insertion
)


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
