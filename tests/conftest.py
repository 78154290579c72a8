import secrets

import pytest


@pytest.fixture(autouse=True, scope="session")
def _no_real_home(tmp_path_factory):
    """Covers fixtures that are wider than one test, and so are set up before `foc_home`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FOC_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("WAKEPY_FAKE_SUCCESS", "1")  # nor does a table ask the real system to stay awake
        yield


@pytest.fixture(autouse=True)
def foc_home(_no_real_home, tmp_path_factory, monkeypatch):
    """No test, nor any program that it starts, meets the user's keys, campaigns or backups, or another test's."""
    folder = tmp_path_factory.getbasetemp() / "homes" / secrets.token_hex(8)  # made only if the test uses it
    monkeypatch.setenv("FOC_HOME", str(folder))
    return folder
