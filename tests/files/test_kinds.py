import pytest

from foc.files.kinds import read_any
from foc.rules import Character, HouseRules
from foc.rules.chapters import Chapter
from foc.rules.compendium import Compendium


@pytest.mark.parametrize(
    ("text", "maybe_spells", "kind"),
    [
        ("Title: The Salt Chapel", True, Chapter),
        ("name: The Salt Chapel\nscenes: [The nave]", True, Chapter),
        ("name: Linda\nHigh Concept: Alienist\nspells: [Grey Door]", True, Character),
        ("name: Grey Door", False, Character),
        ("name: Grey Door", True, tuple),
        ("name: Grey Door\ndescription: It opens\nsanity: 2", True, tuple),
        ("spells: [Grey Door]", True, tuple),
        ("- Grey Door", True, tuple),
    ],
)
def test_a_files_keys_tell_its_kind(tmp_path, text, maybe_spells, kind):
    (path := tmp_path / "file.yaml").write_text(text, encoding="utf-8")
    assert type(read_any(str(path), HouseRules(), Compendium(), maybe_spells=maybe_spells)) is kind
