"""A program written against a release keeps working, and a stored campaign keeps its meaning."""

from tests.promises.offered import offered, pinned


def test_nothing_that_was_offered_is_gone():
    assert sorted(pinned() - offered()) == []


def test_nothing_is_offered_by_accident():
    assert sorted(offered() - pinned()) == [], "to promise these for good, run: python -m tests.promises.offered"
