"""Scenarios that are being read, and those that lately were."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from foc.rules import HouseRules
from foc.scenarios.reading import Contents, Read, read_scenario

from .jobs import Job

_MOST_KEPT = 6


class Wanted(NamedTuple):
    hash: str
    pages: str
    house: HouseRules


class Reading(Job[Contents | Read]):
    def __init__(
        self, wanted: Wanted, file: str, title: str, load: Callable[[], bytes], keep: Callable[[bytes], object]
    ) -> None:
        self.wanted, self.file, self.title = wanted, file, title
        read = partial(read_scenario, name=file, pages=wanted.pages, title=title, house=wanted.house)
        super().__init__(read, load, keep)


class Readings:
    """Used from the event loop alone."""

    def __init__(self) -> None:
        self._readings: list[Reading] = []  # oldest first
        self._told: list[object] = []

    def find(self, wanted: Wanted) -> Reading | None:
        return next((one for one in self._readings if one.wanted == wanted), None)

    def add(self, reading: Reading) -> Reading:
        """In place of any other of the same pages, and of the oldest."""
        others = [one for one in self._readings if one.wanted != reading.wanted][1 - _MOST_KEPT :]
        for one in self._readings:
            if one not in others:
                one.cancel()
        self._readings = [*others, reading]
        return reading

    def has_news(self) -> bool:
        """Since this was last asked."""
        told, self._told = self._told, [one.state for one in self._readings]
        return list(map(id, told)) != list(map(id, self._told))

    def close(self) -> None:
        for one in self._readings:
            one.cancel()
            one.ended.wait()
