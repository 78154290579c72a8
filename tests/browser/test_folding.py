"""A crowded table still fits the Keeper's laptop, and what folds away is one tap off."""

from playwright.sync_api import expect

from tests.browser.evening import card, scrolling

SIX = ["Hedwig", "Bruno", "Zinaida", "Amos", "Elias", "Shirin"]


def test_six_wounded_investigators_fit_and_can_be_compelled_in_three_taps(room):
    table = room.serve(["present Elias Shirin"], demo=True)
    keeper = room.keeper()
    for wound in ("consequence add {} mild Cut by the glass", "psychosis add {} mild", "psychosis add {} moderate"):
        room.do(*(wound.format(name) for name in SIX))
        assert scrolling(keeper) == []
    bruno = card(keeper, "Bruno")
    expect(bruno.get_by_text("an unnamed moderate Psychosis")).to_be_visible()
    expect(bruno.get_by_text("Patient with everything")).to_be_hidden()

    for name, within in (("Bruno Furlan", "#party"), ("Patient with everything but officials", "#panel")):
        keeper.tap(name, within)
    keeper.tap("Compel Bruno")
    assert [one.aspect for one in table.view().compels] == ["Patient with everything but officials"]

    room.do("free add Patient with everything --for keeper")
    expect(bruno.get_by_text("Patient with everything")).to_be_visible()
    keeper.page.set_viewport_size({"width": 1920, "height": 1400})
    expect(bruno.get_by_text("Everybody's uncle")).to_be_visible()


def test_a_test_of_six_fits_over_a_fight_and_the_notes_come_back_at_a_tap(room):
    room.serve(["present Elias Shirin", "stage The Molk tunnel", "conflict start"], demo=True)
    keeper = room.keeper()
    keeper.tap("Face The stopped world")
    assert scrolling(keeper) == []
    for name in ("Frau Winter", "Sleepers"):
        expect(card(keeper, name)).to_be_in_viewport(ratio=0.9)
    notes = keeper.page.get_by_text("The train stands in the tunnel")
    expect(notes).to_be_hidden()
    keeper.tap("Read", "#staged")
    keeper.tap("Gain a fate point", card(keeper, "Amos"))
    expect(notes).to_be_in_viewport()
