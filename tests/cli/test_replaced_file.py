"""A sync tool replaces, overwrites or deletes the file while `foc play` has it open."""

import os

import pytest

from foc.cli.terminal.sitting import Sitting
from foc.store.backups import listed
from tests.cli.running import aspects, foc, played
from tests.web.test_replaced_file import either_way

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Windows lets nobody replace or remove an open file")


@pytest.fixture
def path(tmp_path):
    return played(tmp_path / "orient.foc", "aspect add Fog")


@pytest.fixture
def play(path, monkeypatch):
    def play(script, mishap):
        """The mishap comes just after the rain."""
        do = Sitting.do

        def interrupted(sitting, line):
            receipt = do(sitting, line)
            if line == "aspect add Rain":
                mishap()
            return receipt

        monkeypatch.setattr(Sitting, "do", interrupted)
        return foc("play", path, input=script)

    return play


@either_way
def test_the_same_bytes_change_nothing(path, play, put):
    result = play("aspect add Rain\naspect add Snow", lambda: put(path, path.read_bytes()))
    assert (result.exit_code, result.stderr, aspects(path), listed(path)) == (0, "", ["Fog", "Rain", "Snow"], [])


@either_way
@pytest.mark.parametrize("then", ["undo", "quit"])
def test_an_older_copy_is_told_of_and_no_command_falls_on_it(path, play, put, then):
    older = path.read_bytes()
    result = play(f"aspect add Rain\n{then}", lambda: put(path, older))
    assert (f'foc restore "{path}" 1' in result.stderr, aspects(path)) == (True, ["Fog"])
    foc("restore", path, 1)
    assert aspects(path) == ["Fog", "Rain"]


def test_a_deleted_file_is_saved(path, play):
    result = play("aspect add Rain\naspect add Snow", path.unlink)
    assert (result.exit_code, "orient.foc has been deleted or moved" in result.stderr) == (2, True)
    foc("restore", path, 1)
    assert (aspects(path), len(listed(path))) == (["Fog", "Rain"], 1)
