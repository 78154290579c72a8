"""One evening is played twice from the same file, once with secrets. A phone and the TV get the same bytes."""

import re
import shutil
from itertools import zip_longest

from foc.campaign.table import id_mint
from foc.rules.dice import RandomDice
from tests.browser.room import PHONE_HOST

PARTY = [
    "investigator add Linda Notice 3 Will 2 Fight 1 --concept Alienist",
    "investigator add Mark Fight 3 --concept Old soldier",
    "psychosis add Mark mild Counts the stairs",
    "consent Mark on",
    "npc add The porter supporting Fight 1",
    "session start",
    "scene start The night train",
    "zone add Corridor, Roof",
    "handout add The telegram --text Come at once",
]
PLANTED = [
    "aspect add Thick shadows --hidden",
    "aspect add Marked by the tide --on Linda --free 1 --hidden",
    "aspect add A loose hatch --on Roof --hidden",
    "zone add Coal bunker --hidden",
    "npc add Lindorm main Fight 3 --true-name Ketil Orm --hidden",
    "mob add Stokers 3 fair Fight 2 --hidden",
    "set porter true name Anton Kos",
    "set porter notes Reports to the sorcerer",
    "debt The Pharaoh has noticed her --for Linda",
    "note The porter lied about the time",
    "tray add The thing in the roof 4",
    "thing add A cursed coin --to Linda --hidden",
    "clue add A wet footprint --hidden",
    "tome add De Umbris --sanity 2 --hidden",
    "spell add The Drowning Word --difficulty 2",
    "chapter add The Salt Chapel --notes The tide has not gone out",
    "plan scene The nave",
    "plan npc The verger",
    "plan horror The carvings 1",
    "plan handout The verger's note --text Do not ring the bell",
    "handout add The confession --text I drowned them all",
    "handout give confession to Mark",
    "handout insert telegram Mark mild --text Linda is not what she seems",
]

NO_NEWS = '{"regions":{},'
INCIDENTAL = r'foc-device=\w+|"turn":\d+|content-length: \d+'
# A command's answer races its push, and the winner decides which way the news comes. Here the push always wins.
PUSH_FIRST = """{
  const fetching = fetch;
  window.fetch = async (address, how) => {
    const response = await fetching(address, how);
    if (address.endsWith("/do")) {
      const pong = new Promise((go) => lastSocket.addEventListener("message", ({ data }) => data === "pong" && go()));
      lastSocket.send("ping");
      await pong;
    }
    return response;
  };
}"""


class Evening:
    """`keep` plays its lines only if there are secrets. `slip` is one more, which the Keeper means to be secret."""

    def __init__(self, room, has_secrets, slip="note A whisper"):
        self.room, self.has_secrets, self.slip, self.steps = room, has_secrets, slip, 0
        self.keep(*PLANTED)
        self.linda, self.tv = room.phone(), room.tv()
        self.linda.page.add_init_script(PUSH_FIRST)

    def reseed(self, seed):
        """So that ids and dice are alike in both evenings."""
        campaign = self.room.table.server.host.table.campaign
        campaign.mint, campaign.dice = id_mint(seed), RandomDice(seed)

    def step(self):
        self.steps += 1
        self.reseed(self.steps)

    def keep(self, *lines):
        if self.has_secrets:
            self.reseed(1000 + self.steps)
            return self.room.do(*lines)["entry"]
        return None

    def do(self, *lines):
        for line in lines:
            self.step()
            entry = self.room.do(line)["entry"]
        return entry

    def tap(self, *names, within=None):
        for name in names:
            self.step()
            self.linda.tap(name, within)

    def play(self):
        self.tap(re.compile("^Linda"), "Scene")
        fog = self.do("aspect add Thick fog")
        self.do("handout give telegram", "handout show telegram")
        self.keep(self.slip, "roll Linda notice vs 2 --hidden", "done", "roll Lindorm fight vs 1", "done")
        self.do("conflict start")
        self.keep("conflict join Stokers --hidden", "move Lindorm to Roof", "hit Stokers 1")
        self.do("attack porter Linda Fight")
        self.tap("Roll", "Invoke", within="#decide")
        self.tap("+2 Alienist")
        mistake = self.keep("aspect add A second moon --hidden")
        self.do(f"undo {fog}")
        self.keep(f"undo {mistake}", "roll Linda will vs 3 --hidden")  # and it stays open
        self.tap(re.compile("^Casebook"))
        self.linda.type("Search", "porter", enter=True)
        self.pry()
        self.rejoin()
        parts = ("front", "log", "recap", "jottings", *(f"index&kind={kind}" for kind in ("person", "thing", "clue")))
        for path in ("?tab=scene", *(f"?part={part}" for part in parts), "build"):
            self.linda.go(path)
        self.tv.go("")
        received = heard("phone", self.linda) | heard("TV", self.tv)
        self.linda.close()
        self.tv.close()
        return received

    def pry(self):
        """What a curious player could type into the phone's own browser."""
        lines = ("invoke Thick", "invoke Thick shadows", "move Coal", "attack Lindorm", "give coin to Mark")
        asked = [("do", {"id": line, "line": f"{line} --preview"}) for line in lines]
        asked += [("do", {"id": "log", "line": "log 50"}), ("prepare", None)]
        asked += [("?panel=person&panel.who=Lindorm", None), ("?panel=handout&panel.id=confession", None)]
        asked += [(f"complete?line={line}", None) for line in ("invoke ", "attack ", "move ", "give ")]
        self.linda.page.evaluate(
            """async (asked) => {
              for (const [path, body] of asked) {
                const how = body ? { method: "POST", body: JSON.stringify(body) } : {};
                await (await fetch(`${document.body.dataset.base}/${path}`, how)).text();
              }
            }""",
            asked,
        )

    def rejoin(self):
        table = self.room.table
        self.linda.page.goto("about:blank")
        self.linda.page.context.clear_cookies()
        self.linda.page.goto(table.join_link(PHONE_HOST))
        self.tap(re.compile("^Linda"))
        [caller] = table.server.host.table.waiting_room.waiting
        with table.client("keeper") as keeper:
            keeper.post("/api/table", json={"action": "admit", "target": caller.id}).raise_for_status()
        self.linda.part("body[data-link=live]").wait_for()
        self.linda.settle()


def heard(name, device):
    """In order for each address. Left out: the program's own files, a phone's random name, how often it polled."""
    by_path = {}
    for sent in device.received:
        if not sent.path.startswith("/static/") and not (sent.path.endswith("/regions") and NO_NEWS in sent.text):
            by_path.setdefault(f"{name} {sent.path}", []).append(re.sub(INCIDENTAL, "", sent.text))
    return by_path | {path: sorted(set(texts)) for path, texts in by_path.items() if path.endswith("/waiting")}


def differences(one, other):
    """Where each address's bytes first part. pytest's own comparison of such long texts would take minutes."""
    found = []
    for path in sorted(one.keys() | other.keys()):
        texts = ["\0".join(evening.get(path, ())) for evening in (one, other)]
        if texts[0] != texts[1]:
            at = next(n for n, (a, b) in enumerate(zip_longest(*texts)) if a != b)
            found += [f"{path}: {text[max(at - 80, 0) : at + 160]!r}" for text in texts]
    return "\n".join(found)


def test_a_phone_and_the_tv_receive_the_same_bytes_with_and_without_secrets(room, tmp_path):
    room.excuse("status of 404")
    table = room.serve(PARTY)
    folders, evenings = (table.folder, table.home), []
    for folder in folders:
        shutil.copytree(folder, tmp_path / folder.name)
    for options in ([False], [True], [True, "note A whisper --public"]):
        table.stop()
        for folder in folders:
            shutil.copytree(tmp_path / folder.name, folder, dirs_exist_ok=True)
        table.start()
        evenings.append(Evening(room, *options).play())
    plain, secret, leaky = evenings
    assert not (told := differences(plain, secret)), told
    assert "Thick fog" in "".join(plain["TV /screen/live"])
    assert differences(plain, leaky)  # so the comparison can fail
    assert any("A whisper" in text for texts in leaky.values() for text in texts)
