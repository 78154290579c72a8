"""`foc sheet` and `foc print`."""

from pathlib import Path

import pypdfium2
import pytest

from foc.rules.skills import SWEDISH, Skill
from tests.cli.running import CAST, ROOT, data, foc, played
from tests.paper.reading import Text

LINDA = ROOT / "examples/characters/linda-marsh.yaml"
WRECKERS = ROOT / "examples/characters/wreckers.yaml"
CHAPEL = ROOT / "examples/chapters/the-salt-chapel.yaml"


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FOC_HOME", str(tmp_path / "home"))


@pytest.fixture
def campaign(tmp_path):
    return played(tmp_path / "orient.foc", f"{CAST}house dice 4\nfate Linda +4\n")


def pdf(*words):
    result = foc(*words, "-o", "out.pdf")
    assert result.exit_code == 0, result.output
    return Text(Path("out.pdf").read_bytes())


def test_the_fixed_form():
    assert foc("sheet", LINDA, "-o", "linda.pdf").output == "Wrote linda.pdf: 1 page.\n"
    assert "Alienist with a doubt" in Text(Path("linda.pdf").read_bytes())


def test_json_names_the_file_and_counts_its_pages():
    assert data("print", "summary", "-o", "rules.pdf") == {"file": "rules.pdf", "pages": 2, "missing": []}


def test_a_blank_sheet_in_swedish_on_letter():
    text = pdf("sheet", "--blank", "--language", "sv", "--paper", "Letter")
    assert SWEDISH[Skill.STEALTH] in text
    assert b"612 792" in text.pdf


def test_missing_glyphs_are_said():
    Path("odd.yaml").write_text("name: Linda \u0378", encoding="utf-8")
    result = foc("sheet", "odd.yaml", "-o", "odd.pdf")
    assert (result.exit_code, "U+0378" in result.stderr) == (0, True)
    assert data("sheet", "odd.yaml", "-o", "odd.pdf")["missing"] == ["\u0378"]


def test_a_campaign_gives_todays_state_and_its_house_rules(campaign):
    before = campaign.read_bytes()
    text = pdf("sheet", "lin", "--campaign", campaign)
    assert "7 Fate points" in text
    assert "Åsa" not in text
    party = pdf("print", "party", "--campaign", campaign)
    assert (len(party.pages), "Thomas" in party) == (2, False)
    assert "truly Ketil" in pdf("print", "npcs", "--campaign", campaign)
    assert "Throw 4 Fate dice" in pdf("print", "summary", "--campaign", campaign)
    assert "Throw 3 Fate dice" in pdf("print", "summary", "--campaign", campaign, "--house", "dice=3")
    assert "Åsa Sanity +3" in pdf("print", "forecast", CHAPEL, "--campaign", campaign)
    assert campaign.read_bytes() == before


def test_a_kept_chapter_gives_its_forecast_and_each_npc_once(campaign):
    Path("crypt.yaml").write_text(
        "name: The Crypt\nscenes:\n"
        "- {name: Stair, npcs: [{name: Verger, role: supporting}], horrors: [{name: The draught, sanity_value: 4}]}\n"
        "- {name: Vault, npcs: [{name: Abbot, role: main, spells: [Agony of Leng]}]}\n",
        encoding="utf-8",
    )
    assert "The Crypt" in pdf("print", "chapter", "crypt.yaml")
    played(campaign, "chapter load crypt.yaml\nstage Stair\n")
    cards = pdf("print", "npcs", "--campaign", campaign)
    assert [cards.count(name) for name in ("Verger", "Abbot", "Thomas")] == [1, 1, 1]
    assert "Agony of Leng" in pdf("print", "spells", "--campaign", campaign)
    assert "+4 The draught" in pdf("print", "forecast", "--campaign", campaign)


def test_the_starter_is_a_whole_evening_in_one_command():
    assert len(pdf("print", "party", "--starter").pages) == 6
    text = pdf("print", "all", "--starter")
    for part in ("Shirin Wadia", "The rules in brief", "For the Keeper's eyes", "The dread forecast", "main NPC"):
        assert part in text


def test_files_are_told_apart_by_what_they_hold():
    Path("door.yaml").write_text("name: Grey Door\nsanity: 2\n", encoding="utf-8")
    Path("witch.yaml").write_text("name: Agda\nspells: [Agony of Leng]\n", encoding="utf-8")
    spells = pdf("print", "spells", "door.yaml", "witch.yaml")
    assert ("Grey Door" in spells, "Agony of Leng" in spells, "Agda" in spells) == (True, True, False)
    assert "Linda Marsh Sanity +3" in pdf("print", "forecast", LINDA, CHAPEL)
    assert "a mob of" in pdf("print", "npcs", WRECKERS)
    assert "The Poison of a Viper" in pdf("print", "spells")


@pytest.mark.parametrize("words", [("sheet", "--blank"), ("print", "summary")])
def test_a_file_that_is_not_as_we_printed_it_is_left_alone(campaign, words):
    Path("notes.pdf").write_bytes(b"my notes")
    bought = pypdfium2.PdfDocument.new()
    bought.new_page(595, 842)
    bought.save("bought.pdf")
    pdf("sheet", LINDA)
    ours = Path("out.pdf").read_bytes()
    Path("annotated.pdf").write_bytes(ours + b"99 0 obj <</Type/Annot>> endobj\nstartxref\n0\n%%EOF")
    pypdfium2.PdfDocument(ours).save("saved-again.pdf")
    for path in (campaign, *map(Path, ("notes.pdf", "bought.pdf", "annotated.pdf", "saved-again.pdf"))):
        before = path.read_bytes()
        result = foc(*words, "-o", path)
        assert (result.exit_code, "was not printed by foc" in result.stderr, path.read_bytes()) == (2, True, before)


def test_our_own_pdf_or_an_empty_file_is_written_over(tmp_path):
    Path("out.pdf").touch()
    assert "Linda" in pdf("sheet", LINDA)
    assert "Linda" in pdf("print", "all", LINDA)  # bound from several
    assert "Linda" not in pdf("sheet", "--blank")
    assert not list(tmp_path.glob(".foc-*"))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("sheet", "-o", "out.pdf"), "Name a CHARACTER"),
        (("sheet", LINDA, "--blank", "-o", "out.pdf"), "Name a CHARACTER"),
        (("sheet", "nobody.yaml", "-o", "out.pdf"), "no such file"),
        (("sheet", LINDA, "-o", "."), "is a folder"),
        (("sheet", LINDA, "-o", "-"), "the name of a file"),
        (("sheet", LINDA, "-o", "nowhere/out.pdf"), "cannot be written"),
        (("sheet", LINDA, "--language", "tlh", "-o", "out.pdf"), "'sv'"),
        (("print", "party", "-o", "out.pdf"), "--starter"),
        (("print", "forecast", LINDA, "-o", "out.pdf"), "no chapter"),
        (("print", "forecast", CHAPEL, "-o", "out.pdf"), "no investigator"),
        (("print", "chapter", CHAPEL, CHAPEL, "-o", "out.pdf"), "one chapter at a time"),
    ],
)
def test_a_mistake_is_explained_and_writes_nothing(words, cause, tmp_path):
    result = foc(*words)
    assert (result.exit_code, cause in result.stderr) == (2, True), result.output
    assert not list(tmp_path.iterdir())
