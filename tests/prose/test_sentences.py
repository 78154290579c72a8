from pathlib import Path

import pytest

from foc.content import lexicon
from foc.prose import read_prose

MARKS = {"regular": "", "hard": "!", "extreme": "!!"}
LINES = Path(__file__).with_name("sentences.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("line", [line for line in LINES if " =>" in line])
def test_a_sentence_calls_for_what_a_keeper_would_read_in_it(line):
    text, _, wanted = line.partition(" =>")
    prose = read_prose(text.replace("¶", "\n\n"), lexicon())
    found = [f"{check.skill}{MARKS[check.level]}" for call in prose.calls for check in call.checks]
    found += [loss.loss for loss in prose.losses] + [f"?{doubt.kind}" for doubt in prose.doubts]
    assert "; ".join(found) == wanted.strip()
