"""A player's tabs."""

import re
from html import unescape

import pytest

from tests.web.visiting import hosting

JOURNAL = "tab=journal"


@pytest.fixture
def table(tmp_path):
    with hosting(tmp_path) as table:
        for line in ("investigator add Linda Notice 2", "investigator add Mark", "session start"):
            table.campaign.do(line)
        table.linda = table.campaign.seat("Linda")
        yield table


def gather(table, numbers):
    for n in numbers:
        table.campaign.do(f"handout add Letter{n:03} --text {'Come at once. ' * 20} --to Linda")
        table.campaign.do(f"clue add Clue{n:03} --text A wet ticket")
        table.campaign.do(f"thing add Key{n:03} --to Mark")


def journal(table, query=JOURNAL):
    return table.regions(table.linda, query=query)


def test_a_fate_point_changes_only_the_top_of_an_open_journal_however_full(table):
    def pushed(line):
        before = journal(table)
        table.campaign.do(line)
        return {name: html for name, html in journal(table).items() if html != before[name]}

    new = pushed("fate Linda +1")
    table.campaign.do("fate Linda -1")
    gather(table, range(30))
    assert pushed("fate Linda +1") == new
    assert set(new) == {"top"}
    assert pushed("fate Mark +1") == {}


def test_the_journal_does_not_grow_with_the_campaign(table):
    gather(table, range(10))
    early = journal(table)["main"]
    gather(table, range(10, 50))
    late = journal(table)["main"]
    assert "Letter049" in late
    assert len(late) == len(early)


def test_links_lead_from_the_journal_to_all_that_it_leaves_out(table):
    gather(table, range(45))
    addresses, read = [JOURNAL], ""
    for address in addresses:
        read += (html := journal(table, address)["main"])
        for manner, query in re.findall(r'data-go="(page|amend)" href="\?([^"]+)"', html):
            whole = unescape(query) if manner == "page" else f"{address.partition('&page=')[0]}&{query}"
            addresses += [whole] * (whole not in addresses)
    wanted = {f"{kind}{n:03}" for kind in ("Letter", "Clue", "Key") for n in range(45)}
    assert {name for name in wanted if name not in read} == set()


@pytest.mark.parametrize(("number", "first"), [("0", 24), ("-1", 24), ("x", 24), ("9" * 5000, 24), ("2", 4), ("7", 4)])
def test_a_page_that_a_list_lacks_is_its_first_or_its_last(table, number, first):
    gather(table, range(25))
    assert (
        re.search(r"Letter(\d+)", journal(table, f"{JOURNAL}&list=handouts&page={number}")["main"])[1] == f"{first:03}"
    )


def test_what_was_handed_over_last_lies_open_however_long_ago_it_was_written(table):
    table.campaign.do("handout add The will --text All to the cat.")
    gather(table, range(6))
    table.campaign.do("handout give The will to Linda")
    before = journal(table)
    assert "All to the cat." in before["main"]
    table.campaign.do("handout give Letter002 to Mark")
    assert journal(table) == before


def test_a_handout_opens_only_for_one_who_has_it(table):
    table.campaign.do("handout add The will --text All to the cat. --to Mark")
    query = f"panel=handout&panel.id={table.campaign.view().handouts[0].id}"
    assert "All to the cat." in table.regions(table.campaign.seat("Mark"), query=query)["panel"]
    assert journal(table, query)["panel"] == ""


def test_what_has_happened_is_told_with_the_latest_first_and_no_secret(table):
    for line in ("aspect add Fog", "aspect add A trapdoor --hidden", "aspect add Rain"):
        table.campaign.do(line)
    told = journal(table, f"{JOURNAL}&list=log")["main"]
    assert re.findall("Fog|trapdoor|Rain", told) == ["Rain", "Fog"]


def test_every_tab_fills_or_empties_the_same_regions(table):
    """A change of tab patches the page, and would leave any other standing."""
    assert len({tuple(sorted(journal(table, f"tab={tab}"))) for tab in ("sheet", "scene", "journal", "junk")}) == 1


@pytest.mark.parametrize("tab", ["sheet", "scene", "journal"])
def test_a_decision_is_on_every_tab(table, tab):
    table.campaign.do("hit Linda 2")
    assert "Let go" in journal(table, f"tab={tab}")["decide"]
    assert table.regions(table.campaign.seat("Mark"), query=f"tab={tab}")["decide"] == ""


def test_the_dead_keep_their_sheet_and_journal(table):
    gather(table, range(1))
    table.campaign.do("die Linda")
    assert "Linda is dead." in journal(table, "")["main"]
    assert "Come at once." in journal(table)["main"]
