import pytest

from foc.coc import convert, read_stat_blocks

FIGURES = "STR 55 CON 45 SIZ 50 POW 60\n"
KEYS = "str: 55\ncon: 45\nsiz: 50\npow: 60\n"


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Acechador de Juncos\nPERFIL\nFUE: 130\nCON: 95\nTAM: 115\nPOD: 80", [("Acechador de Juncos", "")]),
        (f"---\ncssclass: wide, sheet\n{KEYS}---\n- Name: Cora Dunn\n- Occupation: Typist", [("Cora Dunn", "Typist")]),
        ('---\ntitle: "葉山 澪"\n---\n\n## 能力値\n\n**STR**: 10, **CON**: 12, **POW**: 9', [("葉山 澪", "")]),
        ("Profil type : Cartographe\nCaractéristiques & Attributs\nAPP 11\nCON 13\nDEX 12", [("Cartographe", "")]),
        (
            "DOCK GANG 1 2 3 STR 65 55 75 CON 50 60 70 SIZ 70 60 55 DEX 45 65 50 POW 40 55 45",
            [("DOCK GANG 1", ""), ("DOCK GANG 2", ""), ("DOCK GANG 3", "")],
        ),
        (f"Name   Lucan Ferrow      Occupation   Diver\n{FIGURES}", [("Lucan Ferrow", "Diver")]),
        (f"The Creature\n{FIGURES}", [("The Creature", "")]),
    ],
)
def test_the_name_is_found(text, named):
    assert [(block.name, block.description) for block in read_stat_blocks(text)] == named


@pytest.mark.parametrize(
    "above",
    ["", "Characteristics", "## Game Statistics", "Stat\tValue", "Table 4: Foes", "tags: npc", "12 13 14", "# NPCs"],
)
def test_what_is_no_name_is_asked_for(above):
    [block] = read_stat_blocks(f"{above}\n{FIGURES}")
    assert (block.name, block.name_in_doubt) == (None, True)
    assert str(convert(block).warnings[0]) == "It has no name."


def test_a_heading_that_cannot_be_read_is_doubted():
    [block] = read_stat_blocks(f"## 能力値\n{FIGURES}")
    assert str(convert(block).warnings[0]) == "“能力値” may not be its name."
