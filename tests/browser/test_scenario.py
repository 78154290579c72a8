"""From the PDF that was bought to its first scene."""

from playwright.sync_api import expect

from tests.browser.scenario import drop, run_first_scene

SPOILERS = ["Ice Kept", "what-the-ice", "Ashcombe", "Listener", "Thaxter", "Pellam", "Handout 1", "dreadful", "sawdust"]


def test_a_dropped_pdf_is_being_played_within_five_taps_and_no_phone_knows_of_it(room):
    room.serve(["investigator add Linda"])
    keeper, linda = room.keeper(), room.phone("Linda")
    drop(keeper)
    expect(keeper.page.locator("#foreseen")).to_contain_text("of therapy")
    hotel = keeper.page.locator(".bar.scene").first
    keeper.field("Its name", hotel).fill("Boston")  # and is not saved until the tap below takes the focus
    keeper.taps += 1
    keeper.tap("Use its name", hotel)
    run_first_scene(keeper)
    assert keeper.taps <= 5
    assert "the manager leads the investigators down the back stairs" in keeper.text("main")
    assert room.table.view("screen").scene == "Boston"
    linda.tap("Scene")
    received = "".join(sent.text for sent in linda.received if not sent.path.startswith("/static/"))
    assert "Boston" in received and not [word for word in SPOILERS if word in received]
