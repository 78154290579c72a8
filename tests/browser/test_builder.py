"""The investigator builder, on a phone and on the Keeper's laptop."""

import pytest
from playwright.sync_api import expect

BUDGET = 45
GOOD_SKILL, GOOD_FIELD = "Choose a skill at Good (+3)", "Choose a field at Good (+3)"


def card_of(table, name):
    view = table.view()
    return next(card for card in (*view.investigators, *view.npcs) if card.name == name)


def pick(device, opener, *choices):
    device.tap(device.control(opener, "main").first)
    for choice in choices:
        device.tap(choice, "#panel")


def stunt(device, name):
    device.tap(device.part("#panel").get_by_role("button", name=name))


def test_an_investigator_from_nothing_to_legal_on_a_phone(room):
    """Good Education and all five bundle skills above the rest: no pyramid asks for more choices."""
    table, phone = room.serve(), room.phone()
    phone.type("Make a new investigator", "Åsa Lind", enter=True)
    expect(phone.control("Go on making Åsa Lind")).to_be_in_viewport()
    phone.tap("Go on making Åsa Lind")
    phone.type("High concept", 'The "last" ship\'s doctor', enter=True)
    phone.type("Trouble", "Owes <b>everyone</b>", enter=True)
    for words in ("Steady hands", "Raised on Gotland", "Never sleeps"):
        phone.type(phone.field("Another aspect").first, words, enter=True)

    expect(phone.part(".stages a")).to_have_text(
        ["✓Aspects", "9 leftSkills", "–Education", "–Specialities", "3 leftStunts"]
    )

    phone.taps = 0
    phone.type("Native tongue", "Swedish", enter=True)
    pick(phone, GOOD_SKILL, "Education", "Shoot", "Language", "Fight", "Drive", "Crafts", "Will", "Notice", "Stealth")
    pick(phone, GOOD_FIELD, "Surgery")
    expect(phone.part("#panel .problems")).to_contain_text("Surgery needs its discipline")
    expect(phone.control("Add Medicine at Average (+1)", "#panel")).to_be_in_viewport()
    for choice in ("Add Medicine at Average (+1)", "Chemistry", "Toxicology", "History", "Law"):
        phone.tap(choice, "#panel")
    pick(phone, "Choose a speciality in Shoot", "Rifle", "Shotgun")
    expect(phone.part("#bundle-Shoot h4")).to_have_text("Shoot: 2 of 3")
    phone.type("Search, or write your own", "Harpoon gun", enter=True)
    pick(phone, "Choose a speciality in Language", "Latin", "German")
    pick(phone, "Choose a speciality in Fight", "Knives", "Unarmed")
    pick(phone, "Choose a speciality in Drive", "Horse", "Motorboat")
    pick(phone, "Choose a speciality in Crafts", "Photography")
    pick(phone, "Choose a stunt")
    expect(phone.part("#panel .heading").first).to_have_text("Education +3")
    for name in ("Casualty Clearing Station", "Boxed at School", "Dodge"):
        stunt(phone, name)

    assert phone.taps <= BUDGET
    expect(phone.part(".stages .ready")).to_have_count(5)
    expect(phone.part("#panel")).to_be_hidden()
    expect(phone.part("#verdict")).to_contain_text("Åsa Lind is legal, and nothing is blank.")
    card = card_of(table, "Åsa Lind")
    assert (card.sheet.problems, card.sheet.blanks, card.sheet.refresh) == ([], [], 3)
    assert card.sheet.education == {
        "Medicine/Surgery": 3,
        **dict.fromkeys(("Chemistry", "Chemistry/Toxicology"), 2),
        **dict.fromkeys(("Medicine", "History", "Law"), 1),
    }
    assert [aspect.text for aspect in card.aspects[:2]] == ['The "last" ship\'s doctor', "Owes <b>everyone</b>"]
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_draft_is_changed_and_then_only_its_blanks(room):
    table = room.serve(["investigator add Bo Shoot 1 Will 3 Notice 3 Fight 2", "speciality add Bo Shoot Bow"])
    phone = room.phone("Bo", "build")
    pick(phone, "Fight", "+3 Good")
    expect(phone.part("#skills .problems")).to_contain_text("3 skills are Good (+3)")
    pick(phone, "Fight", "Take it off the sheet")
    expect(phone.part(".problems")).to_have_count(0)

    pick(phone, "One more in Shoot")
    phone.type("Search, or write your own", "shot", enter=True)  # a search, and no speciality called “shot”
    expect(phone.part("#panel [data-finds]:visible")).to_have_text(["Shotgun"])
    phone.tap("Shotgun", "#panel")
    expect(phone.part("#refresh")).to_have_text("Refresh 2")

    pick(phone, "Choose a stunt", "Write your own")
    phone.type("Its name", "Night Eyes")
    phone.type("What it does", "+2 to Notice when the lamps are out")
    phone.tap("Take it")
    phone.tap("Close", "#panel")
    assert [(one.name, one.effect) for one in card_of(table, "Bo").sheet.stunts] == [("Night Eyes", "bonus")]

    phone.tap("The sheet is done")
    phone.tap("Make it so")
    expect(phone.part("#standing")).to_contain_text("This sheet is in play")
    for refused in ("Will", "Remove Bow", "Remove Night Eyes", "One more in Shoot"):
        expect(phone.control(refused)).to_have_count(0)
    phone.type("Trouble", "Sleeps badly", enter=True)
    expect(phone.field("Trouble")).to_have_count(0)
    pick(phone, "Choose a skill at Fair (+2)", "Stealth")
    assert card_of(table, "Bo").sheet.skills == {"Will": 3, "Notice": 3, "Stealth": 2, "Shoot": 1}


def test_the_keeper_edits_a_hidden_npc(room):
    table = room.serve(["npc add Stranger Will 2 --hidden --sanity-value 1"])
    keeper = room.keeper(f"build?who={card_of(table, 'Stranger').id}")
    pick(keeper, "Will", "+5 Superb")  # and the page is still the Stranger's when the panel has closed
    keeper.choose("Tier", "Main")
    for label, value in {"True name": "Ketil", "Sanity value, to see it": "", "Armour": "2"}.items():
        keeper.type(label, value, enter=True)
    keeper.type("Notes", 'Knows the porter.\n--hidden "twice"')
    keeper.type("A weapon", "Ritual dagger", enter=True)

    card = card_of(table, "Stranger")
    assert (card.true_name, card.sanity_value, card.notes) == ("Ketil", None, 'Knows the porter.\n--hidden "twice"')
    assert (card.sheet.role, card.sheet.skills) == ("main", {"Will": 5})
    assert (card.sheet.armour, card.sheet.weapons) == (2, {"Ritual dagger": 1})


def test_a_secret_aspect_is_written_and_revealed_and_a_box_is_two_taps_from_the_table(room):
    table = room.serve(["investigator add Bo Will 3"])
    keeper, phone = room.keeper(f"build?who={card_of(table, 'Bo').id}"), room.phone("Bo")
    keeper.type("An aspect that not even the player sees", "Born at Innsmouth", enter=True)
    expect(keeper.field("An aspect that not even the player sees")).to_have_value("")
    assert "Innsmouth" not in phone.text()
    keeper.tap("Reveal", "#secrets")
    expect(keeper.field("Aspect 1")).to_have_value("Born at Innsmouth")
    assert "Innsmouth" in phone.text()

    keeper.tap("To the table")
    keeper.tap("Bo", "#party")
    keeper.tap("2", "#panel .track.mental")
    assert [box.value for box in card_of(table, "Bo").stress["mental"] if box.marked] == [2]


def test_an_advance_is_spent_in_four_taps_or_fewer(room):
    skills = "Will 3 Notice 3 Fight 2 Shoot 2 Language 2 Stealth 1 Crafts 1 Physique 1 Athletics 1"
    table = room.serve([f"investigator add Bo {skills}", "set Bo trouble Shy", "sheet done Bo"])
    room.do("milestone significant", "milestone minor")
    phone = room.phone("Bo")
    phone.tap("Spend an advance")
    phone.choose("Swap or replace", "Burglary in place of Stealth")
    phone.tap("Change")
    assert phone.taps == 4
    phone.tap("Magic at Average (+1)")
    phone.tap("Reword an aspect")
    phone.type("Shy", "Bold", enter=True)
    card = card_of(table, "Bo")
    assert (card.sheet.to_spend, card.aspects[0].text) == ({}, "Bold")
    assert [card.sheet.skills.get(name) for name in ("Burglary", "Magic", "Stealth")] == [1, 1, None]


def unsaved(phone):
    """The labels that say so."""
    return phone.page.evaluate(
        """[...document.querySelectorAll("label > span")]
          .filter((label) => getComputedStyle(label, "::after").content.includes("Not saved yet"))
          .map((label) => label.textContent)"""
    )


@pytest.mark.parametrize("reloaded", [False, True])
def test_fields_filled_while_offline_say_so_and_are_all_saved_later(room, reloaded):
    table = room.serve(["investigator add Bo"])
    phone = room.phone("Bo", "build")
    room.excuse("ERR_INTERNET_DISCONNECTED|ERR_FAILED")
    phone.page.route("**/do", lambda route: route.abort())
    phone.page.context.set_offline(True)
    blanks = phone.field("Another aspect")
    typed = {
        phone.field("High concept"): "Alienist",
        phone.field("Trouble"): "Asks too much",
        blanks.nth(0): "Trained in Vienna",
        blanks.nth(2): "Never sleeps",
    }
    for field, words in typed.items():
        field.fill(words)
        field.press("Enter")
    waiting = ["High concept", "Trouble", "Another aspect", "Another aspect"]
    assert unsaved(phone) == waiting

    phone.page.context.set_offline(False)
    if reloaded:  # with the laptop still deaf to commands
        phone.page.reload()
        phone.settle()
        assert unsaved(phone) == waiting
        assert [field.input_value() for field in typed] == list(typed.values())
    assert card_of(table, "Bo").aspects == []

    phone.page.unroute("**/do")
    with room.asleep(phone):
        pass
    expect(phone.field("Aspect 2")).to_have_value("Never sleeps")
    phone.settle()
    assert [aspect.text for aspect in card_of(table, "Bo").aspects] == list(typed.values())
    assert unsaved(phone) == []
    expect(blanks).to_have_value("")
