"""A sync tool replaces, overwrites or deletes the file while it is served."""

import base64
import io
import os
import shutil

import pytest
from PIL import Image

from foc.store import Campaign
from foc.store.backups import Occasion, back_up, folder_of, listed
from foc.store.restoring import restore
from foc.store.verifying import verify
from tests.store.files import contents, play, sql, texts_in
from tests.web.serving import serving
from tests.web.test_safekeeping import do, seated

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Windows lets nobody replace or remove an open file")
TOLD = "What was played here"


def in_place(path, data):
    path.write_bytes(data)


def by_rename(path, data):
    (new := path.with_suffix(".part")).write_bytes(data)
    new.replace(path)


either_way = pytest.mark.parametrize("put", [in_place, by_rename])


@pytest.fixture
def table():
    with serving(["investigator add Linda", "aspect add Fog"]) as served:
        yield served


@pytest.fixture
def keeper(table):
    with seated(table, "owner") as client:
        yield client


@pytest.fixture
def linda(table):
    with seated(table, "Linda") as client:
        yield client


def play_on(table, keeper, linda):
    """From every side: a picture, a phone, an undo and another program. Gives all that the file then holds."""
    Image.new("RGB", (8, 8), "teal").save(drawn := io.BytesIO(), "PNG")
    file = {"name": "map.png", "base64": base64.b64encode(drawn.getvalue()).decode()}
    assert keeper.post("do", json={"id": "map", "line": "handout add Map --file map.png", "file": file}).is_success
    Image.new("RGB", (8, 8), "red").save(table.home / "seal.png")
    with Campaign.open(table.path) as other:
        for line in ("handout add Seal --file seal.png", "aspect add Hail", "undo"):
            other.do(line, id=line, folder=table.home)
    assert do(linda, "note I heard it").is_success
    assert do(keeper, "aspect add Drizzle").is_success
    return contents(table.path)


def act(keeper, action, target):
    return keeper.post("table", json={"action": action, "target": str(target)})


@either_way
def test_the_same_bytes_change_nothing(table, keeper, linda, put):
    play_on(table, keeper, linda)
    put(table.path, table.path.read_bytes())
    assert do(keeper, "aspect add Snow").is_success
    assert texts_in(table.path) == ["Fog", "Drizzle", "Snow"]
    assert TOLD not in keeper.get("").text


@either_way
def test_a_copy_that_has_only_been_played_further_is_followed(table, keeper, tmp_path, put):
    play(further := shutil.copy(table.path, tmp_path / "further.foc"), "aspect add Sleet")
    put(table.path, further.read_bytes())
    assert do(keeper, "aspect add Snow").is_success
    assert (texts_in(table.path), TOLD in keeper.get("").text) == (["Fog", "Sleet", "Snow"], False)


@either_way
@pytest.mark.parametrize("elsewhere", [0, 6, 9], ids=["older", "diverged and as long", "diverged and longer"])
def test_what_another_copy_lacks_is_saved_and_only_the_keeper_is_told(table, keeper, linda, tmp_path, put, elsewhere):
    play(other := shutil.copy(table.path, tmp_path / "other.foc"), *(f"aspect add Gust {n}" for n in range(elsewhere)))
    played = play_on(table, keeper, linda)
    put(table.path, other.read_bytes())
    page = keeper.get("").text
    assert (TOLD in page, "Drizzle" in page, "Gust 5" in page) == (True, False, bool(elsewhere))
    with seated(table, "screen") as screen:
        assert not any("table.foc" in seat.get("").text or TOLD in seat.get("").text for seat in (linda, screen))
    [saved] = listed(table.path)
    assert (contents(saved.path), verify(saved.path).problems) == (played, [])

    assert do(keeper, "aspect add Snow").is_success
    assert act(linda, "recover", saved.number).status_code == 403
    assert act(keeper, "recover", saved.number).is_success
    assert (contents(table.path), TOLD in keeper.get("").text) == (played, False)
    assert "Snow" in texts_in(listed(table.path)[0].path)


def test_the_keeper_may_stay_with_the_other_copy(table, keeper):
    older = table.path.read_bytes()
    do(keeper, "aspect add Drizzle")
    in_place(table.path, older)
    assert TOLD in keeper.get("").text
    assert act(keeper, "dismiss", 1).is_success
    assert (TOLD in keeper.get("").text, texts_in(listed(table.path)[0].path)) == (False, ["Fog", "Drizzle"])


@pytest.mark.parametrize(
    "lose",
    [
        lambda path: path.unlink(),
        lambda path: in_place(path, b""),
        lambda path: in_place(path, path.read_bytes()[:5000]),
    ],
    ids=["deleted", "emptied", "cut short"],
)
def test_a_lost_file_is_saved_and_put_back_with_one_tap(table, keeper, linda, lose):
    played = play_on(table, keeper, linda)
    lose(table.path)
    assert TOLD in keeper.get("").text
    assert "I heard it" in linda.get("?part=log").text
    refused = [do(seat, "note Too late") for seat in (keeper, linda)]
    assert [(one.status_code, "table.foc" in one.text) for one in refused] == [(503, True), (503, False)]
    assert keeper.post("backups").is_success
    assert [contents(backup.path) for backup in listed(table.path)] == [played] * 2
    assert act(keeper, "recover", 1).is_success
    assert (contents(table.path), TOLD in keeper.get("").text) == (played, False)
    assert do(linda, "note In time").is_success


def test_a_file_that_comes_back_by_itself_takes_the_notice_away(table, keeper):
    away = table.path.rename(table.home / "away")
    assert TOLD in keeper.get("").text
    away.rename(table.path)
    assert (do(keeper, "aspect add Snow").is_success, TOLD in keeper.get("").text) == (True, False)


def test_another_campaign_in_its_place_is_left_alone_and_can_be_opened(table, keeper, tmp_path):
    Campaign.create(tmp_path / "masks.foc", "Masks").close()
    in_place(table.path, other := (tmp_path / "masks.foc").read_bytes())
    assert (do(keeper, "aspect add Snow").status_code, act(keeper, "recover", 1).status_code) == (503, 400)
    assert (table.path.read_bytes(), texts_in(listed(table.path)[0].path)) == (other, ["Fog"])
    assert act(keeper, "open", "table.foc").is_success
    assert "Masks" in keeper.get("").text


def test_what_cannot_be_backed_up_is_not_let_go(table, keeper, linda):
    older, played = table.path.read_bytes(), play_on(table, keeper, linda)
    folder_of(table.path).write_text("in the way")
    in_place(table.path, older)
    page = keeper.get("").text
    assert ("could not be backed up" in page, "Drizzle" in page) == (True, True)
    assert (do(keeper, "aspect add Snow").status_code, len(keeper.get("export.json").json()["entries"])) == (503, 9)
    folder_of(table.path).unlink()
    do(keeper, "aspect add Snow")
    assert [contents(backup.path) for backup in listed(table.path)] == [played]


def test_a_restore_is_no_mishap_but_a_copy_from_before_it_is(table, keeper):
    older, start = table.path.read_bytes(), back_up(table.path)
    do(keeper, "aspect add Drizzle")
    restore(table.path, start.path)
    assert (do(keeper, "aspect add Snow").is_success, TOLD in keeper.get("").text) == (True, False)
    in_place(table.path, older)
    assert TOLD in keeper.get("").text
    assert [backup.occasion for backup in listed(table.path)] == [Occasion.RESCUE, Occasion.RESTORE, Occasion.REQUEST]


def test_a_copy_in_the_first_format_is_brought_up_to_date(table, keeper, tmp_path):
    sql(old := shutil.copy(table.path, tmp_path / "old.foc"), "PRAGMA user_version = 1")
    by_rename(table.path, old.read_bytes())
    assert do(keeper, "aspect add Snow").is_success
    assert [backup.occasion for backup in listed(table.path)] == [Occasion.MIGRATION]
