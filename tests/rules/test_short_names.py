import pytest

from foc.rules.initials import short_name


@pytest.mark.parametrize(
    "party",
    [
        {"Dr. Linda Marsh": "Linda", "Anton, the porter": "Anton", "The Colonel": "Colonel"},
        {"Anna Berg": "Anna B", "Fru anna von Öst": "anna Ö", "Erik Berg": "Erik"},
        {"Anna Berg": "Anna Berg", "Anna Brandt": "Anna Brandt", "Anna Lind": "Anna L"},
        {"Mr Smith": "Mr Smith", "Mrs Smith": "Mrs Smith"},
        {"Anna": "Anna", "Anna Lind": "Anna L"},
    ],
)
def test_no_two_of_a_party_have_one_short_name(party):
    assert {name: short_name(name, among=party) for name in party} == party


def test_no_name_stays_no_name():
    assert short_name("", among=["Anna"]) == ""
