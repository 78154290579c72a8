import json

from foc.files import character_from_bytes


def test_letters_are_composed_but_an_accent_leaves_an_escape_alone():
    data = json.dumps({"name": "A\u030asa", "notes": "One\n\u0301two"}, ensure_ascii=False).encode()
    sheet = character_from_bytes(data)
    assert (sheet.name, sheet.notes) == ("\xc5sa", "One\n\u0301two")
