import base64
import json
from hashlib import sha256

import pytest

from foc.store import Campaign, exporting
from foc.store.exporting import export, import_
from foc.store.verifying import verify
from tests.store.files import contents, refused, spoil_page, sql


@pytest.fixture
def exported(rich):
    export(rich, path := rich.with_suffix(".json"))
    return path


@pytest.fixture
def new(tmp_path):
    (folder := tmp_path / "new").mkdir()
    return folder / "new.foc"


def test_an_import_equals_what_was_exported(rich, exported, new):
    import_(exported, new)
    assert all(contents(rich).values())
    assert (contents(new), verify(new).problems) == (contents(rich), [])
    with Campaign.open(rich) as one, Campaign.open(new) as other:
        assert one.view() == other.view()
    export(new, again := new.with_suffix(".json"))
    assert again.read_bytes() == exported.read_bytes()


def test_an_export_can_be_read_by_people_and_by_any_program(exported):
    text = exported.read_text(encoding="utf-8")
    document = json.loads(text)
    [line] = [line for line in text.splitlines() if "New aspect: “Snow”." in line and '"undoes"' not in line]
    assert json.loads(line.rstrip(","))["entry"]["line"] == "aspect add Snow"
    assert "Åsa" in [thing.get("name") for thing in document["things"]]
    digests = [sha256(base64.b64decode(picture)).hexdigest() for picture in document["pictures"].values()]
    assert digests == list(document["pictures"]) != []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_survives_an_editor(rich, exported, new, encoding):
    text = json.dumps(json.loads(exported.read_bytes()), indent=4, sort_keys=True)
    exported.write_text(text, encoding=encoding, newline="\r\n")
    import_(exported, new)
    with Campaign.open(rich) as one, Campaign.open(new) as other:
        assert (one.state, one.log()) == (other.state, other.log())


def test_a_backup_is_imported_too(rich, new):
    import_(rich, new)
    assert contents(new) == contents(rich)


def test_export_and_import_mend_the_indexes_and_the_snapshot(rich, new):
    sound = contents(rich)
    sql(rich, "UPDATE snapshot SET checksum = 0")
    sql(rich, "DELETE FROM undone")
    spoil_page(rich, "touches")
    export(rich, path := rich.with_suffix(".json"))
    import_(path, new)
    assert (contents(new), verify(new).problems) == (sound, [])


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        (lambda document: document.update(format=99), "newer-format"),
        (lambda document: document.update(id="a.b; c"), "damaged"),
        (lambda document: document.pop("pictures"), "damaged"),
        (lambda document: document["entries"].pop(), "damaged"),
        (lambda document: document["entries"].pop(3), "damaged"),
        (lambda document: document["entries"].clear(), "damaged"),
        (lambda document: document["entries"][0]["entry"].update(effects=5), "damaged"),
        (lambda document: document["entries"][0]["entry"].update(undoes=[2**63]), "damaged"),
        (lambda document: document["entries"][0]["entry"]["events"][0].update(facts={}), "damaged"),
        (lambda document: document["entries"][0].update(command_id="fog"), "damaged"),
        (lambda document: document["things"][0].update(title="Edited"), "damaged"),
        (lambda document: document.pop("kind"), "damaged"),
    ],
)
def test_a_spoilt_export_makes_no_campaign(exported, new, change, rule):
    change(document := json.loads(exported.read_bytes()))
    exported.write_text(json.dumps(document), encoding="utf-8")
    assert refused(import_, exported, new) == rule
    assert not list(new.parent.iterdir())


def test_what_is_cut_short_or_something_else_is_told_apart(exported, new):
    for data, rule in [
        (exported.read_bytes()[:-500], "damaged"),
        (b"", "not-an-export"),
        (b"\xff\xfe\0", "not-an-export"),
        (b'{"a": ' + b"[" * 100_000, "not-an-export"),
    ]:
        exported.write_bytes(data)
        assert refused(import_, exported, new) == rule


def test_an_import_has_a_largest_size(exported, new, monkeypatch):
    monkeypatch.setattr(exporting, "MOST_BYTES", exported.stat().st_size - 1)
    assert refused(import_, exported, new) == "too-large"


def test_nothing_is_overwritten(rich, exported):
    before = rich.read_bytes(), exported.read_bytes()
    assert refused(export, rich, exported) == refused(import_, exported, rich) == "file-exists"
    assert (rich.read_bytes(), exported.read_bytes()) == before


def test_a_damaged_log_leaves_no_half_export(rich, new):
    sql(rich, "DELETE FROM entries WHERE number = 2")
    assert refused(export, rich, new) == "damaged"
    assert not list(new.parent.iterdir())
