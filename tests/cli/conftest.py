import platformdirs
import pytest

from tests.cli.running import CAST, played


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test reaches the real one."""
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / "data")
    return tmp_path / "data"


@pytest.fixture
def campaign(tmp_path):
    """Four entries: the title, Linda, Åsa and Thomas."""
    return played(tmp_path / "orient.foc", CAST)
