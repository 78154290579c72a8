"""How a scene's notes are set out for reading."""

import pytest

from foc.web.pages.parts.cues import paragraphs


@pytest.mark.parametrize(
    ("text", "cue", "aloud"),
    [
        ('READ: "The lamps slide down."', "READ", True),
        ("LÄS UPP: ”Lamporna glider förbi.”", "LÄS UPP", True),
        ("THE OLD BOOK is the tome.", "THE OLD BOOK", False),
        ('"Nobody coughs."', "", True),
        ("A door bangs.", "", False),
        ("1. LET IT END.", "", False),
        ("McLEOD waits.", "", False),
    ],
)
def test_a_cue_is_the_capitals_that_a_paragraph_begins_with(text, cue, aloud):
    [paragraph] = paragraphs(text)
    assert (paragraph.cue, paragraph.aloud, paragraph.cue + paragraph.text) == (cue, aloud, text)
