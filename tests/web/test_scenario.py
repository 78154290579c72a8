"""A scenario's way from its file to the campaign, without the page's scripts."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from html import unescape
from io import BytesIO
from time import sleep
from uuid import uuid4

import pytest
from PIL import Image

from foc.store.reviews import Review, Reviews
from foc.web.http.limits import Limits
from foc.web.pages.scenario import ENDPOINTS
from tests.coc.pdfs import pdf
from tests.documents.test_pdf_pages import by_hand, locked
from tests.scenarios.sources import SALT
from tests.web.clients import Browser, small_table


class Keeper(Browser):
    """`query` is that of the Scenario page."""

    query = ""

    def ask(self, route, **body):
        return self._follow(self.http.post(f"{self.base}/scenario/{route}{self.query}", json=body))

    def drop(self, name, data, way="file"):
        return self._follow(self.http.post(f"{self.base}/scenario/{way}", params={"file": name}, content=data))

    def _follow(self, response):
        self.query = response.json().get("go", self.query).removeprefix("scenario")
        return response

    def page(self, more=""):
        """Once the reading is over."""
        while 'id="underway"' in (
            html := self.poll(page="scenario", query=self.query + more).json()["regions"]["main"]
        ):
            sleep(0.1)
        return html

    def text(self, more=""):
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", self.page(more))).split())

    def edit(self, do, key, on="losses", **more):
        """Only what the page offers."""
        offered = [json.loads(unescape(one)) for one in re.findall(r'data-edit="(.*?)"', self.page(f"&list={on}"))]
        key = next(one["key"] for one in offered if one["do"] == do and key in one["key"])
        return self.ask("edit", edit={"do": do, "key": key, **more})

    def accept(self, **more):
        return self.ask("accept", id=uuid4().hex, **more).json()

    def scenes(self):
        found = re.findall(r'<li id="to-\d+" class="scene">.*?<span>(.*?)</span>', self.page(), re.DOTALL)
        return list(map(unescape, found))


def chapters(table):
    return {one.title: [scene.name for scene in one.scenes] for one in table.view().keeper.chapters}


def kept_sources(table):
    return [path.name for path in (table.home / "sources").glob("*") if not path.suffix]


@pytest.fixture
def table():
    with small_table() as table:
        yield table


@pytest.fixture
def keeper(table):
    return Keeper(table, "keeper")


def test_a_review_outlasts_a_restart_and_a_new_edition_and_is_accepted_as_one_entry(table, keeper):
    keeper.drop("salt.md", SALT.encode())
    assert keeper.scenes() == ["The Quay", "Ambush in the Nave"]
    assert "3 tests of Sanity" in keeper.text() and kept_sources(table) == [sha256(SALT.encode()).hexdigest()]
    assert "A Spot Hidden roll finds a boot. Notice, Fair (+2)" in keeper.text()
    keeper.edit("rename", "the-quay", name="Harbour")
    keeper.edit("split", "section:the-font")
    keeper.edit("sort-as", "0/1D3", sort="shock")
    keeper.edit("drop", "keeper")
    assert "drowned the whole congregation" in keeper.page("&list=left").partition('id="list-left"')[2]
    keeper.edit("take-back", "keeper")
    keeper.edit("merge", "ambush")
    assert keeper.scenes() == ["Harbour", "The Font"]
    keeper.ask("step-back")
    assert keeper.edit("rename", "the-quay", name=" ").json()["message"] == "It needs a name."

    table.restart()
    reviewed = ["Harbour", "Ambush in the Nave", "The Font"]
    assert keeper.scenes() == reviewed and chapters(table) == {}
    entry = keeper.accept()["entry"]
    assert chapters(table) == {"The Salt Chapel": reviewed} and "Run the first scene" in keeper.text()
    table.do(f"undo {entry}")
    assert chapters(table) == {} and "Accept the chapter" in keeper.text()
    keeper.accept()

    table.do("plan aspect Fog --in Harbour")
    keeper.drop("salt-2.md", SALT.replace("a boot", "a clog").encode())
    assert keeper.scenes() == reviewed and "a new edition of “The Salt Chapel”" in keeper.text()
    assert keeper.accept()["preview"] and keeper.accept(agreed=True)["entry"]
    notes = " ".join(table.do("scene notes Harbour").told)
    assert "a clog" in notes and "Fog" in notes and chapters(table) == {"The Salt Chapel": reviewed}


def test_a_folder_of_notes_stays_text_and_need_not_replace_its_namesake(table, keeper):
    table.do("chapter add Vault")
    markup = '<script>alert(1)</script> <img src="http://127.0.0.1:9/a.png"> ![map](http://127.0.0.1:9/b.png)'
    notes = {
        "1 Quay.md": f"A Listen roll. `<b>` {markup}",
        "deep/2 Nave.md": "Eels cost 1/1D4 Sanity points.",
        "a.exe": "",
    }
    sent = [{"name": name, "base64": b64encode(text.encode()).decode()} for name, text in notes.items()]
    keeper.drop("Vault", json.dumps(sent), "folder")
    html = keeper.page()
    assert "&lt;b&gt;" in html and "Eels cost" in html
    assert not re.search(r'<script|(src|href)="http', html)
    keeper.accept()
    assert len(table.view().keeper.chapters) == 2


def test_the_shipped_scenario_shows_its_pictures_and_can_be_forgotten(table, keeper):
    keeper.ask("sample")
    cover = keeper.http.get(keeper.base + unescape(re.search(r'<img src="\.(.*?)"', keeper.page())[1]))
    assert max(Image.open(BytesIO(cover.content)).size) == 640
    keeper.ask("forget")
    keeper.query = ""
    assert "what-the-ice-kept.pdf" not in keeper.text() and kept_sources(table) == []


def test_a_forgotten_file_stays_for_another_campaigns_review_and_for_a_chapter_that_may_come_back(table, keeper):
    salt, elsewhere = sha256(SALT.encode()).hexdigest(), Reviews(table.home, "another campaign")
    elsewhere.save(Review(hash=salt, file="salt.md"))
    keeper.drop("salt.md", SALT.encode())
    assert "The Quay" in keeper.scenes()
    keeper.ask("forget")
    assert kept_sources(table) == [salt]

    elsewhere.forget(salt)
    table.do(f"undo {keeper.accept()['entry']}")
    keeper.ask("forget")
    assert kept_sources(table) == [salt]


def test_a_handout_is_headed_once_until_it_is_renamed(keeper):
    keeper.drop("salt.md", SALT.encode())
    tags = re.compile('class="tag piece">(.*?)<')
    assert not any("Handout" in one for one in tags.findall(keeper.page()))
    assert keeper.edit("rename", "handout:", name="The wet note", on="handouts").is_success
    assert "The wet note" in tags.findall(keeper.page())


def test_all_scenes_get_their_names_at_one_tap_and_a_handout_its_title(table, keeper):
    keeper.drop("salt.md", SALT.encode())
    assert "no name for 2 scenes" in keeper.text() and "Only the heading Handouts" in keeper.text("&list=left")
    keeper.edit("show-as", "ambush", name="The nave")
    keeper.ask("show-names")
    offered = re.search(r'data-with="(.*?)">Use its title', keeper.page("&list=handouts"))
    keeper.ask("edit", **json.loads(unescape(offered[1])))
    assert "no name for" not in keeper.text() and "Use its title" not in keeper.text("&list=handouts")
    keeper.accept()
    for scene, shown in (("Quay", "The Quay"), ("Ambush", "The nave")):
        table.do(f"stage {scene}")
        assert table.view("screen").scene == shown
    assert "The Murderer's List" in [one.name for one in table.view().handouts]


def test_a_long_book_comes_in_by_its_contents(table, keeper):
    words = "The tide comes in over the sands, and a Listen roll hears the bell."
    starts = {0: "Dunwich", 2: "Boston", 40: "Cairo"}
    book = pdf(*(f"\n= {starts[n]}\n{words} {n}" if n in starts else f"{'Sand ' * n}{words}" for n in range(61)))
    keeper.drop("book.pdf", book)
    keeper.ask("cancel")
    assert "The reading was cancelled." in keeper.text() and kept_sources(table) == []

    keeper.drop("book.pdf", book)
    contents = keeper.query
    assert "Dunwich 1–2 Boston 3–40 Cairo 41–61" in keeper.text()
    keeper.ask("read", pages="1-2", title="Dunwich")
    assert f"panel.source={sha256(book).hexdigest()}&amp;panel.page=2" in keeper.page()
    keeper.accept()
    keeper.query = contents
    assert "Dunwich in the campaign 1–2 Boston 3–40" in keeper.text() and list(chapters(table)) == ["Dunwich"]
    assert b"%PDF" not in table.path.read_bytes()


@pytest.mark.parametrize(
    ("data", "cause"),
    [(by_hand("0 0 9 9 re f"), "may be scanned"), (locked(), "is encrypted"), (b" \n", "There is no text in it.")],
    ids=["scanned", "encrypted", "empty"],
)
def test_what_cannot_be_read_is_told_why_and_not_kept(table, keeper, data, cause):
    keeper.drop("bought.pdf", data)
    assert cause in keeper.text() and "bought.pdf" in keeper.text() and kept_sources(table) == []
    assert keeper.ask("accept", id="a").status_code == 409


def test_too_large_a_file_is_refused():
    with small_table(limits=Limits(keeper_upload_bytes=10)) as table:
        assert Keeper(table, "keeper").drop("salt.md", SALT.encode()).json()["rule"] == "too-large"


def test_a_source_that_this_computer_lacks_is_asked_for(keeper):
    keeper.query = "?source=../keys.sqlite"
    assert "This computer does not have that file. Drop it here again." in keeper.text()


@pytest.mark.parametrize("seat", ["Linda", "screen"])
def test_no_other_seat_reaches_any_of_it(table, seat):
    other = Browser(table, seat)
    for base in (other.base, "/keeper"):
        for method, path in [("GET", "scenario"), *((one.method, one.path) for one in ENDPOINTS)]:
            assert other.http.request(method, f"{base}/{path}").status_code in (401, 403, 404, 405), path


def test_the_review_says_what_players_call_each_of_the_cast_and_the_printed_name_is_kept(table, keeper):
    keeper.drop("salt.md", SALT.encode())
    [alias] = re.findall('value="(Creature [A-Z])"', keeper.page())
    thrale, bellringer = re.findall(r'id="show-as-(npc[^"]+)"', keeper.page())

    def show(key, name):
        return keeper.ask("edit", edit={"do": "show-as", "key": key, "name": name})

    assert show(thrale, alias).json()["rule"] == "name-taken"
    assert show(thrale, "The verger").is_success and show(bellringer, "").is_success
    keeper.accept()
    table.do("stage Ambush")
    known = {card.name: card.true_name for card in table.view().npcs}
    assert (known["The verger"], known["The Bellringer"]) == ("Amos Thrale", "")


@pytest.mark.parametrize("sort", ["mythos", "shock"])
def test_nothing_is_said_to_be_lost_by_sorting_a_loss_afterwards(keeper, sort):
    keeper.drop("salt.md", SALT.encode())
    keeper.accept()
    keeper.edit("sort-as", "loss", sort=sort)
    assert f'class="tag loss as-{sort}">0/1D3' in keeper.page()
    assert "entry" in keeper.accept()
