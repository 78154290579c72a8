"""Downtime does what is ticked, and so does every other list of ticks."""

import pytest
from playwright.sync_api import expect

PARTY = ("investigator add Linda", "investigator add Mark")
SHELF = (
    "tome add Codex --study 14 days --sanity 2 --mythos 1 --to Linda",
    "tome add Diary --study 7 days --to Linda",
    "tome add Atlas --study 10 days",
)


def cards(table):
    return table.view("keeper").investigators


def plans(keeper, name):
    return keeper.page.get_by_role("group", name=name, exact=True)


def let_pass(keeper, time):
    for control in (time, "See what follows", "Make it so"):
        keeper.tap(control)


def test_every_ticked_tome_is_studied_and_the_partys_by_anyone(room):
    table = room.serve([*PARTY, *SHELF, "tome add Sutra --study 1 week --language Chinese", "absent Mark"])
    keeper = room.keeper("downtime")
    for tome, days in (("Codex", 14), ("Diary", 7), ("Atlas", 10)):
        keeper.tap(f"Study: {tome}, {days} days to go", plans(keeper, "Linda"))
    keeper.tap("Study: Atlas, 10 days to go", plans(keeper, "Mark"))
    let_pass(keeper, "4 weeks")
    assert [card.sheet.studies for card in cards(table)] == [{"Codex": 14, "Diary": 7, "Atlas": 7}, {"Atlas": 10}]
    offered = [text.strip() for text in plans(keeper, "Linda").locator("label").all_text_contents()]
    assert offered == ["Study: Atlas, 3 days to go", "Study: Sutra, 7 days to go (has no Chinese)"]


def test_a_preview_goes_when_its_form_changes(room):
    room.serve([*PARTY, *SHELF])
    keeper = room.keeper("downtime")
    keeper.tap("Study: Codex, 14 days to go")
    keeper.tap("See what follows")
    assert keeper.control("Make it so").count() == 1
    keeper.tap("6 weeks")
    assert keeper.control("Make it so").count() == 0


def test_an_unticked_psychosis_takes_no_weeks(room):
    table = room.serve([*PARTY, *SHELF, "psychosis add Linda moderate Voices", "psychosis add Linda mild Shadows"])
    keeper = room.keeper("downtime")
    keeper.page.locator("label", has_text="Shadows").click()
    keeper.tap("Study: Codex, 14 days to go")
    let_pass(keeper, "8 weeks")
    linda = cards(table)[0]
    assert [(one.text, one.therapy_days_left) for one in linda.aspects] == [("Voices", 84)]
    assert linda.sheet.studies == {"Codex": 14}


def test_six_weeks_for_the_party_take_at_most_ten_taps(room):
    table = room.serve([*PARTY, *SHELF, "psychosis add Mark mild Shadows", "date 5 January 1923"])
    keeper = room.keeper()
    keeper.tap("Downtime", "#top")
    keeper.type("Where", "Vienna")
    keeper.tap("Therapy: Shadows, 42 days to go")
    keeper.tap("Study: Codex, 14 days to go")
    let_pass(keeper, "6 weeks")
    view = table.view()
    assert (view.date, view.place, view.investigators[1].aspects) == ("1923-02-16", "Vienna", [])
    assert keeper.taps <= 10


def test_a_studied_tome_is_faced_before_it_is_learnt_from(room):
    table = room.serve([*PARTY, *SHELF, "pass 2 weeks study Codex"])
    panel = f"?panel=item&panel.id={table.view('keeper').items[0].id}"
    keeper = room.keeper(panel)
    keeper.tap("Learn from it")
    expect(keeper.page.get_by_text("Its Sanity test comes before its Mythos.")).to_be_visible()
    keeper.tap("Read, and face it")
    room.do("done")
    keeper.go(panel)
    keeper.tap("Learn from it")
    keeper.tap("Make it so")
    assert cards(table)[0].mythos == 1


@pytest.mark.parametrize(
    ("page", "legend", "button"),
    [
        ("downtime", "For", "Significant"),
        ("?panel=horror", "Who sees it", "+2 Fair"),
        ("?panel=horror&panel.shock=1", "Who sees it", "+2 Fair"),
        ("?panel=struggle", "Who is in it", "Physical conflict"),
        ("?panel=struggle", "The other", "Start the contest"),
    ],
)
def test_nobody_ticked_is_nobody(room, page, legend, button):
    table = room.serve([*PARTY, "npc add Thug"])
    keeper, before = room.keeper(page), table.path.read_bytes()
    for tick in plans(keeper, legend).get_by_role("checkbox").all():
        if tick.is_checked():
            keeper.tap(tick.locator(".."))
    keeper.tap(button)
    expect(keeper.page.get_by_text("Nobody is ticked, so nothing was done.")).to_be_visible()
    assert table.path.read_bytes() == before


def test_a_milestone_is_the_whole_partys_unless_someone_is_unticked(room):
    table = room.serve([*PARTY, "investigator add Nora", "absent Mark"])
    keeper = room.keeper("downtime")
    assert "Not here tonight: Mark." in keeper.text("#milestones")
    for control in ("Nora", "Significant", "Make it so"):
        keeper.tap(control)
    assert [bool(card.sheet.to_spend) for card in cards(table)] == [True, True, False]


def test_a_zone_with_no_border_ticked_has_none(room):
    table = room.serve([*PARTY, "zone add Yard"])
    keeper = room.keeper("?panel=zone")
    keeper.tap("Yard", plans(keeper, "The first borders on"))
    keeper.type("Their names in a row, with commas between", "Island", enter=True)
    assert [(zone.name, zone.borders) for zone in table.view("keeper").zones] == [("Yard", []), ("Island", [])]
