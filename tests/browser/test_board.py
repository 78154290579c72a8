"""The board and passed notes, by taps."""

from playwright.sync_api import expect

PARTY = ["investigator add Linda", "investigator add Mark", "session start", "scene start The barn"]


def test_a_clue_is_pinned_in_three_taps_and_a_note_is_answered(room):
    later = [f"question Why {n}?" for n in range(9)]
    room.serve([*PARTY, "question Who stopped the clocks?", *later, "clue add Wet footprints --to Linda"])
    keeper, linda = room.keeper(), room.phone("Linda")
    badge = linda.page.locator("#tabs .pip")
    expect(badge).to_have_text("1")
    linda.tap(linda.page.locator("#tabs a", has_text="Casebook"))
    linda.tap(linda.page.locator("main a", has_text="Wet footprints"))
    expect(linda.page.locator("main")).to_contain_text("shares it with the whole party")
    linda.tap("Who stopped the clocks?")
    assert (linda.taps, room.table.do("board").told[-1].strip()) == (3, "Wet footprints")
    expect(badge).to_have_count(0)

    linda.tap("Sheet")
    room.do("note He is lying --to Linda")
    linda.tap("A note from the Keeper")
    expect(linda.page.locator("#panel")).to_contain_text("He is lying")
    expect(linda.page.locator(".envelope")).to_have_count(0)
    linda.type("For the Keeper alone", "I follow him", enter=True)
    keeper.tap("A note from Linda")
    expect(keeper.page.locator("#panel")).to_contain_text("I follow him")
    expect(keeper.page.locator(".envelope")).to_have_count(0)
