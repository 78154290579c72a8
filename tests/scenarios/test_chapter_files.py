"""A chapter's own file that is dropped where scenarios are read, and the other way about."""

import pytest

from foc.files import chapter_from_bytes, chapter_from_data
from foc.files.chapters import chapter_file
from foc.rules import BadInput, HouseRules
from foc.scenarios.reading import read_scenario
from tests.documents.test_packed import word


@pytest.mark.parametrize("name", ["salt.zip", "Salt.YAML"])
def test_it_is_not_taken_for_prose_and_the_keeper_is_told_where_it_goes(name):
    data = chapter_file(chapter_from_data({"title": "Salt", "scenes": ["The nave"]}), name, HouseRules(), {})
    with pytest.raises(BadInput, match=r"a chapter's own file.*Prepare"):
        read_scenario(data, name, "", "", HouseRules(), lambda *_: None)


@pytest.mark.parametrize("data", [b"%PDF-1.7\n\xe2\xe3\0\xd3", word("")], ids=["PDF", "Word"])
def test_a_scenario_is_not_taken_for_a_spoilt_chapter(data):
    with pytest.raises(BadInput, match="read it as a scenario"):
        chapter_from_bytes(data, "salt")
