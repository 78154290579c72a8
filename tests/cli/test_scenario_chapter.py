"""`foc scenario -o` and `--campaign`."""

import hashlib
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from foc.cli import main
from foc.files import read_chapter, write_chapter
from foc.scenarios.accepting import accepted, source_of
from foc.scenarios.edits import edited
from foc.scenarios.proposal import TITLE, Rename
from tests.documents.scenario.editions import SHIPPED
from tests.scenarios.sources import SALT, names, proposed


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("salt.md").write_bytes(SALT.encode())


def foc(*words, status=0):
    result = CliRunner().invoke(main, words, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def test_a_chapter_is_written_once():
    assert "Left out: Dramatis Personae; Handouts" in foc("scenario", "salt.md", "-o", "salt.yaml")
    assert read_chapter("salt.yaml").source.hash == hashlib.sha256(SALT.encode()).hexdigest()
    assert "salt.yaml" in foc("scenario", "salt.md", "-o", "salt.yaml", status=2)


def test_a_pdfs_pictures_are_written_beside_its_chapter():
    files = json.loads(foc("scenario", str(SHIPPED), "-o", "ice.yaml", "--json"))["files"]
    village = read_chapter("ice.yaml").scenes[1]
    assert village.page > 1 and village.handouts[-1].picture in files
    assert all(Path(file).exists() for file in files)


def test_a_chapter_is_loaded_as_one_entry_and_staging_it_spoils_nothing():
    foc("new", "a.foc")
    foc("do", "a.foc", "investigator", "add", "Linda")
    entry = json.loads(foc("scenario", "salt.md", "--campaign", "a.foc", "--json"))["entry"]
    foc("do", "a.foc", "stage", "Ambush")
    for seat in ("screen", "Linda"):
        seen = foc("show", "a.foc", "--as", seat, "--json") + foc("log", "a.foc", "--as", seat)
        assert not [word for word in ("Ambush", "Thrale", "Bellringer", "murderer", "Salt", "eels") if word in seen]
    foc("undo", "a.foc")
    foc("undo", "a.foc", str(entry))
    foc("do", "a.foc", "chapter", "show", status=1)


def test_reading_it_again_keeps_the_review():
    reviewed = edited(edited(proposed(), Rename("section:the-quay", "Harbour")), Rename(TITLE, "Brine"))
    write_chapter(accepted(reviewed, b"", source_of(b"", "salt.md"))[0], "reviewed.yaml")
    foc("new", "a.foc")
    foc("do", "a.foc", "chapter", "load", "reviewed.yaml")
    Path("salt.md").write_bytes(SALT.replace("a boot", "a clog").encode())
    foc("scenario", "salt.md", "--campaign", "a.foc")
    foc("do", "a.foc", "chapter", "export", "Brine", "to", "again.yaml")
    again = read_chapter("again.yaml")
    assert names(again.scenes) == ["Harbour", "Ambush in the Nave"] and "a clog" in again.scenes[0].notes


def test_a_pdf_that_goes_into_a_campaign_is_kept_for_the_table_to_show(foc_home):
    foc("new", "a.foc")
    foc("scenario", str(SHIPPED), "--pages", "2-3", "--campaign", "a.foc")
    book = SHIPPED.read_bytes()
    assert (foc_home / "sources" / hashlib.sha256(book).hexdigest()).read_bytes() == book
