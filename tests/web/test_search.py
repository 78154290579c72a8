"""What a search shows, on a phone and to the Keeper."""

import re
from html import unescape
from urllib.parse import urlencode

import pytest

from foc.campaign import KEEPER
from foc.web.server.updates import contexts_of
from tests.web.visiting import hosting

PLAYED = (
    "investigator add Linda",
    "investigator add Amos",
    "scene start Inn",
    "set Amos description Came for a winter's engagement",
    "npc add Frau Winter main --notes A cultist",
    "set Frau description Grey hair",
    "handout add Telegram --text Winter is near --to Linda",
    "clue add Ticket --text Punched last winter",
)


@pytest.fixture
def table(tmp_path):
    with hosting(tmp_path, lines=PLAYED) as table:
        table.linda = table.campaign.seat("Linda")
        yield table


def on_phone(table, words, **more):
    query = urlencode({"tab": "casebook", "part": "search", "words": words, **more})
    return table.regions(table.linda, query=query)["main"]


def for_keeper(table, words, **more):
    return table.regions(KEEPER, "casebook", urlencode({"part": "search", "words": words, **more}))["main"]


def plain(html):
    return " ".join(unescape(re.sub("<.*?>", "", html)).split())


def names(html):
    return [plain(name) for name in re.findall(r'<span class="name">(.*?)</span>', html, re.DOTALL)]


def links(html):
    return re.findall(r'class="finding"[^>]* href="(.*?)"', unescape(html))


def test_a_name_comes_first_and_each_result_leads_to_its_page(table):
    found, book = on_phone(table, "winter"), table.campaign.casebook(table.linda)
    assert names(found) == ["Frau Winter", "Amos", "Ticket", "Telegram"]
    assert [book.page(link.removeprefix("?part=page&id=")).name for link in links(found)] == names(found)
    assert "Grey hair" in found


def test_the_keepers_lead_to_the_scene_and_the_entry(table):
    for line in ("chapter add Ice", "plan scene Floe --notes A walrus", "aspect add Walrus tracks"):
        table.campaign.do(line)
    view = table.campaign.view()
    assert links(for_keeper(table, "walrus"))[:3] == [
        f"?panel=aspect&panel.id={view.aspects[0].id}",
        f"?panel=prepared&panel.id={view.keeper.chapters[0].scenes[0].id}",
        f"./log?before={table.campaign.latest + 1}",
    ]


def test_secrets_change_nothing_that_a_phone_finds(table):
    before = on_phone(table, "winter")
    for line in ("note Winter lied", "aspect add Winter's door --hidden", "handout add Note --text Winter --to Amos"):
        table.campaign.do(line)
    assert on_phone(table, "winter") == before
    assert ("cultist" in before, "log?before" in before) == (False, False)
    assert "Nothing is found" in on_phone(table, "cultist")


def test_someone_from_an_earlier_scene_is_brought_on_in_a_tap(table):
    assert "Bring on" not in for_keeper(table, "frau")
    table.campaign.do("scene start Road")
    assert "Bring on" not in on_phone(table, "frau")
    [line] = re.findall(r'data-do="(.*?)"', for_keeper(table, "frau"))
    table.campaign.do(unescape(line))
    assert [card.name for card in table.campaign.view(table.linda).npcs] == ["Frau Winter"]


def test_a_phones_search_is_left_for_a_thread(table):
    assert callable(contexts_of(table.visit(table.linda, query="tab=casebook&part=search&words=winter"))["main"])


@pytest.mark.parametrize("search", [on_phone, for_keeper])
def test_the_word_is_marked_however_far_in_it_is_and_the_rest_is_on_the_kinds_page(table, search):
    text = f"{'before ' * 80}a <b> Lantérn, unlit {'after ' * 80}"
    for name in ("Mid", "Abel", "Zeno", "Kay"):
        table.campaign.do(f'clue add {name} --text "{text}"')
    found = search(table, "lantern").partition("found-log")[0]
    assert names(found) == ["Kay", "Zeno", "Abel"]
    assert found.count("a &lt;b&gt; <mark>Lantérn</mark>, unlit") == 3
    assert ("before " * 10 in found, 'kind=clues">1 more<' in found) == (False, True)
    assert names(search(table, "lantern", kind="clues", page="x")) == ["Kay", "Zeno", "Abel", "Mid"]


def test_a_long_note_that_is_on_no_page_can_be_read_whole(table):
    table.campaign.do(f"note Lantern {'and so on ' * 20}finis", table.linda)
    found = on_phone(table, "lantern")
    assert ("finis" in found, links(found)) == (False, ["?part=search&words=lantern&kind=notes"])
    assert "finis" in on_phone(table, "lantern", kind="notes")


@pytest.mark.parametrize("search", [on_phone, for_keeper])
def test_a_term_of_the_rules_is_explained(table, search):
    found = search(table, "boosts")
    assert (links(found), "Nothing is found" in found) == (["?term=boost"], False)
