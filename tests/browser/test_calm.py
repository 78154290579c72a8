"""The Keeper's table at 1366 by 768, in its two moods."""

import pytest
from playwright.sync_api import expect

from tests.browser.evening import out_of_sight, scrolling
from tests.browser.room import LAPTOP

CONTROLS = """() => [...document.querySelectorAll("a[href], button, input, select, textarea, summary")]
  .filter((one) => !one.closest("#text") && one.checkVisibility({ visibilityProperty: true })).length"""
ALWAYS_THERE = "#now h2, #now h2 small, #top .coin, #undo, [aria-pressed]:is(#top *), #look-up, #tray, #latest"
SIX = ("Hedwig", "Bruno", "Zinaida", "Amos", "Elias", "Shirin")
A_TEST_OVER_A_FIGHT = [
    "present Elias Shirin",
    "stage The Molk tunnel",
    *(f"psychosis add {name} mild Hears singing in the rails" for name in SIX),
    "consequence add Hedwig mild Sprained wrist",
    "conflict start",
    "horror The summoning 6",
]
in_each_language = pytest.mark.parametrize("locale", ["en-GB", "sv-SE"])


def laptop(room, locale):
    return room.seat(room.device(LAPTOP | {"locale": locale}), room.table.link("owner"))


@in_each_language
def test_at_rest_the_text_has_half_the_screen_and_few_controls_are_in_sight(room, locale):
    table = room.serve(demo=True)
    keeper = laptop(room, locale)
    expect(keeper.part("#top nav a")).to_have_count(6)
    for number, _ in enumerate(table.view().keeper.chapters[0].scenes):
        if number:
            room.do("stage")
        text = keeper.part("#text .leaf").bounding_box()
        assert text["width"] * text["height"] >= 1366 * 768 / 2
        assert keeper.page.evaluate(CONTROLS) <= 70
        assert (scrolling(keeper), out_of_sight(keeper, ALWAYS_THERE)) == ([], [])


@in_each_language
def test_six_witnesses_over_a_fight_are_all_in_sight(room, locale):
    room.serve(A_TEST_OVER_A_FIGHT, demo=True)
    keeper = laptop(room, locale)
    expect(keeper.part("#decide .witness")).to_have_count(6)
    expect(keeper.part("#party .track")).to_have_count(18)
    expect(keeper.part("#text .leaf")).to_be_hidden()
    assert out_of_sight(keeper, f"#decide :is(a, button), #party .box, #struggle button, {ALWAYS_THERE}") == []
    assert scrolling(keeper) == []
    keeper.tap(keeper.part("#party h3 a").first)
    assert out_of_sight(keeper, "#decide :is(a, button), #latest") == []


def test_the_text_steps_aside_and_comes_back_where_it_was_being_read(room):
    room.serve(demo=True)
    keeper = room.keeper()
    text, tab = keeper.part("#text .leaf"), keeper.control("The text")
    text.evaluate("leaf => leaf.scrollTop = 150")
    room.do("roll Bruno Notice")
    expect(text).to_be_hidden()
    keeper.tap("Done", "#decide")
    assert (text.is_visible(), text.evaluate("leaf => leaf.scrollTop")) == (True, 150)

    room.do("roll Bruno Notice")
    place = tab.bounding_box()
    keeper.tap(tab)
    assert (text.is_visible(), tab.bounding_box(), out_of_sight(keeper, "#decide button")) == (True, place, [])
    room.do("done", "roll Amos Notice")
    expect(text).to_be_hidden()


def test_a_roll_is_in_sight_however_far_the_fight_was_scrolled(room):
    room.serve(["investigator add Linda", *(f"npc add Cultist{n}x main Fight 2" for n in range(24)), "conflict start"])
    keeper = room.keeper()
    keeper.part("#npcs .card").last.scroll_into_view_if_needed()
    room.do("roll Linda Notice")
    assert out_of_sight(keeper, "#decide button") == []


def test_nothing_in_the_tray_moves_when_something_is_brought_out_of_it(room):
    room.serve(["stage The luggage van"], demo=True)
    keeper = room.keeper()

    def places():
        return [row.bounding_box() for row in keeper.part("#tray li, #new-aspect").all()]

    before = places()
    for name in ("Reveal Running out of night", "Reveal Militiaman Rizzi", "Face The brakeman"):
        keeper.tap(name, "#tray")
        assert places() == before
    expect(keeper.part("#tray button")).to_have_count(3)  # the canteen, and the two handouts
