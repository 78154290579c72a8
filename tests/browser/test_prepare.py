"""Writing a chapter on the Prepare page."""

import io

from PIL import Image
from playwright.sync_api import expect

from foc.campaign.language.lexer import MAX_LINE
from foc.content import compendium, starter
from foc.files import chapter_from_bytes, read_chapter

WANTED = """\
title: The Salt Chapel
scenes:
  - name: The belfry
  - name: The nave
    notes: "READ: <b>salt</b> & $notes\\n\\nShe says \\"no\\" --hidden"
    rest: none
    aspects: [Something drips (hidden)]
    zones: [{name: Aisle, aspects: [Rotten boards (hidden)]}]
    npcs: [{name: The verger, zone: Aisle, skills: {Fight: 2, Stealth: 1}}]
    horrors:
      - {name: The thing in the roof, sanity_value: 1/1d6, seen_by: [Linda]}
      - {name: The carvings, sanity_value: 1}
    shocks: [{name: The sexton, shock_value: 2}]
    tomes: [{name: The Psalter, sanity_value: 4, study_days: 3, reader: Linda}]
    handouts: [{name: Chart, picture: chart.png}]
"""


def upload(keeper, label, name, data):
    keeper.field(label).set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def downloaded(keeper):
    with keeper.page.expect_download() as download:
        keeper.tap("Download it as a file")
    return read_chapter(download.value.path(), compendium=compendium())


def begin(keeper, kind, name, **fields):
    keeper.tap(f"+ {kind}")
    for label, text in {"Its words" if kind == "Aspect" else "Name": name, **fields}.items():
        keeper.field(label, "#panel").fill(text)


def test_a_chapter_is_written_reordered_and_downloaded(room):
    room.serve(["investigator add Linda"])
    keeper = room.keeper("prepare")
    keeper.type("Its title", "The Salt Chapel", enter=True)
    for name in ("The nave", "The belfry"):
        keeper.tap("+ Scene")
        keeper.type("Its name, which the players will see", name, enter=True)
        assert keeper.field("Scene").input_value() == name
    keeper.tap("The nave")
    keeper.tap("Move The nave down")
    keeper.choose("After it", "No rest")
    keeper.type("Notes", 'READ: <b>salt</b> & $notes\n\nShe says "no" --hidden')

    picture = io.BytesIO()
    Image.new("RGB", (30, 20), "teal").save(picture, "PNG")
    for kind, name, fields, more in (
        ("Aspect", "Something drips", {}, lambda: keeper.tap("Hidden, in the tray")),
        ("Zone", "Aisle", {"Aspects 1": "Rotten boards (hidden)"}, None),
        (
            "NPC",
            "The verger",
            {"Skills, such as: Fight 2, Stealth 1": "Fight 2, Stealth 1"},
            lambda: keeper.choose("Appears in", "Aisle"),
        ),
        ("Horror", "The carvings", {"Sanity value": "Average"}, None),
        ("Horror", "The thing in the roof", {"Sanity value": "1/1d6"}, lambda: keeper.tap("Linda", "#panel")),
        ("Shock", "The sexton", {"Strength": "Fair"}, None),
        (
            "Tome",
            "The Psalter",
            {"Sanity value": "4", "Days of study": "3"},
            lambda: keeper.choose("Likely reader", "Linda"),
        ),
        ("Handout", "Chart", {}, lambda: upload(keeper, "A picture", "chart.png", picture.getvalue())),
    ):
        begin(keeper, kind, name, **fields)
        if more:
            more()
        keeper.tap("Add", "#panel")
        keeper.control(name, "#props").wait_for()
    keeper.tap("Move The thing in the roof up")
    keeper.tap("The Salt Chapel", "#outline")
    assert downloaded(keeper) == chapter_from_bytes(WANTED.encode())

    room.table.do("stage The nave")
    keeper.go("")
    assert "READ: <b>salt</b> & $notes" in keeper.text("#text")
    keeper.tap("Chart")
    keeper.page.wait_for_function("() => document.querySelector('#panel img')?.naturalWidth === 30")


def test_a_file_is_loaded_and_its_forms_lose_nothing(room):
    room.serve()
    keeper, data = room.keeper("prepare"), starter.CHAPTER.read_bytes()
    choose = "Or load a chapter file: YAML, JSON or zip"
    upload(keeper, choose, "bad.yaml", b"scenes:\n  - name: One\n    horrors: [{name: It, sanity_value: lots}]\n")
    keeper.page.get_by_text("bad.yaml, line 3").wait_for()
    upload(keeper, choose, "minute.yaml", data)
    for scene, props in {
        "The last compartment": ["Corridor", "Something under the line keeps pace", "The faces in the glass"],
        "Number seven": ["De Usura Montis", "Her accounts", "The marked page"],
        "The Molk tunnel": ["Frau Winter", "Sleepers"],
    }.items():
        keeper.tap(scene, "#outline")
        for name in props:
            keeper.tap(name, "#props")
            keeper.tap("Save")
            assert keeper.text("#panel") == "", keeper.text("#notice")
    keeper.tap("The Long Minute", "#outline")
    assert downloaded(keeper) == chapter_from_bytes(data, compendium=compendium())


def test_a_prop_is_emptied_moved_and_removed(room):
    table = room.serve(demo=True)
    keeper = room.keeper("prepare")
    keeper.tap("The last compartment", "#outline")
    keeper.tap("The faces in the glass")
    keeper.type("The Keeper's notes", "")
    keeper.tap("Zinaida Belkina")
    keeper.tap("Shirin Wadia")
    keeper.tap("Save")
    keeper.tap("Bring the table up to date")
    keeper.tap("Make it so")
    assert [(one.notes, one.seen_by) for one in table.view().keeper.horrors] == [("", None)]
    keeper.tap("The faces in the glass")
    keeper.choose("Move it to another scene", "All Souls")
    keeper.tap("All Souls", "#outline")
    keeper.tap("The faces in the glass")
    keeper.tap("Remove", "#panel")
    assert "faces" not in keeper.text("#props")


def notes(keeper):
    keeper.tap("One", "#outline")
    return {scene.name: scene.notes for scene in downloaded(keeper).scenes}


def test_the_scene_just_added_stays_open_when_it_is_moved(room):
    room.serve(["chapter add One", "plan scene Quay"])
    keeper = room.keeper("prepare")
    keeper.tap("+ Scene")
    keeper.type("Its name, which the players will see", "Marsh", enter=True)
    keeper.tap("Move Marsh up")
    room.do("chapter add Two")
    keeper.type("Notes", "Lights")
    assert notes(keeper) == {"Marsh": "Lights", "Quay": ""}


def test_notes_over_the_limit_wait_until_they_are_shortened(room):
    room.serve(["chapter add One", "plan scene Quay --notes Gulls", "plan scene Marsh"])
    keeper, too_long = room.keeper("prepare"), "Fog. " * (MAX_LINE // 5 + 1)
    unsaved = keeper.field("Notes · Not saved yet")
    keeper.tap("Quay")
    keeper.type("Notes", too_long)
    keeper.tap("Marsh")
    expect(keeper.part("#notice")).to_contain_text("characters can be taken at once")
    expect(keeper.field("Notes")).to_have_value("")
    keeper.tap("Quay")
    expect(unsaved).to_have_value(too_long)
    keeper.page.reload()
    keeper.settle()
    expect(unsaved).to_have_value(too_long)
    keeper.type("Scene", "The quay", enter=True)  # they hold no other field back
    keeper.type(unsaved, "Fog.")
    assert notes(keeper) == {"The quay": "Fog.", "Marsh": ""}


def test_a_half_written_prop_outlasts_escape_and_a_reload(room):
    room.serve(["chapter add One", "plan scene Quay"])
    keeper = room.keeper("prepare")
    keeper.tap("Quay")
    begin(keeper, "Handout", "Letter", **{"Its text": "Dear Sir"})
    keeper.press("Escape")
    keeper.page.reload()
    keeper.settle()
    keeper.tap("+ Handout")
    expect(keeper.field("Its text")).to_have_value("Dear Sir")


def test_a_new_chapter_of_the_same_title_asks_before_it_replaces_the_old(room):
    table = room.serve(["chapter add One", "plan scene Quay", "plan scene The marsh --notes Lights"])
    keeper = room.keeper("prepare")
    keeper.tap("+ Chapter")
    for answer, scenes in (("Never mind", 2), ("Make it so", 1)):
        upload(keeper, "Or load a chapter file: YAML, JSON or zip", "one.yaml", b"title: One\nscenes: [Quay]")
        expect(keeper.part("#notice")).to_contain_text("Lost from The marsh: its notes, “Lights”.")
        keeper.tap(answer)
        assert len(table.view().keeper.chapters[0].scenes) == scenes
    keeper.tap("Another chapter…")
    keeper.tap("One", "#panel")
    expect(keeper.field("Title")).to_have_value("One")


def test_notes_that_a_reload_brought_back_are_saved_at_one_tap(room):
    room.serve(["chapter add One", "plan scene Quay --notes Gulls"])
    keeper = room.keeper("prepare")
    keeper.tap("Quay")
    keeper.field("Notes").fill("Gulls and fog")
    keeper.page.reload()
    keeper.tap("Save", "#notice")
    assert notes(keeper) == {"Quay": "Gulls and fog"}
