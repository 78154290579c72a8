"""The parts of play that the evening leaves out, by taps. Every expected number is worked out beside it."""

from playwright.sync_api import expect

from tests.browser.evening import PREPARATION, card, row, starting

AT_TABLE = [*PREPARATION, "session start --absent Henrik", "scene start The chapel"]


def named(table, name):
    view = table.view()
    return next(one for one in (*view.investigators, *view.npcs) if one.name.startswith(name))


def group(device, name):
    return device.page.get_by_role("group", name=name, exact=True)


def test_a_horror_waits_for_its_description_and_each_row_is_argued_alone(room):
    table = room.serve(AT_TABLE)
    keeper, mark = room.keeper(), room.phone("Mark")
    keeper.tap("The thing in the roof", "#tray")
    keeper.tap(starting("Keep it off the phones"))
    keeper.tap(starting("Face it, at"))
    assert "roof" not in mark.page.content()
    keeper.tap("Raise", group(keeper, "The value for all"))
    keeper.tap("Lower", group(keeper, "The value for Linda Marsh"))
    keeper.tap(starting("Counts the stairs"), row(keeper, "Edmund"))
    keeper.tap("Show the players")
    keeper.tap("Ask the players")  # Mark's Psychosis does not apply
    # Sanity +3 for all, against +5; Linda's is +4, and Edmund's Psychosis costs him 2.
    assert mark.part("#decide .verdict").all_text_contents() == [f"fails by {n}" for n in (2, 1, 4, 2)]
    keeper.tap("Invoke", row(keeper, "Mark"))
    keeper.tap("Against", "#panel")
    keeper.tap("+2 Old soldier")
    assert mark.text("#decide .own .verdict") == "fails by 4"
    mark.tap(starting("Let go"))
    assert "the Keeper's to say" in mark.text("#decide")
    keeper.tap("Done")
    assert {hit.name: hit.shifts for hit in table.view().hits} == {"Mark": 4, "Linda Marsh": 1, "Edmund": 4, "Åsa": 2}
    mark.tap("4 shifts:")
    assert mark.text("#gloss h2").startswith("Sanity stress")


def test_real_dice_are_rerolled_and_the_keeper_overrides_a_rule_and_rewinds(room):
    table = room.serve(AT_TABLE)
    keeper, mark = room.keeper(), room.phone("Mark")
    mark.tap("Athletics")
    mark.tap("Advantage")
    mark.type(starting("The aspect that you create"), "High ground")
    mark.tap("−3", "#panel .throw")
    # +3 and dice -3 against +2: the +2 ties. Of 27 rerolls, 17 show 0 or more and succeed; 4 show -2 or less and fail.
    assert mark.text("#decide .advice") == "With +2: tie. A reroll beats that 63% of the time, and is worse 15%."
    mark.tap("Invoke")
    mark.choose(starting("A reroll of real dice"), "+2")
    mark.tap("Reroll for Old soldier")
    keeper.tap("Done")
    [ground] = table.view().aspects
    assert (ground.text, [(held.name, held.count) for held in ground.free_invokes]) == ("High ground", [("Mark", 2)])

    keeper.tap("Mark", "#party")
    keeper.tap("Aspect or wound")
    keeper.tap("mild", keeper.part("#panel .row").filter(has_text=starting("Psychosis")))
    assert "no open mild slot" in keeper.text("#notice")
    keeper.tap("Override")
    assert [one.kind for one in named(table, "Mark").aspects].count("psychosis") == 2

    keeper.tap("Casebook", "#top")
    keeper.tap("Log", "#top")
    keeper.tap("Rewind to here", keeper.part("main li").filter(has_text="The chapel"))
    keeper.tap("Make it so")
    assert (table.view().aspects, named(table, "Mark").fate_points) == ([], 3)


def test_a_contest_and_a_challenge(room):
    table = room.serve(AT_TABLE)
    keeper, mark = room.keeper(), room.phone("Mark", "?tab=scene")
    keeper.tap("Conflict, contest…")
    keeper.tap("Start the contest")
    mark.tap("Roll for Mark")
    mark.tap("Athletics +3")
    mark.tap("+2", "#panel .throw")
    keeper.tap("Done")
    keeper.tap("Roll for The porter")
    keeper.tap(starting("Notice"), "#panel")
    keeper.tap("0", "#panel .throw")
    keeper.tap("Done")
    assert [team.victories for team in table.view().contest.teams] == [2, 0]  # +5 against +2 is with style
    keeper.tap("Call it off")

    keeper.tap("Conflict, contest…")
    keeper.type("What must be done", "Bar the door", enter=True)
    keeper.tap("Add a task")
    keeper.type("Task", "Nail it shut")
    keeper.choose("Skill", "Crafts")
    keeper.tap("Add", "#panel")
    keeper.press("Escape")
    mark.tap("Roll", "#challenge")
    mark.tap("+1", "#panel .throw")
    keeper.tap("End, and read the results")
    assert "At a minor cost: “Nail it shut”" in keeper.text("#notice")  # Crafts +1 and dice +1 tie with +2


def test_a_run_past_a_blocker_an_extreme_wound_and_a_treatment(room):
    fight = ["zone add Porch, Nave, Altar", "move Mark to Porch", "set Mark trouble Sleeps badly", "conflict start"]
    table = room.serve([*AT_TABLE, *fight, "consequence add Edmund mild Cut hand"])
    keeper, mark = room.keeper(), room.phone("Mark", "?tab=scene")
    mark.tap("With a roll…", mark.part(".zone").filter(has_text="Altar"))
    mark.tap("0", "#panel .throw")
    keeper.tap("Done")
    assert named(table, "Mark").zone == table.view().zones[2].id

    keeper.tap("Mark", "#party")
    keeper.tap("Hit…")
    keeper.tap("8", "#panel")
    mark.tap("More ways…")
    mark.type(starting("The consequence in your own words"), "One arm")
    mark.tap("An extreme consequence")
    mark.part("#panel select").select_option(label="Sleeps badly")
    mark.tap("Extreme consequence")
    aspects = [one.text for one in named(table, "Mark").aspects]
    assert ("One arm" in aspects, "Sleeps badly" in aspects) == (True, False)

    keeper.tap("End the conflict")
    keeper.tap("Make it so")
    keeper.tap("Cut hand", card(keeper, "Edmund"))
    keeper.type(starting("If it works"), "Bandaged hand")
    keeper.tap("+2", "#panel .throw")  # Linda's Medicine +1, against the +2 of a mild one
    keeper.tap("Done")
    expect(card(keeper, "Edmund").get_by_role("listitem").filter(has_text="Bandaged hand")).to_contain_text("healing")


def test_everyone_rolls_and_a_horror_keeps_to_those_it_is_meant_for(room):
    plans = ["chapter add Salt", "plan scene The crypt", "plan horror The face 2 --for Mark", "stage The crypt"]
    table = room.serve([*AT_TABLE, *plans])
    keeper, mark = room.keeper(), room.phone("Mark")
    keeper.tap("Everyone rolls…")
    keeper.tap("Ask for the rolls")
    mark.tap("+1", "#decide .throw")
    assert mark.text("#decide .verdict") == "ties"  # Notice +1, dice +1, against +2
    assert sorted(roll.actor.name for roll in table.view().rolls if roll.actor.waiting) == [
        "Edmund",
        "Linda Marsh",
        "Åsa",
    ]

    keeper.tap("The face", "#tray")
    assert keeper.text("#panel label:has([name='for']:checked)") == "Mark"
    keeper.press("Escape")
    keeper.tap("Face The face")
    assert [witness.actor.name for witness in table.view().tests[0].rows] == ["Mark"]


def test_real_dice_are_entered_by_their_faces(room):
    table = room.serve(["investigator add Linda Will 2"])
    linda = room.phone("Linda")

    def enter(*faces):
        linda.tap(linda.page.get_by_title("The faces of real dice"))
        for die, face in enumerate(faces, 1):
            linda.tap(linda.page.get_by_role("group", name=f"Die {die}").get_by_role("radio", name=face))
        linda.tap("Use these")

    linda.tap("Will")
    enter("Plus")  # the others stay blank, and “+00” is no sum
    assert [(one.actor.faces, one.actor.total) for one in table.view().rolls] == [([1, 0, 0], 3)]
    room.do("done", "shock A corpse 3")
    enter("Minus", "Plus", "Minus")
    assert [(one.actor.faces, one.actor.total) for one in table.view().tests[0].rows] == [([-1, 1, -1], 1)]


def test_a_term_is_explained_beside_a_half_filled_form(room):
    table = room.serve(["investigator add Linda Notice 2"])
    linda = room.phone("Linda")
    linda.tap("Notice")
    linda.tap("Advantage")
    linda.type(starting("The aspect that you create"), "A loose board")
    linda.tap("The Keeper sets the difficulty.")
    assert linda.text("#gloss").startswith("Difficulty")
    linda.tap("Close the explanation")
    expect(linda.part("#gloss")).to_be_hidden()
    linda.tap("What is this?")
    linda.tap("+3", "#panel .throw")
    assert [one.opposition[0].total for one in table.view().rolls] == [2]
    room.do("done")
    assert [one.text for one in table.view().aspects] == ["A loose board"]


def test_a_contest_sets_the_party_against_the_npcs_and_shows_on_the_sheet(room):
    table = room.serve(["investigator add Linda", "investigator add Mark", "npc add Thomas main Athletics 2"])
    keeper, linda = room.keeper(), room.phone("Linda")
    keeper.tap("Conflict, contest…")
    keeper.tap("Start the contest")
    assert [len(team.runners) for team in table.view().contest.teams] == [2, 1]
    expect(linda.control("Roll for Linda", "#contest")).to_be_visible()


def test_the_keeper_lets_go_for_a_player_who_can_still_pay_and_name_the_wound(room):
    table = room.serve(["investigator add Linda", "hit Linda 2"])
    keeper, linda = room.keeper(), room.phone("Linda")
    keeper.tap("Let go, decide later")
    assert [hit.yielded for hit in table.view().hits] == [True]
    linda.tap("Mild consequence")
    linda.tap(starting("Name it"))
    linda.type("Its words", "Split lip", enter=True)
    assert [one.text for one in table.view().investigators[0].aspects] == ["Split lip"]
