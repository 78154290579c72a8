"""Pieces that are kept from one pass to the next."""

import pytest

from foc.campaign.memo import Pass


class Work:
    """An outer piece that reads the door, round an inner one that reads the fog."""

    def __init__(self):
        self.pieces, self.source, self.made = {}, {}, []

    def again(self, **source):
        changed = {name for name in {*source, *self.source} if source.get(name) != self.source.get(name)}
        self.made, now = [], Pass(self.pieces, changed)
        result = now.piece("outer", self._outer, now, (source.get("door"), Reader(source)))
        self.pieces, self.source = now.pieces, source
        return result

    def _outer(self, now, door, reader):
        self.made.append("outer")
        return [door, now.piece("inner", self._inner, now, (reader,))]

    def _inner(self, now, reader):
        self.made.append("inner")
        now.reads.add("fog")
        return [10 // reader.source["fog"]]


class Reader:
    def __init__(self, source):
        self.source = source

    def __eq__(self, other):
        return True


def test_a_piece_is_made_again_only_for_what_it_was_given_or_what_was_read_within_it():
    work = Work()
    assert (work.again(fog=1, door=1), work.made) == ([1, [10]], ["outer", "inner"])
    assert (work.again(fog=1, door=1, other=2), work.made) == ([1, [10]], [])
    assert (work.again(fog=1, door=2), work.made) == ([2, [10]], ["outer"])
    assert (work.again(fog=2, door=2), work.made) == ([2, [5]], ["outer", "inner"])


def test_an_equal_result_stays_the_same_object():
    work = Work()
    first = work.again(fog=6)
    assert work.again(fog=7) is first
    assert work.made == ["outer", "inner"]


def test_a_pass_that_fails_spoils_nothing():
    work = Work()
    work.again(fog=1)
    with pytest.raises(ZeroDivisionError):
        work.again(fog=0)
    assert (work.again(fog=1), work.made) == ([None, [10]], [])
