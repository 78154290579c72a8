"""One payment in a closed test is undone alone, and opens only that witness's row."""

from itertools import permutations

import pytest

from foc.campaign.things import Casting, Test
from tests.campaign.half_played import half_played, number_of
from tests.campaign.looking import boxes, rows, scene

HORROR = "investigator add Ada\nhorror The idol 4\n"
SPELL = """
investigator add Ada
spell add The Word --difficulty 1 --witnesses 4 --cost 2
teach Thomas The Word
cast Thomas The Word dice +3
done
dice Thomas +3
done Thomas
"""
NAMES = ("Linda", "Mark", "Ada")
PAID = "".join(f"take {name} box 1\n" for name in NAMES)


def undo(game, line):
    game.play(f"undo {number_of(game, line)}")


def settled(game):
    return {one.name.split()[0]: one.verdict for one in game.view().tests[0].settled}


@pytest.mark.parametrize("opening", [HORROR, SPELL])
@pytest.mark.parametrize("name", NAMES)
def test_only_that_row_opens_and_it_can_be_paid_otherwise(opening, name):
    game, others = scene(opening + PAID), [other for other in NAMES if other != name]
    closed = game.campaign.state
    undo(game, f"take {name} box 1")
    assert (rows(game), boxes(game, name)) == ({name: -1}, [])
    assert settled(game) == dict.fromkeys(others, "fails by 1")
    assert [boxes(game, other) for other in others] == [[("sanity", 1)]] * 2
    game.play("redo")
    assert game.campaign.state == closed
    undo(game, f"take {name} box 1")
    game.play("take box 2", name)
    assert boxes(game, name) == [("sanity", 2)]
    assert game.campaign.state.all(Test) == game.campaign.state.all(Casting) == []


@pytest.mark.parametrize("opening", [HORROR, SPELL])
@pytest.mark.parametrize("order", list(permutations(NAMES)))
def test_undoing_them_all_in_any_order_leads_back_to_the_open_test(opening, order):
    game = scene(opening)
    before = game.campaign.state
    game.play(PAID)
    for name in order:
        undo(game, f"take {name} box 1")
    assert game.campaign.state == before


def test_a_sheet_that_has_changed_since_is_still_in_the_way():
    game = scene(f"{HORROR}{PAID}rest Linda")
    refusal = game.refused(f"undo {number_of(game, 'take Linda box 1')}")
    assert refusal.message.count("(") == refusal.message.count("(rest Linda)") == 1


def test_a_payment_that_was_stored_in_format_1(tmp_path):
    with half_played(tmp_path, 18) as game:
        undo(game, "take Amos box 1")
        assert (rows(game), settled(game)) == ({"Amos": -1}, {"Bea": "fails by 1"})
        assert (boxes(game, "Amos"), boxes(game, "Bea")) == ([], [("sanity", 1)])
