import pytest

from foc.rules.marks import ends_in_a_mark, read_any_mark, read_mark, with_mark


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
        ("Trapdoor (hidden - Notice 2)", "Notice 2"),
        ("Trapdoor (Notice 2, secret, oak)", "Notice 2, oak"),
        ("Trapdoor (hidden) (Notice 2)", "Notice 2"),
        *((f"Trapdoor {mark}", "") for mark in ("*(hidden)*", "**(hidden)**", "_(hidden)_", "(*hidden*)")),
    ],
)
def test_a_mark(typed, notes):
    assert read_mark(typed) == read_any_mark(typed) == ("Trapdoor", True, notes)
    assert read_mark(with_mark("Trapdoor", notes)) == ("Trapdoor", True, notes)


@pytest.mark.parametrize(
    "typed",
    ["Hidden depths", "Well hidden", "Half-hidden", "Major Bell (Secret Service)", "Miss Ash (secretary)", "(hidden)"],
)
def test_words_that_are_no_mark(typed):
    assert read_mark(typed) == read_any_mark(typed) == (typed, False, "")


@pytest.mark.parametrize(
    ("typed", "notes"),
    [
        ("Trapdoor (hidden under the rug)", "hidden under the rug"),
        ("Trapdoor (hidden doors, traps)", "hidden doors, traps"),
        ("Trapdoor (secret-keeper)", "secret-keeper"),
        ("Trapdoor (concealed)", ""),
        ("Trapdoor (concealed, Notice 2)", "Notice 2"),
        ("Trapdoor -- concealed", ""),
        ("Hidden: Trapdoor", ""),
    ],
)
def test_a_loose_mark(typed, notes):
    assert read_any_mark(typed) == ("Trapdoor", True, notes)
    assert read_mark(typed) == (typed, False, "")


def test_in_prose_only_a_sure_mark_at_the_end_counts():
    assert ends_in_a_mark("A forgery (GM only)")
    assert not ends_in_a_mark("[SECRET] Burn after reading")
    assert not ends_in_a_mark("Look for the key (hidden under the mat)")
