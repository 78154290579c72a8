"""The shared screen cannot be scrolled, and is read from across the room."""

from playwright.sync_api import expect

from tests.browser.tv_states import PARTY, STATES

LEAST_TYPE = 28 / 1080  # of the screen's height

# Each line of text that is too small, lies outside the screen or a box that clips it, or lies on another.
FAULTS = """(least) => {
  const faults = [], lines = [];
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode, range = document.createRange(), words = node.data.trim();
    range.selectNode(node);
    for (const box of words ? range.getClientRects() : []) {
      const size = parseFloat(getComputedStyle(node.parentElement).fontSize), middle = (box.top + box.bottom) / 2;
      const line = { words, left: box.left, right: box.right, top: middle - size / 2, bottom: middle + size / 2 };
      const room = (node.parentElement.closest(".fit") || document.body).getBoundingClientRect();
      if (size < least - 0.05) faults.push(`small: ${words}`);
      if (line.left < room.left - 1 || line.right > room.right + 1) faults.push(`clipped: ${words}`);
      if (line.top < room.top - 1 || line.bottom > room.bottom + 1) faults.push(`cut off: ${words}`);
      const shared = (other, from, to) => Math.min(line[to], other[to]) - Math.max(line[from], other[from]) > 1;
      for (const other of lines)
        if (shared(other, "left", "right") && shared(other, "top", "bottom")) faults.push(`${words} on ${other.words}`);
      lines.push(line);
    }
  }
  return faults;
}"""


def faults(tv, height):
    tv.page.set_viewport_size({"width": height * 16 // 9, "height": height})
    tv.page.evaluate("dispatchEvent(new Event('resize'))")
    return tv.page.evaluate(FAULTS, height * LEAST_TYPE)


def test_nothing_is_small_clipped_or_overlapping_at_any_stage_of_a_crowded_evening(room):
    table = room.serve()
    swedish = room.seat(room.device({"locale": "sv-SE"}), table.link("screen"))
    for state, lines in STATES.items():
        room.do(*lines)
        assert faults(swedish, 720) == [], state
        if state == "crowded":  # what is left out is aspects, and never what waits or who is there
            english = room.tv()
            for tv, height in ((swedish, 1080), (english, 1080), (english, 720)):
                assert faults(tv, height) == []
                for part, count in ((".test li", 6), (".hits li", 2), (".compel", 1), (".zone", 5), (".person", 11)):
                    assert tv.part(part).filter(visible=True).count() == count, part
            english.close()


def test_a_players_mirror_is_live_and_its_changes_fade_unless_motion_is_reduced(room):
    room.serve([f"investigator add {PARTY[0]}", "scene start The quay"])
    mirror = room.phone("Linda", "tv")
    mirror.page.set_viewport_size({"width": 844, "height": 390})
    mirror.page.evaluate("""() => {
      window.fades = 0;
      const count = () => (fades += document.querySelectorAll(".fading").length);
      new MutationObserver(count).observe(document.body, { childList: true });
    }""")
    room.do("aspect add Fog")
    assert (mirror.text(".aspect"), mirror.page.evaluate("fades")) == ("Fog", 0)
    assert mirror.page.evaluate(FAULTS, 12) == []
    mirror.page.emulate_media(reduced_motion="no-preference")
    room.do("curtain")
    expect(mirror.part("body")).not_to_contain_text("Fog")
    assert mirror.page.evaluate("fades") == 1
