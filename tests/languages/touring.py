"""Every page and panel that links lead to, as one reader gets them."""

import re
from contextlib import contextmanager
from html import unescape
from html.parser import HTMLParser
from importlib.resources import files
from urllib.parse import parse_qsl

from tests.browser.crowds import BETWEEN_SESSIONS, IN_A_FIGHT

_WRITTEN = """
    set Linda Medicine/Psychiatry 2
    handout add Brevet --text Kom genast --language German --to Linda
    handout show Brevet
    veil add Kirurgi
    line add Tortyr
    chapter add Saltkapellet --notes Tidvattnet
    plan scene Stranden --notes Dimma
    plan zone Bryggan
    plan aspect Halka
    plan npc Klockaren fair Fight 2
    plan horror Klockan --value 5
    plan shock Liket --value 2
    plan tome Psaltaren --value 4 --mythos 1 --reader Linda --language Latin
    plan handout Lappen --text Ring inte --language French
    plan scene Tornet
    plan horror Djupet --value 9
""".strip().split("\n    ")
_A_CHALLENGE = ["challenge start Dörren", "task add Spika Crafts 2", "contest start Linda vs Mark --name Loppet"]
STAT_BLOCK = "Klockaren\nSTR 60 CON 50 SIZ 65 DEX 50 INT 70 POW 80 HP 11\nSkills: Spot Hidden 70%.\nSanity Loss: 1/1D6"
CAMPAIGNS = {
    "fight": [*IN_A_FIGHT, *_WRITTEN],
    "downtime": [*BETWEEN_SESSIONS, *_WRITTEN, "investigator add Nils", "stage Stranden", *_A_CHALLENGE],
}
_TEMPLATES = files("foc.web") / "templates"


def names_in(*folders):
    found = (_TEMPLATES.joinpath(folder) for folder in folders)
    return {file.name.removesuffix(".html") for folder in found if folder.is_dir() for file in folder.iterdir()}


def tour(table, language):
    """The HTML at each address: all pages of each kind of seat, and one panel of each kind for each sort of person."""
    linda = table.id("Linda")
    with table.client(follow_redirects=True) as client:
        client.headers.update({"Accept-Language": language, "Accept": "text/html"})
        found = {("nobody", path): client.get(path).text for path in (table.join_link(), "/tv", "/nowhere")}
        client.get(table.link("owner"))
        client.post("/keeper/convert/source?source=a", content=STAT_BLOCK).raise_for_status()
    people = {table.id(name) for name in ("Linda", "Mark")} | {npc.id for npc in table.view().npcs[:3]}
    seats = {
        "owner": [
            "",
            *sorted(names_in("keeper/pages")),
            *(f"build?who={who}" for who in sorted(people)),
            "library",
            "convert?source=a",
        ],
        "Linda": ["", "?tab=scene", "?tab=journal", *sorted(names_in("player/pages"))],
        "screen": [""],
    }
    for seat, waiting in seats.items():
        seen = set()
        with reader(table, seat, language) as get:
            for path in waiting:
                html = found[seat, path] = get(path).text
                for href in map(unescape, re.findall(r'href="(\?[^"]+)"', html)):
                    query = dict(parse_qsl(href[1:]))
                    about = query.get("who") in people if query.get("panel") == "person" else linda in query.values()
                    kind = (
                        query.get("panel") or frozenset(query),
                        query.get("kind"),
                        about and query.get("who", linda),
                    )
                    if kind not in seen:
                        seen.add(kind)
                        waiting.append(path.partition("?")[0] + href)
    return found


@contextmanager
def reader(table, seat, language):
    """What gets a path under the seat's own, for a browser that asks for this language."""
    with table.client(follow_redirects=True) as client:
        client.headers["Accept-Language"] = language
        base = client.get(table.link(seat)).url.path
        yield lambda path: client.get(base + path).raise_for_status()


class Page(HTMLParser):
    """What a reader sees or hears, and what the controls would send."""

    def __init__(self, html):
        super().__init__()
        self.texts, self.sends, self._verbatim = [], [], None
        self._in_list = False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        # Command lines, addresses and what is being edited are shown as they are typed.
        if not self._verbatim and (tag in ("code", "kbd", "textarea") or (tag != "html" and "lang" in given)):
            self._verbatim = tag
        self.texts += [given[name] for name in ("title", "alt", "placeholder", "aria-label") if given.get(name)]
        # What stands in a text box, or is offered for one, is in the reader's language and can be typed in it.
        self._in_list = tag == "datalist" or (self._in_list and tag == "option")
        if self._in_list or given.get("type") == "text":
            self.texts += filter(None, [given.pop("value", None)])
        sent = {name: given[name] for name in ("data-do", "data-target", "name", "value", "href") if name in given}
        self.sends += [(tag, sent)] if sent else []

    def handle_endtag(self, tag):
        if tag == self._verbatim:
            self._verbatim = None

    def handle_data(self, text):
        if not self._verbatim and text.strip():
            self.texts.append(" ".join(text.split()))
