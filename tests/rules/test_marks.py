import pytest

from foc.rules.marks import read_mark, with_mark


@pytest.mark.parametrize(
    ("typed", "notes"),
    [
        *(
            (f"Trapdoor {mark}", "")
            for mark in ("(hidden)", "(Secret)", "(dold)", "(hemligt)", "[HIDDEN]", "(GM only)")
        ),
        *((f"Trapdoor{mark}", "") for mark in ("(hidden).", " -- hidden", " — hidden", " - secret", ": hidden")),
        ("(hidden) Trapdoor", ""),
        ("Trapdoor (hidden", ""),
        ("Trapdoor (hidden, Notice 2)", "Notice 2"),
        ("Trapdoor (hidden: Notice Fair (+2))", "Notice Fair (+2)"),
        ("Trapdoor (Notice 2, hidden)", "Notice 2"),
        ("Trapdoor (hidden under the rug)", "hidden under the rug"),
    ],
)
def test_a_mark(typed, notes):
    assert read_mark(typed) == ("Trapdoor", True, notes)
    assert read_mark(with_mark("Trapdoor", notes)) == ("Trapdoor", True, notes)


@pytest.mark.parametrize(
    "typed",
    ["Hidden depths", "Well hidden", "Half-hidden", "Major Bell (Secret Service)", "Miss Ash (secretary)", "(hidden)"],
)
def test_words_that_are_no_mark(typed):
    assert read_mark(typed) == (typed, False, "")
