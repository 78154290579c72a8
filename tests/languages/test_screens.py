"""All that the screens and the printed pages say goes through the catalogue, and nothing that they send does."""

import re

import msgspec
import pytest

from foc.campaign.house_settings import SETTINGS
from foc.paper.material import DOCUMENTS
from foc.store import Campaign
from tests.languages.touring import CAMPAIGNS, STAT_BLOCK, Page, names_in, reader, tour
from tests.paper.reading import pages
from tests.web.serving import serving

NAMES = ("Fate of Cthulhu", "The thing in the roof")  # the second is a hint in a form, and a horror of these campaigns
TYPED = (*SETTINGS, "--lan", "“English”", "“Swedish”")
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
        campaign.do(line)
        things |= {id(thing): thing for thing in campaign.state.things.values()}
    texts = set(strings(msgspec.to_builtins(list(things.values()))))
    return {word for text in texts if not set(text.split("/")) <= messages for word in re.findall(r"\w+", text)}


def readable(text, own):
    return [
        word
        for word in re.findall(r"\w+", VERBATIM.sub("", text))
        if re.search("[A-Za-z]{2}", word) and word not in own
    ]


@pytest.fixture(scope="module")
def tours(crossed_out, messages):
    """For each campaign: its table, the players' own words, and every page with its words crossed out."""
    with serving(CAMPAIGNS["fight"], seed=1) as fight, serving(CAMPAIGNS["downtime"], seed=1) as downtime:
        yield {
            name: (table, own_words(CAMPAIGNS[name], messages), tour(table, crossed_out))
            for name, table in (("fight", fight), ("downtime", downtime))
        }


def test_the_tour_opens_every_panel(tours):
    paths = [path for _, _, found in tours.values() for _, path in found]
    opened = {name for path in paths for name in re.findall(r"panel=([\w-]+)", path)}
    assert names_in("panels", "keeper/panels", "player/panels") - opened == set(), "Give it something to be about."


def test_no_word_on_a_screen_bypasses_the_catalogue(tours):
    bare = {
        text: address
        for _, own, found in tours.values()
        for address, html in found.items()
        for text in Page(html).texts
        if readable(text, own)
    }
    assert not bare, "\n".join(f"{address}: {text}" for text, address in bare.items())


def test_a_bare_word_would_be_seen():
    page = Page('<p title="Undo">жжж Linda <b>wins</b> <code>roll</code></p>')
    assert [word for text in page.texts for word in readable(text, {"Linda"})] == ["Undo", "wins"]


def test_no_printed_word_bypasses_the_catalogue(tours, crossed_out):
    table, own, _ = tours["fight"]
    with reader(table, "owner", crossed_out) as get:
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
    for seat in ("owner", "Linda"):
        with reader(table, seat, "en") as get:
            # The list of seats also shows a waiting TV, which gives up in time.
            for path in (path for whose, path in found if whose == seat and path != "seats"):
                sent = [sorted(map(str, Page(html).sends)) for html in (found[seat, path], get(path).text)]
                assert sent[0] == sent[1], path  # in each reader's own order
