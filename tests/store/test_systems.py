"""What Windows asks of the store, as far as it can be asked elsewhere."""

from pathlib import PurePosixPath, PureWindowsPath

import pytest

from foc.store.backups import back_up
from foc.store.database import uri_of
from foc.store.held import HeldCampaign
from foc.store.restoring import restore
from tests.store.files import texts_in


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\games\a #1.foc"), "file:////nas/games/a%20%231.foc"),
        (PureWindowsPath(r"C:\games\a.foc"), "file:///C:/games/a.foc"),
        (PurePosixPath("/games/a.foc"), "file:///games/a.foc"),
    ],
)
def test_a_network_shares_host_goes_into_the_path(path, uri):
    assert uri_of(path) == uri


@pytest.mark.parametrize("offset", [0, 100], ids=["its header", "its list of tables"])
def test_a_wreck_is_restored_without_moving_the_file_that_the_table_holds(path, offset):
    backup = back_up(path)
    with HeldCampaign.open(path) as held:
        with path.open("r+b") as file:
            file.seek(offset)
            file.write(b"\xff" * 512)
        inode, remains = path.stat().st_ino, path.read_bytes()
        kept = restore(path, backup.path)
        assert (path.stat().st_ino, kept.path.read_bytes()) == (inode, remains)
        held.do("aspect add Rain")
        assert held.mishaps == ()
    assert texts_in(path) == ["Fog", "Rain"]
