"""An evening in two places, by clicks, with the Keeper, three phones and the TV."""

import re
from contextlib import contextmanager

from tests.browser.evening import card, out_of_sight, row, scrolling, starting
from tests.browser.test_calm import CONTROLS

PREPARATION = [
    *(f"investigator add {name} Fight 2 Notice 2 Will 2" for name in ("Linda", "Mark", "Edmund")),
    "chapter add The inn",
    "plan scene The cellar",
    "plan npc Ghoul --tier main --skills Fight 1",
    "session start",
    "scene start The hall",
    "npc add Innkeeper main Fight 1",
]
SCENE = re.compile("▾")
NO_NEWS = '{"regions":{},'


@contextmanager
def within(budget, device):
    before = device.taps
    yield
    assert device.taps - before <= budget


class Evening:
    def __init__(self, room):
        self.room, self.table = room, room.serve(PREPARATION)
        self.keeper, self.tv = room.keeper(), room.tv()
        self.linda, self.mark, self.edmund = (room.phone(name, "?tab=scene") for name in ("Linda", "Mark", "Edmund"))

    def titles(self):
        """Of the TV, and of Linda's, Mark's and Edmund's phones."""
        return [self.tv.text("h1"), *(phone.text("#main .title") for phone in (self.linda, self.mark, self.edmund))]

    def cut(self, scene):
        plates = self.keeper.part("#where li")
        places = [plate.bounding_box() for plate in plates.all()]
        with within(1, self.keeper):
            self.keeper.tap(f"Cut to {scene}")
        assert [plate.bounding_box() for plate in plates.all()] == places

    def fight(self):
        self.keeper.tap("Conflict, contest…")
        self.keeper.tap("Physical conflict")

    def fighters(self):
        return {turn.name for turn in self.table.view().conflict.order}


def two_go_down(evening):
    keeper = evening.keeper
    assert keeper.text("#where") == ""
    with within(4, keeper):
        keeper.tap(SCENE, "#now")
        keeper.tap("Mark", "#split")
        keeper.tap("Edmund", "#split")
        keeper.tap("Split off to The cellar")
    assert evening.titles() == ["The cellar", "The hall", "The cellar", "The cellar"]
    assert evening.linda.text("#apart") == "Elsewhere: Mark and Edmund."
    assert evening.tv.text("#apart") == evening.mark.text("#apart") == "Elsewhere: Linda."
    assert keeper.part("#party h3").all_inner_texts() == ["Mark", "Edmund"]
    assert keeper.page.evaluate(CONTROLS) <= 70


def two_fights(evening):
    keeper = evening.keeper
    keeper.tap("Reveal Ghoul")
    evening.fight()
    keeper.tap("◆ Mythos")
    assert keeper.text(keeper.page.get_by_role("group", name="Who sees it")) == "Who sees it Mark Edmund"
    keeper.tap("+4 Great")
    evening.cut("The hall")
    evening.fight()
    assert evening.fighters() == {"Linda", "Innkeeper"}
    assert "2 to decide" in keeper.text("#where")
    assert (out_of_sight(keeper, "#where .waits"), scrolling(keeper)) == ([], [])
    assert "Ghoul" not in evening.tv.text() + evening.linda.text()


def a_roll_and_a_test_wait(evening):
    keeper = evening.keeper
    keeper.tap("Fight +1", card(keeper, "Innkeeper"))
    keeper.tap("0", "#panel .throw")
    evening.mark.tap("Box 1", "#decide")  # Sanity +3 against +4, while the Keeper is upstairs
    evening.cut("The cellar")
    assert evening.fighters() == {"Mark", "Edmund", "Ghoul"}
    assert keeper.text("#decide .settled") == "Mark settled fails by 1"
    evening.linda.tap("0", "#decide .throw")
    keeper.tap("Box 1", row(keeper, "Edmund"))
    evening.cut("The hall")
    assert keeper.text("#decide .verdict") == "fails by 1"  # Fight +1 against Fight +2
    keeper.tap("Done", "#decide")
    assert "to decide" not in keeper.text("#where")


def edmund_runs_upstairs(evening):
    keeper = evening.keeper
    keeper.tap(SCENE, "#now")
    keeper.tap("Bring Edmund here")
    assert evening.titles() == ["The hall", "The hall", "The cellar", "The hall"]
    assert evening.fighters() == {"Linda", "Edmund", "Innkeeper"}


def a_spell_out_of_earshot(evening):
    keeper, others = evening.keeper, (evening.linda, evening.edmund, evening.tv)
    evening.cut("The cellar")
    keeper.tap(SCENE, "#now")
    keeper.tap("Take this scene out of earshot")
    assert evening.mark.text("#apart") == "Elsewhere: Linda and Edmund. You are out of their earshot."
    before = [len(device.received) for device in others]
    evening.room.do("spell add The Drowning Word --difficulty 1", "spell teach Ghoul The Drowning Word")
    keeper.tap("The Drowning Word", card(keeper, "Ghoul"))
    keeper.tap("Roll", "#panel")
    assert "Ghoul" in evening.mark.text("#elsewhere")
    evening.cut("The hall")
    evening.cut("The cellar")
    for device, count in zip(others, before, strict=True):
        assert [sent.text for sent in device.received[count:] if not sent.text.startswith(NO_NEWS)] == []
    assert evening.titles() == ["The hall", "The hall", "The cellar", "The hall"]


def they_meet_again(evening):
    keeper = evening.keeper
    evening.room.do("cancel")
    evening.cut("The hall")
    keeper.tap(SCENE, "#now")
    keeper.tap(starting("Join The cellar"))
    keeper.tap("Make it so")
    assert evening.titles() == ["The hall"] * 4
    assert evening.fighters() == {"Linda", "Mark", "Edmund", "Innkeeper", "Ghoul"}
    assert keeper.text("#where") == evening.tv.text("#apart") == ""
    evening.linda.go("?part=log")
    evening.linda.go("?tab=scene")
    for device in (evening.linda, evening.edmund, evening.tv):
        assert not [sent.path for sent in device.received if "Drowning" in sent.text]


def a_second_window_cuts(evening):
    keeper = evening.keeper
    evening.room.do("conflict end")
    with within(4, keeper):
        keeper.tap(SCENE, "#now")
        keeper.tap("Linda", "#split")
        keeper.type("A new scene", "The roof")
        keeper.tap("Out of earshot", "#split")
    assert evening.titles() == ["The hall", "The roof", "The hall", "The hall"]
    pools = {scene.name: scene.pool for scene in evening.table.view().scenes}
    keeper.page.evaluate("lastSocket.onmessage = null")  # the news of the cut is still on its way
    with evening.room.without(keeper):
        evening.room.do("cut")
        with keeper.page.expect_response("**/do"):
            keeper.part("#top .points button").last.click()
    pools["The roof"] += 1
    assert {scene.name: scene.pool for scene in evening.table.view().scenes} == pools


def test_an_evening_in_two_places(room):
    evening = Evening(room)
    two_go_down(evening)
    two_fights(evening)
    a_roll_and_a_test_wait(evening)
    edmund_runs_upstairs(evening)
    a_spell_out_of_earshot(evening)
    they_meet_again(evening)
    a_second_window_cuts(evening)
