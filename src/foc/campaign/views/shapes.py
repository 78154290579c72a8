"""The shape of a view, which is also the JSON of `foc show` and of the HTTP interface.

A trait that a seat may not know has its empty value, just as if there were nothing to know.
"""

from msgspec import Struct

from foc.rules.actions import Outcome
from foc.rules.handouts import HandoutKind, Line
from foc.rules.reading import Grasp
from foc.rules.spells import Spell
from foc.rules.stunts import Stunt
from foc.rules.tracks import Recovery, Severity, Track

from ..things import AspectKind, Id, Out, RollKind
from .time_shapes import EventView, TrackView


class Shape(Struct, frozen=True, kw_only=True):
    pass


class Invokes(Shape, frozen=True, kw_only=True):
    owner: Id | None  # null: the Keeper
    name: str
    count: int


class AspectView(Shape, frozen=True, kw_only=True):
    id: Id
    text: str
    kind: AspectKind
    unnamed: bool = False
    hidden: bool = False
    severity: Severity | None = None
    recovery: Recovery | None = None
    therapy_days_left: int | None = None
    free_invokes: list[Invokes] = []
    notes: str = ""  # the Keeper's


class BoxView(Shape, frozen=True, kw_only=True):
    value: int
    marked: bool


class Bundle(Shape, frozen=True, kw_only=True):
    skill: str
    names: list[str]
    free: int  # how many come with the rank
    paid: int


class Problem(Shape, frozen=True, kw_only=True):
    rule: str
    message: str
    chapter: str = ""


class Sheet(Shape, frozen=True, kw_only=True):
    """Read by its player and the Keeper."""

    role: str
    in_play: bool
    consents: bool  # to lines in handouts that only this player sees
    native_language: str
    skills: dict[str, int]  # the best first
    education: dict[str, int]
    specialities: list[Bundle]
    stunts: list[Stunt]
    used_stunts: list[str]
    spells: list[Spell]
    weapons: dict[str, int]
    armour: int
    refresh: int
    sanity_cap: int
    open_consequences: list[Severity]
    open_psychoses: list[Severity]
    to_spend: dict[str, int]  # what milestones have brought
    studies: dict[str, int]
    tomes_read: list[str]
    problems: list[Problem]
    blanks: list[str]


class Card(Shape, frozen=True, kw_only=True):
    """A character as it lies on the table. Of an NPC, players see the name, the looks and what has come to light."""

    id: Id
    name: str
    npc: bool
    description: str
    aspects: list[AspectView]
    zone: Id | None
    out: Out | None
    members: int
    dead: bool
    player: str = ""
    absent: bool = False
    fate_points: int | None = None
    owed: int = 0
    stress: dict[Track, list[BoxView]] = {}
    sanity: int | None = None
    mythos: int | None = None
    insane_days: int | None = None
    sheet: Sheet | None = None
    picture: str = ""  # its hash, if it has one
    scene: Id | None = None  # the running one that they are in
    side: str = ""  # of an NPC in a conflict: “ally” or “foe”
    away: bool = False  # an investigator out of earshot, of whom the card gives only the name
    # The Keeper's:
    hidden: bool = False
    true_name: str = ""
    hidden_description: str = ""
    hidden_picture: bool = False  # the players are not shown it
    notes: str = ""
    sanity_value: int | None = None
    shock_value: int | None = None
    already_insane: bool = False


class ZoneView(Shape, frozen=True, kw_only=True):
    id: Id
    name: str
    hidden: bool
    borders: list[Id]
    aspects: list[AspectView]
    notes: str = ""  # the Keeper's


class Turn(Shape, frozen=True, kw_only=True):
    who: Id
    name: str
    side: str
    acted: bool
    guarding: bool
    out: Out | None


class ConflictView(Shape, frozen=True, kw_only=True):
    kind: Track
    exchange: int
    over: bool
    order: list[Turn]
    next: Id | None


class TeamView(Shape, frozen=True, kw_only=True):
    name: str
    runners: list[Id]
    victories: int
    to_roll: bool
    total: int | None = None  # in this exchange, once its dice have fallen
    obstacle: int | None = None  # what that total is measured against; null: the other totals
    result: str = ""  # those two in words
    leads: bool = False
    tied: bool = False  # with another side, for the lead


class ContestView(Shape, frozen=True, kw_only=True):
    name: str
    exchange: int
    teams: list[TeamView]
    obstacle: int | None = None  # of this exchange, for each side that has none of its own


class TaskView(Shape, frozen=True, kw_only=True):
    id: Id
    name: str
    skill: str
    difficulty: int
    rolling: bool
    outcome: Outcome | None
    bought: bool = False  # it failed, and is achieved at a serious cost


class ChallengeView(Shape, frozen=True, kw_only=True):
    name: str
    tasks: list[TaskView]


class Way(Shape, frozen=True, kw_only=True):
    """A legal way to pay. A lean one has no part to spare."""

    box: int
    slots: list[Severity]
    lean: bool
    text: str


class Price(Shape, frozen=True, kw_only=True):
    """A hit, landed or looming. The ways to pay are for the victim's seat and the Keeper."""

    who: Id
    name: str
    track: Track
    shifts: int
    ways: list[Way] | None = None
    invoke_helps: bool | None = None  # whether +2 would change the cheapest way


class HitView(Price, frozen=True, kw_only=True):
    id: Id
    hidden: bool
    yielded: bool
    days_insane: int | None  # the suggestion, if it goes unpaid


class Toggle(Shape, frozen=True, kw_only=True):
    id: Id
    text: str
    on: bool


class Offer(Shape, frozen=True, kw_only=True):
    """An aspect that could be invoked on a side."""

    id: Id
    text: str
    free: bool


class Offers(Shape, frozen=True, kw_only=True):
    """What a side could still do. Nothing here is ever applied unasked."""

    invokes: list[Offer]
    stunts: list[Stunt]
    psychoses: list[Toggle]
    defences: list[str]
    weapon_point: bool
    resist_boxes: list[int]
    brace: bool  # the free attempt before a Sanity test is yet to be made


class SideView(Shape, frozen=True, kw_only=True):
    who: Id | None
    name: str  # empty for passive opposition
    skill: str
    dice_count: int
    waiting: bool
    dice: int | None  # their sum
    faces: list[int]
    total: int | None
    arithmetic: str
    ready: bool
    difficulty: int | None = None  # of passive opposition, before invokes
    shifts: int | None = None  # on an opposing side: the acting side's margin over it
    outcome: Outcome | None = None
    verdict: str = ""
    share: int | None = None
    offers: Offers | None = None


class RollView(Shape, frozen=True, kw_only=True):
    id: Id
    kind: RollKind
    heading: str
    hidden: bool
    actor: SideView
    opposition: list[SideView]
    prices: list[Price]
    may_trade: bool  # a shift for a boost
    may_buy_off: bool  # a failure, at a serious cost
    casting: bool
    trading: bool = False  # its player has chosen the boost
    buying_off: bool = False  # its player has chosen the serious cost
    held: bool = False  # a witness's row that its player cannot answer until the Keeper is ready
    contest: Id | None = None  # “done” with this closes the whole exchange
    earlier: bool = False  # another side has rolled since
    standing: str = ""  # of that exchange: the results, who leads, and who has yet to roll
    rivals: list[Id] = []  # those on the contest's other sides


class Settled(Shape, frozen=True, kw_only=True):
    """How a test went for an investigator whose row has closed."""

    who: Id
    name: str
    verdict: str


class TestView(Shape, frozen=True, kw_only=True):
    __test__ = False  # not one of pytest's

    id: Id
    name: str
    value: int
    shock: bool
    hidden: bool
    rows: list[RollView]
    settled: list[Settled]
    held: bool = False  # some of its rows are


class CompelView(Shape, frozen=True, kw_only=True):
    id: Id
    who: Id
    name: str
    aspect: str
    text: str
    own: bool  # offered by its own target, so the Keeper accepts it
    may_refuse: bool


class ItemView(Shape, frozen=True, kw_only=True):
    id: Id
    name: str
    kind: str
    holder: Id | None  # null: the party. Of a clue that only some know: this seat, or for the Keeper the first of them
    text: str = ""
    source: str = ""  # the person, thing, handout or scene that a known clue came from, as it was called then
    source_id: Id | None = None
    language: str = ""
    study_days: int = 0
    picture: str = ""  # its hash, if it has one
    # The Keeper's:
    hidden: bool = False
    notes: str = ""
    sanity_value: int | None = None
    mythos: int = 0
    spells: list[str] = []
    readers: list[str] = []
    known_by: list[Id] = []  # who knows a clue that is not the party's


class Reader(Shape, frozen=True, kw_only=True):
    who: Id
    has_it: bool
    grasp: Grasp
    insertions: list[str]


class HandoutView(Shape, frozen=True, kw_only=True):
    id: Id
    name: str
    picture: str = ""  # its hash, if it has one
    kind: HandoutKind = HandoutKind.PLAIN
    language: str
    grasp: Grasp
    paragraphs: list[str]  # the bare words of its lines
    lines: tuple[Line, ...] = ()
    page: int = 1  # which the TV shows, of so many
    pages: int = 1
    # The Keeper's:
    on_screen: bool = False
    readers: list[Reader] = []


class DebtView(Shape, frozen=True, kw_only=True):
    id: Id
    text: str
    person: str
    due: str
    pressing: bool  # its date has come, or its person is rolling


class HorrorView(Shape, frozen=True, kw_only=True):
    id: Id
    name: str
    value: int
    shock: bool
    notes: str
    seen_by: list[Id] | None = None  # who of the party is meant to see it; null: all


class SceneView(Shape, frozen=True, kw_only=True):
    id: Id
    name: str
    place: str
    played: bool
    picture: str = ""  # its hash, if it has one


class RunningScene(Shape, frozen=True, kw_only=True):
    id: Id
    name: str | None  # null: its people are between scenes
    label: str  # its name, or else who is in it; for the Keeper, what its chapter calls it
    place: str
    investigators: list[Id]
    out_of_earshot: bool
    # The Keeper's:
    npcs: list[Id] = []
    pool: int = 0
    fighting: bool = False
    open: int = 0  # how many rolls, hits and compels are waiting in it
    waiting_since: int | None = None  # the entry that cut away from it; null for the Keeper's own
    waited_longest: bool = False


class LeftScene(Shape, frozen=True, kw_only=True):
    """An improvised scene that can be visited again."""

    id: Id
    name: str
    place: str


class ChapterView(Shape, frozen=True, kw_only=True):
    id: Id
    title: str
    scenes: list[SceneView]


class KeeperView(Shape, frozen=True, kw_only=True):
    pool: int
    carried: int
    horrors: list[HorrorView]
    debts: list[DebtView]
    loose_ends: list[str]
    chapters: list[ChapterView] = []
    staged: Id | None = None  # the prepared scene that is running
    upcoming: list[SceneView] = []  # those yet to be played in the chapter in hand, the next first
    offstage: list[Id] = []  # the NPCs who are not in this scene
    events: list[EventView] = []  # those in play and yet to be done, the earliest first
    put_away: list[Id] = []  # the hidden things and ungiven handouts that are not in this scene's tray
    notes: str = ""  # on this scene, besides what its chapter says
    left: list[LeftScene] = []  # the latest first
    spells: list[Spell]


class View(Shape, frozen=True, kw_only=True):
    role: str
    character: Id | None
    title: str
    curtain: bool = False
    showing: str = ""  # “board”, “recap” or “journey”, while the shared screen shows it
    close_up: Id | None = None  # the card whose portrait the shared screen shows large
    date: str = ""
    time: str = ""
    place: str = ""
    scene: str | None = None
    scene_id: Id | None = None
    backdrop: str = ""  # the hash of the scene's picture
    scenes: list[RunningScene] = []  # while the party is split: all that this seat knows of, its own among them
    scenario: str | None = None
    session: int = 0
    in_session: bool = False
    house: dict[str, str] = {}
    lines: list[str] = []
    veils: list[str] = []
    investigators: list[Card] = []
    npcs: list[Card] = []
    archive: list[Card] = []
    aspects: list[AspectView] = []
    zones: list[ZoneView] = []
    tracks: list[TrackView] = []
    items: list[ItemView] = []
    handouts: list[HandoutView] = []  # the latest first
    conflict: ConflictView | None = None
    contest: ContestView | None = None
    challenge: ChallengeView | None = None
    rolls: list[RollView] = []  # the latest first
    tests: list[TestView] = []
    open: list[Id] = []  # the ids of those rolls and tests, the one most likely in hand first
    hits: list[HitView] = []
    compels: list[CompelView] = []
    keeper: KeeperView | None = None
