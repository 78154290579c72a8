import sys
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foc.coc import Fit, convert, read_stat_blocks
from foc.files import character_from_bytes, character_to_bytes
from foc.rules import BadInput, check
from tests.coc.random_blocks import random_block, random_scenario

WORDS = "STR CON SIZ DEX POW EDU HP SAN Move S IN Skills: Spells: Combat Armor: Name: Language Dodge and of"
SIGNS = "50 12 0 999 45% (22/9) 1D6 1/1D6 0d0 x5 .38 - — ( ) , ; : . % | # ** ## --- { [ ²"
PHRASES = ["Sanity Loss:", "Spot Hidden", "STR 50 CON 60 SIZ 70", "\n", "\n", "\n\n", "\t", "    "]
PIECES = WORDS.split() + SIGNS.split() + PHRASES


def facts(block):
    skills = {skill.name: skill.percent for skill in block.skills}
    return block.name, block.edition, block.characteristics, skills, block.sanity_loss, list(block.spells)


@pytest.mark.parametrize("seed", range(10))
def test_random_blocks_in_random_layouts_are_read_back(seed):
    random = Random(seed)
    for _ in range(25):
        text, expected = random_scenario(random)
        assert [facts(block) for block in read_stat_blocks(text)] == expected, text


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.one_of(st.text(), st.binary(), st.lists(st.sampled_from(PIECES), max_size=60).map(" ".join)))
def test_any_input_is_converted_or_refused(source):
    with suppress(BadInput):
        for block in read_stat_blocks(source):
            assert convert(block).character.name


@pytest.mark.parametrize("fit", [None, *Fit])
def test_every_converted_sheet_is_legal_and_survives_its_file(fit):
    random = Random(1)
    for _ in range(12):
        [block] = read_stat_blocks(random_block(random)[0])
        character = convert(block, fit=fit).character
        assert check(character).problems == []
        assert character_from_bytes(character_to_bytes(character), "npc.yaml") == character


def calls(text):
    """Work done, counted in calls so that the machine's speed plays no part."""
    count = 0

    def profile(*_):
        nonlocal count
        count += 1

    sys.setprofile(profile)
    try:
        read_stat_blocks(text)
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize(
    "unit",
    [
        "STR\n",
        "STR 50 ",
        "Listen 50%, ",
        "Skills: ",
        "He has Listen at 50% and ",
        "He has Law 5%.\n",
        "STR 50 60\n70\n",
        "STR CON SIZ DEX\nAbe 50 60\n",
        "Name\n",
        "(",
        "12\n",
        "word-\n",
        "A\nSTR 9 CON 9 SIZ 9\nBite 5%\n",
        "CON 4D6 14\nSIZ 2D6+3 10\nINT 3D6 10-11\nPOW 3D6+6 16d%17\nD 13\n",
    ],
)
def test_work_grows_in_step_with_the_text(unit):
    def text(times):
        return f"Abe\nSTR 50 CON 60 SIZ 70\nSkills: {unit * times}\nSpells: {unit * times}"

    calls(text(1))
    assert calls(text(200)) < 2.4 * calls(text(100))
