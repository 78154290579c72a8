"""All that the screens and the printed pages say goes through the catalogue, and nothing that they send does."""

import re
from contextlib import ExitStack
from urllib.parse import parse_qsl

import msgspec
import pytest

from foc.campaign.house_settings import SETTINGS
from foc.content import strangers
from foc.paper.material import DOCUMENTS
from foc.store import Campaign
from foc.web.pages.sites import SITES
from tests.campaign.improvising import Shelf
from tests.languages.touring import CAMPAIGNS, STAT_BLOCK, Page, reader, tour
from tests.paper.reading import pages
from tests.web.serving import serving
from tests.web.visiting import hosting

NAMES = ("Fate of Cthulhu", "The thing in the roof")  # the second is a hint in a form, and a horror of these campaigns
TYPED = (*SETTINGS, "PDF", "ZIP", "--lan", "“English”", "“Swedish”")
QUOTED = (*STAT_BLOCK.splitlines(), "Spot Hidden", "STR", "CON", "SIZ", "DEX", "POW")  # from the converter's source
ADDRESS_OR_PATH = r"\S*(://|\.foc)\S*"
VERBATIM = re.compile("|".join([ADDRESS_OR_PATH, *map(re.escape, (*NAMES, *TYPED, *QUOTED))]))


def strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings(item)


def own_words(lines, messages):
    """Those that the players have written, at any time. Shipped names are not theirs."""
    campaign, things = Campaign.in_memory("The Night Train", seed=1), {}
    for line in lines:
        campaign.do(line, shelf=Shelf())
        things |= {id(thing): thing for thing in campaign.state.things.values()}
    texts = set(strings(msgspec.to_builtins([*things.values(), strangers().names])))
    texts |= {line.partition(" --")[0].removeprefix("note ") for line in lines if line.startswith("note ")}
    return {word for text in texts if not set(text.split("/")) <= messages for word in re.findall(r"\w+", text)}


def readable(text, own):
    return [
        word
        for word in re.findall(r"\w+", VERBATIM.sub("", text))
        if re.search("[A-Za-z]{2}", word) and word not in own
    ]


@pytest.fixture(scope="module")
def tours(crossed_out, messages, tmp_path_factory):
    """For each campaign: its table, the players' own words, and every page with its words crossed out."""
    with ExitStack() as tables:
        toured = {}
        for name, lines in CAMPAIGNS.items():
            table = tables.enter_context(hosting(tmp_path_factory.mktemp(name)))
            for line in lines:
                table.campaign.do(line, shelf=Shelf())
            toured[name] = (table, own_words(lines, messages), tour(table, crossed_out))
        yield toured


@pytest.fixture(scope="module")
def served():
    with serving(CAMPAIGNS["fight"], seed=1) as table:
        yield table


def bare_words(pages, own):
    bare = {text: address for address, html in pages.items() for text in Page(html).texts if readable(text, own)}
    return [f"{address}: {text}" for text, address in bare.items()]


def test_the_tour_opens_every_panel(tours):
    opened = {dict(parse_qsl(query)).get("panel") for _, _, found in tours.values() for _, _, query in found}
    assert {name for site in SITES.values() for name in site.panels} - opened == set(), "Give it something to be about."


def test_no_word_on_a_screen_bypasses_the_catalogue(tours):
    bare = []
    for _, own, found in tours.values():
        bare += bare_words({address: "".join(regions.values()) for address, regions in found.items()}, own)
    assert not bare, "\n".join(bare)


def test_nor_does_one_in_a_frame_or_on_a_page_without_a_seat(tours, served, crossed_out):
    with served.client(follow_redirects=True) as client:
        client.headers.update({"Accept-Language": crossed_out, "Accept": "text/html"})
        paths = (served.join_link(), "/tv", "/nowhere", *map(served.link, ("screen", "Linda", "owner")))
        found = {path: client.get(path).text for path in paths}
        client.post("/keeper/convert/source?source=a", content=STAT_BLOCK).raise_for_status()
        found |= {path: client.get(path).text for path in ("/keeper/library", "/keeper/convert?source=a")}
    bare = bare_words(found, tours["fight"][1])
    assert not bare, "\n".join(bare)


def test_a_bare_word_would_be_seen():
    page = Page('<p title="Undo">жжж Linda <b>wins</b> <code>roll</code></p>')
    assert [word for text in page.texts for word in readable(text, {"Linda"})] == ["Undo", "wins"]


def test_no_printed_word_bypasses_the_catalogue(tours, served, crossed_out):
    _, own, _ = tours["fight"]
    with reader(served, "owner", crossed_out) as get:
        printed = {name: " ".join(pages(get(f"print/{name}.pdf").content)) for name in DOCUMENTS}
    # Capitals, small capitals and hyphens come back in many ways, so a part of an own word passes too.
    written = " ".join([*own, *NAMES]).casefold()
    bare = {
        (name, word) for name, text in printed.items() for word in readable(text, own) if word.casefold() not in written
    }
    assert bare == set()
    assert all("ж" in text for text in printed.values())


def test_every_control_sends_the_same_in_any_language(tours):
    table, _, found = tours["fight"]
    for address, regions in found.items():
        english = table.regions(*address)
        for name, html in regions.items():
            sent = [sorted(map(str, Page(one).sends)) for one in (html, english[name])]
            assert sent[0] == sent[1], address  # in each reader's own order
