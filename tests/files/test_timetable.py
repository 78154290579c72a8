import pytest

from foc.files import Unreadable, chapter_from_bytes, chapter_to_bytes
from foc.rules.timetable import PlannedEvent, PlannedTrack, When

HEAD = "title: T\nscenes: [The nave]\n"


def read(text):
    return chapter_from_bytes((HEAD + text).encode())


@pytest.mark.parametrize(
    "text",
    [
        "tracks: [{name: Rite, length: 6, hidden: yes}]",
        "Tracks:\n  - Rite (hidden): 6",
        "track:\n  Rite: {boxes: 6, secret: yes}",
        "tracks: {name: Rite (hidden), size: 6}",
    ],
)
def test_a_track_is_written_in_many_ways(text):
    assert read(text).tracks == (PlannedTrack(name="Rite", length=6, hidden=True),)


@pytest.mark.parametrize(
    "text",
    [
        "events: [{name: Ship, when: day 3 at 21:30}]",
        "events:\n  Ship: day 3, 9.30 pm",
        "events:\n  - name: Ship\n    at: 21:30\n    day: 3",
        "events:\n  Ship:\n    on: day 3\n    time: 21.30",
    ],
)
def test_an_event_is_written_in_many_ways(text):
    assert read(text).events == (PlannedEvent(name="Ship", when=When(day=3, time="21:30")),)


@pytest.mark.parametrize("notation", ["yaml", "json"])
def test_they_are_written_back_equal(notation):
    chapter = read(
        'tracks: [{name: "Oil: 1", length: 500, pool: yes, scene: the NAVE, notes: Leaks}]\n'
        'events: [Bell: 2.11, Bell: every night, Post: 1923-01-07, {name: Dark, track: "oil: 1", scene: The nave}]'
    )
    assert [one.identity for one in chapter.events] == ["Bell", "Bell 2", "Post", "Dark"]
    assert chapter_from_bytes(chapter_to_bytes(chapter, notation)) == chapter


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        (
            "tracks:\n- A: 0\n- B\n- {name: C, length: 3, scene: The knave}",
            {4: "1 to 999", 5: "`length`", 6: "The nave?"},
        ),
        ("tracks:\n- A: 3\n- a: 4\nevents:\n- E: a is full", {5: "given twice"}),
        (
            "tracks: [Rite: 3]\nevents:\n- A: soon\n- B: Rit is full\n- C: Rite reaches 4\n- D",
            {5: "does not say when", 6: "Did you mean Rite?", 7: "only 3 long", 8: "`when`"},
        ),
    ],
)
def test_each_fault_has_its_line(text, faults):
    with pytest.raises(Unreadable) as caught:
        read(text)
    found = {fault.line: fault.refusal.message for fault in caught.value.faults}
    assert found.keys() == faults.keys()
    assert all(words in found[line] for line, words in faults.items())
