"""The PDFs of the live table, as each seat gets them."""

import re
import threading
from contextlib import contextmanager

import pytest

from foc.campaign import KEEPER
from foc.campaign.sight import Sight
from foc.paper import Press
from foc.paper.material import document, from_campaign
from foc.rules.skills import SWEDISH, Skill
from foc.store import Campaign
from tests.cli.running import CAST
from tests.paper.reading import Text
from tests.web.serving import serving

OPEN = [*CAST.strip().splitlines(), "tome add Tide Tables --to Linda"]
SECRETS = [
    "tome edit Tide --notes Forged by the verger --mythos 2",
    "thing add Cursed coin --to Linda",
    "hide Cursed coin",
    "aspect add Marked by the deep --on Linda --hidden",
    "set Linda notes She is the last of them",
    "npc add Abbot main --hidden",
    "chapter add The Crypt",
]


@pytest.fixture(scope="module")
def table():
    with serving(OPEN) as served:
        yield served


@contextmanager
def seated(table, name):
    """Gives a `get` of paths under the seat's own."""
    with table.client() as client:
        base = client.get(f"/enter/{table.token(name)}").headers["location"]
        yield lambda path, **options: client.get(base + path, **options)


def test_the_keepers_page_offers_all_that_can_be_printed(table):
    with seated(table, "keeper") as get:
        page = get("print").text
        offered = re.findall(r'formaction="(print/(\w+))\.pdf"', page)
        assert [name for _, name in offered] == ["party", "blank", "summary", "npcs"]
        assert "There is no chapter to print." in page
        for path, _ in offered:
            assert get(f"{path}.pdf").content.startswith(b"%PDF-")
            assert get(f"{path}.png").content.startswith(b"\x89PNG")
        assert len(Text(get("print/party.pdf").content).pages) == 2
        assert get("print/forecast.pdf").status_code == 400


def test_one_sheet_is_named_for_its_investigator(table):
    with seated(table, "keeper") as get:
        answer = get("print/party.pdf", params={"who": table.id("Åsa"), "paper": "letter"})
    assert answer.headers["content-type"] == "application/pdf"
    assert answer.headers["content-disposition"].endswith("%C3%85sa.pdf")
    assert b"612 792" in answer.content
    assert "Linda" not in Text(answer.content)


def test_a_player_prints_their_own_sheet_and_the_rules_and_no_more(table):
    with seated(table, "Linda") as get:
        assert "print/summary.pdf" in get("?panel=print").text
        text = Text(get("print/party.pdf").content)
        assert ("Tide Tables" in text, "Åsa" in text) == (True, False)
        assert len(Text(get("print/summary.pdf").content).pages) == 2
        assert get("print/party.pdf", params={"who": table.id("Åsa")}).status_code == 404
        for name in ("npcs", "spells", "chapter", "handouts", "forecast"):
            assert get(f"print/{name}.pdf").status_code == get(f"print/{name}.png").status_code == 403


def test_the_screen_has_no_sheet_and_a_stranger_nothing(table):
    with seated(table, "screen") as get:
        assert get("print/party.pdf").status_code == 400
    with table.client() as stranger:
        assert stranger.get("/keeper/print/party.pdf").status_code == 401


def test_an_unknown_paper_or_document_is_refused(table):
    with seated(table, "keeper") as get:
        assert get("print/blank.pdf?paper=a5").status_code == 400
        assert get("print/menu.pdf").status_code == 404


@pytest.mark.parametrize(("language", "stealth"), [("sv", SWEDISH[Skill.STEALTH]), ("de", "Stealth")])
def test_a_sheet_is_in_the_seats_language_if_there_is_such_a_translation(table, language, stealth):
    with table.client(cookies={"foc-language": language}) as client:
        base = client.get(f"/enter/{table.token('Linda')}").headers["location"]
        assert stealth in Text(client.get(f"{base}print/party.pdf").content)


def test_a_players_pdf_is_the_same_with_or_without_secrets():
    def undated(pdf):
        pdf = re.sub(rb"%Printed by foc \w+", b"", pdf)  # a checksum of the rest, its date included
        return re.sub(rb"D:\d+|\d{4}-\d\d-\d\dT[\d:]+|<\w+:\w+ID>[^<]*|/ID\s*\[[^]]*]", b"", pdf)

    with serving(OPEN) as table, seated(table, "Linda") as get:
        before = [undated(get(f"print/{name}.pdf").content) for name in ("party", "summary")]
        for line in SECRETS:
            table.do(line)
        assert [undated(get(f"print/{name}.pdf").content) for name in ("party", "summary")] == before
        with seated(table, "keeper") as keepers:
            assert "Cursed coin" not in Text(keepers("print/party.pdf").content)
        table.do("fate Linda +1")
        assert undated(get("print/party.pdf").content) != before[0]


def test_the_forecast_is_printed_with_the_what_ifs_of_its_page():
    with serving(demo=True) as table, seated(table, "keeper") as get:
        assert "Every Psychosis applies" not in Text(get("print/forecast.pdf").content)
        assert "Every Psychosis applies" in Text(get("print/forecast.pdf?all=1").content)


def test_the_table_answers_while_a_pdf_is_being_made(table, monkeypatch):
    begun, answered, real = threading.Event(), threading.Event(), Press.print

    def slow(press, document):
        begun.set()
        answered.wait(30)
        return real(press, document)

    monkeypatch.setattr(Press, "print", slow)
    with seated(table, "Linda") as get, table.client("keeper") as keeper:
        printing = threading.Thread(target=get, args=["print/party.pdf"])
        printing.start()
        try:
            assert begun.wait(20)
            assert keeper.get("/api/view").status_code == 200
        finally:
            answered.set()
            printing.join()


def test_a_long_decks_picture_is_that_of_its_first_page():
    with serving([f"npc add Guard{n:02}" for n in range(20)]) as table, seated(table, "keeper") as get:
        with Campaign.open(table.path) as campaign:
            whole = document("npcs", from_campaign(Sight(campaign.state, KEEPER)))
        assert len(Text(get("print/npcs.pdf").content).pages) > 1
        assert get("print/npcs.png").content == Press("a4", "en").picture(whole)
