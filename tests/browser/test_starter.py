"""A new Keeper plays the demo to its end, by taps alone."""

import re

from tests.browser.evening import scrolling


def stage(keeper, scene):
    keeper.tap(f"Stage {scene}", "#scenes")
    keeper.tap("Make it so")
    assert scene in keeper.text("#now")
    assert scrolling(keeper) == []


def pay(keeper):
    """Everyone takes the cheapest way that is offered."""
    assert scrolling(keeper) == []
    while (way := keeper.page.locator("#decide .way").filter(visible=True).first).count():
        keeper.tap(way)
    if keeper.control("Done", "#decide").count():
        keeper.tap("Done", "#decide")
    assert keeper.text("#decide") == ""


def test_the_long_minute(room):
    table = room.serve(demo=True)
    keeper, bruno = room.keeper(), room.phone("Bruno", "?tab=casebook")
    keeper.tap("Read the plot first")
    assert "Six years ago tonight" in keeper.text("#panel")
    keeper.press("Escape")

    assert "The lamps of Trieste" in keeper.text("#text .aloud")
    keeper.tap("Reveal Something under the line keeps pace")
    assert "Wet rock closes in" in keeper.text("#text .fright")
    keeper.tap("Face it", "#text")
    assert [row.actor.name for row in table.view().tests[0].rows] == ["Zinaida Belkina"]
    pay(keeper)

    stage(keeper, "Herr Pichler's hour")
    assert "as you would a clock stopping" in keeper.text("#text")
    assert "Rizzi" not in keeper.text("#people, #wings")
    keeper.tap("Face The hour is drawn")
    assert len(table.view().tests[0].rows) == 4
    pay(keeper)

    stage(keeper, "The luggage van")
    keeper.tap("Face The brakeman")
    assert [(test.shock, test.value) for test in table.view().tests] == [(True, 3)]
    keeper.tap("Cancel", "#decide")
    keeper.tap("All scenes")
    keeper.tap("Herr Pichler's hour", "#panel")
    keeper.tap("Put A season ticket in the tray")
    keeper.press("Escape")
    keeper.tap("Give A season ticket to the party")
    keeper.tap("Reveal Militiaman Rizzi")
    keeper.tap("Give The brakeman's letter to the party")
    bruno.tap(bruno.part("#lately a").filter(has_text="The brakeman's letter"))
    assert "I unhooked them" in bruno.text()
    bruno.go("?tab=casebook")

    stage(keeper, "Number seven")
    keeper.tap("Reveal We know its terms")
    keeper.tap("De Usura Montis")
    keeper.tap("Read, and face it")
    assert [row.actor.name for row in table.view().tests[0].rows] == ["Hedwig Aumann"]  # whom the chapter names
    pay(keeper)

    keeper.tap("The Molk tunnel", "#scenes")
    keeper.tap("Is this fight too hard?")
    assert "Who fights the party" in keeper.text("#panel")
    keeper.press("Escape")
    keeper.tap("The Molk tunnel", "#scenes")
    keeper.tap("Keep aspects")
    keeper.tap("We know its terms", "#panel")
    keeper.tap("Stage it")
    keeper.tap("Make it so")
    assert "We know its terms" in keeper.text("#aspects")
    keeper.tap("Face The stopped world")
    pay(keeper)
    keeper.tap(re.compile("^Conflict, contest"))
    keeper.tap("Mental conflict")
    keeper.tap("Frau Winter", "#npcs")
    keeper.tap("Concede")

    stage(keeper, "The long minute")
    assert all(card.stress["sanity"][0].marked for card in table.view().investigators[:4])  # no breather
    keeper.tap("Face it", keeper.page.get_by_role("region", name="The Lender"))
    pay(keeper)

    stage(keeper, "All Souls")
    keeper.tap("End the scenario")
    keeper.tap("Make it so")
    keeper.tap("Grant a milestone")
    assert keeper.page.url.endswith("/downtime")
    assert "Milena Hribar" not in bruno.text()
