"""What a later version wrote under this format's number is refused, since to read it would be to drop a part."""

import pytest

from foc.store import Campaign
from foc.store.exporting import export, import_
from foc.store.verifying import verify
from tests.store.files import forging, play, refused


def swapping(old, new):
    return forging(f"UPDATE entries SET body = replace(body, '{old}', '{new}')")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"line":', '"mood":1,"line":'),
        ('"text":"Fog"', '"text":"Fog","smell":"salt"'),
        ('"is":"aspect"', '"is":"weather"'),
        ('"text":"Fog"', '"text":"Fog","kind":"omen"'),
        ('"do":"set"', '"do":"shuffle"'),
        ('"trait":"title"', '"trait":"subtitle"'),
        ('"item":{"name":"Dodge"', '"item":{"era":1890,"name":"Dodge"'),
        ('"after":4', '"after":5'),
    ],
    ids=["entry", "field", "thing", "choice", "effect", "trait", "within a value", "house rule"],
)
def test_a_campaign_is_left_untouched(path, tmp_path, old, new):
    play(path, "investigator add Ann Athletics 1", "stunt add Ann Dodge", "house dice 4")
    swapping(old, new)(path)
    before = path.read_bytes()
    assert refused(Campaign.open, path) == refused(verify, path) == "newer-format"
    assert refused(export, path, tmp_path / "out.json") == refused(import_, path, tmp_path / "in.foc") == "newer-format"
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_an_open_campaign_writes_nothing_after_a_newer_versions_entry(path, campaign):
    play(path, "aspect add Rain")
    swapping('"text":"Rain"', '"text":"Rain","smell":"salt"')(path)
    before = path.read_bytes()
    assert refused(campaign.do, "aspect add Snow") == "newer-format"
    assert path.read_bytes() == before
