"""What only the Keeper can search: the scenario's text, played or not, and all that is hidden."""

from collections.abc import Iterator

from foc.rules import chapters
from foc.rules.character import Character
from foc.rules.tracks import Consequence, Psychosis
from foc.rules.words import Translate

from ..casebook.book import Casebook
from ..things import Aspect, Debt, Handout, Horror, Id, Item, KeptChapter, KeptScene, KeptSpell, Person, Scene
from ..things.chapters import Revelation
from ..things.time import Phase, StoryTrack, TimedEvent
from ..views.shapes import Sheet
from .shapes import Document, Home, Kind

_Scenery = chapters.Aspect | chapters.Zone | chapters.Horror | chapters.Shock
Written = tuple[tuple[str, ...], str]  # plain texts, and Markdown


def written(book: Casebook) -> dict[Id, Written]:
    """Of each person, thing, clue and handout, met or not."""
    state, say, found = book.state, book.translate, dict[Id, Written]()
    for one in state.with_waiting(Person):
        looks = (one.true_name, one.description, one.hidden_description)
        worded: list[Consequence | Psychosis | Aspect] = [*one.consequences, *one.psychoses]
        worded += state.children(Aspect, one.id)
        aspects = (one.high_concept, one.trouble, *one.aspects, *(aspect.text for aspect in worded))
        found[one.id] = (*looks, *aspects, *powers(one, say)), one.notes
    for item in state.with_waiting(Item):
        found[item.id] = (item.text, *(say(spell.name) for spell in item.spells)), item.notes
    for paper in state.with_waiting(Handout):
        found[paper.id] = (), f"{paper.text}\n\n{paper.notes}"
    return found


def powers(sheet: Character | Sheet, say: Translate) -> list[str]:
    stunts = [f"{say(one.name)} ({say(one.text)})" if one.text else say(one.name) for one in sheet.stunts]
    return stunts + [say(spell.name) for spell in sheet.spells]


def papers(book: Casebook) -> Iterator[Document]:
    """All that has no page in the casebook."""
    state, say = book.state, book.translate
    for chapter in state.all(KeptChapter):
        yield from _chapter(book, chapter)
    for scene in state.all(Scene):
        if scene.notes or (scene.name and not scene.prepared):
            plan = state.find(KeptScene, scene.prepared)
            home: Home | None = ("scene", plan.id) if plan else None
            yield Document(Kind.SCENE, scene.name or "", (scene.place,), home, scene.notes)
    for debt in state.all(Debt):
        who = book.link(debt.person)
        yield Document(Kind.DEBT, who.name if who else "", (debt.text,), ("page", who.id) if who else None)
    for horror in state.all(Horror):
        yield Document(Kind.TABLE, horror.name, (), ("horror", horror.id), horror.notes)
    for event in state.all(TimedEvent):
        yield Document(Kind.TABLE, event.name, (), ("event", event.id), event.notes)
    for kept in state.all(KeptSpell):
        yield Document(Kind.TABLE, say(kept.spell.name), (say(kept.spell.text),))


def _chapter(book: Casebook, chapter: KeptChapter) -> Iterator[Document]:
    state, title = book.state, chapter.title
    home: Home = "chapter", chapter.id
    yield Document(Kind.SCENE, title, (), home, chapter.notes)
    tracks = (one for one in state.all(StoryTrack) if one.chapter == chapter.id and one.phase is not Phase.IN_PLAY)
    threads: list[Revelation | StoryTrack] = [*state.children(Revelation, chapter.id), *tracks]
    for one in threads:
        yield Document(Kind.SCENE, one.name, (), home, one.notes, title)
    for scene in state.children(KeptScene, chapter.id):
        aspects = (*scene.aspects, *(aspect for zone in scene.zones for aspect in zone.aspects))
        scenery: list[_Scenery] = [*aspects, *scene.zones, *scene.horrors, *scene.shocks]
        texts = (f"{one.name}: {one.notes}" if one.notes else one.name for one in scenery)
        yield Document(
            Kind.SCENE, scene.name, (scene.place, scene.shown_as or "", *texts), ("scene", scene.id), scene.notes, title
        )
