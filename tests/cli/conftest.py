import pytest

from tests.cli.running import CAST, played


@pytest.fixture
def campaign(tmp_path):
    """Four entries: the title, Linda, Åsa and Thomas."""
    return played(tmp_path / "orient.foc", CAST)
