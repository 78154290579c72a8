"""An export that someone has edited, sent with Import a campaign."""

import pytest

from tests.web.serving import serving
from tests.web.test_safekeeping import seated

LINDA = "character “Linda”"


@pytest.fixture(scope="module")
def owner():
    lines = ["investigator add Linda Notice 2", "aspect add Fog", "set Linda trouble Nosy"]
    with serving(lines) as table, seated(table, "owner") as client:
        yield client
        assert list(table.folder.iterdir()) == [table.path]


@pytest.mark.parametrize(
    ("line_with", "old", "new", "named"),
    [
        ('{"is": "character"', '"trouble"', '"truoble"', [LINDA, "truoble"]),
        ('{"is": "character"', '"Nosy"', "5", [LINDA, "trouble"]),
        ('{"is": "character"', '"Nosy"', '"Shy"', [LINDA, "“trouble” is not what the entries lead to"]),
        ('{"is": "character"', '"Notice": 2', '"Notice": 3', [LINDA, "“skills”"]),
        ('{"is": "aspect"', '"aspect"', '"aspcet"', ["“Fog”", "aspcet"]),
        ('{"number": 2', '"skills"', '"skils"', ["entry 2", LINDA, "skils"]),
        ('{"number": 3', '"line"', '"lien"', ["entry 3", "lien"]),
        ('{"number": 4', '"trait": "trouble"', '"trait": "truoble"', ["entry 4", LINDA, "no field “truoble”"]),
        ('{"number": 4', '"before": ""', '"before": "Shy"', ["entry 4", LINDA, "“trouble”"]),
        ('{"number": 1', '"facts": {"title"', '"facts": {"titel"', ["entry 1", "title"]),
        ('"pictures"', "pictures", "picturs", ["picturs"]),
        ('"kind"', "Cthulhu", "Ctulhu", ["kind"]),
        ('"format"', ",", "", ["line 4"]),
    ],
)
def test_a_typo_is_named_with_its_thing_and_field(owner, line_with, old, new, named):
    lines = owner.get("export.json").text.splitlines()
    [at] = [n for n, line in enumerate(lines) if line.lstrip().startswith(line_with)]
    lines[at] = lines[at].replace(old, new)
    message = owner.post("import?name=edited.json", content="\n".join(lines)).json()["message"]
    assert ([part for part in ["edited.json", *named] if part not in message], "newer" in message) == ([], False)
