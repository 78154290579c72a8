"""Props as a browser draws them."""

from msgspec.structs import replace
from playwright.sync_api import expect

from foc.campaign.handout_pages import pages_of
from foc.rules.handouts import HandoutKind
from foc.web.pages.handouts.paper import Shown
from foc.web.render.context import SeatContext
from foc.web.render.regions import render
from tests.browser.test_access import findings

SENTENCE = "Mme Wawrzyniak *would* not come to No. 7, because **somebody** had MOVED THE WAGON. "
TEXT = "\n\n".join(
    [
        "# Who went down the line that night, and who came back",
        SENTENCE * 14,
        "| Name | Remarks | Paid |\n|---|---|--:|" + f"\n| Furlan | {SENTENCE} | 140 |" * 4,
        "\n".join(["- a watch"] * 12),
        "Ночной поезд " * 30,
    ]
)
# The box that the TV gives a handout, and the least size of its type, as parts of the screen.
FAULTS = """async (pages) => {
  await Promise.all([...document.fonts].map((font) => font.load()));
  const all = (selector) => [...document.querySelectorAll(selector)];
  return pages.flatMap(([name, html]) => {
    document.querySelector(".shown").outerHTML = html;
    const boxes = all(".shown *").map((one) => one.getBoundingClientRect()).filter((box) => box.height);
    const [top, left] = ["top", "left"].map((side) => Math.min(...boxes.map((box) => box[side])));
    const [bottom, right] = ["bottom", "right"].map((side) => Math.max(...boxes.map((box) => box[side])));
    const size = Math.min(...all(".prop p, .prop td").map((one) => parseFloat(getComputedStyle(one).fontSize)));
    const faults = {
      cut: top < 0 || left < 0 || bottom > innerHeight || right > innerWidth,
      covered: [top + 20, bottom - 4].some((y) => !document.elementFromPoint(innerWidth / 2, y)?.closest(".shown")),
      tall: bottom - top > 0.8 * innerHeight,
      small: size < 0.034 * innerHeight,
    };
    return Object.keys(faults).filter((fault) => faults[fault]).map((fault) => `${name} ${fault}`);
  });
}"""


def test_no_page_of_a_long_handout_is_shrunk_or_cut_off(room):
    table = room.serve(["investigator add Linda", f'handout add It --text "{TEXT}"', "handout show It"])
    tv, keeper, drawn = room.tv(), room.keeper(), []
    keeper.tap("The next page", "#tray")
    expect(tv.part(".shown b")).to_contain_text("2 / ")
    for kind in HandoutKind:
        pages = pages_of(handout := replace(table.view().handouts[0], kind=kind))
        for number, page in enumerate(pages, 1):
            shown = Shown(handout=replace(handout, page=number, pages=len(pages)), page=page)
            drawn.append(((kind, number), render(shown, SeatContext(role="screen"), "en")))
    for width, height in ((1920, 1080), (1280, 720)):
        tv.page.set_viewport_size({"width": width, "height": height})
        assert tv.page.evaluate(FAULTS, drawn) == []


def test_a_font_is_fetched_when_a_prop_needs_it_and_the_plain_view_is_one_tap_away(room):
    letter = "handout add The letter --text Come *at once*. --to Linda"
    table = room.serve(["investigator add Linda", letter])
    linda = room.phone("Linda")
    assert not any("/fonts/" in sent.path for sent in linda.received)
    linda.go(f"?tab=casebook&part=page&id={table.view().handouts[0].id}")
    words = linda.part(".prop-words p")
    expect(words).to_have_css("font-family", "Pen, Georgia, serif")
    linda.page.evaluate("document.fonts.ready")
    assert [sent.path for sent in linda.received if "/fonts/" in sent.path] == ["/static/fonts/pen.ttf"]

    linda.part(".handout summary").tap()
    room.do("handout edit letter --text Stay away.")
    expect(words).to_have_text("Stay away.")
    expect(words).to_have_css("font-family", linda.part("body").evaluate("(one) => getComputedStyle(one).fontFamily"))
    room.do(
        f'handout edit letter --text "{TEXT}" --language Slovene', "speciality add Linda Language Russian --override"
    )
    expect(linda.part(".gap").first).to_be_visible()
    assert findings(linda, ".handout") == []
