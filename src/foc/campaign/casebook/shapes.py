"""The shape of a casebook's pages. As in a view, what a seat may not know has its empty value."""

from typing import Literal

from ..things import Id
from ..views.shapes import Card, HandoutView, ItemView, Shape

Kind = Literal["person", "place", "thing", "clue", "handout"]  # a tome is a thing
KINDS: tuple[Kind, ...] = ("person", "place", "thing", "clue", "handout")


class Link(Shape, frozen=True, kw_only=True):
    """To a page that this seat has."""

    id: Id  # its thing's; a place's is made from its name
    kind: Kind
    name: str
    picture: str = ""  # its hash, if it has one
    mob: bool = False


class Stay(Shape, frozen=True, kw_only=True):
    """A time that the seat spent in one scene, in one place, in one game session."""

    scene: Id
    name: str = ""  # none: between scenes, or in one that has no name for this seat
    place: Link | None = None
    session: int = 0  # 0: before the first
    date: str = ""  # and the hour, in the story, when it began
    time: str = ""
    party: tuple[Link, ...] = ()
    people: tuple[Link, ...] = ()  # the NPCs who were seen
    found: tuple[Link, ...] = ()  # the clues, things and handouts that were new to the seat


class Note(Shape, frozen=True, kw_only=True):
    id: Id  # what “reword note” and “strike note” know it by
    text: str
    by: str = ""  # an investigator's name; none: the Keeper
    about: Link | None = None
    public: bool = False
    own: bool = False  # this seat wrote it, and so can change it
    session: int = 0
    date: str = ""


class Planned(Shape, frozen=True, kw_only=True):
    """A prepared scene that has yet to be played."""

    id: Id
    name: str
    chapter: str
    place: Link | None = None


class InChapter(Shape, frozen=True, kw_only=True):
    id: Id
    title: str
    finished: bool


class Secrets(Shape, frozen=True, kw_only=True):
    """The Keeper's part of a page."""

    met: bool  # the players have come upon it
    true_name: str = ""
    hidden_description: str = ""
    hidden_aspects: tuple[str, ...] = ()
    notes: str = ""
    chapters: tuple[InChapter, ...] = ()
    to_come: tuple[Planned, ...] = ()
    to_learn: tuple[Link, ...] = ()  # the clues that it is to be the source of, which nobody knows yet
    known_by: tuple[Link, ...] = ()  # the investigators who have a page for it
    may_bring: bool = False  # `bring @id` brings it into the present scene
    card: Card | None = None  # of a person who is still in the campaign


class Page(Shape, frozen=True, kw_only=True):
    """Only a person's is as the seat last saw them. A thing's is as it is now, for as long as the seat has it."""

    link: Link
    text: str = ""  # a person's description, or what a thing or a clue says
    aspects: tuple[str, ...] = ()
    formerly: tuple[str, ...] = ()  # other names by which the seat has known it
    investigator: bool = False
    dead: bool = False
    gone: bool = False  # a thing that the party no longer has; for the Keeper, anything struck from the campaign
    stays: tuple[Stay, ...] = ()  # oldest first: with a person, in a place, or where a thing was come by
    company: tuple[Link, ...] = ()  # the other NPCs of those stays
    learnt: tuple[Link, ...] = ()  # the clues that came from it; of a place, all that was found there
    holds: tuple[Link, ...] = ()
    holder: Link | None = None
    source: Link | None = None  # of a clue
    notes: tuple[Note, ...] = ()  # those about it or that name it, oldest first
    item: ItemView | None = None
    handout: HandoutView | None = None
    keeper: Secrets | None = None

    @property
    def id(self) -> Id:
        return self.link.id

    @property
    def kind(self) -> Kind:
        return self.link.kind

    @property
    def name(self) -> str:
        return self.link.name


Topic = Literal["scenes", "people", "found", "wounds", "tomes", "events", "notes", "questions", "loose ends"]


class Line(Shape, frozen=True, kw_only=True):
    id: Id  # what the Keeper's edits know it by
    text: str
    lead: str = ""  # the name that the text begins with, if it does
    link: Link | None = None  # to what it is about, if the seat has a page for that
    missed: bool = False  # the seat's investigator was not there, and is told what the others share
    reworded: bool = False  # by the Keeper
    # The Keeper's:
    secret: bool = False  # it is not in the recap that all share
    struck: bool = False
    assembled: str = ""  # what it said before it was reworded


class Section(Shape, frozen=True, kw_only=True):
    topic: Topic
    heading: str
    lines: tuple[Line, ...]


class Recap(Shape, frozen=True, kw_only=True):
    """“Previously…”: one game session, with the downtime after it. No section is empty."""

    title: str
    session: int
    dates: tuple[str, ...] = ()  # in the story: the first, and the last if that is another
    foreword: str = ""
    away: bool = False  # the seat's investigator missed all of it
    sections: tuple[Section, ...] = ()
