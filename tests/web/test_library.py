"""Creating, opening and switching campaigns in the browser."""

import re
import shutil

from foc.store import Campaign
from foc.store.backups import listed
from foc.web.live.campaign_folder import CampaignFolder
from tests.web.clients import Browser, pushed, small_table
from tests.web.serving import serving

LIBRARY = "/keeper/library"


def campaigns(owner):
    """Each title by its file's name, as the House page lists them."""
    return {name: title for title, name in re.findall(r'"grow">(.*?) <small>(.*?\.foc)<', owner.look("house"))}


def test_from_an_empty_folder_to_a_table_that_survives_a_restart():
    with small_table(campaign=False) as table:
        owner = Browser(table)
        assert ("A ready evening" in owner.open(table.link("owner")), owner.url) == (True, LIBRARY)
        assert ('href="/"' in owner.open(LIBRARY, create=" "), owner.status) == (True, 400)
        owner.open(LIBRARY, demo="")
        assert table.view().investigators
        assert "<title>Masks<" in owner.open(LIBRARY, create="Masks")
        table.restart()
        assert (list(campaigns(owner)), "<title>Masks<" in owner.look()) == (["demo.foc", "masks.foc"], True)


def test_seats_belong_to_their_campaign_and_come_back_with_it():
    with small_table() as table:
        owner, linda = Browser(table, "owner"), Browser(table, "Linda")
        with owner.live() as socket:
            pushed(socket)
            assert owner.act("create", "Masks").json() == {"go": "/keeper/"}
            assert "Masks" in pushed(socket)["top"]
        assert linda.do("roll notice").status_code == 401
        owner.act("open", "table.foc")
        assert linda.do("roll notice").status_code == 200


def test_a_campaigns_own_keeper_reaches_no_other():
    with small_table() as table:
        keeper = Browser(table, "keeper")
        assert campaigns(keeper) == {}
        assert {keeper.act(action, "table.foc").status_code for action in ("open", "create", "create-demo")} == {403}
        assert keeper.http.get("/keeper/library").status_code == 403


def test_only_the_one_folder_is_reached_and_nothing_is_overwritten():
    with small_table() as table:
        owner, outside = Browser(table, "owner"), shutil.copy(table.path, table.folder.parent / "outside.foc")
        (table.folder / "notes.foc").write_text("no campaign", encoding="utf-8")
        for name in ("../outside.foc", str(outside), "", "notes.foc"):
            assert owner.act("open", name).json()["rule"] in ("no-campaign", "not-a-campaign")
        for title in ("../Table", "Notes", "CON", "???", "Åsa's year"):
            assert owner.act("create", title).status_code == 200
        assert campaigns(owner) == {
            "table.foc": "The Night Train",
            "table-2.foc": "../Table",
            "notes-2.foc": "Notes",
            "con-campaign.foc": "CON",
            "campaign.foc": "???",
            "asa-s-year.foc": "Åsa's year",
        }


def test_a_damaged_campaign_is_named_and_comes_back_from_its_backup():
    with serving(["aspect add Thick fog --game", "session start", "session end", "aspect add Too late"]) as table:
        path = table.path
        table.stop()
        path.write_bytes(wreckage := path.read_bytes()[:5000])
        (table.folder / "letter.foc").write_text("Dear Sir")
        table.start()
        with table.client(follow_redirects=True) as owner:
            page = owner.get(table.link("owner")).text
            assert "table.foc is damaged" in page
            assert "letter.foc is not a Fate of Cthulhu campaign" in page
            assert re.findall(r'name="mend" value="(.*?)"', page) == ["table.foc"]
            assert path.read_bytes() == wreckage

            assert "Thick fog" in owner.post("/keeper/library", data={"mend": "table.foc"}).text
            table.do("aspect add Since then")
            owner.post("/keeper/library", data={"mend": "table.foc"})
        assert [aspect.text for aspect in table.view().aspects] == ["Thick fog", "Since then"]
        assert [kept.read_bytes() for kept in table.folder.glob("*-backups/*_damaged_*")] == [wreckage]


def test_a_listing_tries_a_damaged_file_once_and_the_next_sees_it_mended(tmp_path, monkeypatch):
    (path := tmp_path / "letter.foc").write_text("Dear Sir")
    tried, really_open = [], Campaign.open
    monkeypatch.setattr(Campaign, "open", lambda path, **_: tried.append(path.name) or really_open(path))
    library = CampaignFolder(tmp_path)
    assert (library.titles(), [wreck.name for wreck in library.wrecks()]) == ({}, ["letter.foc"])
    assert tried == ["letter.foc"]
    path.unlink()
    Campaign.create(path, "Masks").close()
    assert (library.titles(), library.wrecks()) == ({"letter.foc": "Masks"}, [])


def test_recovery_takes_the_newest_sound_backup():
    lines = [line for text in ("Fog", "Rain", "Hail", "Snow") for line in (f"aspect add {text} --game", "session end")]
    with serving(lines) as table:
        path = table.path
        table.stop()
        newest, next_newest, *_ = listed(path)
        newest.path.write_bytes(b"")
        next_newest.path.write_bytes(next_newest.path.read_bytes().replace(b"Hail", b"Hall"))
        path.write_bytes(path.read_bytes()[:5000])
        table.start()
        with table.client(follow_redirects=True) as owner:
            assert "Restore its backup" in owner.get(table.link("owner")).text
            assert owner.post("/keeper/library", data={"mend": "table.foc"}).is_success
        assert [aspect.text for aspect in table.view().aspects] == ["Fog", "Rain"]
