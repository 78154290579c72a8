"""“Previously…” on a phone, on the Keeper's screen and on the TV."""

import pytest

from foc.campaign import KEEPER, SCREEN
from tests.web.visiting import hosting

ON_A_PHONE, AT_THE_DESK = "tab=casebook&part=recap", "part=recap"
TWO_EVENINGS = [
    "investigator add Linda",
    "investigator add Mark",
    "investigator add Olga",
    "session start --absent Olga",
    "scene start The quay --place Trieste",
    "npc add <b>Porter",
    "clue add The tide",
    "clue add A whispered name --to Linda",
    "note Only I know",
    "session start",
]


@pytest.fixture
def table(tmp_path):
    with hosting(tmp_path, lines=TWO_EVENINGS) as table:
        yield table


def phone(table, name, query=""):
    return table.html(table.campaign.seat(name), "", ON_A_PHONE + query)


def test_a_phone_opens_on_the_last_game_session_as_its_investigator_had_it(table):
    linda, olga = phone(table, "Linda"), phone(table, "Olga")
    assert ("A whispered name" in linda, "You were away" in linda) == (True, False)
    assert ("A whispered name" in olga, "You were away" in olga, "The tide" in olga) == (False, True, True)
    assert "&lt;b&gt;Porter" in olga


@pytest.mark.parametrize("n", ["0", "3", "-1", "x"])
def test_there_is_no_page_for_a_game_session_that_was_not_played(table, n):
    assert "No such page" in phone(table, "Mark", f"&n={n}")


def test_only_the_keeper_is_offered_the_edits_and_still_sees_what_is_struck(table):
    table.campaign.do("recap strike The tide --session 1")
    editing = table.html(KEEPER, "casebook", f"{AT_THE_DESK}&edit=yes")
    assert ("recap restore" in editing, "<s>The tide</s>" in editing, "Only I know" in editing) == (True, True, True)
    read = table.html(KEEPER, "casebook", AT_THE_DESK).split("article")[1]
    assert ("The tide" in read, "Only I know" in read) == (False, True)
    assert phone(table, "Mark", "&edit=yes").count("recap re") == 0


def test_the_tv_has_only_what_all_share(table):
    shown = table.html(SCREEN)
    assert [words in shown for words in ("Previously", "The tide", "whispered", "Only I")] == [True, True, False, False]
