"""Finishing a draft, spending an advance and granting a box, by the screens that do it."""

from playwright.sync_api import expect

from tests.browser.test_builder import card_of, pick

ADA = "investigator add Ada Will 3 Notice 3 Fight 2 Shoot 2 Language 2 Stealth 1 Crafts 1 Physique 1 Athletics 1"
DONE = "The sheet is done"


def test_a_draft_outlasts_a_game_session_and_a_box_and_is_finished_once_it_is_legal(room):
    table = room.serve(["investigator add Bo Will 3 Notice 3 Fight 3", "session start"])
    phone = room.phone("Bo")
    phone.tap("1", "main .track.physical")
    phone.tap("Go on making Bo")
    expect(phone.part("#skills .problems")).to_contain_text("3 skills are Good (+3)")
    expect(phone.part("#skills .blank")).to_have_count(7)
    expect(phone.control(DONE)).to_be_disabled()
    pick(phone, "Fight", "+2 Fair")
    phone.tap(DONE)
    phone.tap("Make it so")
    assert card_of(table, "Bo").sheet.in_play
    expect(phone.control("Fight")).to_have_count(0)
    expect(phone.part("#skills .blank")).to_have_count(6)


def test_the_keeper_accepts_an_illegal_draft(room):
    table = room.serve([ADA, "set Ada Magic 3"])
    keeper = room.keeper(f"?panel=person&panel.who={card_of(table, 'Ada').id}")
    keeper.tap("More", "#panel")
    keeper.tap(DONE, "#panel")
    expect(keeper.part()).to_contain_text("accepted although it is not legal")
    keeper.tap("Make it so")
    assert card_of(table, "Ada").sheet.in_play


def test_education_is_bought_with_its_three_fields_and_one_is_replaced(room):
    table = room.serve([ADA, "sheet done Ada", "milestone significant"])
    phone = room.phone("Ada")
    phone.tap("Spend an advance")
    phone.tap("Education at Average (+1), with 3 fields")
    expect(phone.part("#panel")).to_contain_text("Education brings 3 more fields at Average (+1), for free")
    for field in ("Law", "Botany", "History"):
        phone.type("A field at Average (+1)", field, enter=True)
    expect(phone.field("A field at Average (+1)")).to_have_count(0)

    phone.tap("Replace a field")
    phone.choose("Field", "Law")
    phone.type("The new field", "Chemistry", enter=True)
    fields = card_of(table, "Ada").sheet.education
    assert ({name.rpartition("/")[2] for name in fields}, set(fields.values())) == (
        {"Chemistry", "Botany", "History"},
        {1},
    )


def test_a_speciality_is_exchanged_in_its_own_skill_and_a_stunt_not_for_itself(room):
    lines = ["speciality add Ada Language French", "stunt add Ada Dodge", "sheet done Ada", "milestone minor"]
    table = room.serve([ADA, *lines])
    phone = room.phone("Ada")
    phone.tap("Spend an advance")
    phone.tap("Take or exchange a stunt")
    expect(phone.part("#new-stunts option").first).to_be_attached()
    expect(phone.part("#new-stunts option[value=Dodge]")).to_have_count(0)
    phone.choose("In place of", "Dodge")
    phone.type("Stunt", "Dodge", enter=True)
    expect(phone.part()).to_contain_text("Dodge cannot be exchanged for itself")
    phone.tap("Take or exchange a stunt")

    phone.tap("Exchange a speciality in Language")
    phone.type("Speciality", "Latin", enter=True)
    sheet = card_of(table, "Ada").sheet
    assert ({one.skill: one.names for one in sheet.specialities if one.names}, sheet.to_spend) == (
        {"Language": ["Latin"]},
        {},
    )


def test_the_keeper_grants_boxes_and_the_phone_pays_with_one(room):
    table = room.serve([ADA, "boxes Ada physical +4"])
    keeper, phone = room.keeper(f"build?who={card_of(table, 'Ada').id}"), room.phone("Ada")
    keeper.tap("Physical: grant a box")
    expect(keeper.part("#boxes-physical")).to_contain_text("Physical: 8 boxes")
    expect(keeper.control("Physical: grant a box")).to_be_disabled()
    keeper.tap("Sanity: take a box away")
    expect(keeper.part("#boxes-sanity")).to_contain_text("Sanity: 2 boxes")
    room.do("hit Ada 8")
    phone.tap("Box 8")
    expect(phone.part("main .physical .marked")).to_have_text(["8"])
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 390
