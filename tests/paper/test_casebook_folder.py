"""The casebook as a folder of Markdown, read back with a Markdown parser; and `foc casebook`."""

import io
import json
import posixpath
import re
import unicodedata
import zipfile
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt
from ruamel.yaml import YAML

from foc.campaign import KEEPER
from foc.campaign.language.lexer import quote
from foc.paper.casebook.markdown import legal_name
from foc.paper.saving import MANIFEST, save_folder, zipped
from foc.rules import BadInput
from foc.store import Campaign
from tests.campaign.playing import Game
from tests.cli.running import data, foc
from tests.paper.reading import Text
from tests.paper.taking_home import KEEPERS, LINDAS, folder, two_evenings

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
AWKWARD = [
    "[[Karl]] #tag a|b ![[x]] [y](z) <b>b</b> &amp;",
    "*a* _b_ `c` ~~d~~ ==e== %%f%% $g$ ^h \\",
    "- a list",
    "1. a list",
    "> a quotation",
    "---",
]


def parted(file):
    _, matter, body = file.decode().split("---\n", 2)
    return YAML(typ="safe").load(matter), body


def inlines(file):
    return [token.children for token in PARSER.parse(parted(file)[1]) if token.type == "inline"]


def links(files, path):
    addresses = (one.attrGet("href") or one.attrGet("src") for line in inlines(files[path]) for one in line)
    return {posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(one))) for one in addresses if one}


def notes(files):
    return [path for path in files if path.endswith(".md")]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return two_evenings(tmp_path_factory.mktemp("evenings"))


@pytest.fixture
def file(game, tmp_path):
    game.campaign.save_as(tmp_path / "orient.foc")
    return tmp_path / "orient.foc"


@pytest.mark.parametrize("seat", ["keeper", "screen", "Linda", "Mark"])
def test_every_link_resolves_and_every_file_is_reached_from_the_index(game, seat):
    files, reached, ahead = folder(game.campaign, game.campaign.seat(seat)), set(), {"Casebook.md"}
    while ahead:
        reached.add(path := ahead.pop())
        ahead |= links(files, path) - reached if path.endswith(".md") else set()
    assert reached == set(files)


def test_the_keepers_has_the_chapters_and_is_linked_both_ways(game):
    files, scene = folder(game.campaign, KEEPER), "Chapters/The Salt Chapel/The crypt.md"
    for one, other in [
        (scene, "Chapters/The Salt Chapel.md"),
        (scene, "People/The Abbot.md"),
        (scene, "Places/Under the nave.md"),
        ("Clues/Wet rope.md", "Revelations/The tide rings the bell.md"),
        ("People/Thomas.md", "The board/Who rang the bell.md"),
        ("People/Thomas.md", "Clues/Salt on the stair.md"),
        ("People/Thomas.md", "The chronicle/Game session 1.md"),
    ]:
        assert other in links(files, one)
        assert one in links(files, other)
    matter, body = parted(files[scene])
    assert matter == {"type": "scene", "aliases": ["The crypt"]}
    html = PARSER.render(body)
    assert "<h2>Below</h2>\n<p>The <strong>drowned choir</strong> waits. See [[nowhere]] #now</p>\n<table>" in html
    assert "> Kommen Sie sofort" in files["Handouts/Telegram.md"].decode()
    [picture] = (path for path in links(files, "People/Thomas.md") if not path.endswith(".md"))
    assert files[picture].startswith(b"\x89PNG")


def test_a_players_has_only_what_they_know(game):
    whole = b"".join(name.encode() + text for name, text in folder(game.campaign, game.campaign.seat("Linda")).items())
    assert [words for words in (*KEEPERS, *LINDAS) if words.encode() in whole] == list(LINDAS)


@pytest.mark.parametrize("words", AWKWARD)
def test_users_text_stays_text(words):
    game, text = Game("investigator add Linda"), quote(words)
    game.play(f"note {text}\nboard add {text}\nclue add Ash --text {text}\ngive Ash to party\ntitle {text}")
    files = folder(game.campaign, KEEPER)
    [question] = (path for path in files if path.startswith("The board/"))
    for path in ("Casebook.md", "Notes.md", "The board.md", question, "Clues/Ash.md"):
        assert words in ["".join(one.content for one in line) for line in inlines(files[path])]
    for path in notes(files):
        assert links(files, path) <= set(files)
        matter, body = parted(files[path])
        assert "[[" not in "".join(matter.get("aliases", ()))
        assert not re.search(r"\[\[|#\w|==|%%|[$^]", re.sub(r"\\.", "", body))  # what only Obsidian reads


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ('a<b>c:d"e/f\\g|h?i*j#k^l[m]', "a b c d e f g h i j k l m"),
        ("CON", "_CON"),
        ("nul.txt", "_nul.txt"),
        ("Com1 .x", "_Com1 .x"),
        ("Conrad", "Conrad"),
        ("../..", "_"),
        (".hidden Jr. ", "hidden Jr"),
        ("A\u030asa O'Brien", "Åsa O'Brien"),
    ],
)
def test_a_name_is_legal_on_windows_and_macos(title, name):
    assert legal_name(title) == name


def test_names_that_a_disk_would_confuse_are_kept_apart_and_keep_their_files():
    names = ["a/b", "A:B", "a b (2)", "ı", "I", "\U00020000" * 70 + "x", "\U00020000" * 70 + "y"]
    game = Game("\n".join(f"clue add {quote(name)}" for name in names))
    files = folder(game.campaign, KEEPER)
    clues = [path for path in files if path.startswith("Clues/")]
    assert len({unicodedata.normalize("NFD", path).upper() for path in clues}) == len(names)
    assert max(len(posixpath.basename(path).encode()) for path in clues) <= 255
    assert links(files, "Clues.md") > set(clues)
    assert parted(files["Clues/a b.md"])[0]["aliases"] == ["a/b"]


def test_exporting_again_keeps_what_the_keeper_wrote_and_renews_the_rest(file, tmp_path):
    out = tmp_path / "notes"
    assert data("casebook", file, "-o", out)["kept"] == []
    (out / "People/Thomas.md").write_text("Mine", encoding="utf-8")
    (out / "People/Ideas.md").write_text("Also mine", encoding="utf-8")
    (out / "Things/Lantern.md").write_text("Mine, of a thing that is renamed", encoding="utf-8")
    with Campaign.open(file) as campaign:
        Game("npc add Ideas main\nthing edit Lantern --name Lamp\nset Linda name Lina", campaign=campaign)
    for _ in range(2):
        assert sorted(data("casebook", file, "-o", out)["kept"]) == ["People/Ideas.md", "People/Thomas.md"]
    mine = [(out / name).read_text("utf-8") for name in ("People/Thomas.md", "People/Ideas.md", "Things/Lantern.md")]
    assert mine == ["Mine", "Also mine", "Mine, of a thing that is renamed"]
    assert sorted(one.name for one in (out / "The party").iterdir()) == ["Lina.md", "Mark.md", "Åsa.md"]
    assert "Lamp" in (out / "Things.md").read_text("utf-8")
    assert "People/Thomas.md" in foc("casebook", file, "-o", out).stderr


def test_one_seats_folder_never_becomes_anothers(file, tmp_path):
    data("casebook", file, "-o", tmp_path / "notes")
    result = foc("casebook", file, "--as", "Linda", "-o", tmp_path / "notes")
    assert (result.exit_code, "another seat" in result.stderr) == (2, True)
    assert not (tmp_path / "notes/Sheet.md").exists()


@pytest.mark.parametrize("output", ["orient.foc", "no/such/folder", "orient.foc/notes"])
def test_a_folder_that_cannot_be_is_refused(file, tmp_path, output):
    before = file.read_bytes()
    result = foc("casebook", file, "-o", tmp_path / output)
    assert (result.exit_code, str(tmp_path / output) in result.stderr, file.read_bytes()) == (2, True, before)


def test_an_unpacked_zip_is_a_folder_to_export_into(tmp_path):
    zipfile.ZipFile(io.BytesIO(zipped({"a/b.md": b"old"}, "mine", "notes"))).extractall(tmp_path)
    assert save_folder(tmp_path / "notes", {"a/b.md": b"new"}, "mine") == []
    assert (tmp_path / "notes/a/b.md").read_bytes() == b"new"
    with pytest.raises(BadInput):
        save_folder(tmp_path / "notes", {}, "yours")


def test_a_manifest_that_is_spoilt_or_points_elsewhere_costs_no_file(tmp_path):
    out = tmp_path / "notes"
    save_folder(out, {"a.md": b"old"}, "mine")
    (tmp_path / "a.md").write_bytes(b"old")
    listed = json.loads((out / MANIFEST).read_bytes())
    for manifest in (json.dumps(listed | {"files": {"../a.md": listed["files"]["a.md"]}}), "{"):
        (out / MANIFEST).write_text(manifest, encoding="utf-8")
        assert save_folder(out, {"a.md": b"new"}, "mine") == ["a.md"]
    assert (tmp_path / "a.md").read_bytes() == (out / "a.md").read_bytes() == b"old"


def test_a_pdf_replaces_only_one_of_our_own(file, tmp_path):
    out = tmp_path / "linda.PDF"
    for _ in range(2):
        told = data("casebook", file, "--as", "lin", "-o", out)
    text = Text(out.read_bytes())
    assert told == {"file": str(out), "pages": len(text.pages), "missing": []}
    assert "It was Ysolde" in text
    out.write_bytes(annotated := text.pdf + b"% a player's note")
    assert (foc("casebook", file, "-o", out).exit_code, out.read_bytes()) == (2, annotated)


def test_the_keepers_has_a_chapters_tracks_and_events(tmp_path):
    (tmp_path / "chapel.yaml").write_text(
        """
title: Chapel
tracks: [{name: The tide, length: 4, notes: It drowns the nave}]
events: [{name: The bell tolls, when: every 2 hours, scene: Crypt, notes: Nobody pulls the rope}]
scenes: [{name: Crypt}]
""",
        encoding="utf-8",
    )
    game = Game()
    game.play("chapter load chapel.yaml", folder=tmp_path)
    files = folder(game.campaign, KEEPER)
    chapter, scene = (files[name].decode() for name in ("Chapters/Chapel.md", "Chapters/Chapel/Crypt.md"))
    words = ("The tide", "It drowns the nave", "The bell tolls", "2 hours", "Nobody pulls the rope")
    assert [one for one in words if one in chapter] == list(words[:2])
    assert [one for one in words if one in scene] == list(words[2:])
