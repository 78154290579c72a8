"""The Keeper's page for Call of Cthulhu stat blocks."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from foc.campaign.things import Person
from foc.store import Campaign
from tests.coc import filled_sheets
from tests.coc.pdfs import two_pages
from tests.coc.test_sheets import CREATURE, SORCERER

DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.querySelector("main").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def paste(keeper, text):
    keeper.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    keeper.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    keeper.press("ControlOrMeta+v")


def drop(keeper, name, data):
    keeper.page.evaluate(DROP, [name, list(data)])
    keeper.settle()


def npcs(table):
    with Campaign.open(table.path) as campaign:
        return {one.name: one for one in campaign.state.waiting(Person)}


def test_a_pasted_block_waits_in_the_cast_after_four_clicks(room):
    table, keeper = room.serve(["investigator add Linda", "chapter add Weir", "plan scene The sluice"]), room.keeper()
    before = table.view("Linda")
    keeper.tap("Prepare", "#top")
    keeper.tap("Convert", "#top")
    paste(keeper, CREATURE + "Sulks &lt;b&gt;loudly")
    expect(keeper.part("#source .paper")).to_contain_text("Fighting 61% (30/12), damage 1D8+2D6")
    expect(keeper.part("#working")).to_contain_text("Stealth 101% → Stealth Epic (+7), Table 6")
    expect(keeper.part("#working .suggestion").first).to_contain_text("POW 75 → Will Fair (+2) suggestion")
    expect(keeper.part("#warnings")).to_contain_text("Table 6 is generous")
    expect(keeper.part("#unread")).to_have_text("Sulks <b>loudly")
    keeper.tap("Add to the cast")

    assert keeper.taps == 4
    thing = npcs(table)["THE WEIR THING"]
    assert (thing.hidden, thing.sanity_value, thing.skills["Fight"]) == (True, 7, 4)
    assert table.view("Linda") == before
    found = Axe().run(keeper.page).response["violations"]
    assert [one["id"] for one in found if one["impact"] in ("serious", "critical")] == []
    keeper.choose("Add THE WEIR THING to a scene", "The sluice")
    keeper.tap("Edit the whole sheet")
    expect(keeper.field("Name")).to_have_value("THE WEIR THING")
    keeper.tap("The sluice")
    expect(keeper.part("#props")).to_contain_text("THE WEIR THING")


def test_switches_and_edits_outlast_a_look_at_another_and_a_reload(room):
    table, keeper = room.serve(), room.keeper("convert")
    paste(keeper, CREATURE + SORCERER + CREATURE)
    keeper.tap("A mundane shock")
    keeper.type("Name", 'The "eel"')
    keeper.choose(keeper.part("[name=Stealth]"), "Good (+3)")
    keeper.choose(keeper.part("[name=Will]"), "Leave off")
    keeper.tap("Magister Quill")
    keeper.tap('The "eel"')
    keeper.page.reload()
    expect(keeper.field("Name")).to_have_value('The "eel"')
    keeper.tap("Add all 3 to the cast")

    expect(keeper.part("#found a")).to_have_text(['✓ The "eel"', "✓ Magister Quill", "✓ THE WEIR THING 2"])
    eel, _, twin = npcs(table).values()
    assert (eel.sanity_value, eel.shock_value, eel.skills["Stealth"]) == (None, 7, 3)
    assert ("Will" in eel.skills, twin.skills["Will"], twin.skills["Stealth"]) == (False, 2, 7)


def test_chosen_pages_of_a_dropped_pdf_give_a_legal_investigator(room):
    table, keeper = room.serve(), room.keeper("convert")
    drop(keeper, "chapel.pdf", two_pages())
    expect(keeper.part("#found a")).to_have_text(["ALDOUS FENN", "MARY FENN"])
    keeper.tap(keeper.part("#another summary"))
    keeper.type("Pages of a PDF", "2", enter=True)
    expect(keeper.part("#another summary")).to_contain_text("1 character found")
    keeper.tap("Sixth")
    expect(keeper.part("#working")).to_contain_text("Edition 6: it was chosen")
    keeper.tap("Seventh")
    keeper.tap("New investigator")
    keeper.tap("Add to the party")
    [mary] = table.view().investigators
    assert (mary.name, mary.fate_points, mary.sheet.problems, mary.sheet.skills["Notice"]) == ("MARY FENN", 3, [], 3)


def test_bad_input_is_explained_and_what_was_pasted_stays(room):
    room.excuse(r"status of 400 .*/convert/source")
    room.serve()
    keeper = room.keeper("convert")
    paste(keeper, "It was a dark night.")
    expect(keeper.part("#notice")).to_contain_text("No stat block was found.")
    expect(keeper.field("Stat blocks")).to_have_value("It was a dark night.")
    keeper.page.reload()
    keeper.settle()
    expect(keeper.field("Stat blocks")).to_have_value("It was a dark night.")
    drop(keeper, "chapel.docx", b"PK\x03\x04")
    expect(keeper.part("#notice")).to_contain_text("This zip is damaged")


def test_a_text_outlasts_a_reload_before_and_after_it_is_converted(room):
    room.serve()
    keeper = room.keeper("convert")
    keeper.type("Stat blocks", SORCERER.strip())
    for step in (("Convert", "#intake"), (keeper.part("#another summary"),)):
        keeper.page.reload()
        keeper.settle()
        expect(keeper.part("#intake textarea")).to_have_value(SORCERER.strip())
        keeper.tap(*step)
    keeper.go("")
    keeper.go("convert")
    keeper.tap("Add to the cast")
    keeper.go("convert")
    expect(keeper.field("Stat blocks")).to_have_value("")
    expect(keeper.part("#earlier")).to_contain_text("Magister Quill")


def test_a_filled_sheet_without_a_name_becomes_a_legal_investigator_with_a_seat(room):
    table, keeper = room.serve(), room.keeper("convert")
    drop(keeper, "old.pdf", filled_sheets.pdf(filled_sheets.front(""), values="form"))
    keeper.part("[data-names] input").fill("Ysolde")
    keeper.tap("Save", "[data-names]")
    expect(keeper.part("[data-names]")).to_have_count(0)
    keeper.tap("New investigator")
    keeper.tap("Add to the party")
    [own] = table.view("Ysolde").investigators
    assert (own.sheet.problems, own.sheet.skills["Notice"]) == ([], 3)
