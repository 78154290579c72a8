from playwright.sync_api import expect

from foc.store.backups import folder_of


def test_a_keeper_who_never_types_backs_up_restores_exports_and_imports(room, tmp_path):
    table = room.serve(["investigator add Linda"])
    keeper, tv = room.keeper("house"), room.tv()
    keeper.tap("Back up now")
    table.do("aspect add Drizzle")
    expect(tv.page.locator("main")).to_contain_text("Drizzle")
    keeper.tap("Restore backup 1")
    keeper.tap("Make it so")
    expect(tv.page.locator("main")).not_to_contain_text("Drizzle")
    expect(keeper.page.locator("#backup-2")).to_contain_text("Entry 3 · before a restore")

    with keeper.page.expect_download() as download:
        keeper.tap("Export everything")
    download.value.save_as(saved := tmp_path / "moved.json")
    with keeper.page.expect_file_chooser() as chooser:
        keeper.tap("Import a campaign")
    chooser.value.set_files(saved)
    expect(keeper.page.locator("#campaigns")).to_contain_text("moved.foc")


def test_a_failed_backup_is_shown(room):
    table = room.serve()
    folder_of(table.path).write_text("in the way")
    keeper = room.keeper()
    keeper.type(keeper.page.locator("#line"), "session end", enter=True)
    expect(keeper.page.locator("#notice")).to_contain_text("no backup was made")


def test_an_older_copy_put_over_the_file_is_told_to_the_keeper_alone(room):
    table = room.serve(["investigator add Linda"])
    keeper, tv, older = room.keeper(), room.tv(), table.path.read_bytes()
    keeper.type(keeper.page.locator("#line"), "aspect add Drizzle", enter=True)
    expect(tv.page.locator("main")).to_contain_text("Drizzle")
    table.path.write_bytes(older)
    expect(keeper.page.locator("#alerts")).to_contain_text("replaced by an older or a different copy")
    expect(tv.page.locator("main")).not_to_contain_text("Drizzle")
    expect(tv.page.locator("#alerts")).to_be_empty()
    keeper.tap("Restore backup 1")
    expect(tv.page.locator("main")).to_contain_text("Drizzle")
    expect(keeper.page.locator("#alerts")).to_be_empty()
