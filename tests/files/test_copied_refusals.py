"""A refusal can cross to another process, as it must when a program works in a pool."""

import copy
import pickle

import pytest

from foc.files import character_from_bytes
from foc.rules import Refusal
from foc.store import Campaign


@pytest.mark.parametrize("again", [copy.copy, copy.deepcopy, lambda one: pickle.loads(pickle.dumps(one))])
@pytest.mark.parametrize(
    "action",
    [
        lambda campaign: campaign.do("fate Ann -9"),
        lambda campaign: campaign.do("scene end", campaign.seat("Ann")),
        lambda _: Campaign.open("no such.foc"),
        lambda _: character_from_bytes(b"name: A\ntrubble: B\nsanity: lots", "a.yaml"),
    ],
)
def test_a_refusal_is_copied_whole(action, again):
    with Campaign.in_memory() as campaign:
        campaign.do("investigator add Ann")
        with pytest.raises(Refusal) as caught:
            action(campaign)
    first, second = caught.value, again(caught.value)
    assert type(second) is type(first)
    for name in ("args", "rule", "message", "chapter", "remedy"):
        assert getattr(second, name) == getattr(first, name)
