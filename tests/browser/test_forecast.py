"""The Keeper's forecast, and the odds on an open roll."""

from playwright.sync_api import expect

from foc.cli.terminal.hints import hints

CLIFF = [
    *("investigator add Linda", "chapter add The cliff", "plan scene Nave"),
    *(f"plan horror {name} {value}" for name, value in (("Ash", 3), ("Bell", 4), ("Crow", 5), ("Dust", 7))),
]


def tolls(keeper):
    return keeper.page.locator(".toll > span").all_text_contents()


def order(keeper):
    return keeper.page.locator(".dread .name").all_text_contents()


def test_reordering_horrors_changes_the_forecast(room):
    table = room.serve(CLIFF)
    keeper, written = room.keeper("forecast"), table.path.read_bytes()
    assert tolls(keeper) == ["6 weeks of therapy"] * 2
    drawn = keeper.page.locator("#cruel polyline").get_attribute("points")

    keeper.control("Move Ash later").focus()
    for _ in range(3):  # the focus goes with the horror
        keeper.press("Enter")
    for name in ("Move Dust earlier", "Move Bell later", "Move Bell later"):
        keeper.tap(name)
    assert order(keeper) == ["Dust", "Crow", "Bell", "Ash"]
    assert tolls(keeper) == ["6 weeks of therapy", "36 weeks of therapy"]
    assert keeper.page.locator("#cruel polyline").get_attribute("points") != drawn
    assert "As written: 6 weeks" in keeper.text("#cruel")
    assert "Ash +3 holds severe" in keeper.text("#ledger")
    assert table.path.read_bytes() == written

    keeper.tap("Keep in the chapter")
    keeper.go("forecast")
    assert (order(keeper), tolls(keeper)[1]) == (["Dust", "Crow", "Bell", "Ash"], "36 weeks of therapy")


def test_the_other_what_ifs(room):
    table = room.serve([*CLIFF[:3], *reversed(CLIFF[3:])])
    keeper = room.keeper("forecast")
    for control, toll in (
        ("Skip Dust", "No lasting harm"),
        ("Lower Dust", "No lasting harm"),
        ("Rest after Bell", "18 weeks of therapy"),
    ):
        keeper.tap(control)
        assert tolls(keeper)[1] == toll
        keeper.tap("Reset")
        assert tolls(keeper)[1] == "36 weeks of therapy"
    keeper.tap("Raise Ash")
    keeper.tap("All Psychoses apply")
    assert "The first to break: Linda, at Ash" in keeper.text("#cruel")
    table.do("house sanity_die on")
    expect(keeper.page.locator("#chances")).to_contain_text("Linda")
    keeper.tap("Keep in the chapter")
    expect(keeper.page.locator("#keep")).to_have_count(0)
    assert keeper.text("#dread-1\\.4 .value") == "+4"


def test_a_half_played_chapter_counts_what_each_has_yet_to_face(room):
    crypt = ("plan scene Crypt", "plan npc Ghoul", "plan tome Psalter --value 5 --mythos 1 --reader Linda")
    room.serve([*CLIFF[:3], "investigator add Mark", "plan npc Ghoul --value 4", "plan scene Stair", *crypt])
    keeper = room.keeper("forecast")
    room.do("stage", "stage")  # the Ghoul waited unseen
    assert order(keeper) == ["Ghoul", "Psalter"]
    room.do("stage", "reveal Ghoul")
    assert "Ghoul +4 box 1 box 1 box 1 box 1" in keeper.text("#ledger")
    room.do("horror Ghoul for Linda", "done", "take Linda box 1", "read Linda Psalter", "done", "take Linda box 2")
    assert keeper.text("#ledger tbody").endswith("Ghoul +4 box 1 box 1 3.1 Psalter +5 Mythos +1 Mythos +1")
    assert keeper.text(".course").count("faced by Linda") == 2


def test_a_phone_and_the_terminal_weigh_an_invoke_alike(room):
    table = room.serve(["investigator add Linda Drive 3", "aspect add Fog", "roll Linda drive vs 2 dice -3"])
    linda = room.phone("Linda")
    [advice] = [step.note for hint in hints(table.view("Linda")) for step in hint.steps if "--reroll" in step.words]
    linda.tap("Invoke")
    expect(linda.page.get_by_text(advice).first).to_be_visible()
