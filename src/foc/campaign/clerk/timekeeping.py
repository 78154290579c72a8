"""After every command: chapters bring on their tracks and events and take them off, and what is due comes up."""

from ..events import event
from ..planned import held_by, timed_things
from ..progress import is_played, staged_scenes
from ..state import State
from ..table import Table
from ..things import ChapterRun, Debt, Id, KeptChapter, KeptScene, Person, Phase, StoryTrack, TimedEvent
from ..timetable import agenda, clock_of, filled, has_reached, is_done, times_due
from .calendar import moment_on
from .debts import tell_due

BEGUN = event("chapter.begun", "{title} begins: today is its day 1.")
TRACK = event("track.added", "New track: {track}, at {n} of {length}.")
LEFT = event("track.left", "Off the table, with their chapter: {tracks:semicolons}.")
NEVER_DONE = event("timed.left", "Events that leave with their chapter, not done: {names:semicolons}.")
DUE = event("timed.due", "Due ({when}): {name}")
DUE_OFTEN = event("timed.due-often", "Due {n} times, the first at {when}: {name}")
DUE_BY_TRACK = event("timed.due-by-track", "Due, by {track}: {name}")
NOTES = event("timed.notes", "{notes}")


def keep_time(table: Table, before: State) -> None:
    _follow_the_chapters(table, before)
    for one in timed_things(table):
        _settle(table, one)
    _keep_counts(table, before)
    _bring_up(table, before)


def run_of(state: State, chapter: Id | None) -> ChapterRun | None:
    return next(iter(state.children(ChapterRun, chapter)), None)


def begin_chapter(table: Table, chapter: Id | None) -> ChapterRun:
    """Or take it up again. Its tracks then come back hidden, whatever they were."""
    for one in timed_things(table):
        if one.chapter == chapter and one.phase is Phase.OVER:
            table.change(one, phase=Phase.IN_PLAY)
    run = run_of(table, chapter) or table.add(ChapterRun(parent=chapter, since=table.game.elapsed, hidden=True))
    return table.change(run, over=False)


def count_from_now(table: Table, chapter: KeptChapter) -> None:
    run = begin_chapter(table, chapter.id)
    for one in held_by(table, TimedEvent, chapter.id):
        if not one.comes_with or one.since == run.since:
            table.change(one, since=table.game.elapsed)
    table.change(run, since=table.game.elapsed)
    table.whisper(BEGUN, title=chapter.title)


def just_opened(state: State) -> list[KeptChapter]:
    """Those with events that are still in their opening scene, with no time gone by."""
    return [
        state.get(KeptChapter, run.parent)
        for run in state.all(ChapterRun)
        if run.since == state.game.elapsed
        and held_by(state, TimedEvent, run.parent)
        and (played := [one for one in state.children(KeptScene, run.parent) if is_played(state, one)])
        and all(one in staged_scenes(state) for one in played)
    ]


def end_chapter(table: Table, run: ChapterRun) -> None:
    leaving = [one for one in timed_things(table) if one.chapter == run.parent and one.phase is Phase.IN_PLAY]
    table.say_apart(LEFT, "tracks", [one for one in leaving if isinstance(one, StoryTrack)])
    if events := [one for one in leaving if isinstance(one, TimedEvent) and not is_done(one)]:
        table.whisper(NEVER_DONE, names=events)
    for one in leaving:
        table.change(one, phase=Phase.OVER, hidden=True)
    table.change(run, over=True)


def _follow_the_chapters(table: Table, before: State) -> None:
    """One begins with a scene that is new. It is done once its last scene is played, or another chapter begins."""
    now, was = staged_scenes(table), staged_scenes(before)
    begun = {scene.parent for scene in now if not is_played(before, scene)}
    left = {scene.parent for scene in was}
    for run in table.all(ChapterRun):
        if run.over or any(scene.parent == run.parent for scene in now):
            continue
        last = table.children(KeptScene, run.parent)[-1:]
        if begun or (run.parent in left and all(is_played(table, scene) for scene in last)):
            end_chapter(table, run)
    for chapter in sorted(filter(None, begun)):
        begin_chapter(table, chapter)


def _settle(table: Table, one: StoryTrack | TimedEvent) -> None:
    """Bring it into play if its time has come. What was in play outlasts its chapter's removal, and the rest goes."""
    if one.id not in table.things:  # it went with its track
        return
    if one.chapter and not table.find(KeptChapter, one.chapter):
        if one.phase is Phase.IN_PLAY:
            table.change(one, chapter=None, comes_with=None, key="")
        else:
            table.drop(one)
        return
    scene = table.find(KeptScene, one.comes_with)
    if one.comes_with and not scene:  # it now comes sooner than was meant, and so unseen
        one = table.change(one, comes_with=None, **({"comes_hidden": True} if isinstance(one, StoryTrack) else {}))
    run = run_of(table, one.chapter)
    if one.phase is not Phase.WAITING or not run or run.over or (scene and not is_played(table, scene)):
        return
    if isinstance(one, TimedEvent):
        table.change(one, phase=Phase.IN_PLAY, since=table.game.elapsed if scene else run.since)
    else:
        tell_of_track(table, table.change(one, phase=Phase.IN_PLAY, hidden=one.comes_hidden or _is_unheard(table, one)))


def _is_unheard(state: State, track: StoryTrack) -> bool:
    """Whether only scenes out of earshot bring it on, so that the other seats must not see it come."""
    bringing = [
        one for one in staged_scenes(state) if one.parent == track.chapter and track.comes_with in (None, one.id)
    ]
    return bool(bringing) and all((played := state.playing(one.id)) and played.out_of_earshot for one in bringing)


def tell_of_track(table: Table, track: StoryTrack) -> None:
    table.say(TRACK, track=track, n=filled(track), length=track.length)


def _keep_counts(table: Table, before: State) -> None:
    now, then = table.game.elapsed, before.game.elapsed
    for one in table.all(TimedEvent):
        track = table.find(StoryTrack, one.parent)
        if track and not has_reached(track, one.when.level):  # so that it comes again when the track fills again
            table.change(one, done_at=None, put_off_to=None)
    counting: list[ChapterRun | TimedEvent] = [*table.all(ChapterRun), *table.all(TimedEvent)]
    for thing in counting if now < then else ():
        if thing.since == then:  # the clock is put right as the count begins
            table.change(thing, since=now)
    for person in table.all(Person) if now == then else ():
        if person.insane_minutes and (was := before.find(Person, person.id)) and was.insane_days != person.insane_days:
            table.change(person, insane_minutes=0)  # it is another bout


def _bring_up(table: Table, before: State) -> None:
    """What has just fallen due, in order. A new date brings up again what still waits."""
    clock, is_a_new_day = clock_of(table), table.game.date > before.game.date
    known = {one.what.id: times_due(one, before.game.elapsed) for one in agenda(before)}
    for one in agenda(table):
        what, times = one.what, times_due(one, clock.elapsed)
        if one.moment is None or times <= (0 if is_a_new_day else known.get(what.id, 0)):
            continue
        if isinstance(what, Debt):
            tell_due(table, what)
            continue
        if track := table.find(StoryTrack, what.parent):
            table.whisper(DUE_BY_TRACK, track=track, name=what)
        else:
            table.whisper(DUE if times == 1 else DUE_OFTEN, when=moment_on(clock, one.moment), name=what, n=times)
        if what.notes and not known.get(what.id):
            table.whisper(NOTES, notes=what.notes)
