"""What the builder's pages offer to each seat, without a browser."""

import re
from html import unescape

import pytest

from foc.campaign.commands.editing import _TRAITS
from foc.rules import Refusal
from tests.web.serving import serving

LINES = [
    "investigator add Ada Education 3 Shoot 1",
    "investigator add Bo Education 3 Shoot 1",
    "field Bo History 1",
    "speciality add Bo Shoot Bow",
    "set Bo notes Doomed in Trieste",
    "set Bo in-play on",
    "npc add Stranger main Will 3 --hidden",
]


@pytest.fixture(scope="module")
def table():
    with serving(LINES) as served:
        yield served


def page(table, seat, query=""):
    with table.client(follow_redirects=True) as client:
        response = client.get(f"{client.get(table.link(seat)).url}build?{query}")
    assert response.status_code == 200
    return response.text


def offers(html):
    """The lines of the panel's buttons that can be pressed."""
    panel = html.partition('<aside id="panel"')[2].partition("</aside>")[0]
    return [unescape(line) for line in re.findall(r'<button[^>]* data-do="([^"]*)"(?! disabled)', panel)]


def test_the_keeper_can_edit_every_trait(table):
    pages = (page(table, "keeper", f"who={id}") for id in (table.id("Bo"), table.view().npcs[0].id))
    assert set(re.findall(r'--trait "?([\w ]+?)"? --value', unescape("".join(pages)))) == set(_TRAITS)


def test_a_player_gets_only_their_own_sheet(table):
    for other in (table.id("Ada"), table.view().npcs[0].id):
        html = page(table, "Bo", f"who={other}&sheet={other}&panel=build-stunt")
        assert f'id="build-{table.id("Bo")}"' in html
        assert not re.search(r"\bAda\b|Stranger|Doomed", html)


def test_only_subdisciplines_are_offered_at_good(table):
    draft, played = (offers(page(table, name, "panel=build-fields&id=3")) for name in ("Ada", "Bo"))
    assert len(draft) > 100
    assert all("/" in line for line in draft)
    assert played
    assert all('"History/' in line for line in played)


@pytest.mark.parametrize("panel", ["build-skills&id=2", "build-fields&id=2", "build-stunt"])
def test_nothing_offered_in_play_is_refused(table, panel):
    lines = offers(page(table, "Bo", f"panel={panel}"))
    assert len(lines) > 10
    for line in lines:
        table.do(f"{line} --preview", "Bo")


def test_what_would_be_refused_in_play_has_no_panel(table):
    with pytest.raises(Refusal):
        table.do("speciality add Bo Shoot Rifle --preview", "Bo")
    for panel in ("build-speciality&skill=Shoot", "build-rank&kind=skills&name=Shoot"):
        assert offers(page(table, "Ada", f"panel={panel}"))
        assert not offers(page(table, "Bo", f"panel={panel}"))


@pytest.mark.parametrize(
    "query",
    ["who=nobody", "panel=build-skills", "who={bo}&panel=build-rank&kind=x&name=y", "who={bo}&panel=build-fields"],
)
def test_a_stale_address_opens_no_panel(table, query):
    assert not offers(page(table, "keeper", query.format(bo=table.id("Bo"))))
