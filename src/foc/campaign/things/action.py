"""What is under way in a scene: rolls, tests, conflicts and contests."""

from enum import StrEnum

from foc.rules.ladder import Rank
from foc.rules.rolls import Effort
from foc.rules.specialities import Training
from foc.rules.spells import Spell
from foc.rules.tracks import Track

from .placed import Id, InScene, Placed


class Conflict(InScene, frozen=True, kw_only=True, tag="conflict"):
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


class Roll(InScene, frozen=True, kw_only=True, tag="roll"):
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


class Test(InScene, frozen=True, kw_only=True, tag="test"):
    """A horror or a shock being faced. Its children are its rolls, one for each witness."""

    __test__ = False  # not one of pytest's

    name: str = ""
    value: Rank
    shock: bool = False
    settled: dict[Id, int] = {}  # the margin of each witness whose row has closed


class Casting(InScene, frozen=True, kw_only=True, tag="casting"):
    """A spell under way. Its children are the roll to cast it, then its costs."""

    who: Id
    spell: Spell
    witnesses: tuple[Id, ...] | None = None  # none named: the party
    targets: tuple[Id, ...] = ()
    free: bool = False
    paying: bool = False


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


class Contest(InScene, frozen=True, kw_only=True, tag="contest"):
    name: str = ""
    exchange: int = 1


class Team(Placed, frozen=True, kw_only=True, tag="team"):
    """One side of a contest."""

    runners: tuple[Id, ...]
    victories: int = 0
    forfeited: tuple[Id, ...] = ()  # who lost their part in this exchange to a failed advantage


class Challenge(InScene, frozen=True, kw_only=True, tag="challenge"):
    name: str = ""


class Task(Placed, frozen=True, kw_only=True, tag="task"):
    """One part of a challenge. Its child is its roll, while that is open."""

    name: str
    skill: str
    difficulty: Rank
    shifts: int | None = None
    bought: bool = False  # it failed, and was achieved at a serious cost
