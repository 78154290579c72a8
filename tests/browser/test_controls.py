"""Every control of play, found by following the links of each seat's pages, and spelled by the pages' own script."""

import re
from urllib.parse import parse_qsl, urlencode, urlsplit

from foc.campaign.commands.helping import topics
from foc.campaign.language.verbs import VERBS
from foc.campaign.seats import Forbidden
from foc.content.glossary import look_up
from foc.rules import BadInput, Refusal
from foc.store import Campaign
from tests.browser.crowds import BETWEEN_SESSIONS, IN_A_FIGHT, IN_TWO_PLACES

# What a page leads to, and the line of each of its buttons once the empty fields are filled in.
SURVEY = """async (address) => {
  const { lineOf } = await import("/static/lines.js");
  const answer = await fetch(address);
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  const part = address.includes("panel=") ? page.querySelector("#panel") : page;
  const typed = { study: "3 weeks", field: "Geology", language: "Latin", when: "21:30", with: "", as: "" };
  for (const field of page.querySelectorAll("input[type=text], textarea")) {
    field.value ||= typed[field.name] ?? "Some more text";
  }
  for (const field of page.querySelectorAll("[data-do^=mend] [name=as]")) field.value ||= "Hard Listen";
  for (const field of page.querySelectorAll("input[type=time]")) field.value ||= "21:00";
  for (const group of page.querySelectorAll("form fieldset:not(details *):not(:has(:checked))")) {
    const boxes = [...group.querySelectorAll("input")];
    if (boxes.length) boxes.at(boxes[0].name === "vs" ? -1 : 0).checked = true;
  }
  const lines = [...part.querySelectorAll("button:enabled")].map((button) =>
    button.form?.matches("[data-do]") && button.type === "submit" ? lineOf(button.form, button) : button.dataset.do);
  return {
    ok: answer.ok && (!address.includes("panel=") || page.querySelector("#panel h2") !== null),
    links: [...part.querySelectorAll("a[data-go]")].map((link) => [link.dataset.go, link.getAttribute("href")]),
    lines: lines.filter(Boolean),
  };
}"""

# These topics have pages, and tests, of their own.
ELSEWHERE = {"Editing sheets", "Chapters", "Writing a chapter", "House rules and the table", "Help"}
BY_OTHER_MEANS = {
    "reroll": "invoke --reroll",
    "throw": "typing it, since it involves no sheet",
    "redo": "undo, of the undo",
    "log": "a page",
    "debts": "the tray",
    "handout page": "the tray, while a long handout is on the TV",
    "search": "the search field",
    "who speaks": "the search field",
    "who knows": "the search field",
    "moves": "the panel for advances",
    "spells": "the list to teach from",
    "stunts": "the builder",
    "stunt add": "the builder",
    "stunt remove": "the builder",
    "check": "the sheet, which lists its problems",
    "mob add": "npc add --members",
    "import": "choosing a file",
    "spell load": "choosing a file",
    "picture": "choosing a file",
    "portrait show": "the card of someone with a picture",
    "portrait hide": "the card of someone with a picture",
    "floor plan": "choosing a file",
    **dict.fromkeys(("room add", "room mark", "room unmark"), "a box on a plan's picture"),
    "event edit": "a form that saves itself",
    "clue point": "a form that saves itself",
    "board": "the casebook",
    "recap": "the casebook",
    "revelations": "the casebook",
    "tracks": "the table",
    "events": "the panel for time",
    "scene notes": "the table",
    "swap": "the list of minor changes",
    "replace": "the list of minor changes",
}


def likeness(query):
    """Of the panels that differ only in who rolls what, one is opened."""
    if query.get("panel") in ("roll", "cast", "brace", "hit", "move", "insane"):
        skill = query.get("panel.skill") if query.get("panel.skill") in ("Fight", "Language") else ""
        return skill, *sorted(pair for pair in query.items() if pair[0] not in ("panel.who", "panel.skill"))
    return tuple(sorted(pair for pair in query.items() if pair[0] not in ("panel.nth", "panel.speaks")))


def survey(device, pages):
    """The lines of all the controls. Every link must open its panel, and every term be in the glossary."""
    base = device.page.evaluate("document.body.dataset.base")
    todo, seen, lines = [f"{base}/{page}" for page in pages], set(), set()
    for address in todo:
        found, here = device.page.evaluate(SURVEY, address), urlsplit(address)
        assert found["ok"], address
        lines.update(found["lines"])
        for manner, link in found["links"]:
            query = dict(parse_qsl(f"{here.query if manner == 'amend' else ''}&{urlsplit(link).query}"))
            if query.get("panel") == "selection":
                query.setdefault("panel.words", "the bones")  # which the page's script adds
            if "term" in query:
                assert look_up(query["term"])
            elif manner == "casebook" and not (device.touch or here.path.endswith("casebook")):
                continue  # the Keeper's page has the same parts as the panel
            elif manner != "page" and likeness(query) not in seen:
                seen.add(likeness(query))
                todo.append(f"{here.path}?{urlencode(query)}")
    device.close()
    return lines


def understood(table, seat, lines):
    """The verbs of one line of each shape. A rule of the game may refuse it, but it must be the seat's to say."""
    shapes = {re.sub(r'@[\w.-]+|[-+]?\d+|--skill "\w+"', "", line): line for line in sorted(lines)}
    with Campaign.open(table.path) as campaign:
        for line in shapes.values():
            try:
                campaign.do(f"{line} --preview", campaign.seat(seat))
            except Refusal as refusal:
                assert "preview" in refusal.rule or not isinstance(refusal, BadInput | Forbidden), line
    return {VERBS.get(" ".join(line.split()[:2])) or VERBS[line.split()[0]] for line in shapes.values()}


def test_every_verb_of_play_has_a_control_and_every_control_is_understood(room):
    by_keeper, by_player = set(), set()
    for campaign in ([], IN_A_FIGHT, BETWEEN_SESSIONS, IN_TWO_PLACES):
        table = room.serve(campaign)
        by_keeper |= understood(table, "keeper", survey(room.keeper(), ["", "party", "downtime", "log", "casebook"]))
        if campaign:
            by_player |= understood(table, "Linda", survey(room.phone("Linda"), ["", "?tab=scene", "?tab=casebook"]))
    in_topics = (verb for title, verbs in topics().items() if title not in ELSEWHERE for verb in verbs)
    of_play = {verb for verb in in_topics if verb.name not in BY_OTHER_MEANS}
    # The Keeper can act for any seat, but gives no consent, and has other verbs for a reply and for sharing.
    assert ", ".join(sorted(verb.name for verb in of_play - by_keeper)) == "consent, reply, share"
    assert {VERBS["consent"], VERBS["reply"], VERBS["share"], VERBS["yield"]} <= by_player
