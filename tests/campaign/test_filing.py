"""Finished chapters file themselves away."""

import pytest

from foc.campaign.progress import filed, is_finished
from foc.campaign.things import KeptChapter
from foc.store import Campaign

TWO_CHAPTERS = [
    "investigator add Linda",
    "chapter add Trieste",
    "plan scene The quay",
    "plan npc Karl",
    "plan clue A ticket",
    "plan handout A telegram",
    "plan scene The chapel",
    "chapter add Sofia",
    "plan scene The baths",
    "plan npc Vera",
    "plan scene The crypt",
    "stage The quay",
    "reveal Karl",
    "give A ticket to party",
    "handout give A telegram",
    "stage The chapel",
]
OF_TRIESTE = {"Karl", "A ticket", "A telegram"}


@pytest.fixture
def campaign():
    campaign = Campaign.in_memory(seed=1)
    play(campaign, *TWO_CHAPTERS)
    return campaign


def play(campaign, *lines):
    for line in lines:
        campaign.do(line)


def away(campaign):
    return {campaign.state.things[id].name for id in filed(campaign.state)}


def finished(campaign):
    return [one.title for one in campaign.state.all(KeptChapter) if is_finished(campaign.state, one)]


def test_nothing_is_filed_while_its_chapter_is_played(campaign):
    assert (finished(campaign), away(campaign)) == ([], set())


@pytest.mark.parametrize("line", ["scene end", "stage The baths"])
def test_a_chapter_is_filed_when_play_moves_on_and_an_undo_brings_it_back(campaign, line):
    campaign.do(line)
    assert (finished(campaign), away(campaign)) == (["Trieste"], OF_TRIESTE)
    campaign.do("undo")
    assert away(campaign) == set()


def test_one_who_is_brought_back_is_tonights_again(campaign):
    play(campaign, "stage The baths", "bring Karl", "stage The crypt")
    assert away(campaign) == OF_TRIESTE - {"Karl"}


def test_a_visit_to_an_old_scene_does_not_finish_the_chapter_in_hand(campaign):
    play(campaign, "stage The baths", "stage The quay")
    assert (finished(campaign), away(campaign)) == ([], set())


def test_what_was_improvised_is_filed_after_some_evenings_unless_it_still_waits():
    campaign = Campaign.in_memory(seed=1)
    play(campaign, "investigator add Linda", "scene start The inn", "npc add Porter", "thing add A key --to Linda")
    play(campaign, "handout add A bill --text Ten lire --to Linda", "scene start The road")
    assert away(campaign) == set()
    play(campaign, *(f"scene start Halt{n:02}" for n in range(12)), "npc add Guard", "clue add Soot")
    assert away(campaign) == {"Porter", "A key", "A bill"}
    campaign.do("investigator add Mark")
    campaign.do("handout give A bill to Mark")
    assert away(campaign) == {"Porter", "A key"}


def test_what_is_filed_is_completed_only_once_its_name_is_begun(campaign):
    play(campaign, "stage The baths")

    def offered(line):
        return {one.text for one in campaign.complete(line)} & {"Karl", "Vera"}

    assert (offered("bring "), offered("bring K")) == ({"Vera"}, {"Karl"})
