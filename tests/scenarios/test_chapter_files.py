"""A chapter's own file that is dropped where scenarios are read."""

import pytest

from foc.files import chapter_from_data
from foc.files.chapters import chapter_file
from foc.rules import BadInput, HouseRules
from foc.scenarios.reading import read_scenario


@pytest.mark.parametrize("name", ["salt.zip", "Salt.YAML"])
def test_it_is_not_taken_for_prose_and_the_keeper_is_told_where_it_goes(name):
    data = chapter_file(chapter_from_data({"title": "Salt", "scenes": ["The nave"]}), name, HouseRules(), {})
    with pytest.raises(BadInput, match=r"a chapter's own file.*Prepare"):
        read_scenario(data, name, "", "", HouseRules(), lambda *_: None)
