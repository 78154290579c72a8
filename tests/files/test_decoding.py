import json

import pytest

from foc.files import Unreadable, chapter_from_bytes, character_from_bytes


def test_letters_are_composed_but_an_accent_leaves_an_escape_alone():
    data = json.dumps({"name": "A\u030asa", "notes": "One\n\u0301two"}, ensure_ascii=False).encode()
    sheet = character_from_bytes(data)
    assert (sheet.name, sheet.notes) == ("\xc5sa", "One\n\u0301two")


@pytest.mark.parametrize(
    ("name", "page"),
    [
        *((name, "cp1250") for name in ("Łukasz", "Michał", "Wałęsa", "Dąbrowski", "Gdańsk", "Śliwa", "Bożena")),
        *((name, "cp1250") for name in ("Dvořák", "Jiří", "Čapek", "Věra", "Petrović", "Erdős", "Brâncuşi")),
        *((name, page) for name in ("Иван", "Ян Белый") for page in ("cp1251", "koi8_r", "cp866")),
        ("Wąs", "iso8859_2"),
        ("Νίκος", "cp1253"),
        ("Yılmaz", "cp1254"),
        *((name, page) for name in ("Åsa", "Björn") for page in ("mac_roman", "cp850")),
    ],
)
def test_another_code_page_is_refused_at_its_line(name, page):
    files = {character_from_bytes: f"player: A\r\nname: {name}", chapter_from_bytes: f"title: A\nscenes: [{name}]"}
    for read, text in files.items():
        with pytest.raises(Unreadable, match="in UTF-8") as raised:
            read(text.encode(page))
        assert [(fault.refusal.rule, fault.line) for fault in raised.value.faults] == [("encoding", 2)]


@pytest.mark.parametrize(
    "text",
    [
        "Hélène, poète à Genève, a créé la fête de sa sœur naïve",
        "¿Qué pasó, señor Ibáñez? ¡Nº 5!",
        "São João não vê as lições",
        "Niccolò è più giù, così",
        "Bjørn Sæther på Værøy",
        "Hyvää päivää, Väinö",
        "„Grüße“ aus Köln",
        "It’s “odd”—£5 for 2½ m², at 20°, 1D6+½DB…",
    ],
)
def test_western_spelling_is_read_as_windows_1252(text):
    assert character_from_bytes(f"name: A\nnotes: So {text}".encode("cp1252")).notes == f"So {text}"
