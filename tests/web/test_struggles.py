"""What a contest and a challenge offer, and what a conflict offers while it is one of them."""

import re

import pytest

from foc.campaign import KEEPER
from tests.web.test_action import Table, lines, words
from tests.web.visiting import hosting


@pytest.fixture
def table(tmp_path):
    with hosting(tmp_path) as hosted:
        yield Table(hosted)


def verbs(html):
    return {line.partition(" --")[0] for line in lines(html)}


def test_a_conflict_that_became_a_contest_offers_no_turns(table):
    turns = {"exchange", "acted", "guard", "concede"}
    table.do("conflict start")
    assert all(turns & verbs(table.hosted.html(seat)) for seat in (KEEPER, table.linda))
    table.do("contest start Linda vs Thomas")
    assert not any(turns & verbs(table.hosted.html(seat)) for seat in (KEEPER, table.linda))


def test_a_conflict_that_outlasts_its_contest_can_still_be_ended(table):
    table.do("conflict start", "hit Linda 1", "contest start Linda vs Thomas", "contest end")
    assert "conflict end" in verbs(table.hosted.html())


def test_a_large_side_is_named_in_full_on_its_card_and_briefly_in_how_it_stands(table):
    table.do("investigator add Ada", "investigator add Bo", "contest start Linda Mark Ada Bo vs Thomas")
    table.do("contest roll Thomas fight dice 0")
    assert "Linda, Mark, Ada and Bo" in words(table.hosted.regions()["struggle"])
    assert "Still to roll: Linda and 3 others." in words(table.decide())


def test_a_new_task_is_offered_the_skills_of_other_tasks_last(table):
    table.do("challenge start Escape", "task add Leap the gap athletics 2")
    offered = re.findall(r'<option value="([^"]*)"', table.panel(KEEPER, "challenge"))
    assert offered.index("Athletics") == len(offered) - 1
