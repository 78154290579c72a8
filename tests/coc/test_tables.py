import pytest

from foc.coc import sanity_value, skill_rank, spell_cost
from foc.rules import BadInput

TABLE_6 = [
    (1, 5, -2),
    (6, 10, -1),
    (11, 20, 0),
    (21, 30, 1),
    (31, 40, 2),
    (41, 60, 3),
    (61, 75, 4),
    (76, 90, 5),
    (91, 100, 6),
    (101, 120, 7),
    (121, 500, 8),
]
TABLE_2 = {"1d3": 1, "1d4": 2, "1d6": 3, "1d8": 4, "1d10": 5, "1d12": 6, "1d20": 7, "1d100": 8}


@pytest.mark.parametrize(("lowest", "highest", "rank"), TABLE_6)
def test_both_ends_of_each_row_of_table_6(lowest, highest, rank):
    assert (skill_rank(lowest), skill_rank(highest)) == (rank, rank)


def test_nothing_per_cent_is_unrated():
    assert skill_rank(0) is None


@pytest.mark.parametrize(("loss", "rank"), TABLE_2.items())
@pytest.mark.parametrize(("success", "added"), [("", 0), ("0/", 0), ("1/", 1), ("2/", 2), ("1d2/", 2)])
def test_each_row_of_table_2(loss, rank, success, added):
    value = sanity_value(success + loss)
    assert (value.rank, value.estimate) == (rank + added, False)


@pytest.mark.parametrize(
    ("loss", "rank"),
    # 1d4+2 averages as 1d8 does; 4 lies midway between 1d6 and 1d8, and ties go up.
    [("1d4+1", 3), ("2d6", 6), ("2d10", 7), ("1d4+2", 4), ("4", 4), ("0/1", 1), ("1d2", 1), ("1/1d6-1", 3)],
)
def test_another_loss_takes_the_nearest_row_as_an_estimate(loss, rank):
    value = sanity_value(loss)
    assert (value.rank, value.estimate) == (rank, True)


@pytest.mark.parametrize("loss", ["1D3/1D10", "1W3/1W10", "1k3/1k10", "1T3 / 1T10", "d3/d10"])
def test_a_loss_in_any_language(loss):
    assert sanity_value(loss).rank == 7


@pytest.mark.parametrize("loss", ["0", "0/0"])
def test_no_loss_needs_no_test(loss):
    assert sanity_value(loss) is None


@pytest.mark.parametrize("loss", ["", "lots", "1/", "/1d6", "1/2/3", "1d0", "-1"])
def test_what_is_no_loss_is_refused(loss):
    with pytest.raises(BadInput, match="not a Sanity loss"):
        sanity_value(loss)


@pytest.mark.parametrize(
    ("printed", "edition", "power", "variable", "sanity"),
    [
        ("4 magic points; 1D2 Sanity points", 7, 2, False, 1),
        ("10 POW", 7, 1, False, None),
        ("10 POW", 6, 5, False, None),
        ("5 POW (permanent)", 7, 1, False, None),
        ("10+1D6 magic points", 7, 7, False, None),
        ("variable magic points; 1D4 SAN", 7, None, True, 2),
        ("1 magic point per dose", 7, None, True, None),
        ("5+ magic points", 7, None, True, None),
        ("3 MP, 15 POW and 1D10 SAN", 7, 3, False, 5),
        ("6 Magiepunkte und 1W6 Stabilitätspunkte", 7, 3, False, 3),
    ],
)
def test_a_spells_cost(printed, edition, power, variable, sanity):
    cost = spell_cost(printed, edition)
    assert (cost.power, cost.variable_power, cost.sanity_value, cost.unread) == (power, variable, sanity, ())


def test_the_rest_of_a_cost_is_listed():
    assert spell_cost("2 magic points; a black hen").unread == ("a black hen",)
    assert spell_cost("see page 12") is None


def test_what_a_spell_does_to_its_victim_is_no_cost():
    assert spell_cost("the target relives a death and loses 1/1D6 SAN") is None
