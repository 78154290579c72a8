"""The evening of examples/evening.txt, by taps alone: a Keeper, Mark's and Edmund's phones, and the TV.

Only what earlier evenings and the Keeper's preparation have left is typed. Run with -s to see the taps counted.
"""

import re

from playwright.sync_api import expect

from foc.rules.dice import showing
from foc.store import backups
from tests.browser.evening import BUDGETS, SECRETS, Evening, card, row, scrolling, starting


def the_game_session_starts(evening):
    keeper, mark = evening.keeper, evening.mark
    for phone, name in ((mark, "Mark"), (evening.edmund, "Edmund")):
        with evening.budget("join", phone):
            phone.tap(starting(name))
        expect(phone.page.locator("h1")).to_have_text(name)
        expect(card(keeper, name).get_by_role("img", name="connected", exact=True)).to_be_visible()
    keeper.tap("Start a game session")
    keeper.tap("Henrik", "#panel")
    keeper.tap("Start game session 1")
    evening.start_scene("The night train")
    party = evening.table.view().investigators
    assert [one.fate_points for one in party] == [5, 3, 3, 3, 3]
    assert [one.name for one in party if one.absent] == ["Henrik"]
    assert (mark.text("#top .coin"), evening.tv.text("h1")) == ("3", "The night train")


def small_change(evening):
    """What happens all evening, between the steps."""
    keeper, mark = evening.keeper, evening.mark
    with evening.budget("fate point", keeper):
        keeper.tap("Gain a fate point", card(keeper, "Mark"))
    assert mark.text("#top .coin") == "4"
    with evening.budget("fate point", mark):
        mark.tap("Spend a fate point")
    with evening.budget("stress box at rest", keeper):
        keeper.tap("Mark", "#party")
        keeper.tap("1", "#panel .physical")
    keeper.press("Escape")
    assert (evening["Mark"].fate_points, evening.marked("Mark")) == (3, [("physical", 1)])
    with evening.budget("stress box", mark):
        mark.tap("1", ".physical")
    assert evening.marked("Mark") == []

    with evening.budget("new aspect", keeper):
        keeper.type("A new aspect", "Thick fog")
        keeper.tap("Add", "#new-aspect")
    assert "Thick fog" in evening.tv.text()
    with evening.budget("compel", keeper):
        keeper.tap("Thick fog", "#aspects")
        keeper.tap("Compel Mark")
    with evening.budget("answer a compel", mark):
        mark.tap("Accept, +1")
    assert evening["Mark"].fate_points == 4

    with evening.budget("improvise an NPC", keeper):
        keeper.tap("+ NPC")
        keeper.type("Name, as the players know it", "A customs officer")
        keeper.tap("Fair", "#panel")
    assert "A customs officer" in evening.tv.text()
    with evening.budget("undo the last", keeper):
        keeper.tap(starting("Undo"), "#top")
    assert "A customs officer" not in evening.tv.text()


def the_porter_speaks_slovene(evening):
    keeper, edmund = evening.keeper, evening.edmund
    with evening.budget("who speaks this", keeper):
        keeper.type("Search", "Slovene", "#top", enter=True)
    assert re.search("Edmund.*through Russian", keeper.text("#panel"))
    keeper.press("Escape")

    edmund.tap("Language")
    edmund.type("Language", "Slovene", "#panel")
    edmund.tap("0", "#panel .throw")
    keeper.tap("+1", keeper.part("#decide").get_by_role("group", name="Difficulty"))
    assert "fails by 1" in evening.tv.text()  # Fair, -2 for a related tongue, against Average
    # No throw of three dice shows the +4 that style would take.
    assert edmund.text("#decide .advice") == "With +2: success. A reroll cannot beat that."
    with evening.budget("invoke", edmund):
        edmund.tap("Invoke")
        edmund.tap("+2 Once our man in Petrograd")
    assert "succeeds by 1" in evening.tv.text()
    edmund.tap("Done")
    keeper.tap("Done")
    with evening.budget("roll a skill", edmund):
        edmund.tap("Influence")
        edmund.tap("+1", "#panel .throw")
    keeper.tap("Done")
    assert (evening["Edmund"].fate_points, evening.table.view().open) == (2, [])

    with evening.budget("undo an older entry", keeper):
        keeper.tap("Casebook", "#top")
        keeper.tap("Log", "#top")
        keeper.tap(starting("Undo entry"), keeper.part("main li").filter(has_text="is invoked by Edmund"))
    assert evening["Edmund"].fate_points == 3
    undone, _the_customs_officer = keeper.part("main li.undone").all_text_contents()
    assert "is invoked by Edmund" in undone
    keeper.tap("Table", "#top")


def linda_reads_the_tome(evening):
    keeper = evening.keeper
    keeper.tap("De Umbris", "#tray")
    keeper.tap("Linda Marsh", keeper.part("#panel .row").filter(has_text="The party"))
    keeper.tap("Linda Marsh", "#party")
    keeper.tap("Language", "#panel")
    keeper.type("Language", "Latin", "#panel")
    keeper.tap("0", "#panel .throw")
    assert keeper.text("#decide .verdict") == "ties"
    keeper.tap("Done")
    with evening.budget("secret cost", keeper):
        keeper.type("A secret cost or a ruling", "The book has read her too")
        keeper.tap("Note for Linda Marsh")

    keeper.tap("De Umbris", "#tray")
    keeper.tap("Read, and face it")
    assert "succeeds by 1" in row(keeper, "Linda").inner_text()
    keeper.tap("Done")
    keeper.tap("De Umbris", "#tray")
    keeper.tap(starting("Blessing"), "#panel")
    keeper.tap("Learn from it")
    assert "Mythos is now Average" in keeper.text("#notice")
    assert evening["Linda"].mythos == 0
    keeper.tap("Make it so")
    linda = evening["Linda"]
    assert (linda.mythos, linda.sanity, linda.sheet.tomes_read) == (1, 3, ["De Umbris"])
    assert [spell.name for spell in linda.sheet.spells] == ["Blessing of the Black Pharaoh"]
    assert [debt.person for debt in evening.table.view().keeper.debts] == ["Linda Marsh"]


def a_corpse(evening):
    keeper, edmund = evening.keeper, evening.edmund
    evening.start_scene("The chapel")
    keeper.tap("Make it so")
    keeper.tap("● Shock")
    keeper.type(starting("What they see"), "A corpse")
    keeper.tap("+3 Good")
    keeper.tap("+1", row(keeper, "Linda").locator(".throw"))
    keeper.tap("+2", row(keeper, "Åsa").locator(".throw"))
    keeper.tap("Ask the players")  # no Psychosis applies
    evening.mark.tap("+2", "#decide .throw")
    edmund.tap("−1", "#decide .throw")
    with evening.budget("pay for a hit", edmund):  # Will +1, dice -1, against +3
        edmund.tap("More ways…")
        edmund.type(starting("The consequence in your own words"), "Shaking hands")
        edmund.tap("Box 1 and mild consequence", "#panel")
    keeper.tap("Done")
    assert (evening.marked("Edmund"), evening.wounds("Edmund")[0]) == ([("mental", 1)], ("mild", "Shaking hands"))
    [hands] = [one for one in evening["Edmund"].aspects if one.text == "Shaking hands"]
    assert [(held.owner, held.count) for held in hands.free_invokes] == [(None, 1)]
    assert not any(evening.marked(name) for name in ("Linda", "Mark", "Åsa", "Henrik"))


def the_thing_in_the_roof(evening):
    keeper, mark = evening.keeper, evening.mark
    with evening.budget("prepared horror", keeper):
        keeper.tap("Face The thing in the roof")
        keeper.tap(keeper.page.get_by_role("checkbox", name="Åsa saw it"))
    keeper.tap("Brace…", row(keeper, "Linda"))
    keeper.tap("+3", "#panel .throw")
    keeper.tap("Done", "#decide .roll")
    keeper.tap(starting("Invoke"), row(keeper, "Linda"))
    keeper.tap(starting("+2 I won't look"), "#panel")
    keeper.tap(starting("Something moves overhead"), row(keeper, "Mark"))
    assert mark.text("#decide") == ""  # Edmund's Psychosis might apply too
    keeper.tap("Ask the players")
    assert "3 shifts" in mark.text("#decide")
    assert mark.text("#decide .advice") == "With +2: fails by 1."
    mark.tap("Invoke")
    mark.tap("+2 Old soldier")
    for phone in (mark, evening.edmund):
        with evening.budget("pay for a horror", phone):
            phone.tap("Box 1")
    assert keeper.text("#decide .settled") == "Mark settled fails by 1 Edmund settled fails by 1"
    assert keeper.text(keeper.part("#decide").get_by_role("checkbox", checked=False)) == "Åsa"
    keeper.tap("Done")
    assert (evening.marked("Linda"), evening["Linda"].fate_points) == ([], 5)
    assert (evening.marked("Mark"), evening["Mark"].fate_points) == ([("sanity", 1)], 3)
    assert (("sanity", 1) in evening.marked("Edmund"), evening.marked("Åsa")) == (True, [])


def the_fight_is_set(evening):
    keeper = evening.keeper
    keeper.tap("+ Zones")
    keeper.type(starting("Their names"), "Porch, Nave, Altar", enter=True)
    for name, rank, zone in (("Dockers", "Fair (+2)", "Nave"), ("Choirboys", "Average (+1)", "Altar")):
        keeper.tap("+ NPC")
        keeper.type("Name, as the players know it", name)
        keeper.choose(rank, "Fight")
        keeper.type("Members", "3")
        keeper.choose("Zone", zone)
        keeper.tap(rank.split()[0], "#panel")
    assert "The man in grey" not in evening.seen_by_players()
    with evening.budget("reveal", keeper):
        keeper.tap("Reveal The man in grey")
    assert "The man in grey" in evening.tv.text()
    keeper.tap("Altar", "#zones")
    keeper.tap("The man in grey", "#panel")
    keeper.tap("Close", "#panel")
    for phone, zone in ((evening.mark, "Nave"), (evening.edmund, "Altar")):
        phone.tap("Scene", "#tabs")
        phone.tap("Go here", phone.part(".zone").filter(has_text=zone))
        phone.tap("Sheet", "#tabs")
    keeper.tap("Conflict, contest…")
    keeper.tap("Physical conflict")
    view = evening.table.view()
    places = {zone.id: zone.name for zone in view.zones}
    assert [places[evening[name].zone] for name in ("Mark", "Dockers", "The man")] == ["Nave", "Nave", "Altar"]
    assert (len(places), len(view.conflict.order)) == (3, 7)
    for marked in ([("physical", 1)], []):
        with evening.budget("stress box", keeper):
            keeper.tap("1", card(keeper, "Åsa").locator(".physical"))
        assert evening.marked("Åsa") == marked


def the_sorcerer_casts(evening):
    keeper, edmund = evening.keeper, evening.edmund
    evening.table.server.host.table.campaign.dice = showing("+1")
    with evening.budget("a spell with all its costs", keeper):
        keeper.tap("The Drowning Word", card(keeper, "The man in grey"))
        keeper.tap("Roll at Edmund")
        edmund.tap("0", "#decide .throw")
        edmund.tap("Mental box 2 +2")  # Magic +3, dice +1, against Will +1 and the box: it still takes hold
        keeper.tap("Done")
        keeper.tap("0", "#decide .throw")  # the drain: Will +2 against +3
        keeper.tap("Box 1")
        assert row(keeper, "Åsa").locator(".verdict").inner_text() == "succeeds by 2"  # the witnesses' test
        keeper.tap("Done")
    assert evening.table.view().open == []
    assert (("mental", 2) in evening.marked("Edmund"), evening.marked("The man")) == (True, [("mental", 1)])

    with evening.budget("NPC roll", keeper):
        keeper.tap("Fight +3", card(keeper, "Choirboys"))
        keeper.tap("Edmund", keeper.page.get_by_role("group", name="Target"))
        keeper.tap("−3", "#panel .throw")
    edmund.tap("+3", "#decide .throw")
    assert evening.tv.text(".roll .verdict") == "fails by 3"  # Fight +1, two helpers, dice -3, against dice +3
    # A reroll beats +2 if it shows 0 or more: 17 of the 27 throws.
    keeper.tap("Invoke ●", "#decide")
    assert "With +2: fails by 1. A reroll beats that 63% of the time." in keeper.text("#panel")
    keeper.press("Escape")
    with evening.budget("free invoke", keeper):
        keeper.tap("● Keeper", card(keeper, "Edmund"))
    assert evening.tv.text(".roll .verdict") == "fails by 1"
    keeper.tap("Done")
    assert not any(one.free_invokes for one in evening["Edmund"].aspects if one.text == "Shaking hands")


def marks_phone_dies(evening):
    keeper, mark = evening.keeper, evening.mark
    with evening.room.asleep(mark):
        keeper.tap("Mark", "#party")
        keeper.tap("Fight", "#panel")
        keeper.tap("Dockers", keeper.page.get_by_role("group", name="Target"))
        keeper.tap("+2", "#panel .throw")
        keeper.tap(starting("Weapon +2"))
        keeper.tap(starting("Fight"), "#decide")
        keeper.tap("−2", "#decide .throw")
        keeper.tap("Done")  # +7 against +2: five shifts drop two dockers and mark the third
        assert (evening["Dockers"].members, evening.marked("Dockers")) == (1, [("physical", 1)])
        with evening.budget("hit a mob", keeper):
            keeper.tap("Hit", card(keeper, "Choirboys"))
            keeper.tap("1", "#panel")
        assert (evening["Choirboys"].members, mark.text("#top .coin")) == (2, "3")
    with evening.budget("wake", mark):
        expect(mark.part("#top .coin")).to_have_text("2")


def the_summoning(evening):
    keeper, mark, edmund = evening.keeper, evening.mark, evening.edmund
    with evening.budget("improvised horror", keeper):
        keeper.tap("◆ Mythos")
        keeper.type(starting("What they see"), "The summoning")
        keeper.tap("+7 Epic")
    assert scrolling(evening.keeper) == []
    keeper.tap("Box 2 and mild Psychosis", row(keeper, "Linda"))
    keeper.tap("Moderate Psychosis", row(keeper, "Åsa"))
    keeper.tap("Ask the players")
    with evening.budget("pay for a horror", mark):
        mark.tap("More ways…")
        mark.type(starting("The Psychosis in your own words"), "Hears the tide")
        mark.tap("Moderate Psychosis", "#panel")
    edmund.tap("Let go and go insane")
    with evening.budget("confirm insanity", keeper):
        keeper.tap("Insane…")
        keeper.tap("A week")
        keeper.tap("Mythos +1", "#panel")
        keeper.tap("Make it so")
    keeper.tap(re.compile("mild"), card(keeper, "Linda"))
    keeper.type("Its words", "The walls are breathing", enter=True)
    assert evening.wounds("Linda") == [("mild", "The walls are breathing")]
    assert (evening.wounds("Åsa"), evening.wounds("Mark")[-1]) == ([("moderate", "")], ("moderate", "Hears the tide"))
    assert (evening["Edmund"].insane_days, evening["Edmund"].sanity, evening["Edmund"].mythos) == (7, 2, 1)

    keeper.tap("The man in grey", "#npcs")
    keeper.tap("Concede")
    keeper.tap("De Umbris", "#tray")
    keeper.tap("The man in grey", "#panel")
    assert evening["The man"].out == "conceded"
    assert [item.holder for item in evening.table.view().items] == [evening["The man"].id]


def the_evening_ends(evening):
    keeper = evening.keeper
    with evening.budget("end scene", keeper):
        keeper.tap(re.compile("▾"), "#now")
        keeper.tap("End the scene")
        assert "Stress clears for Mark" in keeper.text("#notice")
        assert evening.marked("Mark")
        keeper.tap("Make it so")
    view = evening.table.view()
    assert (view.conflict, view.zones, evening.marked("Mark"), evening.marked("Edmund")) == (None, [], [], [])
    keeper.tap(re.compile("▾"), "#now")
    keeper.tap("End the game session")
    for loose_end in ("The book has read her too", "Åsa has an unnamed moderate Psychosis"):
        assert loose_end in keeper.text("#notice")
    keeper.tap("Make it so")
    assert not evening.table.view().in_session
    assert [backup.entry for backup in backups.listed(evening.table.path)] == [
        int(keeper.text("#latest li:last-child .number"))
    ]


def six_weeks_in_vienna(evening):
    keeper, mark = evening.keeper, evening.mark
    with evening.budget("six weeks of downtime", keeper):
        keeper.tap("Downtime", "#top")
        keeper.tap("6 weeks")
        keeper.type("Where", "Vienna")
        keeper.tap(starting("Therapy: The walls are breathing"))
        keeper.tap(starting("Therapy: Counts the stairs"))
        keeper.tap("See what follows")
        keeper.tap("Make it so")
    assert "Vienna 16 February 1923" in evening.tv.text()
    assert (evening.wounds("Linda"), evening["Edmund"].insane_days) == ([], None)
    assert [one.therapy_days_left for one in evening["Edmund"].aspects if one.kind == "psychosis"] == [7]
    keeper.tap("Read")
    with keeper.page.expect_download() as saving:
        keeper.tap("Save the players'")
    keeper.tap("Close")
    recap = saving.value.path().read_text(encoding="utf-8")
    assert "The summoning" in recap
    assert not re.search(SECRETS, recap)

    keeper.tap("Significant")
    keeper.tap("Make it so")
    with evening.budget("spend an advance", mark):
        mark.tap("Spend an advance")
        # From 2/3/4, one point reaches Great or a new skill, and neither Fair nor Good.
        offered = mark.text(mark.part("#panel button[data-do^=raise]"))
        assert set(re.findall("Average|Fair|Good|Great", offered)) == {"Great", "Average"}
        mark.tap(starting("Burglary"), "#panel")
    assert evening["Mark"].sheet.skills["Burglary"] == 1


def the_porter_takes_edmunds_seat(evening):
    keeper, phone = evening.keeper, evening.edmund
    keeper.tap("Table", "#top")
    keeper.tap("Edmund", "#party")
    keeper.tap("More", "#panel")
    keeper.tap("Dies")
    assert re.search("speaks Russian.*knows History", keeper.text("#notice"))
    keeper.tap("Make it so")
    assert "Edmund is dead" in phone.text()
    with evening.budget("bring back someone", keeper):
        keeper.type("Search", "porter", "#top", enter=True)
        keeper.tap("Bring on The porter", "#found-people")
    keeper.tap("The porter", "#company")
    keeper.tap("More", "#panel")
    keeper.tap("Take Edmund's seat")
    keeper.tap("Make it so")
    expect(phone.page.locator("h1")).to_have_text("The porter")
    phone.tap("Spend a fate point")
    assert (evening["The porter"].npc, evening["The porter"].fate_points, evening["Edmund"].dead) == (False, 2, True)


def test_the_evening_is_played_by_taps_within_every_budget(room):
    evening = Evening(room)
    for step in (
        *(the_game_session_starts, small_change, the_porter_speaks_slovene, linda_reads_the_tome, a_corpse),
        *(the_thing_in_the_roof, the_fight_is_set, the_sorcerer_casts, marks_phone_dies, the_summoning),
        *(the_evening_ends, six_weeks_in_vienna, the_porter_takes_edmunds_seat),
    ):
        step(evening)
        assert not re.search(SECRETS, evening.seen_by_players())
        assert scrolling(evening.keeper) == [], step.__name__
    for (role, what), taps in evening.spent.items():
        print(f"{role}, {what}: {taps} of {BUDGETS[role][what]}")
    assert set(evening.spent) == {(role, what) for role, budgets in BUDGETS.items() for what in budgets}
