"""Two languages at one table."""

from foc.store import Campaign
from tests.browser.room import LAPTOP, PHONE, PHONE_HOST, TV

PARTY = ["investigator add Åsa Notice 2", "investigator add Linda Notice 2", "session start"]
SWEDISH = {"locale": "sv-SE"}


def test_one_phone_in_swedish_and_one_in_english_make_the_same_roll(room):
    table = room.serve(PARTY)
    keeper, asa, linda = room.keeper(), room.phone("Åsa", "?tab=journal"), room.phone("Linda")
    asa.tap("Svenska")
    asa.page.wait_for_selector("html[lang=sv]")
    asa.settle()
    for phone, skill in ((asa, "Upptäcka"), (linda, "Notice")):
        phone.tap(skill, "#sheet")
        phone.tap("+1", "#panel .throw")

    with Campaign.open(table.path) as campaign:
        lindas, asas = (line.line for line in sorted(campaign.log(count=2), key=lambda line: -line.entry))
    assert asas.replace(table.id("Åsa"), table.id("Linda")) == lindas
    # Fair (+2) and the dice's +1, against the form's Fair (+2).
    assert "Upptäcka +2, tärningar +1 = Bra (+3)" in asa.text("#decide")
    assert "lyckas med 1" in asa.text("#decide")
    for other in (linda, keeper):
        assert "Notice +2, dice +1 = Good (+3)" in other.text("#decide")
        assert "Upptäcka" not in other.text()

    asa.go("?tab=journal")
    asa.tap("English")
    asa.page.wait_for_selector("html[lang=en]")


def test_a_swedish_browser_is_met_and_refused_in_swedish(room):
    table = room.serve(PARTY)
    phone = room.seat(room.device(PHONE | SWEDISH), table.join_link(PHONE_HOST))
    assert "Vem spelar du?" in phone.text()
    tv = room.seat(room.device(TV | SWEDISH), table.link("screen"))
    keeper = room.seat(room.device(LAPTOP | SWEDISH), table.link("owner"))
    keeper.type("Kommando", "roll Åsa upptäcka vs 2 dice +1", enter=True)
    assert "lyckas med 1" in tv.text()
    keeper.type("Kommando", "roll Åsa utbildning", enter=True)
    assert "Utbildning slås aldrig." in keeper.text("#notice")
