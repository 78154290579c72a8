"""The PDF's own pages, and what is cut out of them."""

import io
import json
import re
import zipfile
from base64 import b64decode, b64encode
from contextlib import closing, contextmanager
from hashlib import sha256
from html import unescape
from uuid import uuid4

import pytest
from PIL import Image

from foc.rules.boxes import box_in
from foc.store import backups, exporting
from foc.store.sources import Sources
from foc.web.pages.book import routes
from foc.web.pages.book.drawing import place_of
from tests.coc.pdfs import pdf
from tests.documents.scenario.editions import SHIPPED
from tests.documents.test_pdf_pages import by_hand, locked
from tests.web.serving import serving
from tests.web.test_pictures import held

RED, BLUE = (255, 0, 0), (0, 0, 255)
DRAWING = "0 0 1 rg 0 0 200 100 re f 1 0 0 rg 20 20 40 20 re f"  # on blue, a red box 40 points by 20
MARK = b"Sold to A. Keeper"
BOOK = by_hand(DRAWING, f"({MARK.decode()})")
HASH = sha256(BOOK).hexdigest()
THE_RED = "100,600,300,800"
CHAPTER = {
    "title": "The Ice",
    "source": {"file": "ice.pdf", "hash": HASH},
    "scenes": [
        {"name": "Hotel", "page": 1, "npcs": [{"name": "Porter"}], "handouts": [{"name": "Tag", "text": "Keep cold"}]},
        {"name": "Lake", "page": 7, "npcs": [{"name": "Emil"}], "handouts": [{"name": "Order", "text": "Stop"}]},
    ],
}


class Reader:
    """A seat's browser, without the scripts."""

    def __init__(self, table, client, seat):
        self.table, self.client = table, client
        self.base = client.get(table.link(seat)).url.path

    def get(self, path, **query):
        return self.client.get(self.base + path, params=query or None)

    def panel(self, **arguments):
        query = {"panel": "page"} | {f"panel.{name}": value for name, value in arguments.items()}
        return re.search(r'<aside id="panel".*?</aside>', self.get("", **query).text, re.DOTALL)[0]

    def send(self, data, **query):
        return self.client.post(f"{self.base}book", params={"source": HASH} | query, content=data)

    def do(self, line, data=b""):
        order = {"id": uuid4().hex, "line": line, "file": {"name": "file", "base64": b64encode(data).decode()}}
        answer = self.client.post(f"{self.base}do", json=order)
        assert answer.is_success, answer.text
        return answer.json()

    def submit(self, panel, more=""):
        line, address = map(unescape, re.search(r'data-do="([^"]+)" data-file="([^"]+)"', panel).groups())
        return self.do(f"{line} {more}", self.get(address).content)

    def scene(self, name):
        return next(one.id for one in self.table.view().keeper.chapters[0].scenes if one.name == name)


@contextmanager
def reading(table, seat="keeper"):
    with closing(table.client(follow_redirects=True)) as client:
        yield Reader(table, client, seat)


@contextmanager
def playing():
    with serving(["investigator add Linda", "investigator add Mark"]) as table, reading(table) as keeper:
        keeper.do("chapter load ice.json", json.dumps(CHAPTER).encode())
        keeper.do("stage Hotel")
        yield keeper


@pytest.fixture(scope="module")
def keeper():
    with playing() as keeper:
        keeper.send(BOOK).raise_for_status()
        yield keeper


@pytest.fixture
def bookless():
    with playing() as keeper:
        yield keeper


def picture(answer):
    return Image.open(io.BytesIO(answer.raise_for_status().content)).convert("RGB")


def colours(image, margin=0):
    return {colour for _, colour in image.crop((margin, margin, *(n - margin for n in image.size))).getcolors(2**24)}


# The red box's place, worked out by hand. The crop box leaves 100 points by 80, and a page is turned clockwise.
@pytest.mark.parametrize(
    ("page", "box", "size"),
    [
        ("", THE_RED, (1920, 960)),
        ("/Rotate 90", "200,100,400,300", (960, 1920)),
        ("/CropBox[10 10 110 90]", "100,625,500,875", (1920, 960)),
        ("/CropBox[10 10 110 90]/Rotate 90", "125,100,375,500", (960, 1920)),
        ("/CropBox[10 10 110 90]/Rotate 180", "500,125,900,375", (1920, 960)),
        ("/CropBox[10 10 110 90]/Rotate 270", "625,500,875,900", (960, 1920)),
    ],
)
def test_the_cutting_is_what_the_box_covers_on_the_page_as_it_is_shown(keeper, page, box, size):
    hash = Sources(keeper.table.home).keep(by_hand(DRAWING, page=page))
    cutting, shown = picture(keeper.get(f"book/{hash}/1/{box}")), picture(keeper.get(f"book/{hash}/1", zoom="whole"))
    assert (cutting.size, colours(cutting, margin=1)) == (size, {RED})
    red = shown.getchannel("R").point(lambda value: 255 * (value > 127)).getbbox()
    place = [1000 * side / whole for side, whole in zip(red, shown.size * 2, strict=True)]
    assert place == pytest.approx([int(side) for side in box.split(",")], abs=2)


def test_a_small_part_of_a_drawing_is_as_sharp_as_the_whole(keeper):
    across_the_edge = picture(keeper.get(f"book/{HASH}/1/290,650,310,690"))
    row = [across_the_edge.getpixel((x, 960)) for x in range(1920)]
    assert (set(row[:959]), set(row[961:])) == ({RED}, {BLUE})


@pytest.mark.parametrize("text", ["", "1,2,3", "0,0,9,500", "500,0,100,500", "0,0,1001,500", "-5,0,50,50", "a,b,c,d"])
def test_a_box_is_on_the_page_and_large_enough(text):
    assert box_in(text) is None


@pytest.mark.parametrize("path", ["1?zoom=9999", "one", "1/0,0,5,5", "2", "0"])
def test_no_other_size_or_page_is_drawn(keeper, path):
    assert keeper.get(f"book/{HASH}/{path}").status_code in (400, 404)


@pytest.mark.parametrize("seat", ["Linda", "screen"])
def test_only_the_keeper_gets_the_book(keeper, seat):
    with reading(keeper.table, seat) as other:
        for path in (f"book/{HASH}/1", f"book/{HASH}/1/{THE_RED}"):
            assert other.get(path).status_code == 404
            assert other.client.get(keeper.base + path).status_code in (401, 403)
        assert "book/" not in other.get("", **{"panel": "page", "panel.source": HASH}).text
        assert not other.send(BOOK).is_success


def test_play_goes_on_while_a_page_is_drawn(keeper, monkeypatch):
    drawing = held(monkeypatch, routes, "page_picture", lambda: keeper.get(f"book/{HASH}/1"))
    with drawing, keeper.table.client("Mark") as mark:
        assert mark.get("/api/view").is_success


def test_the_pictures_that_the_reader_finds_are_one_tap_each_before_there_is_a_chapter(keeper):
    hash = Sources(keeper.table.home).keep(SHIPPED.read_bytes())
    (the_map,) = re.findall(r'src="book/\w+/3/([\d,]+)" alt="Cut out picture', keeper.panel(source=hash, page=3))
    left, top, right, bottom = map(int, the_map.split(","))
    assert left < 150 and right > 850 and 500 < top < bottom < 950  # across both columns, in the lower half


def test_a_cutting_is_given_in_one_entry(keeper):
    keeper.submit(keeper.panel(scene=keeper.scene("Hotel"), box=THE_RED), "--name Map --to Linda")
    (handout,) = keeper.table.view("Linda").handouts
    with reading(keeper.table, "Linda") as linda:
        assert colours(picture(linda.get(f"picture/{handout.picture}")), margin=1) == {RED}
    assert keeper.table.view("Mark").handouts == []
    keeper.do("undo")
    assert [one.name for one in keeper.table.view().handouts] == ["Tag"]


@pytest.mark.parametrize(
    ("scene", "use", "more", "told"),
    [
        ("Hotel", "", "--name Map", "The handout Map waits in the tray."),
        ("Lake", "", "--name Map", "Written into Lake: Map."),
        ("Lake", "backdrop", "", "A new picture for Lake."),
        ("Lake", "portrait", "--what {first}", "A new picture for Emil."),
        ("Lake", "handout", "--handout {first}", "The handout Order is changed."),
    ],
)
def test_what_is_kept_for_later_reaches_no_player(keeper, scene, use, more, told):
    before = [keeper.table.view(seat) for seat in ("Linda", "screen")]
    panel = keeper.panel(scene=keeper.scene(scene), box=THE_RED, use=use)
    first = re.search(r'<option value="([^"]+)"|$', panel)[1]
    assert keeper.submit(panel, more.format(first=first))["told"] == [told]
    assert [keeper.table.view(seat) for seat in ("Linda", "screen")] == before
    keeper.do("undo")


def test_a_handout_gets_its_picture_and_is_given_in_one_entry(keeper):
    keeper.submit(keeper.panel(scene=keeper.scene("Hotel"), box=THE_RED, use="handout"), "--handout Tag --to Mark")
    assert [(one.name, bool(one.picture)) for one in keeper.table.view("Mark").handouts] == [("Tag", True)]
    keeper.do("undo")
    assert [(one.name, one.picture) for one in keeper.table.view().handouts] == [("Tag", "")]


def test_the_book_is_in_nothing_that_leaves_the_computer(keeper):
    keeper.submit(keeper.panel(scene=keeper.scene("Lake"), box=THE_RED), "--name Chart")
    path = keeper.table.path
    packed = zipfile.ZipFile(io.BytesIO(b64decode(keeper.do("chapter export to ice.zip")["file"]["base64"])))
    assert sorted(packed.namelist()) == ["chapter.yaml", "page-1.png"]
    backups.back_up(path)
    kept = [file.read_bytes() for file in keeper.table.folder.rglob("*") if file.is_file()]
    for data in (*kept, b"".join(exporting.exported(path)), *map(packed.read, packed.namelist())):
        assert MARK not in data
        assert b64encode(BOOK[:60]) not in data
    assert (keeper.table.home / "sources" / HASH).read_bytes() == BOOK
    keeper.do("undo")


def test_without_the_book_the_panel_asks_for_it_and_knows_it_by_its_hash(bookless):
    hotel = bookless.scene("Hotel")
    assert "does not have the PDF" in bookless.panel(scene=hotel)
    assert bookless.get(f"book/{HASH}/1").status_code == 404
    for wrong, cause in [(pdf("Another"), "not the ice.pdf"), (b"Dear Keeper", "not a PDF"), (locked(), "encrypted")]:
        assert cause in bookless.send(wrong).json()["message"]
    assert not (bookless.table.home / "sources").exists()
    assert bookless.send(BOOK).is_success
    assert f"book/{HASH}/1" in bookless.panel(scene=hotel)


def test_another_edition_stands_in_until_the_book_itself_comes(bookless):
    lake = bookless.scene("Lake")
    for edition, last in [(pdf("One", "Two", "Three"), 3), (pdf("One", "Two"), 2)]:
        assert bookless.send(edition, edition="yes").is_success
        panel = bookless.panel(scene=lake)
        assert f"book/{sha256(edition).hexdigest()}/{last}?" in panel  # it has no page 7
        assert "Another edition" in panel
    bookless.send(BOOK)
    assert "Another edition" not in bookless.panel(scene=lake)


def test_a_scenes_heading_is_found_among_the_same_words_in_the_text(tmp_path):
    lines = [(8, 80, "They reach the old lake soon."), (14, 30, "THE OLD LAKE"), (8, 10, "The old lake is cold.")]
    drawing = " ".join(f"BT /F {size} Tf 10 {y} Td ({words}) Tj ET" for size, y, words in lines)
    (book := tmp_path / "book").write_bytes(by_hand(drawing))
    place = place_of(book, 1, "The Old Lake")
    assert place.top < 700 < place.bottom + 10  # its baseline is 30 points up a page of 100
    assert place_of(book, 1, "The Old La") is None


def test_only_a_scenes_own_page_opens_at_a_heading(bookless):
    book = SHIPPED.read_bytes()
    source = {"file": "ice.pdf", "hash": sha256(book).hexdigest()}
    chapter = {"title": "Ice", "source": source, "scenes": [{"name": "Pellam Village", "page": 3}]}
    bookless.do("chapter load other.json", json.dumps(chapter).encode())
    bookless.send(book, source=source["hash"]).raise_for_status()
    scene = bookless.table.view().keeper.chapters[1].scenes[0].id
    assert ["scene-heading" in bookless.panel(scene=scene, page=page) for page in ("", 2)] == [True, False]


def test_a_cutting_from_the_review_goes_into_the_scene_of_its_page(keeper):
    lake = keeper.panel(source=HASH, page=8, box=THE_RED)
    assert "Put it in the scene" in lake and keeper.scene("Lake") in lake
    assert "Put it in the tray" in keeper.panel(source=HASH, page=6, box=THE_RED)  # the Hotel is at the table


def test_a_cutting_becomes_the_plan_of_a_prepared_scene(keeper):
    scene = keeper.scene("Hotel")
    keeper.submit(keeper.panel(scene=scene, box=THE_RED, use="plan"), "")
    keeper.do(f"room add Lobby --box 0,0,500,500 --in @{scene}")
    keeper.do(f"stage @{scene}")
    keeper.do("reveal Lobby")
    with reading(keeper.table, "Linda") as linda:
        (address,) = re.findall(r'src="(plan/\w+)"', linda.get("?tab=scene").text)
        assert linda.get(address).headers["content-type"] == "image/webp"
