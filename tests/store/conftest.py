import shutil

import pytest

from foc.store import Campaign
from foc.store import campaign as store
from foc.store.demo import set_up
from tests.store.files import add_picture


@pytest.fixture
def path(tmp_path):
    """A closed campaign with one aspect, under a name that is awkward in a URI."""
    path = tmp_path / "Åsa's 100% #1.foc"
    with Campaign.create(path) as campaign:
        campaign.do("aspect add Fog")
    return path


@pytest.fixture
def campaign(path):
    with Campaign.open(path) as campaign:
        yield campaign


@pytest.fixture(scope="package")
def _rich(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rich")
    with pytest.MonkeyPatch.context() as patch, Campaign.create(folder / "rich.foc", seed=1) as campaign:
        patch.setattr(store, "SNAPSHOT_EVERY", 2)
        set_up(campaign)
        add_picture(campaign, folder)
        campaign.do("investigator add Åsa Notice 2")
        campaign.do('aspect add "“Thick” fog 🌫" --hidden', id="fog")
        campaign.do("roll Åsa notice vs 2", campaign.seat("Åsa"), id="fog")
        for line in ("aspect add Rain", "undo", f"undo {campaign.latest + 2}", "aspect add Snow", "undo"):
            campaign.do(line)
    return campaign.path


@pytest.fixture
def rich(_rich, tmp_path):
    """The demo, with a picture, a secret, a player's open roll, commands' ids, undoing and a snapshot."""
    return shutil.copy(_rich, tmp_path / "rich.foc")
