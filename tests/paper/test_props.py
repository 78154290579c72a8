from pathlib import Path

import pytest

from foc.paper import Press
from foc.paper.handouts import Slip, handout_slips
from foc.rules.chapters import Handout
from foc.rules.handouts import HandoutKind
from foc.store import Campaign
from tests.paper.reading import MARKUP, Text, strays
from tests.paper.test_pictures import printed

LETTER = "grandmother buried *seventeen* lanterns beneath cathedral ferrymen whisper bishops forbade digging nearby"
EVERYTHING = (
    "# Wanted\n\nZofia **Łęcka** *ran* far\n\n- keys\n1. watch\n> hush\n---\n| Name | Paid |\n|--|--:|\n| Balog | 140 |"
)


def set_in_type(kind, text):
    return Press().print(handout_slips([Slip.of(Handout(name="It", kind=kind, text=text))], {}))


def squeezed(text):
    return "".join(filter(str.isalnum, str(text))).casefold()


@pytest.mark.parametrize("kind", HandoutKind)
def test_each_kind_has_all_its_words_and_no_others(kind):
    made = set_in_type(kind, EVERYTHING)
    form = "telegram" if kind == "telegram" else ""
    assert squeezed(Text(made.pdf)) == f"it{form}wantedzofiałęckaranfarkeys1watchhushnamepaidbalog140"
    assert not made.missing and not set("|*#") & set(str(Text(made.pdf)))


@pytest.mark.parametrize("kind", ["telegram", "diary", "tome"])
def test_a_long_one_runs_on_within_its_pages(kind):
    text = f"{MARKUP}\n\n{'W' * 200}\n\n" + "Lanterns burn. " * 500 + "\n\n" + "| cell " * 9 + "|\n\nFinis"
    pdf = set_in_type(HandoutKind(kind), text).pdf
    assert squeezed(Text(pdf)).count("lanternsburn") == 500 and squeezed(Text(pdf)).endswith("finis")
    assert not strays(pdf)


def test_the_fragments_are_the_phones_from_a_campaign_and_from_its_chapters_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FOC_HOME", str(tmp_path / "home"))
    scene = f"{{name: Nave, handouts: [{{name: Note, language: Slovene, text: {LETTER}}}]}}"
    Path("chapel.yaml").write_text(f"title: Chapel\nscenes: [{scene}]", encoding="utf-8")
    with Campaign.create("game.foc") as campaign:
        for line in (
            "investigator add Olga Language 1",
            "speciality add Olga Language Russian",
            "chapter load chapel.yaml",
            "stage Nave",
            "handout edit Note --name Renamed --to Olga",
        ):
            campaign.do(line, folder=tmp_path)
        [phones] = campaign.view(campaign.seat("Olga")).handouts[0].paragraphs
    assert "…" in phones and squeezed(phones)
    for source in (["chapel.yaml"], ["--campaign", "game.foc"]):
        fragments = str(Text(printed(*source))).partition("makes out")[2]
        assert "".join(fragments.split()) == "".join(phones.split())
