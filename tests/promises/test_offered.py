"""A program that follows the manual keeps working."""

import re
from pathlib import Path

from tests.promises.offered import offered, pinned

ROOT = Path(__file__).parents[2]


def test_nothing_that_is_pinned_is_gone():
    assert sorted(pinned() - offered()) == []


def test_nothing_is_pinned_that_the_manual_does_not_show():
    pages = (ROOT / "README.md", *ROOT.glob("docs/*.md"), ROOT / "docs" / "view.schema.json")
    shown = set(re.findall(r"\w+", " ".join(page.read_text(encoding="utf-8") for page in pages).casefold()))
    # The manual shows a command's arguments by their place, and not by their names.
    named = {(subject, fact) for subject, fact in pinned() if not fact[0].isdigit()}
    assert sorted(one for one in named if not shown >= set(re.findall(r"\w+", one[1].casefold()))) == []


def test_all_that_the_generated_pages_show_is_pinned():
    """The reference lists every verb and option, and the schema every key of a view."""
    assert sorted(one for one in offered() - pinned() if one[0].startswith(("verb ", "view ", "commands"))) == []
