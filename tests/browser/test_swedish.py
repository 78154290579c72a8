"""Two languages at one table."""

from foc.store import Campaign
from tests.browser.room import LAPTOP, PHONE, PHONE_HOST, TV

PARTY = ["investigator add Åsa Notice 2", "investigator add Linda Notice 2", "session start"]
SWEDISH = {"locale": "sv-SE"}


def test_one_phone_in_swedish_and_one_in_english_make_the_same_roll(room):
    table = room.serve(PARTY)
    keeper, asa, linda = room.keeper(), room.phone("Åsa", "?tab=casebook"), room.phone("Linda")
    asa.tap("Svenska")
    asa.page.wait_for_selector("html[lang=sv]")
    asa.settle()
    assert asa.page.url.endswith("?tab=casebook")
    asa.go("")
    for phone, skill in ((asa, "Upptäcka"), (linda, "Notice")):
        phone.tap(skill, "#sheet")
        phone.tap("+1", "#panel .throw")

    with Campaign.open(table.path) as campaign:
        lindas, asas = (line.line for line in sorted(campaign.log(count=2), key=lambda line: -line.entry))
    assert asas.replace(table.id("Åsa"), table.id("Linda")) == lindas
    # Fair (+2) and the dice's +1, against Fair (+2) until the Keeper says otherwise.
    assert "Upptäcka +2, tärningar +1 = Bra (+3)" in asa.text("#decide")
    assert "lyckas med 1" in asa.text("#decide")
    for other in (linda, keeper):
        assert "Notice +2, dice +1 = Good (+3)" in other.text("#decide")
        assert "Upptäcka" not in other.text()

    asa.go("?tab=casebook")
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


def offered(device, list_id):
    return device.page.locator(f"datalist#{list_id} option").evaluate_all("all => all.map((one) => one.value)")


def test_what_a_swedish_phone_types_is_the_listed_thing(room):
    table = room.serve(
        ["investigator add Åsa Language 2 Drive 1", "handout add Brevet --text Kom genast --language German"]
    )
    phone = room.seat(room.device(PHONE | SWEDISH), table.link("Åsa", PHONE_HOST), "build")
    assert offered(phone, "tongues")[-3:] == ["Tyska", "Ukrainska", "Ungerska"]
    phone.type("Modersmål", "Svenska", enter=True)
    phone.go("build?panel=build-speciality&panel.skill=Drive")
    vehicles = phone.part("#pick-speciality [data-finds]").all_text_contents()
    assert (vehicles[4:7], vehicles[-1]) == (["Hundspann", "Häst", "Häst och vagn"], "Ångfartyg")

    phone.go("build?panel=build-speciality&panel.skill=Language")
    search = phone.part("#pick-speciality input")
    phone.type(search, "Tyksa", enter=True)
    assert "Menade du Tyska?" in phone.text("#notice")
    phone.type(search, "tyska", enter=True)
    sheet = table.view().investigators[0].sheet
    assert (sheet.native_language, [name for bundle in sheet.specialities for name in bundle.names]) == (
        "Swedish",
        ["German"],
    )

    phone.go("build")
    assert phone.field("Modersmål").input_value() == "Svenska"
    room.do("handout give Brevet --to Åsa")
    phone.go("?tab=casebook")
    phone.tap(phone.part("#lately a").first)
    assert "Kom genast" in phone.text()


def test_the_keeper_throws_plain_dice_and_lets_weeks_pass_in_swedish(room):
    table = room.serve([*PARTY, "date 1923-01-01"])
    keeper = room.seat(room.device(LAPTOP | SWEDISH), table.link("owner"))
    phone = room.seat(room.device(PHONE | SWEDISH), table.link("Åsa", PHONE_HOST), "?part=log")
    keeper.type("Kommando", "roll 3dF+2 dice ++-", enter=True)
    assert "slår 3dF+2: tärningar +1 = Bra (+3)" in keeper.text()
    assert "slår 3dF+2: tärningar +1 = Bra (+3)" in phone.text()
    keeper.type("Kommando", "roll Åsa utbildning", enter=True)
    assert keeper.text("#notice").count("(kapitel 6)") == 1
    room.do("pass 3 veckor")
    assert "22 januari 1923" in keeper.text()
