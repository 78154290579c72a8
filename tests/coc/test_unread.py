"""Where the reader cannot tell, it says so."""

import pytest

from foc.coc import read_stat_blocks
from foc.coc.text.blocks import blocks_in
from foc.documents.reading import read_document

GROUP = "\tAnn\tBo\tCy\nSTR\t50\t80\t45\nCON\t65\t70\t40\nSIZ\t55\t85\t60\nBrawl\t30\t65\t25\n"


def skills(block):
    return {skill.name: skill.percent for skill in block.skills}


@pytest.mark.parametrize(
    ("row", "values"),
    [("Law\t40\t\t", [40, None, None]), ("Law\t\t50\t", [None, 50, None]), ("Law\t\t\t60", [None, None, 60])],
)
def test_an_empty_cell_keeps_its_column(row, values):
    assert [skills(block).get("Law") for block in read_stat_blocks(GROUP + row)] == values


@pytest.mark.parametrize("row", ["Law\t40\t80", "Law\t40", "Law   40%        80%"])
def test_a_row_with_too_few_values_is_given_to_nobody(row):
    found = [(list(skills(block)), block.unread) for block in read_stat_blocks(GROUP + row)]
    assert found == [(["Brawl"], (" ".join(row.split()),))] * 3


@pytest.mark.parametrize("line", ["Brawl 50%, 1D3, or else dodge 22 when cornered", "Notes: has stealth 60 at night"])
def test_a_bare_number_after_a_skill_is_not_swallowed(line):
    [block] = read_stat_blocks(f"Abe\nSTR 50 CON 50 SIZ 50\n{line}")
    assert block.unread == (line,)


@pytest.mark.parametrize(
    ("figures", "own", "other", "names"),
    [
        (
            "ST 50 KO 50 GR 50",
            "Er hat Horchen auf 60 % und Verborgenes erkennen 45 %.",
            "Sein Bruder hat Klettern 70%.",
            ["Horchen", "Verborgenes erkennen"],
        ),
        (
            "STY 50 FYS 50 STO 50",
            "Han har Lyssna på 60 % och Smyga 45 %.",
            "Hans bror har Klättra 70%.",
            ["Lyssna", "Smyga"],
        ),
        (
            "S 50 KON 50 BC 50 ZR 50",
            "Ma Nasłuchiwanie na poziomie 60% oraz Spostrzegawczość 45%.",
            "Jego brat ma Wspinaczka 70%.",
            ["Nasłuchiwanie", "Spostrzegawczość"],
        ),
    ],
    ids=["German", "Swedish", "Polish"],
)
def test_a_sentence_gives_skills_to_its_own_subject_only(figures, own, other, names):
    [block] = read_stat_blocks(f"Jan\n{figures}\n{own} {other}")
    assert skills(block) == dict(zip(names, [60, 45], strict=True))
    assert block.unread == (other,)


@pytest.mark.parametrize("name", ["IDRIS, age 14, Camel Boy", "Idris Bey"])
@pytest.mark.parametrize(
    "last",
    [
        "MP 13 Move 8 Luck 50",
        "Skills: Navigate 70%, Ride 75%",
        "Skills: Navigate 70%, Ride 75%, Track 55%, Spot Hidden 50%.",
        "Sanity Loss: 1D4/2D6 Sanity points to see the boy at night.",
    ],
)
def test_a_block_in_text_without_blank_lines_leaves_the_prose_around_it(name, last):
    lines = [name, "STR 9 CON 14 SIZ 8 INT 14 POW 13", "DEX 15 APP 12 EDU 4 SAN 65 HP 11", last]
    above = [
        "The investigators who go down the shaft must make a Climb",
        "roll, and what they find at the bottom of it costs them all",
        "0/1D3 Sanity points and a good deal of their former peace.",
    ]
    below = [
        "The camp is empty when they return, and a successful Track",
        "roll shows where the camels went in the night. Finding them",
        "costs 0/1D3 Sanity points.",
    ]
    document = read_document("\n".join([*above, *lines, *below]).encode())
    [block] = blocks_in(document)
    assert " ".join(one.text for one in document.blocks[slice(*block.place)]) == " ".join(lines)


SWEDISH, GERMAN = "Nils\nSTY 50 FYS 50 STO 50\nBesvärjelser: ", "Amme\nST 50 KO 50 GR 50\nZauber: "
FRENCH, SPANISH = "Louve\nFOR 50 CON 50 TAI 50\nSortilèges: ", "Loba\nFUE 50 CON 50 TAM 50\nHechizos: "
POLISH, ENGLISH = "Jan\nS 50 KON 50 BC 50 ZR 50\nZaklęcia: ", "Abe Mott\nSTR 50 CON 50 SIZ 50\nSpells: "


@pytest.mark.parametrize(
    ("opening", "clause", "listed", "spells"),
    [
        (ENGLISH, "Mott has mastered", "Wax Sleep and Thin Door", ("Wax Sleep", "Thin Door")),
        (ENGLISH, "Casts", "Wax Sleep, Thin Door", ("Wax Sleep", "Thin Door")),
        (GERMAN, "Sie kennt die Zauber", "Irrlicht rufen und Nebel weben", ("Irrlicht rufen", "Nebel weben")),
        (SWEDISH, "Nils behärskar", "Kalla dimma och Tala med döda", ("Kalla dimma", "Tala med döda")),
        (FRENCH, "La Louve maîtrise", "Appel de la brume et Flétrir", ("Appel de la brume", "Flétrir")),
        (SPANISH, "La Loba domina", "Llamar a la niebla y Marchitar", ("Llamar a la niebla", "Marchitar")),
        (POLISH, "Jan opanował", "Wezwanie mgły i Uwiąd", ("Wezwanie mgły", "Uwiąd")),
    ],
)
def test_the_clause_that_opens_a_list_of_spells_is_no_part_of_the_first(opening, clause, listed, spells):
    [block] = read_stat_blocks(f"{opening}{clause} {listed}.")
    assert (block.spells, block.unread) == (spells, (clause,))


@pytest.mark.parametrize(
    ("opening", "text"),
    [
        (ENGLISH, "Mott favours Wax Sleep"),
        (ENGLISH, "Never learned Wax Sleep"),
        (GERMAN, "Die Amme bevorzugt Irrlicht rufen"),
        (GERMAN, "Nach Wahl des Spielleiters"),
        (SWEDISH, "Enligt spelledarens val"),
        (FRENCH, "Au choix du MJ"),
        (SPANISH, "A discreción del Director"),
        (POLISH, "Według uznania MG"),
    ],
)
def test_a_sentence_or_an_open_choice_is_no_spell(opening, text):
    [block] = read_stat_blocks(opening + text)
    assert (block.spells, block.unread) == ((), (text,))


@pytest.mark.parametrize(
    ("sentence", "more"),
    [
        ("Abe has learned three spells from the book: Wax Sleep, Thin Door and Call the Rain.", ""),
        ("It costs 1/1D6 Sanity to look upon him when he feeds.", " He sleeps by day in the cellar."),
    ],
)
def test_pasted_prose_that_may_hold_the_characters_spells_or_loss_is_listed(sentence, more):
    [block] = read_stat_blocks(f"Abe\nSTR 50 CON 50 SIZ 50\nSkills: Law 30%.\n\n{sentence}{more}")
    assert block.unread == (sentence,)


@pytest.mark.parametrize(
    "above",
    [
        "Typical Stats",
        "Session 4 Notes\n",
        "He attacks at once.\nRoll initiative",
        "Abe Mott\nLighthouse Keeper",
        "Abe Mott\nAge 40\nBoston, Massachusetts",
    ],
)
def test_a_name_that_may_be_something_else_is_asked_for(above):
    [block] = read_stat_blocks(f"{above}\nSTR 50 CON 50 SIZ 50")
    assert block.name_in_doubt


@pytest.mark.parametrize("lines", [("HORROR", "1/1D6"), ("Wits 70",), ("Dodge half DEX", "Law thirty percent")])
def test_a_few_pasted_lines_after_a_block_are_listed(lines):
    [block] = read_stat_blocks("Abe\nSTR 50 CON 50 SIZ 50\n\n" + "\n".join(lines))
    assert block.unread == lines


@pytest.mark.parametrize(
    ("text", "spells"),
    [
        ("Wax Sleep / Thin Door", ("Wax Sleep", "Thin Door")),
        ("Wax Sleep + Thin Door", ("Wax Sleep", "Thin Door")),
        ("Wax Sleep | Thin Door", ("Wax Sleep", "Thin Door")),
        ("Summon / Bind Chalk Hound", ("Summon / Bind Chalk Hound",)),
        ("\nWax Sleep\nThin Door\nMotivation: Revenge", ("Wax Sleep", "Thin Door")),
    ],
)
def test_a_spell_ends_where_the_next_thing_begins(text, spells):
    [block] = read_stat_blocks(ENGLISH + text)
    assert block.spells == spells
