"""A field that the Keeper empties is saved as empty."""


def test_a_tomes_text_notes_and_language(room):
    table = room.serve(["tome add Tide Tables --text Damp --notes Forged --language Latin"])
    keeper = room.keeper(f"?panel=item&panel.id={table.view().items[0].id}")
    keeper.tap("Edit", "#panel")
    for label in ("What its holder reads", "The Keeper's notes", "Language"):
        keeper.type(label, "", "#panel")
    keeper.tap("Save", "#panel")
    [tome] = table.view().items
    assert (tome.name, tome.text, tome.notes, tome.language) == ("Tide Tables", "", "", "")


def test_a_handouts_text(room):
    table = room.serve(["handout add Letter --text Come at once --language French"])
    keeper = room.keeper(f"?panel=handout&panel.id={table.view().handouts[0].id}")
    keeper.tap("Edit", "#panel")
    keeper.type("Its text", "", "#panel")
    keeper.tap("Save", "#panel")
    [letter] = table.view().handouts
    assert (letter.name, letter.paragraphs, letter.language) == ("Letter", [], "French")
