"""Play by keyboard alone, and axe on every page and panel of every seat's site."""

import re
from html import unescape
from urllib.parse import parse_qsl

import pytest
from axe_playwright_python.sync_playwright import Axe
from click.testing import CliRunner
from playwright.sync_api import expect

from foc.cli import main
from foc.store import Campaign
from foc.web.pages.casebook.parts import KEEPER_PARTS, PARTS, PLAYER_PARTS
from foc.web.pages.sites import KEEPER, PLAYER
from tests.browser.room import LAPTOP, PHONE_HOST, TV
from tests.documents.scenario.editions import SHIPPED

# On top of the demo: enough for every panel to have something to be about.
CROWD = [
    "plan npc Attendant fair Fight 2 --in Number seven",
    "stage Number seven",
    "investigator add Linda Education 3 Fight 2 Shoot 2 Magic 1 Will 1 --concept Alienist",
    "psychosis add Linda mild Counts the stairs",
    "stunt add Linda Second wind --text Once a game session, shake it off",
    "spell add The Drowning Word --difficulty 2",
    "spell teach Linda The Drowning Word",
    "thing add A storm lantern --to Linda",
    "npc add Thomas main Fight 2",
    "handout add The wire --text Come at once --language German",
    "handout give The wire",
    "handout show The wire",
    "scene edit --notes Let them find The wire",
    "scene split The roof --with Bruno --out-of-earshot",
    "roll Bruno notice",
    "cut",
    "track add The tide 3",
    "veil add Surgery",
    "clue add A wet ticket --to Linda",
    "note The key is warm --to Linda",
    "board add Who sent it? --pin The wire",
    "debt A favour --for Linda",
    "milestone significant",
    "challenge start Hold the door",
    "task add Bar it crafts 3",
    "attack Thomas Linda Fight --dice +1",
    "compel Linda Alienist",
    "hit Linda 2",
    "horror The thing in the roof 7",
]
RUN = """async (within) => {
  for (const fold of document.querySelectorAll(`${within} details`)) fold.open = true;
  const grave = ({ impact }) => impact === "serious" || impact === "critical";
  const { violations } = await axe.run(within, { resultTypes: ["violations"], preload: false });
  return violations.filter(grave).flatMap(({ id, nodes }) => nodes.slice(0, 3).map((node) => `${id}: ${node.html}`));
}"""


def findings(device, within="html"):
    if not device.page.evaluate("'axe' in window"):
        device.page.evaluate(Axe().axe_script)
    return [f"{device.page.url} {found[:200]}" for found in device.page.evaluate(RUN, within)]


def panels_from(table, seat, paths):
    """An address for each panel that links lead to from these, however deep."""
    found, waiting, seen, linda = {}, list(paths), set(), table.id("Linda")
    with table.client(follow_redirects=True) as client:
        base = client.get(table.link(seat)).url.path
        for path in waiting:
            for href in re.findall(r'href="(\?[^"]+)"', client.get(base + path).text):
                address = path.partition("?")[0] + unescape(href)
                query = dict(parse_qsl(address.partition("?")[2]))
                if "panel" in query:
                    found.setdefault(query["panel"], address)
                if (kind := (query.get("panel") or frozenset(query), linda in query.values())) not in seen:
                    seen.add(kind)
                    waiting.append(address)
    return found


def parts_of(table, seat):
    """A query for each part of the casebook, and for each kind of page."""
    with Campaign.open(table.path) as campaign:
        pages = {link.kind: link.id for link in campaign.casebook(campaign.seat(seat)).index()}
    parts = {**PARTS, **(KEEPER_PARTS if seat == "keeper" else PLAYER_PARTS)}
    asked = {"page": [f"&id={id}" for id in pages.values()], "index": ["&kind=person"], "search": ["&words=wire"]}
    return [f"part={part}{more}" for part in parts for more in asked.get(part, [""])]


def tour(device, pages, panels):
    found = []
    for page in pages:
        device.go(page)
        found += findings(device)
    for address in sorted(panels.values()):
        page, _, query = address.partition("?")
        if device.page.evaluate("document.body.dataset.page") != page:
            device.go(page)
        device.page.evaluate(
            "(query) => { history.replaceState(null, '', `?${query}`); dispatchEvent(new Event('popstate')) }", query
        )
        device.settle()
        found += findings(device, "#panel") if device.part("#panel").is_visible() else [f"{address} does not open"]
    return found


def test_axe_finds_nothing_serious_on_any_page_or_panel(room):
    table = room.serve(CROWD, demo=True)
    CliRunner().invoke(
        main, ["scenario", str(SHIPPED), "--campaign", str(table.path)], env={"FOC_HOME": str(table.home)}
    )
    linda = table.id("Linda")
    keepers = [f"{name}?who={linda}" if name == "build" else name for name in KEEPER.pages]
    players = [*PLAYER.pages, "?tab=scene", *(f"?tab=casebook&{part}" for part in parts_of(table, "Linda"))]
    keepers += [f"casebook?{part}" for part in parts_of(table, "keeper")]
    on_phone, on_laptop = panels_from(table, "Linda", players), panels_from(table, "owner", keepers)
    on_laptop["casebook"] = "?panel=casebook"  # to which the page's script turns a link
    unreached = {*KEEPER.panels, *PLAYER.panels} - on_phone.keys() - on_laptop.keys() - {"session"}  # see below
    assert not unreached, "No link leads to these panels: give them something to be about in CROWD."

    on_laptop["selection"] += "&panel.words=The+wire"  # which the page's script adds
    found = tour(room.phone("Linda"), players, on_phone)
    found += tour(room.keeper(), keepers, {name: on_laptop[name] for name in on_laptop.keys() - on_phone.keys()})
    found += findings(room.tv())
    assert not found, "\n".join(found)


def test_axe_finds_nothing_serious_before_a_seat_is_taken(room):
    table = room.serve(["investigator add Linda --concept Alienist"])
    room.excuse("status of 404")
    room.phone("Linda").tap("Pause")
    phone, other, keeper = room.phone(), room.device(TV), room.keeper("library")
    found = findings(phone) + findings(keeper)
    phone.tap(re.compile("^Linda"))
    found += findings(phone)
    for path in ("/tv", "/nowhere"):
        other.page.goto(table.url(path, PHONE_HOST))
        found += findings(other)
    keeper.page.goto(table.link("owner"))
    keeper.tap("Start a game session")  # a panel that only a table between game sessions has
    keeper.type("Command", "no such verb", enter=True)
    assert found + findings(keeper) == []
    keeper.page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert "button-name" in findings(keeper)[0]  # so axe is looking


def reach(device, control, key="Enter"):
    """By the Tab key, to a control that shows that it has the focus."""
    for _ in range(150):
        if control.evaluate("(one) => one.matches(':focus-visible')"):
            return device.press(key)
        device.page.keyboard.press("Tab")
    return pytest.fail(f"The Tab key never reaches {control}")


def test_a_turn_by_keyboard_alone(room):
    table = room.serve(["investigator add Linda Fight 2 --concept Alienist", "npc add Thomas main Fight 1"])
    room.do("session start", "conflict start")
    keeper, linda = room.keeper(), room.seat(room.device(LAPTOP), table.link("Linda"))
    fight = linda.control("Fight", "#sheet")
    reach(linda, fight)
    expect(linda.part("#panel h2")).to_be_focused()
    linda.press("Escape")
    expect(fight).to_be_focused()
    linda.press("Enter")
    reach(linda, linda.control("Attack", "#panel"))
    reach(linda, linda.control("+1", "#panel .throw"), "Space")
    expect(linda.part("#decide")).to_be_focused()

    reach(keeper, keeper.control("0", "#decide .throw"))
    reach(linda, linda.control("Invoke"))
    reach(linda, linda.control("+2 Alienist"))
    reach(linda, linda.control("Done"))
    assert "with style, by 4" in linda.text("#decide")  # Fight +2, dice +1 and the invoke, against +1
    keeper.press("/")
    keeper.page.keyboard.type("done")
    keeper.press("Enter")
    reach(keeper, keeper.control("Taken out"))
    assert (table.view().npcs[0].out, table.view().investigators[0].fate_points) == ("taken out", 2)
