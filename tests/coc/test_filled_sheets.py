"""Filled character sheets, read by position. The sheets are of our own design."""

from pathlib import Path

import pytest

from foc.coc import read_stat_blocks
from foc.coc.reading import required_blocks
from foc.rules import BadInput

from . import pdfs
from .filled_sheets import CHARACTERISTICS, Page, back, front, pdf

# Accounting, Dodge and Swim are filled in at their bases.
SKILLS = {
    "Art/Craft (Etching)": 55,
    "Art/Craft (Glassblowing)": 30,
    "Firearms (Handgun)": 40,
    "Language (Other) (Latin)": 45,
    "Language (Other) (Tok Pisin)": 21,
    "Language (Own) (Welsh)": 75,
    "Listen": 50,
    "Operate Heavy Machinery": 26,
    "Science (Geology)": 61,
    "Survival (Arctic)": 41,
    "Spot Hidden": 70,
    "Hypnosis": 33,
    ".32 Revolver": 40,
}


def skills(block):
    return {one.name: one.percent for one in block.skills}


def test_values_that_are_drawn_after_their_labels():
    [block] = read_stat_blocks((Path(__file__).parent / "inputs/filled-sheet-values-drawn-last.pdf").read_bytes())
    assert (block.name, block.characteristics) == ("Lucan Ferrow", {"STR": 70, "CON": 80, "SIZ": 65, "POW": 45})
    assert (skills(block), block.unread) == ({"Swim": 85, "Listen": 35}, ())


@pytest.mark.parametrize("values", ["drawn", "form", "typed"])
@pytest.mark.parametrize(("stacked", "under"), [(True, False), (False, False), (True, True), (False, True)])
def test_a_whole_sheet(values, stacked, under):
    [block] = read_stat_blocks(pdf(front(stacked=stacked, under=under), back(), values=values))
    assert (block.name, block.description, block.edition) == ("Ysolde Marrack", "age 34, Surveyor", 7)
    assert (block.characteristics, block.derived) == (CHARACTERISTICS, {"HP": "11", "SAN": "38", "DB": "+1D4"})
    assert skills(block) == SKILLS
    assert block.skills[-1].detail == "damage 1D8, Range 15 yards"
    assert (block.spells, block.unread) == (("Wax Sleep",), ("Notes: Flares do 1D10",))
    assert block.notes == ("Traits: Counts her steps", "Gear: Theodolite", "Notes: Flares do 1D10")


def test_sheets_at_the_back_of_a_scenario_with_a_blank_one_and_two_on_a_page():
    story, upper, lower = Page(), front("Ann Oake"), front("Bram Oake").moved(420)
    story.label(40, 60, "\n".join(pdfs.BLOCKS[0]), 10)
    both = Page(upper.labels + lower.labels, upper.values + lower.values)
    data = pdf(story, front(), back(), front(filled=False), both)
    verger, *others = read_stat_blocks(data)
    assert (verger.name, len(verger.skills)) == ("ALDOUS FENN", 4)
    assert [(one.name, skills(one)) for one in others] == [
        (name, SKILLS) for name in ("Ysolde Marrack", "Ann Oake", "Bram Oake")
    ]
    assert [block.name for block in read_stat_blocks(data, pages="2")] == ["Ysolde Marrack"]


@pytest.mark.parametrize("values", ["drawn", "form"])
def test_a_blank_sheet_is_said_to_be_blank(values):
    blank = pdf(front(filled=False), values=values)
    assert read_stat_blocks(blank) == []
    with pytest.raises(BadInput, match="This character sheet is blank"):
        required_blocks(blank)


def test_a_half_and_a_fifth_that_were_not_kept_up_are_listed_and_a_missing_name_is_asked_for():
    page = front("")
    page.values = [(x, y, "58" if (text, y > 190) == ("50", True) else text, size) for x, y, text, size in page.values]
    [block] = read_stat_blocks(pdf(page))
    assert (skills(block)["Listen"], block.unread) == (58, ("Listen 58 25 10",))
    assert (block.name, block.name_in_doubt) == (None, True)


def test_a_sixth_edition_sheet_with_ruled_lines():
    rows = [
        ("Investigator Name ___Osric Vane___", "Occupation ___Dentist___", ""),
        ("STR __11__", "DEX __12__", "INT __15__ Idea __75__"),
        ("CON __9__", "APP __10__", "POW __13__ Luck __65__"),
        ("SIZ __14__", "SAN __65__", "EDU __18__ Know __90__"),
        ("☐ Climb (40%) ......40", "☐ Dodge (DEX x2) ......24", "☐ Hide (10%) ......"),
        ("☐ First Aid (30%) ......65", "☐ Bargain (05%) ......35", "☐ Sneak (10%) ......10"),
    ]
    cells = ",".join(f'"{cell}"'.replace("☐ ", "") for row in rows for cell in row)
    [block] = read_stat_blocks(pdfs.pdf(f"#grid(columns: (1.2fr, 1fr, 1fr), row-gutter: 9pt, {cells})"))
    assert (block.name, block.description, block.edition) == ("Osric Vane", "Dentist", 6)
    assert block.characteristics == {
        "STR": 11,
        "DEX": 12,
        "INT": 15,
        "CON": 9,
        "APP": 10,
        "POW": 13,
        "SIZ": 14,
        "EDU": 18,
    }
    assert (skills(block), block.unread) == ({"First Aid": 65, "Bargain": 35}, ())


@pytest.mark.parametrize(
    ("labels", "names"),
    [
        ("Nom FOR TAI POU", ["Écouter (20 %)", "Nager (20 %)", "Esquive (DEX/2)"]),
        ("Name ST GR MA", ["Horchen (20%)", "Schwimmen (20%)", "Ausweichen (½ GE)"]),
        ("Namn STY STO VST", ["Lyssna (20%)", "Simma (20%)", "Ducka (halva SMI)"]),
    ],
)
def test_sheets_in_other_languages(labels, names):
    page = Page()
    for at, (label, value) in enumerate(
        zip([*labels.split(), *names], ["Åsa Roux", 50, 65, 70, 45, 20, 60], strict=True)
    ):
        page.label(40, 50 + 16 * at, label)
        page.value(150, 50 + 16 * at, value)
    [block] = read_stat_blocks(pdf(page, values="form"))
    assert (block.name, block.characteristics) == ("Åsa Roux", {"STR": 50, "SIZ": 65, "POW": 70})
    assert skills(block) == {names[0].partition(" ")[0]: 45, names[2].partition(" ")[0]: 60}


def test_a_stat_block_that_gives_its_bases_is_no_sheet():
    lines = ["Abe Lorne", "STR 60, CON 65, SIZ 55, DEX 50", "Skills: Listen (20%) 45%, Swim (20%) 55%"]
    [block] = read_stat_blocks(pdfs.pdf(pdfs.lines(lines)))
    assert (block.name, skills(block)) == ("Abe Lorne", {"Listen": 45, "Swim": 55})


def test_a_stat_block_with_its_values_in_brackets_is_no_sheet():
    lines = [
        "Abe Lorne",
        "STR 60 CON 65 SIZ 55 DEX 50",
        "Brawl (45%), Dodge (30%), HP 12",
        "Skills: Listen (20%), Swim (55%)",
    ]
    [block] = read_stat_blocks(pdfs.pdf(pdfs.lines(lines)))
    assert (block.name, skills(block)["Swim"]) == ("Abe Lorne", 55)


@pytest.mark.parametrize("shift", [-25, 130])
def test_values_before_their_names_or_close_to_the_next_column(shift):
    page = Page()
    page.label(40, 40, "STR 50\nCON 60\nSIZ 70")
    for at, (label, value) in enumerate({"Climb (20%)": 45, "Listen (20%)": 55, "Swim (20%)": 65}.items()):
        page.label(40 + 150 * at, 100, label)
        page.value(40 + 150 * at + shift, 100, value)
    [block] = read_stat_blocks(pdf(page, values="form"))
    assert skills(block) == {"Climb": 45, "Listen": 55, "Swim": 65}
