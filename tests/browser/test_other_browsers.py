"""The heart of an evening in Firefox, and in WebKit, which every iPhone has."""

import pytest

from tests.browser.others import LAPTOP, PHONE, PHONE_HOST, Browser
from tests.browser.watching import watching
from tests.web.serving import serving

PREPARED = [
    "investigator add Linda Notice 2",
    "session start",
    "scene start The chapel",
    "handout add The telegram --text COME AT ONCE --kind telegram",
]


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of its own call
@pytest.mark.parametrize("start", [Browser.firefox, Browser.webkit])
def test_a_join_a_roll_a_sanity_test_and_a_handout(start, tmp_path):
    with watching(), serving(PREPARED, seed=1, host_names=[PHONE_HOST]) as table, Browser(tmp_path) as browser:
        start(browser)
        keeper = browser.window(table.link("owner"), LAPTOP)
        phone = browser.window(table.join_link(PHONE_HOST), PHONE)

        phone.click("Linda")
        phone.sees("Linda", "#top h1")
        keeper.sees("connected", "#party [role=img][aria-label=connected]")

        phone.click("Notice", "main")
        phone.click("+1", "#panel .throw")
        keeper.sees("+3", "#decide")  # Fair, and the dice
        keeper.click("Done", "#decide")

        keeper.click("◆ Mythos")
        keeper.type("What they see", "The thing in the roof")
        keeper.click("+4 Great", "#panel")
        phone.sees("The thing in the roof", "#decide")
        phone.click("Box 1", "#decide")  # Sanity +3 against +4
        keeper.sees("Marked for Linda: Sanity box 1.")

        keeper.click("Give The telegram to the party")
        phone.click("Casebook", "#tabs")
        phone.click("The telegram", "#lately")
        phone.sees("COME AT ONCE", ".prop-telegram")

        assert (keeper.faults(), phone.faults()) == ("", "")
        phone.driver.execute_script("document.body.closest = null; document.body.click()")  # which trips its scripts
        assert "closest" in phone.faults()
