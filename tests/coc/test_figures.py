"""Each percentage and die in a block is a fact, or is listed as not understood."""

from random import Random

import pytest

from foc.coc import convert, read_stat_blocks
from tests.coc.random_blocks import random_block

CORE = "Abe\nSTR 50 CON 60 SIZ 70\n"
# No random block has these figures of its own.
INTRUDERS = [
    "137%",
    "(137%)",
    "Zeal 137%",
    "(Zeal 137%)",
    "or 137% at dusk",
    "7D13",
    "(7D13)",
    "Notes: 7D13 eggs, 137%",
]


def read(text):
    [block] = read_stat_blocks(text)
    return block


@pytest.mark.parametrize("seed", range(4))
def test_a_figure_put_anywhere_in_a_block_is_accounted_for(seed):
    random, met = Random(seed), 0
    for _ in range(60):
        words = random_block(random)[0].split(" ")
        words.insert(random.randrange(1, len(words) + 1), random.choice(INTRUDERS))
        for block in read_stat_blocks(" ".join(words)):
            listed = [*block.unread, block.armour, *block.spell_notes.values(), *block.derived.values()]
            if any("137%" in line for line in block.lines):
                values = [*(skill.percent for skill in block.skills), *block.characteristics.values()]
                assert 137 in values or "137%" in str(listed), block.lines
                met += 1
            if any("7D13" in line for line in block.lines):
                assert "7D13" in str([listed, block.rolls, block.sanity_loss, [one.detail for one in block.skills]])
            assert not any("137%" in name or "7D13" in name for name in (block.name or "", *block.spells))
    assert met > 20


@pytest.mark.parametrize(
    "line",
    [
        "Special: It blinds 30% of those who look.",
        "Notes: It drains 1D6 POW.",
        "Skills: Stealth 40% (70% aboard)",
        "Bite 25%, 1D3 and a 25% chance of fever",
        "Sanity Loss: 0/1D4 by day, 1/1D8 by night",
        "正気度喪失 1/1D6",
    ],
)
def test_no_note_and_no_remark_swallows_a_figure(line):
    assert read(CORE + line).unread == (line,)


@pytest.mark.parametrize(
    "text",
    [
        "Brawl 55% (Hard 27%/Extreme 11%), damage 1D3+1D4",
        "Climb (20%) 50% 25% 10%",
        "Skill\tBase\tValue\nClimb\t20%\t50%",
        "POW 65 (2D6+6 x5)\nArmor: heals 1D6 a round\nSpells: Veil (1D4 SAN)",
    ],
)
def test_halves_bases_damage_rolls_and_costs_are_understood(text):
    assert read(CORE + text).unread == ()


@pytest.mark.parametrize("gap", [" ", "\n"])
def test_more_names_than_values_are_not_shared_out_by_guess(gap):
    block = read(CORE + gap.join(["Combat:", "Brawl", "Knife", "Dodge", "50% (25/10)", "35% (17/7)"]))
    assert block.skills == ()
    assert all(part in " ".join(block.unread) for part in ("Brawl", "Knife", "Dodge", "50%", "35%"))


def test_a_note_with_a_figure_is_on_the_sheet_once():
    assert convert(read(CORE + "Special: It blinds 30% of them.")).character.notes.count("30%") == 1


def test_a_paragraph_in_another_script_is_listed():
    assert read(f"{CORE}Listen 50%\n\n装甲は二点の鱗である。").unread == ("装甲は二点の鱗である。",)
