"""Printing from the Keeper's laptop and from a phone."""

from pathlib import Path

from tests.paper.reading import Text


def downloaded(device, name):
    with device.page.expect_download() as download:
        device.control(name).click()
    return Text(Path(download.value.path()).read_bytes())


def test_the_keeper_and_a_player_each_download_a_sheet(room):
    room.serve(["investigator add Linda Notice 2", "investigator add Mark Fight 2"])
    keeper, linda = room.keeper("print"), room.phone("Linda")
    assert keeper.page.locator("#print-party img").evaluate("img => img.decode().then(() => img.naturalWidth)") > 0
    keeper.tap("Letter")
    party = downloaded(keeper, "Download: The party's sheets")
    assert (len(party.pages), b"612 792" in party.pdf) == (2, True)
    assert "Linda" not in downloaded(keeper, "Mark")

    linda.tap("Print…")
    own = downloaded(linda, "My sheet, as a PDF")
    assert ("Linda" in own, "Mark" in own) == (True, False)
    room.table.do("fate Linda +1")
    linda.settle()  # a download has not cut the phone off
