"""The routes behind the Keeper's page for Call of Cthulhu stat blocks."""

import json
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from multiprocessing import active_children, connection
from threading import Event

from foc.coc import convert, reading
from foc.files import character_to_data
from foc.store import Campaign
from foc.web.pages.convert import routes
from tests.coc.test_sheets import CREATURE, SORCERER
from tests.web.serving import serving


@contextmanager
def seated(table, name):
    with table.client(name) as client:
        client.get(table.link(name))  # for its cookie
        yield client


def test_only_the_keeper_converts():
    with (
        serving(["investigator add Linda"]) as table,
        seated(table, "keeper") as keeper,
        seated(table, "Linda") as linda,
    ):
        assert keeper.post("/keeper/convert/source?source=a", content=SORCERER).json() == {"names": ["Magister Quill"]}
        base = linda.get(table.link("Linda"), follow_redirects=True).url.path
        asked = [("POST", "source"), ("GET", "progress"), ("GET", "sheets"), ("POST", "edit")]
        answers = [linda.request(method, f"{base}convert/{path}?source=a") for method, path in asked]
        assert [answer.status_code for answer in answers] == [405, 404, 404, 405]
        assert linda.get(f"{base}convert?source=a").status_code == 404


def endlessly(data, pages, progress):
    progress(3, 40)
    Event().wait()


def test_play_goes_on_while_a_document_is_read_and_the_reading_ends_with_the_server(monkeypatch):
    monkeypatch.setattr(routes, "required_blocks", endlessly)
    others = set(active_children())
    with ThreadPoolExecutor() as pool, serving() as table, seated(table, "keeper") as keeper:
        sent = pool.submit(keeper.post, "/keeper/convert/source?source=a", content=b"%PDF-1.7", timeout=60)
        while keeper.get("/keeper/convert/progress?source=a").json() != {"done": 3, "pages": 40}:
            assert not wait([sent], timeout=0.1).done
        assert keeper.post("/api/commands", json={"id": "1", "line": "aspect add Fog"}).status_code == 200
        [reader] = set(active_children()) - others
    assert connection.wait([reader.sentinel], timeout=20)


def test_too_many_characters_and_a_forgotten_source_are_explained():
    with serving() as table, seated(table, "keeper") as keeper:
        refused = keeper.post("/keeper/convert/source?source=a", content="Abe\nSTR 60 CON 65 SIZ 55\n\n" * 301)
        assert "This holds 301 characters, and the page takes 300 at once." in refused.json()["message"]
        assert "That source is no longer here." in keeper.get("/keeper/convert?source=a&n=x&fit=y").text


NAMELESS = "\n\nCharacteristics\nSTR 60 CON 65 SIZ 55 POW 70\nSkills: Listen 50%"


def test_a_doubtful_name_comes_first_and_is_asked_for_until_it_is_given():
    with serving() as table, seated(table, "keeper") as keeper:
        read = keeper.post("/keeper/convert/source?source=a", content=SORCERER + NAMELESS)
        assert read.json() == {"names": ["Unnamed", "Magister Quill"]}
        assert "Who is this?" in keeper.get("/keeper/convert?source=a").text
        keeper.post("/keeper/convert/edit?source=a", json=[{"number": 1, "name": "name", "value": "Abe <b>"}])
        page = keeper.get("/keeper/convert?source=a").text
        assert ("Who is this?" in page, "It has no name" in page, "Abe &lt;b&gt;" in page) == (False, False, True)


def test_nobody_is_added_without_a_name():
    with serving() as table, seated(table, "keeper") as keeper:

        def added():
            sheets = keeper.get("/keeper/convert/sheets?source=a&all=on").json()["sheets"]
            return [json.loads(sheet)["name"] for sheet in sheets]

        keeper.post("/keeper/convert/source?source=a", content=SORCERER + NAMELESS)
        page = keeper.get("/keeper/convert?source=a").text
        assert ("Add all who have a name" in page, 'value="Unnamed"' in page) == (True, False)
        assert keeper.get("/keeper/convert/sheets?source=a&n=1").json()["rule"] == "no-name"
        assert added() == ["Magister Quill"]
        keeper.post("/keeper/convert/edit?source=a", json=[{"number": 1, "name": "name", "value": "Abe"}])
        assert added() == ["Abe", "Magister Quill"]


def test_edits_are_kept_and_ranks_belong_to_their_switches():
    edits = [("name", "Abe"), ("high_concept", "Porter"), ("skills:Notice", 5), ("skills:Will", None)]
    with serving() as table, seated(table, "keeper") as keeper:

        def sheet(query=""):
            return json.loads(keeper.get(f"/keeper/convert/sheets?source=a{query}").json()["sheets"][0])

        keeper.post("/keeper/convert/source?source=a", content=NAMELESS)
        sent = [{"number": 1, "name": name, "value": value, "switches": "--"} for name, value in edits]
        keeper.post("/keeper/convert/edit?source=a", json=sent)
        assert (sheet()["high_concept"], sheet()["skills"]) == ("Porter", {"Notice": 5, "Physique": 1})
        assert (sheet("&edition=7")["high_concept"], sheet("&edition=7")["skills"]["Notice"]) == ("Porter", 3)
        wrong = ([{"number": 2, "name": "name", "value": "x"}], {"number": 1})
        assert [keeper.post("/keeper/convert/edit?source=a", json=one).status_code for one in wrong] == [404, 400]


def test_the_page_takes_up_where_it_was_left_and_lists_the_other_sources():
    with serving() as table, seated(table, "keeper") as keeper:
        keeper.post("/keeper/convert/source?source=a", content=SORCERER)
        keeper.post("/keeper/convert/source?source=b&file=porter.html", content=f"<html><pre>{NAMELESS}</pre></html>")
        keeper.get("/keeper/convert?source=a&fit=main")
        page = keeper.get("/keeper/convert").text
        assert 'data-address="?source=a&amp;fit=main"' in page
        assert 'href="./convert?source=b">porter.html' in page


def test_a_creatures_card_leads_with_what_is_played_and_ends_with_its_notes(tmp_path):
    path = tmp_path / "thing.json"
    powers = "Spells: Wax Sleep\nSpecial: drains 1D6 from whoever it holds, for as long as they are under the water."
    [block] = reading.read_stat_blocks(CREATURE + powers)
    path.write_text(json.dumps(character_to_data(convert(block).character)), encoding="utf-8")
    with serving() as table, seated(table, "keeper") as keeper:
        with Campaign.open(table.path) as campaign:
            campaign.do("import thing.json", folder=tmp_path)
        [thing] = table.view().npcs
        panel = keeper.get(f"/keeper/?panel=person&panel.who={thing.id}").text.partition('class="stack person"')[2]
    parts = (
        "Hit…",
        "Sanity value Epic (+7)",
        "Fight",
        "Wax Sleep",
        f'<details id="notes-{thing.id}" open>',
        "it holds",
    )
    assert sorted(parts, key=panel.index) == list(parts)
