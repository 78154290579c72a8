from foc.store.backups import folder_of
from tests.cli.running import aspects, data, foc
from tests.store.files import contents, sql


def test_a_backup_is_listed_and_restored_by_its_number(campaign):
    assert "no backups" in foc("backup", campaign, "--list").stdout
    made = data("backup", campaign)["file"]
    foc("do", campaign, "aspect add Fog")
    assert "is back at entry 4" in foc("restore", campaign, 1).stdout
    kept = data("backup", campaign, "--list")["backups"]
    assert [(one["number"], one["occasion"], one["entry"]) for one in kept] == [
        (2, "before-restore", 5),
        (1, "on-request", 4),
    ]
    assert (kept[1]["file"], aspects(campaign)) == (made, [])
    assert "entry 5  before a restore" in foc("backup", campaign, "--list").stdout
    assert data("restore", campaign, kept[0]["file"])["kept"]["number"] == 3
    assert aspects(campaign) == ["Fog"]
    assert foc("restore", campaign, 9).exit_code == 2


def test_a_backup_can_go_elsewhere_but_over_nothing(campaign, tmp_path):
    assert [foc("backup", campaign, "-o", tmp_path / "stick.foc").exit_code for _ in range(2)] == [0, 2]
    assert contents(tmp_path / "stick.foc") == contents(campaign)


def test_export_and_import(campaign, tmp_path):
    assert data("export", campaign) == {"file": str(tmp_path / "orient.json")}
    assert data("import", tmp_path / "orient.json", tmp_path / "new.foc")["entries"] == 4
    assert contents(tmp_path / "new.foc") == contents(campaign)


def test_verify_says_what_is_wrong_and_what_to_do(campaign):
    assert data("verify", campaign) == {"sound": True, "title": "orient", "entries": 4, "pictures": 0, "problems": []}
    sql(campaign, "DELETE FROM touches")
    result = foc("verify", campaign)
    assert (result.exit_code, "index" in result.stdout, "foc export" in result.stdout) == (2, True, True)


def test_a_failed_backup_is_told_and_the_command_stands(campaign):
    folder_of(campaign).write_text("in the way")
    result = foc("do", campaign, "session end")
    assert (result.exit_code, "no backup was made" in result.output) == (0, True)
