"""Six witnesses over a fight, on the Keeper's laptop."""

from tests.browser.evening import out_of_sight, row, starting

NAMES = ("Linda Marsh", "Mark", "Edmund Ashworth-Pike", "Åsa Lindqvist", "Henrik", "Dr. Constance Whitlock")
FIGHT = [
    *(f'investigator add "{name}" Will 2 Athletics 2 --concept "Old soldier"' for name in NAMES),
    "npc add Thomas main Fight 3",
    "npc add Cultists fair Fight 2 --members 3",
    "session start",
    "scene start The chapel",
    "zone add Porch, Nave, Altar",
    "aspect add Guttering candles",
    *(f'psychosis add "{name}" mild "Counts the stairs, and counts them again"' for name in NAMES),
    "psychosis add Edmund moderate Something under the floor",
    "conflict start",
    "attack Thomas Mark fight dice +1",
    "horror The thing in the roof 7",
]
CONTROLS = "#decide :is(button, a.button, .folded > a)"


def test_every_decision_is_in_sight_and_no_row_moves_while_the_table_argues(room):
    table = room.serve(FIGHT)
    keeper = room.keeper()

    def places():
        return [row(keeper, name).bounding_box() for name in NAMES]

    before = places()
    assert out_of_sight(keeper, CONTROLS) == []
    keeper.tap(starting("Counts the stairs"), row(keeper, "Edmund"))
    for _ in range(4):
        keeper.tap("Lower", row(keeper, "Linda"))
    keeper.tap("Invoke", row(keeper, "Mark"))
    keeper.tap("+2 Old soldier")
    # Sanity +3 against +7: Linda meets +3, Mark invokes, and Edmund's Psychosis costs him 2.
    assert [one.opposition[0].shifts for one in table.view().tests[0].rows] == [0, -2, -6, -4, -4, -4]
    assert places() == before

    room.do("ready", "take Mark box 2")
    assert [row(keeper, name).bounding_box() for name in NAMES[2:]] == before[2:]


def test_six_unpaid_hits_are_in_sight_too(room):
    room.serve([*FIGHT, "done"])
    keeper = room.keeper()
    assert keeper.part("#decide .hit").count() == 6
    assert out_of_sight(keeper, CONTROLS) == []
