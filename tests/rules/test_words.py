"""The ladder, names, phrases and refusals."""

import pytest

from foc.rules import Refusal, on_ladder, read_rank
from foc.rules.names import fold, nearest
from foc.rules.refusal import enforce
from foc.rules.words import Phrase


def test_the_ladder():
    words = "Catastrophic Terrible Poor Mediocre Average Fair Good Great Superb Fantastic Epic Legendary"
    assert [on_ladder(rank).split()[0] for rank in range(-4, 10)] == ["-4", *words.split(), "+9"]
    assert on_ladder(0) == "Mediocre (+0)"


@pytest.mark.parametrize(
    ("text", "rank"),
    [("3", 3), ("+3", 3), ("gOOd", 3), ("Good (+3)", 3), ("Poor (−1)", -1), ("Mediocre (± 0)", 0), ("12", 12)],
)
def test_ranks_as_people_type_them(text, rank):
    assert read_rank(text) == rank


@pytest.mark.parametrize("text", ["", "Goood", "Good (+2)", "Good (+3", "1 2", "2.5", "+"])
def test_what_is_no_rank(text):
    assert read_rank(text) is None


def test_names_are_compared_without_case_spacing_or_curly_quotes():
    assert fold("  O’BRIEN   A\u030asa") == "o'brien åsa"


def test_a_misspelling_gets_a_suggestion_and_nonsense_none():
    assert [nearest(name, ["Notice", "Stöld"]) for name in ("notise", "stold", "xyz")] == ["Notice", "Stöld", None]


@pytest.mark.parametrize(
    ("template", "value", "said"),
    [
        ("{x:ladder}", 3, "Good (+3)"),
        ("{x:signed}", 0, "+0"),
        ("{x:box|boxes}", 1, "1 box"),
        ("{x:box|boxes}", 0, "0 boxes"),
        ("{x}", ["a", "b"], "a, b"),
        ("{x:or}", ["a", "b", "c"], "a, b or c"),
        ("{x:signed and}", [1, -2], "+1 and -2"),
        ("{x}", "{x.__class__}", "{x.__class__}"),
    ],
)
def test_formats(template, value, said):
    assert str(Phrase(template, x=value)) == said


def test_terms_are_translated_and_the_players_words_are_not():
    swedish = {"{who} rolls {skill:term}": "{who} slår {skill:term}", "Will": "Vilja"}
    assert Phrase("{who} rolls {skill:term}", who="Will", skill="Will").say(swedish.get) == "Will slår Vilja"


def test_the_first_refusal_is_raised_with_what_would_be_allowed():
    with pytest.raises(Refusal, match=r"^Not 3\. Try 2\.$"):
        enforce(None, Refusal("one", "Not {n}.", n=3).instead("Try {n}.", n=2), Refusal("two", "No."))
