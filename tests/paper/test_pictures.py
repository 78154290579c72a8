"""Pictures, read back from the PDF."""

from functools import reduce
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops
from pypdfium2 import raw

from foc.campaign import KEEPER
from foc.campaign.sight import Sight
from foc.paper import Press
from foc.paper.handouts import Slip, handout_slips
from foc.paper.material import document, from_campaign, with_pictures
from foc.rules.chapters import Handout
from tests.campaign.playing import Game
from tests.cli.running import foc, played
from tests.paper.reading import Text
from tests.paper.test_routes import seated
from tests.web.serving import serving

RED, BLUE = (200, 0, 0), (0, 0, 200)
CHAPTER = """
title: The Salt Chapel
scenes:
  - name: The nave
    handouts:
      - {name: The map, picture: scans/map.png}
      - {name: The portrait, picture: portrait.jpg, text: He has your eyes.}
      - {name: The lost page, picture: lost.png}
"""


@pytest.fixture(autouse=True)
def chapter(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FOC_HOME", str(tmp_path / "home"))
    Path("chapel/scans").mkdir(parents=True)
    Path("chapel/chapel.yaml").write_text(CHAPTER, encoding="utf-8")
    Image.new("RGB", (2000, 500), RED).save("chapel/scans/map.png")
    Image.new("RGB", (300, 1200), BLUE).save("chapel/portrait.jpg")


def shapes(pdf, colour):
    """Width over height, of the patch of this colour on each page that has one."""
    found = []
    for page in pypdfium2.PdfDocument(pdf):
        bands = page.render().to_pil().convert("RGB").split()
        near = [band.point(lambda v, at=at: 255 * (abs(v - at) < 12)) for band, at in zip(bands, colour, strict=True)]
        if box := reduce(ImageChops.darker, near).getbbox():
            found.append((box[2] - box[0]) / (box[3] - box[1]))
    return found


def assert_all_there(pdf):
    assert (shapes(pdf, RED), shapes(pdf, BLUE)) == ([pytest.approx(4, rel=0.05)], [pytest.approx(0.25, rel=0.05)])
    text = Text(pdf)
    assert [text.count(words) for words in ("The map", "He has your eyes.", "Its picture is missing.")] == [1, 1, 1]


def printed(*words):
    result = foc("print", "handouts", *words, "-o", "out.pdf")
    assert result.exit_code == 0, result.output
    return Path("out.pdf").read_bytes()


def test_from_beside_a_chapters_file():
    assert_all_there(printed("chapel/chapel.yaml"))


@pytest.mark.parametrize("staged", ["", "stage The nave"])
def test_from_a_campaign_once_each(tmp_path, staged):
    campaign = played(tmp_path / "orient.foc", f"chapter load chapel/chapel.yaml\n{staged}\n")
    Path("chapel").rename("gone")
    assert_all_there(printed("--campaign", campaign))


def test_from_the_keepers_page():
    with serving([]) as table, seated(table, "keeper") as get:
        assert foc("do", table.path, "chapter", "load", "chapel/chapel.yaml").exit_code == 0
        assert_all_there(get("print/handouts.pdf").content)


def test_a_spoilt_picture_leaves_the_text():
    slips = handout_slips(
        [Slip.of(Handout(name="The map", text="Dig here.", picture="map"))], {"map": b"\x89PNG spoilt"}
    )
    assert "Its picture is missing. Dig here." in Text(Press().print(slips).pdf)


def test_sheets_and_cards_have_their_portraits(tmp_path):
    Image.new("RGB", (300, 500), "teal").save(tmp_path / "face.png")
    game = Game("investigator add Linda\ninvestigator add Mark\nnpc add Gug main Fight 3\nnpc add Porter main Will 1")
    game.play("picture Linda --file face.png\npicture Gug --file face.png", folder=tmp_path)
    material = with_pictures(from_campaign(Sight(game.campaign.state, KEEPER)), "all", game.campaign.picture)
    for name, sizes in (("party", [(300, 300)]), ("npcs", [(240, 240)])):
        pages = pypdfium2.PdfDocument(Press().print(document(name, material)).pdf)
        assert [one.get_px_size() for page in pages for one in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])] == sizes
