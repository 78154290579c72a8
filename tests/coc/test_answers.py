"""Invented texts in `answers`, each beside what it holds. The answers are model-labelled."""

import json
from pathlib import Path

import pytest
from rapidfuzz import fuzz

from foc.coc import read_stat_blocks
from foc.coc.statblock import CHARACTERISTICS

TEXTS = sorted(Path(__file__).with_name("answers").glob("*.txt"))


def spelt(name, names):
    """A name may differ from its answer by a ligature, or by what scanning did to it."""
    return next((meant for meant in (name, *names) if meant in names and fuzz.ratio(name, meant) >= 80), name)


@pytest.mark.parametrize("text", TEXTS, ids=lambda text: text.stem)
def test_every_fact_is_found_and_none_is_added(text):
    answers = json.loads(text.with_suffix(".json").read_text(encoding="utf-8"))["blocks"]
    for block, answer in zip(read_stat_blocks(text.read_bytes()), answers, strict=True):
        given = answer["characteristics"]
        assert (block.name and block.name.partition(" (")[0]) == answer["name"]
        assert block.characteristics == {one: given[one] for one in CHARACTERISTICS if type(given.get(one)) is int}
        assert {spelt(skill.name, answer["skills"]): skill.percent for skill in block.skills} == answer["skills"]
        assert str(block.sanity_loss).replace(" ", "").upper() == str(answer["sanity_loss"]).replace(" ", "").upper()
        assert [spelt(spell, answer["spells"]) for spell in block.spells] == answer["spells"]
