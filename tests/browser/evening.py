"""A Keeper, two phones and the TV at one table, with their taps counted against the budgets."""

import re
from contextlib import contextmanager
from pathlib import Path

SCRIPT = (Path(__file__).parents[2] / "examples" / "evening.txt").read_text(encoding="utf-8")
PREPARATION = [line for line in SCRIPT.partition("# Step 1.")[0].splitlines() if line and not line.startswith("#")]
SECRETS = "Anton|Ketil|Reports to|Paid to watch|has read her too"

# The most taps that each may take. Typing a text counts as one.
BUDGETS = {
    "Keeper": {
        **dict.fromkeys(("fate point", "stress box", "free invoke", "reveal", "undo the last"), 1),
        **dict.fromkeys(("stress box at rest", "new aspect", "secret cost", "prepared horror"), 2),
        **dict.fromkeys(("hit a mob", "NPC roll", "compel", "end scene", "who speaks this"), 3),
        **dict.fromkeys(("improvised horror", "undo an older entry", "improvise an NPC", "bring back someone"), 3),
        "confirm insanity": 4,
        "a spell with all its costs": 6,
        "six weeks of downtime": 10,
    },
    "player": {
        "wake": 0,
        **dict.fromkeys(("join", "fate point", "stress box", "answer a compel"), 1),
        **dict.fromkeys(("roll a skill", "invoke"), 2),
        **dict.fromkeys(("pay for a hit", "pay for a horror"), 3),
        "spend an advance": 4,
    },
}


def starting(words):
    return re.compile(rf"^\s*{re.escape(words)}")


def card(device, name):
    return device.page.get_by_role("article", name=name)


def row(device, name):
    """A witness's, in the open test."""
    return device.page.locator("#decide").get_by_role("listitem", name=name)


def scrolling(keeper):
    """The parts of the Keeper's screen that hold more than they show. Only the text, or the fight, may."""
    too_full = """parts => parts
      .filter(one => one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1)
      .map(one => one.id || "page")"""
    return keeper.page.eval_on_selector_all("html, #people, #decide, #wings", too_full)


def out_of_sight(device, selector):
    """Those that a tap on their middle would not reach."""
    unreachable = """all => all.filter(one => {
      const { x, y, width, height } = one.getBoundingClientRect();
      return !one.hidden && !one.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }).map(one => one.id || one.textContent.trim())"""
    assert device.page.locator(selector).count()
    return device.page.eval_on_selector_all(selector, unreachable)


class Evening:
    def __init__(self, room):
        self.room, self.table, self.spent = room, room.serve(PREPARATION), {}
        self.keeper, self.tv, self.mark, self.edmund = room.keeper(), room.tv(), room.phone(), room.phone()

    @contextmanager
    def budget(self, what, device):
        role, before = "Keeper" if device is self.keeper else "player", device.taps
        yield device
        taps = device.taps - before
        assert taps <= BUDGETS[role][what], what
        self.spent[role, what] = max(taps, self.spent.get((role, what), 0))

    def __getitem__(self, name):
        view = self.table.view()
        [found] = [one for one in (*view.investigators, *view.npcs, *view.archive) if one.name.startswith(name)]
        return found

    def marked(self, name):
        return [(track.value, box.value) for track, boxes in self[name].stress.items() for box in boxes if box.marked]

    def wounds(self, name):
        return [(one.severity.value, "" if one.unnamed else one.text) for one in self[name].aspects if one.severity]

    def seen_by_players(self):
        return " ".join(device.page.content() for device in self.room.devices if device is not self.keeper)

    def start_scene(self, name):
        self.keeper.tap(re.compile("▾"), "#now")
        self.keeper.type("The next scene", name)
        self.keeper.tap("Start the scene")
