import re
from pathlib import Path

import pytest

from foc.coc import read_stat_blocks

LABELS = ["STR", "CON", "SIZ", "DEX", "APP", "INT", "POW", "EDU"]
_, *PARTS = re.split(
    r"^=== (.*[^=\n])\n", Path(__file__).with_name("layouts.txt").read_text(encoding="utf-8"), flags=re.M
)
LAYOUTS = dict(zip(PARTS[::2], PARTS[1::2], strict=True))


def summary(block):
    return [
        block.name or "",
        str(block.edition),
        " ".join(str(block.characteristics.get(label, "-")) for label in LABELS),
        "; ".join(f"{skill.name} {skill.percent}" for skill in block.skills),
        block.sanity_loss or "",
        "; ".join(block.spells),
    ]


@pytest.mark.parametrize("title", LAYOUTS)
def test_a_layout_is_read(title):
    text, *answers = LAYOUTS[title].split("\n=> ")
    expected = [[part.strip() for part in answer.split("|")] for answer in answers]
    assert [summary(block) for block in read_stat_blocks(text)] == expected
