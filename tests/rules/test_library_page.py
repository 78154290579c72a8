import doctest
import re
from pathlib import Path

import foc.rules

PAGE = Path(__file__).parents[2] / "docs" / "library.md"


def test_the_examples_on_the_library_page_run():
    text = PAGE.read_text(encoding="utf-8").replace("```", "")
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, PAGE.name, str(PAGE), 0))
    assert result.attempted > 0
    assert result.failed == 0


def test_the_page_names_all_that_is_exported():
    named = set(re.findall(r"`(\w+)`", PAGE.read_text(encoding="utf-8")))
    assert set(foc.rules.__all__) <= named
