"""Invented passages in several hands and formats, against model-labelled answers."""

import json
from pathlib import Path

import pytest

from foc.documents.reading import read_document
from foc.scenarios.survey import survey

PASSAGES = [path for path in sorted(Path(__file__).with_name("passages").iterdir()) if path.suffix != ".json"]


def surveyed(text):
    return survey(read_document(text.encode(), "scenario.md"))


@pytest.mark.parametrize("path", PASSAGES, ids=lambda path: path.stem)
def test_a_passage_gives_its_checks_and_losses_in_order(path):
    answer = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
    found = [section.prose for section in survey(read_document(path.read_bytes(), path.name)).sections]
    checks = [(str(one.skill), one.level) for prose in found for call in prose.calls for one in call.checks]
    assert checks == [(one["skill"], one["level"]) for one in answer["checks"]]
    assert [one.loss for prose in found for one in prose.losses] == answer["sanity_losses"]
    assert not any(prose.doubts for prose in found)


def test_a_handout_is_listed_once_and_by_its_heading():
    found = surveyed(
        "# Salt\n\nGive Handout 2, then **Handout #1**. See handout 2.\n\n## Handout 1: The letter\n\nDear Sir"
    )
    assert found.handouts == ("Handout 2", "Handout 1: The letter")


def test_a_table_gives_a_check_in_each_row():
    [section] = surveyed("| Skill | Level |\n|-|-|\n| Listen | Hard |\n| Occult | Regular |").sections
    checks = [(one.skill.name, one.against) for call in section.prose.calls for one in call.checks]
    assert checks == [("Listen", 4), ("Occult", 2)]
