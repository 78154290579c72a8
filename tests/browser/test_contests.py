"""A contest and a challenge, on the Keeper's screen, a phone and the TV."""

from playwright.sync_api import expect

from tests.browser.evening import starting

CHASE = [
    "investigator add Amos Athletics 3 --concept Ship's boy",
    "npc add Winter main Notice 3",
    "session start",
    "scene start The platform",
]


def score(table):
    return [team.victories for team in table.view().contest.teams]


def test_whoever_rolled_first_sees_the_rival_and_can_still_invoke(room):
    table = room.serve([*CHASE, "contest start Amos vs Winter"])
    keeper, amos, tv = room.keeper(), room.phone("Amos"), room.tv()
    amos.tap("Roll for Amos")
    assert "Obstacle" not in amos.text("#panel")
    amos.tap("0", "#panel .throw")
    assert table.view().rolls == []  # no skill is chosen for him
    amos.tap("Athletics +3")
    amos.tap("0", "#panel .throw")
    amos.tap("Done")
    assert "Still to roll: Winter." in amos.text("#decide")
    keeper.tap("Roll for Winter")
    keeper.tap("Notice +3", "#panel")
    keeper.choose("Obstacle", "Fair (+2)")
    keeper.tap("+1", "#panel .throw")
    for device in (keeper, amos, tv):
        assert "Amos +3 against +2 ◇◇◇ Winter in the lead +4 against +2" in device.text("#contest")
    for device in (keeper, amos):
        assert "Amos +3 against +2; Winter +4 against +2. In the lead: Winter." in device.text("#decide")
    amos.tap("Invoke")
    amos.tap("+2 Ship's boy")
    assert "Amos in the lead +5 against +2" in tv.text("#contest")
    amos.tap("Done")
    assert score(table) == [0, 0]
    keeper.tap("Done")
    assert (score(table), table.view().rolls) == ([2, 0], [])  # three shifts are style, and Winter's two are not


def test_the_keeper_sees_a_serious_cost_and_the_player_can_think_again(room):
    room.serve([*CHASE, "challenge start Escape", "task add Leap the gap athletics 6"])
    keeper, amos = room.keeper(), room.phone("Amos", "?tab=scene")
    amos.tap("Roll", "#challenge")
    amos.tap("0", "#panel .throw")
    amos.tap("Done, at a serious cost")
    assert "Amos would succeed at a serious cost." in keeper.text("#decide")
    amos.tap("Done, as a failure")
    assert "would succeed" not in keeper.text("#decide")
    amos.tap("Done, at a serious cost")
    keeper.tap("Done")
    assert "at a serious cost" in amos.text("#challenge")
    keeper.tap("End, and read the results")
    expect(keeper.part("#notice")).to_contain_text("Achieved: “Leap the gap”")
    assert "Failed" not in keeper.text("#notice")


def test_calling_off_a_chase_leaves_stress_under_a_hit_and_the_scenes_end_tells_what_goes(room):
    fight = ["conflict start", "stress Amos physical 1", "hit Amos 1", "contest start Amos vs Winter"]
    room.serve([*CHASE, *fight])
    keeper, amos = room.keeper(), room.phone("Amos")
    for device in (keeper, amos):
        expect(device.part("#conflict, #turn")).to_have_count(0)
    keeper.tap("Call it off")
    keeper.tap("Make it so")
    expect(amos.control("Box 1", "#decide")).to_have_count(0)
    amos.tap("Box 2", "#decide")
    room.do("contest start Amos vs Winter", "challenge start Escape", "compel Amos concept")
    keeper.tap(starting("The platform"), "#now")
    keeper.tap("End the scene")
    for told in ("The contest is dropped", "The challenge is dropped", "The compel of Amos"):
        assert told in keeper.text("#notice")
