"""Each reads a handout in their own way, and is sent no more than they read."""

import re

from PIL import Image
from playwright.sync_api import expect

from foc.store import Campaign
from tests.files.test_pictures import photograph

READERS = [
    "investigator add Linda Language 1",
    "speciality add Linda Language Slovene",
    "investigator add Edmund Language 1",
    "speciality add Edmund Language Russian",
    "investigator add Mark",
]
# No word of it occurs in any page, script or style sheet.
LETTER = (
    "Grandmother buried seventeen lanterns beneath Ljubljana cathedral during Candlemas; "
    "ferrymen remember whispering underground, although bishops forbade excavating anywhere nearby."
)
WORDS = set(re.findall(r"\w+", LETTER)) - {"during", "anywhere", "beneath", "although", "remember"}


def sent_to(device):
    return "".join(sent.text for sent in device.received)


def open_handouts(keeper):
    keeper.tap("All, new…", "#tray")
    keeper.tap("All handouts, or a new one")


def open_latest(phone, name):
    phone.tap(re.compile(name), "#lately")


def words_in(text):
    return {word for word in WORDS if word in text}


def test_one_handout_three_ways_on_three_phones(room):
    table = room.serve(READERS)
    keeper, tv = room.keeper(), room.tv()
    linda, edmund, mark = (room.phone(name, "?tab=casebook") for name in ("Linda", "Edmund", "Mark"))
    open_handouts(keeper)
    keeper.type("Name", "The letter")
    keeper.type("Its text", LETTER)
    keeper.type("Its language, unless all can read it", "Slovene")
    keeper.tap("Put it in the tray")
    assert "The letter" not in sent_to(linda)
    keeper.tap("Give The letter to the party")
    room.do("handout show letter")
    for phone in (linda, edmund, mark):
        open_latest(phone, "The letter")

    assert LETTER in linda.text(".handout")
    fragments = edmund.text(".handout")
    assert "You can make out a word here and there." in fragments
    assert set() < words_in(fragments) < WORDS
    assert mark.text(".handout") == tv.text(".shown i") == "It is in a language that you cannot read."

    table.do("aspect add Fog")
    for phone in (edmund, mark):
        phone.go("?tab=casebook")
        open_latest(phone, "The letter")
    assert edmund.text(".handout") == fragments
    for device, read in ((linda, WORDS), (edmund, words_in(fragments)), (mark, set()), (tv, set())):
        assert words_in(sent_to(device)) == read
    assert "Slovene" not in sent_to(tv)


def test_a_line_that_only_the_bearer_of_a_psychosis_sees(room):
    letter = ["handout add The telegram --text Come at once.", "handout give telegram", "handout show telegram"]
    table = room.serve([*READERS, "psychosis add Mark mild Counts the stairs", *letter])
    keeper, tv = room.keeper(), room.tv()
    linda, mark = room.phone("Linda", "?tab=casebook"), room.phone("Mark", "?tab=casebook&part=agreed")
    keeper.tap("The telegram", "#tray")
    keeper.tap("A line that only one reader sees")
    assert keeper.field("The line").count() == 0
    mark.tap("I agree")
    keeper.type("The line", "They have counted you too.")
    keeper.tap("Slip it in")

    reading = f"?tab=casebook&part=page&id={table.view().handouts[0].id}"
    mark.go(reading)
    written, slipped = mark.part(".prop-words > *").evaluate_all("all => all.map((one) => one.outerHTML)")
    assert slipped == written.replace("Come at once.", "They have counted you too.").replace(" has-initial", "")
    assert "counted you" not in sent_to(linda) + sent_to(tv)
    mark.go("?tab=casebook&part=agreed")
    mark.tap("I agree")
    mark.go(reading)
    assert mark.part(".prop p").all_text_contents() == ["Come at once."]


def test_a_picture_is_uploaded_and_shown_whole_on_the_tv(room, tmp_path):
    room.serve(READERS)
    room.excuse("status of 404")
    keeper, tv, mark = room.keeper(), room.tv(), room.phone("Mark")
    Image.new("RGB", (1000, 3000), "teal").save(tmp_path / "map of the line.jpg")
    open_handouts(keeper)
    keeper.type("Name", "The map")
    keeper.field("A picture").set_input_files(tmp_path / "map of the line.jpg")
    keeper.tap("Put it in the tray")
    keeper.tap("The map", "#tray")
    keeper.tap("Show it on the TV")

    picture = tv.page.get_by_role("img", name="The map")
    expect(picture).to_have_js_property("naturalHeight", 2400)
    expect(picture).to_be_in_viewport(ratio=1)
    assert picture.bounding_box()["height"] > 1080 / 2
    address = picture.get_attribute("src")
    room.do("handout show")  # until then any seat may mirror it
    assert mark.page.evaluate("(address) => fetch(address).then((answer) => answer.status)", address) == 404


def test_a_half_written_handout_outlasts_escape_and_a_reload_but_not_its_sending(room):
    table = room.serve(READERS)
    keeper = room.keeper("?panel=handouts")
    keeper.type("Name", "The letter")
    keeper.type("Its text", LETTER)
    keeper.press("Escape")
    expect(keeper.part("#panel")).to_be_hidden()
    open_handouts(keeper)
    expect(keeper.field("Its text")).to_have_value(LETTER)
    keeper.page.reload()
    keeper.settle()
    keeper.tap("Put it in the tray")
    assert [(one.name, one.paragraphs) for one in table.view().handouts] == [("The letter", [LETTER])]
    keeper.go("?panel=handouts")
    expect(keeper.field("Its text")).to_have_value("")


def test_a_full_casebook_opens_in_under_300_kb_and_fetches_a_picture_once(room, tmp_path):
    table = room.serve([*READERS, *(f"clue add Clue {n} --text {LETTER}" for n in range(40))])
    with Campaign.open(table.path) as campaign:
        for n in range(6):
            photograph((2400, 1800 + n)).save(tmp_path / "photo.jpg", quality=95)
            campaign.do(f"handout add Photo {n} --file photo.jpg --text {LETTER} --to Linda", folder=tmp_path)
    linda = room.phone("Linda")
    linda.tap(re.compile("^Casebook"))
    for _ in range(2):
        linda.go(f"?tab=casebook&part=page&id={table.view().handouts[0].id}")
        expect(linda.page.get_by_role("img", name="Photo 5")).to_have_js_property("naturalWidth", 800)
        assert sum(len(sent.head + sent.body) for sent in linda.received) < 300_000
    fetched = [sent.body for sent in linda.received if "/picture/" in sent.path]
    assert len(fetched) == len(set(fetched)) > 0


def test_an_edit_reaches_the_phone_that_is_reading_it(room):
    room.serve([*READERS, *(f"handout add {name} --text Come at once. --to Mark" for name in ("The wire", "The map"))])
    keeper, mark = room.keeper("?panel=handouts"), room.phone("Mark", "?tab=casebook")
    open_latest(mark, "The wire")
    keeper.tap("The wire", "#panel")
    keeper.tap("Edit", "#panel")
    keeper.type("Its text", "Stay away.\n\nBurn *this*.")
    keeper.choose("What it is", "Diary page")
    keeper.tap("Save", "#panel")
    assert mark.part(".prop-diary p").all_text_contents() == ["Stay away.", "Burn this."]
    expect(keeper.field("Its text")).to_have_value("Stay away.\n\nBurn *this*.")
    keeper.tap("Remove", "#panel")
    expect(mark.part(".prop")).to_have_count(0)
