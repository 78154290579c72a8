"""What the shared screen shows over its scene."""

import pytest

from foc.campaign.seats import KEEPER, SCREEN
from foc.rules.refusal import Refusal
from foc.store import Campaign


def played(*lines):
    campaign = Campaign.in_memory(seed=1)
    for line in ("investigator add Linda", "investigator add Mark", "handout add Letter --text Come", *lines):
        campaign.do(line)
    return campaign


def shown(campaign):
    view = campaign.view(SCREEN)
    return [*filter(None, [view.showing]), *(one.name for one in view.handouts)]


def test_it_shows_one_thing_at_a_time():
    campaign = played()
    for line, expected in [
        ("screen board", ["board"]),
        ("handout show Letter", ["Letter"]),
        ("screen recap", ["recap"]),
        ("screen journey", ["journey"]),
        ("undo", ["recap"]),
        ("undo", ["Letter"]),
        ("screen scene", []),
    ]:
        campaign.do(line)
        assert shown(campaign) == expected, line


@pytest.mark.parametrize("show", ["screen board", "handout show Letter"])
@pytest.mark.parametrize("change", ["scene end", "scene start The quay", "scene split The roof --with Mark"])
def test_it_leaves_with_its_scene_and_comes_back_with_it(show, change):
    campaign = played("scene start The inn", show)
    before = shown(campaign)
    campaign.do(change)
    if "split" in change and campaign.view(KEEPER).scene == "The inn":
        campaign.do("cut The roof")
    assert before and shown(campaign) == []
    campaign.do("undo")
    assert shown(campaign) == before


def test_a_later_game_session_opens_with_the_recap_until_its_first_scene():
    campaign = played("session start")
    assert shown(campaign) == []
    for line in ("session end", "session start"):
        campaign.do(line)
    assert shown(campaign) == ["recap"]
    campaign.do("scene start The inn")
    assert shown(campaign) == []


def test_no_recap_covers_a_cliffhanger():
    assert shown(played("session start", "scene start The inn", "session end --cliffhanger", "session start")) == []


def test_nothing_out_of_earshot_takes_it_away():
    campaign = played("scene start The inn", "screen board", "scene split The roof --with Mark --out-of-earshot")
    campaign.do("scene start The gutter")
    assert (campaign.view(KEEPER).scene, shown(campaign)) == ("The gutter", ["board"])


def test_it_cannot_be_done_in_secret():
    with pytest.raises(Refusal):
        played("screen board --hidden")


@pytest.mark.parametrize(
    ("first", "then", "alone"),
    [
        ("handout show Letter", "handout show Map", "Letter"),
        ("handout show Letter", "screen board", "Letter"),
        ("screen board", "handout show Map", "board"),
    ],
)
def test_an_undo_puts_nothing_back_beside_what_was_shown_later(first, then, alone):
    campaign = played("handout add Map --text North", first, "screen scene")
    cleared = campaign.latest
    campaign.do(then)
    with pytest.raises(Refusal):
        campaign.do(f"undo {cleared}")
    campaign.do(f"undo {cleared} --also")
    assert shown(campaign) == [alone]
