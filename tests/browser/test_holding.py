"""The party's Sanity test waits for the Keeper where there is something to settle, and a payment can be taken back."""

from playwright.sync_api import expect

from tests.browser.evening import row, scrolling, starting

PARTY = [
    *(f"investigator add {name}" for name in ("Linda", "Mark", "Ada", "Bo")),
    "session start",
    "scene start The chapel",
    "tray add The idol 4",
]


def sanity_marks(table):
    return [[box.value for box in card.stress["sanity"] if box.marked] for card in table.view().investigators]


def test_no_phone_is_asked_before_the_keeper_has_settled_witnesses_and_psychoses(room):
    apart = ["zone add Nave", "zone add Porch", "move Linda to Nave", "move Mark to Nave", "move Ada to Porch"]
    table = room.serve([*PARTY, *apart, "psychosis add Linda mild Whispers", "psychosis add Mark mild Bells"])
    keeper, linda, ada = room.keeper(), room.phone("Linda"), room.phone("Ada", "?tab=scene")
    keeper.tap("Face The idol")
    assert (linda.text("#decide"), ada.text("#decide"), scrolling(keeper)) == ("", "", [])
    assert "Waiting for the Keeper." in ada.text("#elsewhere") and "fails by" not in ada.text("#elsewhere")
    keeper.tap(keeper.page.get_by_role("checkbox", name="Ada saw it"))
    keeper.tap(starting("Whispers"), row(keeper, "Linda"))
    assert linda.text("#decide") == ""  # Mark's Psychosis may apply too
    keeper.tap("Ask the players")
    linda.tap("Box 3", "#decide")  # Sanity +3, less 2, against +4
    assert (sanity_marks(table), ada.text("#decide")) == ([[3], [], [], []], "")


def test_one_payment_is_undone_from_the_log_and_its_phone_is_asked_again(room):
    table = room.serve(PARTY)
    keeper, linda = room.keeper(), room.phone("Linda")
    keeper.tap("Face The idol")
    linda.tap("Box 1", "#decide")
    room.do("take Mark box 1", "take Ada box 1", "take Bo box 1")
    keeper.go("log")
    keeper.tap(starting("Undo"), keeper.page.get_by_role("listitem").filter(has_text="Marked for Linda"))
    expect(linda.control("Box 1", "#decide")).to_be_visible()
    assert sanity_marks(table) == [[], [1], [1], [1]]
