import pytest

from foc.content import lexicon
from foc.prose.kinds import suggested_kind
from foc.prose.lines import set_lines
from foc.rules.handouts import Run


def lines(text):
    return list(set_lines(text.splitlines()).values())


def test_typed_lines_are_kept_and_a_blank_one_opens_a_paragraph():
    read = lines("Via Roma 4\nTrieste\n\n    Milena,")
    assert [(one.words, one.opens) for one in read] == [("Via Roma 4", True), ("Trieste", False), ("Milena,", True)]


def test_with_no_blank_line_each_is_a_paragraph():
    assert [one.opens for one in lines("One.\nTwo.")] == [True, True]


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script> &amp; <b>",
        "[here](https://example.org) ![](https://example.org/a.png) <https://example.org>",
        "[1]: a footnote",
        "1923. A bad year",
        "14. März",
        "#1 suspect",
        "Mr. B___ and Mrs. C___ paid 3 * 4 * 5 crowns",
        "either | or",
        "`ticks` and C:\\trunk",
    ],
)
def test_all_else_is_the_words_that_were_typed(text):
    assert [one.cells for one in lines(text)] == [((Run(text),),)]


def test_headings_lists_quotations_and_rules():
    read = lines("# Wanted\n### Alive\n- a key\n  * brass\n7. a watch\n> Run.\n* * *")
    assert [(one.style, one.depth, one.words) for one in read] == [
        ("heading", 0, "Wanted"),
        ("subheading", 0, "Alive"),
        ("bullet", 0, "- a key"),
        ("bullet", 1, "- brass"),
        ("numbered", 0, "7. a watch"),
        ("quote", 0, "Run."),
        ("rule", 0, ""),
    ]


def test_emphasis_nests_and_runs_on_over_a_line():
    first, second = lines("A *b **c**\nd* ~~e~~ \\*")
    assert first.cells == ((Run("A "), Run("b ", italic=True), Run("c", bold=True, italic=True)),)
    assert second.cells == ((Run("d", italic=True), Run(" "), Run("e", struck=True), Run(" *")),)


def test_a_table_loses_no_cell_and_takes_in_no_line_below_it():
    head, short, long, after = lines("Name | Paid\n:-:|--:\n| *Balog* |\nA \\| B | 3 | late\nSigned")
    assert (head.style, head.aligns, head.words) == ("head", ("center", "right", "left"), "Name | Paid | ")
    assert short.cells == ((Run("Balog", italic=True),), (), ())
    assert long.cells == ((Run("A | B"),), (Run("3"),), (Run("late"),))
    assert (after.style, after.words) == ("text", "Signed")


def test_a_table_needs_no_head():
    assert [one.style for one in lines("| a | b |\n| - | - |\n| c | d |")] == ["row"] * 3


@pytest.mark.parametrize(
    ("name", "text", "kind"),
    [
        ("The brakeman's letter", "Come.", "letter"),
        ("A letter to the Gazette", "Sir.", "letter"),
        ("Police list", "Names.", "report"),
        ("Dr. Aumann's card", "Vienna.", "card"),
        ("Tågbiljett", "Wien.", "ticket"),
        ("Aus dem Tagebuch", "Regen.", "diary"),
        ("Carte de visite", "Paris.", "card"),
        ("Coupure de presse", "Mort.", "newspaper"),
        ("El grimorio", "Ia.", "tome"),
        ("Bilet wizytowy", "Kraków.", "card"),
        ("Handout 1", "ARRIVING TUESDAY STOP TELL NOBODY STOP", "telegram"),
        ("Handout 2", "Trieste, 2 May\n\nDear Milena,\nCome.", "letter"),
        ("Handout 3", "It will not stop. Make it stop.", "plain"),
        ("Passenger list", "Names.", "report"),
        ("A list of names", "Names.", "plain"),
        ("Photograph of the letter", "", "plain"),
    ],
)
def test_a_kind_is_suggested(name, text, kind):
    assert suggested_kind(name, text, lexicon()) == kind
