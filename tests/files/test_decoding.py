import json

import pytest

from foc.coc import read_stat_blocks
from foc.files import Unreadable, chapter_from_bytes, character_from_bytes, spells_from_bytes
from foc.files.disk import as_text


def test_letters_are_composed_but_an_accent_leaves_an_escape_alone():
    data = json.dumps({"name": "A\u030asa", "notes": "One\n\u0301two"}, ensure_ascii=False).encode()
    sheet = character_from_bytes(data)
    assert (sheet.name, sheet.notes) == ("\xc5sa", "One\n\u0301two")


WESTERN = ("fisker på øen", "aïeule", "Bjørn Sæther på Værøy", "São João", "Hyvää päivää", "Köln")
CENTRAL = ("Wałęsa", "Łukasz", "Dąbrowski", "Jiří Dvořák")
NAME_IN = {
    "name: {}\r\n": lambda data: character_from_bytes(data).name,
    '{{"name": "{}"}}': lambda data: character_from_bytes(data).name,
    "title: {}\r\nscenes: [A]": lambda data: chapter_from_bytes(data).title,
    "- name: {}": lambda data: spells_from_bytes(data)[0].name,
    "Name: {}\r\nSTR 50 CON 60 SIZ 70": lambda data: read_stat_blocks(data)[0].name,
}


@pytest.mark.parametrize("form", NAME_IN)
@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1252") for name in WESTERN),
        *((name, "cp1250") for name in CENTRAL),
        *(("Wałęsa på Иван", utf) for utf in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le")),
    ],
)
def test_every_kind_of_file_keeps_its_letters(form, name, encoding):
    assert NAME_IN[form](form.format(name).encode(encoding)) == name


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_come_late(encoding):
    text = "# nothing but plain letters\n" * 30_000 + "name: Åsa\n"
    assert as_text(text.encode(encoding)) == text


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "name: Åsa".encode("utf-16")[:-1]])
def test_what_is_not_whole_text_is_refused(data):
    with pytest.raises(Unreadable, match="in UTF-8"):
        character_from_bytes(data)
