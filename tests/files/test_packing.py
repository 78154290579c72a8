"""A chapter in a zip with its pictures: ours, a Keeper's own, and spoilt ones."""

import io
import unicodedata
import zipfile

import pytest
from PIL import Image

from foc.files import chapter_from_bytes, packing, read_chapter, write_chapter
from foc.files.packing import Archive, read_pictures
from foc.rules import BadInput

TEXT = b"title: Salt\nscenes:\n  - {name: Nave, picture: art/Nave.png}\n"
RED = (255, 0, 0)


def png(colour=RED):
    Image.new("RGB", (3, 2), colour).save(drawn := io.BytesIO(), "PNG")
    return drawn.getvalue()


def colour_of(data):
    return Image.open(io.BytesIO(data)).getpixel((0, 0))


def zipped(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return packed.getvalue()


def test_a_chapter_written_as_a_zip_holds_its_yaml_and_its_pictures(tmp_path):
    chapter, path = chapter_from_bytes(TEXT), tmp_path / "salt.ZIP"
    write_chapter(chapter, path, pictures={"art/Nave.png": png()})
    with zipfile.ZipFile(path) as archive:
        assert archive.namelist() == ["chapter.yaml", "art/Nave.png"]
        assert b"picture: art/Nave.png" in archive.read("chapter.yaml")
    assert read_chapter(path) == chapter


@pytest.mark.parametrize(
    "members",
    [
        {"salt.yaml": TEXT, "art/Nave.png": png()},
        {"Salt/": b"", "Salt/salt.YML": TEXT, "Salt/art/": b"", "Salt/art/Nave.png": png()},
        {"S/s.yaml": TEXT, "S/art/Nave.png": png(), "S/.DS_Store": b"\0", "__MACOSX/S/._s.yaml": b"\0\5"},
        {"S\\s.yaml": TEXT, "S\\ART\\nave.PNG": png(), "S\\Thumbs.db": b"\0"},
        {"linda.yaml": b"name: Linda", "salt.yaml": TEXT, "art/Nave.png": png(), "art/nave.png": png((0, 0, 9))},
    ],
    ids=["flat", "a wrapping folder", "macOS", "Windows", "among other files"],
)
def test_a_keepers_own_zip_of_a_folder_is_read(tmp_path, members):
    (path := tmp_path / "salt.zip").write_bytes(zipped(members))
    assert read_chapter(path).scenes[0].name == "Nave"
    found = read_pictures(path, ["art/Nave.png", "absent.png"])
    assert {name: colour_of(data) for name, data in found.items()} == {"art/Nave.png": RED}


def test_a_name_is_found_as_macos_writes_it():
    written = unicodedata.normalize("NFD", "Åsa.png").encode()  # and not flagged as UTF-8
    data = zipped({"s.yaml": TEXT, "x" * len(written): png()}).replace(b"x" * len(written), written)
    assert list(Archive(data, "s.zip").pictures(["Åsa.png"])) == ["Åsa.png"]


def test_nothing_outside_the_zip_is_read_or_written(tmp_path):
    (folder := tmp_path / "in").mkdir()
    (folder / "beside.png").write_bytes(png())
    (path := folder / "s.zip").write_bytes(zipped({"s.yaml": TEXT, "../up.png": png(), "../other.yaml": TEXT}))
    assert read_pictures(path, ["beside.png", "../up.png", "up.png"]) == {}
    assert sorted(one.name for one in tmp_path.rglob("*")) == ["beside.png", "in", "s.zip"]


def with_a_password():
    data = bytearray(zipped({"s.yaml": TEXT}))
    data[data.index(b"PK\1\2") + 8] |= 1
    return bytes(data)


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (zipped({}), "holds no YAML or JSON"),
        (zipped({"xl/workbook.xml": b"<x/>"}), "holds no YAML or JSON"),
        (zipped({"a.yaml": TEXT, "b.yaml": TEXT}), "could be a.yaml or b.yaml"),
        (zipped({"s.yaml": TEXT})[:-30], "damaged, or was cut short"),
        (zipped({"s.yaml": TEXT}, zipfile.ZIP_STORED).replace(b"Nave,", b"Cave,"), "damaged"),
        (zipped({"s.yaml": TEXT}).replace(b"s.yaml", b"\0.yaml"), "This zip"),
        (with_a_password(), "password"),
        (zipped({"s.yaml": TEXT}, zipfile.ZIP_BZIP2), "unusual way"),
        (zipped({"S/s.yaml": TEXT + b"  - {name: Crypt, plaec: Below}\n"}), "s.zip/S/s.yaml, line 4"),
        (zipped({"s.yaml": TEXT.ljust(1_000_001)}), "larger than 1,000,000 bytes"),
        (zipped({"s.yaml": TEXT.replace(b"art/", b"../")}), "outside the chapter's folder"),
    ],
    ids=lambda given: given if isinstance(given, str) else "",
)
def test_a_bad_zip_is_refused_by_its_cause(data, told):
    with pytest.raises(BadInput) as refused:
        chapter_from_bytes(data, "s.zip")
    assert refused.value.message.startswith("s.zip")
    assert told in refused.value.message


def test_a_zip_that_could_not_be_read_again_is_not_written(tmp_path, monkeypatch):
    monkeypatch.setattr(packing, "MOST_PACKED_BYTES", 1_000)
    with pytest.raises(BadInput, match="larger than 1,000 bytes"):
        write_chapter(chapter_from_bytes(TEXT), tmp_path / "s.zip", pictures={"art/Nave.png": bytes(1_000)})
    assert list(tmp_path.iterdir()) == []
