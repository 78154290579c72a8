"""What could pass for a spell or for a remark on a value, and may be something else."""

import pytest

from foc.coc import read_stat_blocks

ABE = "Abe\nSTR 50 CON 50 SIZ 50\n"


@pytest.mark.parametrize(
    ("listed", "line"),
    [
        ("Spells: Wax Sleep, Thin Door", "The Old Mill"),
        ("Spells: Wax Sleep, Thin Door", "Epilogue"),
        ("Spells: Wax Sleep, Thin Door", "St. Mary's Toll-House (Night)"),
        ("Spells:\n- Wax Sleep\n- Thin Door", "- Motive: revenge"),
        ("Spells:\nWax Sleep\nThin Door", "Motive: revenge on the town"),
        ("Spells:\nWax Sleep\nThin Door", "Home Town: Arkham"),
    ],
)
def test_a_line_under_a_list_of_spells_need_not_be_part_of_it(listed, line):
    [block] = read_stat_blocks(f"{ABE}{listed}\n{line}")
    assert (block.spells, block.unread) == (("Wax Sleep", "Thin Door"), (line.removeprefix("- "),))


@pytest.mark.parametrize("listed", [" Wax Sleep, Thin\nDoor.", "\nWax Sleep\nThin Door: 4 magic points"])
def test_a_full_stop_or_a_cost_shows_that_it_is(listed):
    [block] = read_stat_blocks(f"{ABE}Spells:{listed}")
    assert (block.spells, block.unread) == (("Wax Sleep", "Thin Door"), ())


@pytest.mark.parametrize("heading", ["Notes: ", "Notes: Shy.\n"])
@pytest.mark.parametrize(
    ("note", "spells", "is_listed"),
    [
        ("He knows the spell Wax Sleep.", ("Wax Sleep",), False),
        ("He casts Wax Sleep when cornered.", (), True),
        ("His one spell is Wax Sleep.", (), True),
        ("He lives at Gallows Hill.", (), False),
    ],
)
def test_a_spell_in_a_note_is_read_or_listed(heading, note, spells, is_listed):
    [block] = read_stat_blocks(ABE + heading + note)
    assert (block.spells, block.unread) == (spells, (note,) * is_listed)
    assert block.notes[-1].endswith(note)


def test_values_in_brackets_are_those_of_the_form_that_is_named():
    blocks = read_stat_blocks("Abe (man / wolf)\nSTR 50 (100) CON 50 (90) SIZ 60 HP 11 (15)")
    assert [(block.name, block.characteristics, block.derived) for block in blocks] == [
        ("Abe (man)", {"STR": 50, "CON": 50, "SIZ": 60}, {"HP": "11"}),
        ("Abe (wolf)", {"STR": 100, "CON": 90, "SIZ": 60}, {"HP": "15"}),
    ]


@pytest.mark.parametrize(("aside", "warned"), [("100", True), ("100 as a wolf", True), ("25", False), ("10", False)])
def test_with_no_form_named_a_second_value_is_warned_of(aside, warned):
    [block] = read_stat_blocks(f"Abe\nSTR 50 ({aside}) CON 50 SIZ 50")
    assert list(map(str, block.doubts)) == ["STR 50/100: the first value is used."] * warned


def test_skills_in_brackets_say_nothing_of_whose_the_next_ones_are():
    [block] = read_stat_blocks(f"{ABE}Skills:\nLanguages (French 45%, Finnish 30%)\nBrawl 30%")
    found = [(one.name, one.percent, one.whose) for one in block.skills]
    assert found == [("French", 45, ""), ("Finnish", 30, ""), ("Brawl", 30, "")]
    assert block.skills[-1].listed_as != "language"
