from xml.etree import ElementTree

import pytest

from foc.campaign.cameos import cameo
from foc.rules.initials import initials, short_name


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Linda Marsh", "LM"),
        ("Dr. med. Åsa von Berg", "ÅB"),
        ("Fröken A\u030asa", "Å"),
        ("The porter", "P"),
        ("The thing in the roof", "T"),
        ("The Colonel", "C"),
        ("Anton, the Cook", "A"),
        ("“Red” O'Brien", "RO"),
        ("Ghoul 2", "G2"),
        ("Иван Грозный", "ИГ"),
        ("山田 太郎", "山"),
        ("सीता देवी", "सी"),
        ("???", ""),
    ],
)
def test_initials_skip_titles_in_any_script(name, expected):
    assert initials(name) == expected


@pytest.mark.parametrize(("name", "letters"), [("<b> &Co", "BC"), ('"{x}" \'Y', "XY"), ("<>", "")])
def test_no_name_spoils_the_drawing(name, letters):
    assert "".join(ElementTree.fromstring(cameo(name)).itertext()) == letters


@pytest.mark.parametrize("kind", ["person", "mob", "place", "thing", "clue", "handout"])
def test_a_cameo_is_small_and_only_a_person_has_letters(kind):
    drawn = cameo("Linda Marsh", kind)
    assert len(drawn) < 800
    assert "".join(ElementTree.fromstring(drawn).itertext()) == ("LM" if kind == "person" else "")


def test_namesakes_in_initials_are_told_apart():
    assert len({cameo(name) for name in ("Linda Marsh", "Louis Moreau", "Lena Malm")}) == 3


def test_a_description_is_not_cut_to_its_first_word():
    assert list(map(short_name, ["The man in grey", "The porter (asleep)"])) == ["The man in grey", "The porter"]
