"""The Keeper's alone: the chapters with their scenes, and the revelations."""

from collections.abc import Iterator
from itertools import chain

from foc.campaign.casebook.book import Casebook
from foc.campaign.chapters import in_no_scene, scenes_of
from foc.campaign.pictures import digest_of
from foc.campaign.planned import planned_events, planned_tracks
from foc.campaign.progress import is_finished, is_played
from foc.campaign.revelations import Goal, Standing, goals_of, ways_of
from foc.campaign.things import Id, KeptChapter, KeptScene, Revelation, Scene
from foc.rules.chapters import Horror, Shock
from foc.rules.timetable import occasion_of
from foc.rules.words import Phrase

from ..chapter import about_aspect, about_sight, about_zone
from ..pieces import Words
from ..timetable import about_track
from .book import Article, Block, Paragraph, Span, from_notes, headed, joined, naming, with_aside
from .story import when

_STANDINGS = {
    Standing.FOUND: Phrase("Found"),
    Standing.MISSED: Phrase("Missed"),
    Standing.TO_COME: Phrase("Still to come"),
}


class Chapters:
    """Of any seat but the Keeper's, there are none."""

    def __init__(self, casebook: Casebook) -> None:
        self._casebook, self._state = casebook, casebook.state
        self._chapters = self._state.all(KeptChapter) if casebook.seat.is_keeper else []
        self._goals = {
            goal.id: goal for one in self._chapters for goal in goals_of(self._state, one, ways_of(self._state, one))
        }
        self._evenings: dict[Id | None, dict[int, None]] = {}
        for stay in casebook.stays if self._chapters else ():
            if scene := self._state.find(Scene, stay.scene):
                self._evenings.setdefault(scene.prepared, {})[stay.session] = None

    def with_scenes(self) -> Iterator[Article]:
        for chapter in self._chapters:
            yield self._chapter(chapter)
            yield from (self._scene(chapter, scene) for scene in scenes_of(self._state, chapter))

    def revelations(self) -> Iterator[Article]:
        for chapter in self._chapters:
            for one in self._state.children(Revelation, chapter.id):
                yield Article(
                    key=one.id,
                    kind="revelation",
                    title=one.name,
                    subtitle=Phrase("settled") if one.settled else "",
                    blocks=[*from_notes(one.notes), *self._ways_to(self._goals[one.id]), _of(chapter)],
                )

    def pointed_to_by(self, id: Id) -> list[Paragraph]:
        goals = joined(
            Span(goal.name, goal.id) for goal in self._goals.values() if any(way.id == id for way in goal.ways)
        )
        return [Paragraph(goals, label=Phrase("Points to"))] if goals else []

    def _chapter(self, chapter: KeptChapter) -> Article:
        state = self._state
        scenes = (Paragraph([Span(one.name, one.id)], "point") for one in scenes_of(state, chapter))
        revelations = (Paragraph([Span(one.name, one.id)], "point") for one in state.children(Revelation, chapter.id))
        return Article(
            key=chapter.id,
            kind="chapter",
            title=chapter.title,
            subtitle=Phrase("finished") if is_finished(state, chapter) else "",
            blocks=[
                *from_notes(chapter.notes),
                *headed(Phrase("Scenes"), scenes),
                *headed(Phrase("Revelations"), revelations),
                *self._timetable(chapter),
                *naming(
                    Phrase("In none of its scenes"),
                    self._casebook.linked(one.id for one in in_no_scene(state, chapter)),
                ),
            ],
        )

    def _scene(self, chapter: KeptChapter, scene: KeptScene) -> Article:
        casebook, goal = self._casebook, self._goals.get(scene.id)
        evenings = joined(span for n in self._evenings.get(scene.id, ()) for span in when(n))
        return Article(
            key=scene.id,
            kind="scene",
            title=scene.name,
            subtitle="" if is_played(self._state, scene) else Phrase("not yet played"),
            picture=digest_of(self._state, scene.id),
            within=chapter.id,
            blocks=[
                _of(chapter),
                *naming(Phrase("Place"), [casebook.place(scene.place)]),
                *[Paragraph(evenings, label=Phrase("Played"))] * bool(evenings),
                *from_notes(scene.notes),
                *naming(Phrase("NPCs"), casebook.linked(one.thing for one in scene.npcs)),
                *naming(Phrase("To be found"), casebook.linked(one.thing for one in scene.possessions)),
                *naming(Phrase("Handouts"), casebook.linked(one.thing for one in scene.handouts)),
                *_scenery(scene),
                *self._timetable(chapter, scene.identity),
                *headed(Phrase("Ways here"), self._ways_to(goal) if goal else ()),
            ],
        )

    def _timetable(self, chapter: KeptChapter, scene: str = "") -> Iterator[Block]:
        """What comes with the scene of this identity; with none, what comes with the chapter."""
        tracks, events = planned_tracks(self._state, chapter), planned_events(self._state, chapter)
        yield from _listed(
            Phrase("Tracks"), [(one.name, about_track(one), one.notes) for one in tracks if one.scene == scene]
        )
        yield from _listed(
            Phrase("Events"), [(one.name, occasion_of(one, tracks), one.notes) for one in events if one.scene == scene]
        )

    def _ways_to(self, goal: Goal) -> Iterator[Paragraph]:
        for standing, label in _STANDINGS.items():
            yield from naming(label, self._casebook.linked(way.id for way in goal.that_are(standing)))


def _of(chapter: KeptChapter) -> Paragraph:
    return Paragraph([Span(chapter.title, chapter.id)], label=Phrase("Chapter"))


def _scenery(scene: KeptScene) -> Iterator[Block]:
    sights: list[Horror | Shock] = [*scene.horrors, *scene.shocks]
    yield from _listed(Phrase("Aspects"), [(one.text, about_aspect(one), one.notes) for one in scene.aspects])
    yield from _listed(Phrase("Zones"), [(one.name, about_zone(one), one.notes) for one in scene.zones])
    yield from _listed(Phrase("Horrors"), [(one.name, about_sight(one), one.notes) for one in sights])


def _listed(title: Phrase, entries: list[tuple[str, Words, str]]) -> list[Block]:
    """Each is a name, what is said beside it, and its notes."""
    points = ([Paragraph(with_aside(name, about), "point"), *from_notes(notes)] for name, about, notes in entries)
    return headed(title, chain.from_iterable(points))
