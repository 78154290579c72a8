"""Every page and panel that links lead to, as one reader gets them."""

from contextlib import contextmanager
from html.parser import HTMLParser
from urllib.parse import parse_qsl, urlencode

from foc.campaign import KEEPER, SCREEN, player
from foc.web.pages.sites import SITES
from tests.browser.crowds import BETWEEN_SESSIONS, IN_A_FIGHT
from tests.web.controls import controls_in, turned_to

_WRITTEN = """
    set Linda Medicine/Psychiatry 2
    handout add Brevet --text Kom genast --language German --to Linda
    handout show Brevet
    veil add Kirurgi
    line add Tortyr
    chapter add Saltkapellet --notes Tidvattnet
    plan scene Stranden --notes Dimma
    track add Ritualen 6
    event add Flod --when 21:00
    plan zone Bryggan
    plan aspect Halka
    plan npc Klockaren fair Fight 2
    plan horror Klockan --value 5
    plan shock Liket --value 2
    plan tome Psaltaren --value 4 --mythos 1 --reader Linda --language Latin
    plan handout Lappen --text Ring inte --language French
    plan edit Stranden --notes Dimma: Lyssna-slag. Lappen. SAN 0/1T10.
    plan scene Tornet
    plan horror Djupet --value 9
""".strip().split("\n    ")
_A_CHALLENGE = ["challenge start Dörren", "task add Spika Crafts 2", "contest start Linda vs Mark --name Loppet"]
_A_PLAN = ["floor plan --file karta.png", "room add Boden --box 0,0,500,500"]
STAT_BLOCK = "Klockaren\nSTR 60 CON 50 SIZ 65 DEX 50 INT 70 POW 80 HP 11\nSkills: Spot Hidden 70%.\nSanity Loss: 1/1D6"
CAMPAIGNS = {
    "fight": [*IN_A_FIGHT, *_WRITTEN, "attack Stevedores Mark fight dice +1 --ask"],
    "downtime": [*BETWEEN_SESSIONS, *_WRITTEN, "investigator add Nils", "stage Stranden", *_A_CHALLENGE, *_A_PLAN],
}


def tour(table, language):
    """Every page of each kind of seat, and one link of each kind for each sort of person, with its new regions."""
    view = table.campaign.view()
    linda, mark = (table.campaign.seat(name).id for name in ("Linda", "Mark"))
    people = {linda, mark, *(npc.id for npc in view.npcs[:3])}
    waiting = [(seat, page, "") for seat in (KEEPER, player(linda), SCREEN) for page in SITES[seat.role].pages]
    waiting += [(KEEPER, "build", f"who={who}") for who in sorted(people)]
    waiting += [(KEEPER, "casebook", "part=search&words=Linda")]  # a form leads there, and no link
    waiting += [(KEEPER, "", f"panel=page&panel.source={'0' * 64}")]  # of a book that is not here
    pages = {link.id: link.kind for link in table.campaign.casebook().index()}
    found, seen, read = {}, set(), set()
    for seat, page, query in waiting:
        regions = table.regions(seat, page, query, language)
        new = found[seat, page, query] = {name: html for name, html in regions.items() if (seat, html) not in read}
        read |= {(seat, html) for html in new.values()}
        for manner, link in controls_in("".join(new.values())).links:
            asked = dict(parse_qsl(link[1:]))
            if manner == "casebook":
                manner, asked = turned_to(asked, in_place=seat != KEEPER or page == "casebook")
            kept = {key: value for key, value in parse_qsl(query) if manner == "amend" or not key.startswith("panel")}
            following = (kept if manner != "page" else {}) | asked
            who = next((value for value in following.values() if value in people), None)
            about = who if following.get("panel") == "person" else who == linda
            if "page" in (following.get("part"), following.get("panel.part")):
                about = pages.get(following.get("panel.id") or following.get("id"))
            tabs = frozenset(pair for pair in following.items() if pair[0].endswith(("tab", "kind", "part")))
            place = following.get("panel") or page
            if (kind := (seat, place, tabs or frozenset(asked), about)) not in seen:
                seen.add(kind)
                waiting.append((seat, page, urlencode(following)))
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
