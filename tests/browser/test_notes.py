"""Playing from a scene's text."""

from playwright.sync_api import expect

NOTES = "A Hard Spot Hidden roll finds a wet boot. The thing in it costs 1/1d6 SAN."


def test_a_check_and_a_horror_take_two_taps_each(room):
    room.serve(["investigator add Linda Notice 2", "chapter add Salt", f"plan scene Nave --notes {NOTES}", "stage"])
    keeper = room.keeper()
    keeper.tap(keeper.part("#text .is-check"))
    keeper.tap("Ask everyone")
    expect(keeper.part("#decide")).to_contain_text("Great (+4)")
    room.do("cancel all")
    keeper.tap(keeper.part("#text .is-loss"))
    keeper.tap(keeper.part("#panel .mythos"))
    expect(keeper.part("#decide")).to_contain_text("Something dreadful")
    assert keeper.taps == 4

    room.do("cancel all")
    keeper.part("#text .prose").select_text()
    keeper.tap(keeper.part("#selected"))
    keeper.type("Name", "A wet boot", keeper.part("#panel form").first, enter=True)
    expect(keeper.part("#tray")).to_contain_text("A wet boot")
