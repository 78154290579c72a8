"""The shared screen cannot be scrolled, and is read from across the room."""

from playwright.sync_api import expect

from tests.browser.crowds import IN_A_FIGHT


def test_the_type_is_large_and_shrinks_only_as_far_as_a_crowded_scene_needs(room):
    room.serve(["investigator add Linda", "investigator add Mark", "aspect add Thick fog", "zone add Roof, Corridor"])
    tv = room.tv()

    def size():
        return tv.part(".aspect").first.evaluate("(one) => parseFloat(getComputedStyle(one).fontSize)")

    assert size() >= 40
    room.do(*(f"aspect add Something is wrong in compartment {n}" for n in range(8)))
    room.do(*(f"npc add Passenger {letter}" for letter in "ABCDEF"), "conflict start", "horror The thing 5")
    assert 22 <= size() < 40
    for last in (".others > :last-child", ".witness:last-child", ".company"):
        expect(tv.part(last)).to_be_in_viewport(ratio=0.99)


HIDDEN_BELOW = "(boards) => Math.max(...[...boards.children].map((one) => one.scrollHeight - boards.clientHeight))"


def test_nothing_is_cut_off_at_any_moment_of_a_crowded_evening(room):
    room.serve()
    tv = room.tv()
    letter = [
        f"handout add The letter --text {'Come before the first frost, and tell nobody. ' * 25}",
        "handout show letter",
    ]
    for line in (*IN_A_FIGHT, *letter):
        room.do(line)
        assert tv.part(".boards").evaluate(HIDDEN_BELOW) <= 1, line
