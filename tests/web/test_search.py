"""What a search shows, on a phone and to the Keeper."""

import re
from html import unescape
from urllib.parse import urlencode

import pytest

from foc.campaign import KEEPER
from foc.store import Campaign, log_search
from foc.web.server.updates import contexts_of
from tests.web.visiting import hosting

PLAYED = (
    "investigator add Linda",
    "investigator add Amos",
    "set Amos description Came for a winter's engagement",
    "npc add Frau Winter main --notes A cultist",
    "set Frau description Grey hair",
    "handout add Telegram --text Winter is near --to Linda",
    "clue add Ticket --text Punched last winter",
)


@pytest.fixture
def table(tmp_path):
    campaign = Campaign.create(tmp_path / "table.foc")
    with hosting(tmp_path, campaign, lines=PLAYED) as table:
        table.linda = campaign.seat("Linda")
        yield table


def on_phone(table, words):
    return table.regions(table.linda, query=urlencode({"tab": "journal", "words": words}))["main"]


def for_keeper(table, words):
    return table.regions(KEEPER, query=urlencode({"panel": "look-up", "panel.words": words}))["panel"]


def plain(html):
    return " ".join(unescape(re.sub("<.*?>", "", html)).split())


def names(html):
    return [plain(name) for name in re.findall(r'<span class="name">(.*?)</span>', html, re.DOTALL)]


def test_a_name_comes_first_and_the_rest_can_be_opened(table):
    found = on_phone(table, "winter")
    assert names(found) == ["Frau Winter", "Amos", "Telegram", "Ticket"]
    assert "Grey hair" in found
    links = re.findall(r'href="\?(.*?)"', unescape(found.partition("found-things")[2]))
    amos, telegram, ticket = (table.regions(table.linda, query=link) for link in links)
    assert "winter's engagement" in plain(amos["main"])
    assert ("Winter is near" in telegram["panel"], "Punched last winter" in ticket["panel"]) == (True, True)


def test_secrets_change_nothing_that_a_phone_finds(table):
    before = on_phone(table, "winter")
    for line in ("note Winter lied", "aspect add Winter's door --hidden", "handout add Note --text Winter --to Amos"):
        table.campaign.do(line)
    assert on_phone(table, "winter") == before
    assert ("cultist" in before, "log?before" in before) == (False, False)
    assert "Nothing is found" in on_phone(table, "cultist")


def test_a_phone_is_not_told_where_the_file_is(tmp_path):
    with hosting(tmp_path) as table:  # which has no file
        table.campaign.do("investigator add Linda")
        table.linda = table.campaign.seat("Linda")
        found = on_phone(table, "fog")
    assert ("The log cannot be searched." in found, "table.foc" in found) == (True, False)


def test_a_phones_search_is_left_for_a_thread(table):
    assert callable(contexts_of(table.visit(table.linda, query="tab=journal&words=winter"))["main"])


@pytest.mark.parametrize("search", [on_phone, for_keeper])
def test_the_latest_comes_first_with_the_word_marked_however_far_in_it_is(table, search):
    text = f"{'before ' * 80}a <b> Lantérn, unlit {'after ' * 80}"
    for name in ("Mid", "Abel", "Zeno"):
        table.campaign.do(f"npc add {name} main")
        table.campaign.do(f'set {name} description "{text}"')
        table.campaign.do(f'clue add {name}s key --text "{text}"')
    found = search(table, "lantern").partition("found-lines")[0]
    assert names(found) == ["Zeno", "Abel", "Mid", "Zenos key", "Abels key", "Mids key"]
    assert found.count("a &lt;b&gt; <mark>Lantérn,</mark> unlit") == 6
    assert "before " * 20 not in found


def test_the_older_log_is_read_once_and_again_only_after_an_undo(table, monkeypatch):
    table.campaign.do("note The porter lied")
    lie = table.campaign.latest
    for n in range(100):
        table.campaign.do(f"note Sleeper {n}")
    assert "The porter lied" in plain(for_keeper(table, "porter"))
    table.campaign.do("note The porter is back")
    with monkeypatch.context() as patch:
        patch.setattr(log_search, "log_lines", None)
        assert re.findall("The porter (is back|lied)", plain(for_keeper(table, "porter"))) == ["is back", "lied"]
    table.campaign.do(f"undo {lie}")
    assert f'log?before={lie + 1}"' not in for_keeper(table, "porter")
    sleepers = plain(for_keeper(table, "sleeper"))
    assert re.findall(r"Sleeper (\d+)", sleepers) == [str(n) for n in range(99, 69, -1)]
    assert "And 70 older lines" in sleepers
