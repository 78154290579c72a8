"""What holds of the campaign of every released format. Each export has every line as it was typed."""

import pytest

from foc.store.verifying import verify
from tests.promises.released import FILES, opened, released, things
from tests.promises.stored import RELEASED

pytestmark = [pytest.mark.parametrize("file", FILES), pytest.mark.parametrize("format", sorted(RELEASED))]


@pytest.fixture
def campaign(format, file, tmp_path):
    with opened(released(format)[0] / file, tmp_path) as campaign:
        yield campaign


def test_it_is_sound_and_every_entry_can_still_be_told(campaign, format):
    assert verify(campaign.path).problems == []
    log, entries = campaign.log(), released(format)[1]["entries"]
    assert [line.line for line in log] == [kept["entry"]["line"] for kept in entries]
    assert [len(line.told) for line in log] == [len(kept["told"]) for kept in entries]
    codes = {f"({event['code']})" for kept in entries for event in kept["entry"].get("events", ())}
    assert not codes & {told for line in log for told in line.told}  # how an unknown event is shown


def test_a_command_that_comes_again_counts_once(campaign):
    latest = campaign.latest
    campaign.do("note I heard it too", campaign.seat("Linda"), id="from-a-phone")
    assert campaign.latest == latest


def test_it_can_go_all_the_way_back_and_forward_again(campaign):
    before = things(campaign)
    campaign.do("rewind 1")
    assert campaign.view().investigators == []
    campaign.do("redo")
    assert things(campaign) == before
