"""Which label each value belongs to, and which of a label's figures is its value."""

from collections.abc import Callable, Collection

from ..text.runs import has_fractions
from .marks import Mark

Side = Callable[[Mark, Mark], float | None]  # how far a value is from a label, if it lies on that side of it
Owned = dict[Mark, list[Mark]]

_ROW = 6  # a step up or down counts this many times as much as one along the line
_REACH = 300  # points
_GAP = 12  # ems from a label to what is written after it, at most
_CLUSTER = 2.6  # ems


def right(label: Mark, value: Mark) -> float | None:
    return _along(label, value, value.area.left - label.area.left) if value.area.right > label.area.right else None


def left(label: Mark, value: Mark) -> float | None:
    return _along(label, value, label.area.left - value.area.left)


def below(label: Mark, value: Mark) -> float | None:
    return _across(label, value, value.middle - label.middle)


def above(label: Mark, value: Mark) -> float | None:
    return _across(label, value, label.middle - value.middle)


def _along(label: Mark, value: Mark, distance: float) -> float | None:
    step = abs(value.middle - label.middle)
    is_near = step < max(label.size, value.size) + label.area.height / 2
    return distance + _ROW * step if is_near and 0 < distance < _REACH else None


def _across(label: Mark, value: Mark, distance: float) -> float | None:
    aside = max(0, value.area.left - label.area.right, label.area.left - value.area.right)
    is_near = aside < 3 * label.size and 0.6 * label.size < distance < 4.5 * max(label.size, value.size)
    return distance + 2 * aside if is_near else None


def beside(label: Mark, value: Mark) -> float | None:
    is_near = value.area.left - label.area.right < _GAP * label.size and label.area.is_level_with(value.area)
    return right(label, value) if is_near else None


def under(label: Mark, value: Mark) -> float | None:
    is_under = value.area.left < label.area.right and label.area.left < value.area.right
    return below(label, value) if is_under else None


def owned(labels: Collection[Mark], values: Collection[Mark], side: Side) -> Owned:
    """Each value goes to the label that it is nearest to on that side, and takes its half and fifth along."""
    found: Owned = {}
    fractions = {value: _fractions(value, values) for value in values}
    followers = {mark for marks in fractions.values() for mark in marks}
    for value in (value for value in values if value not in followers):
        distances = {label: far for label in labels if label is not value and (far := side(label, value)) is not None}
        if distances:
            found.setdefault(min(distances, key=distances.__getitem__), []).extend([value, *fractions[value]])
    return {label: _together(label, own) for label, own in found.items()}


def _fractions(value: Mark, others: Collection[Mark]) -> list[Mark]:
    """Its half and its fifth, if they are the next two figures on its line."""
    if (number := value.number) is None:
        return []
    near = (one for one in others if 0 < one.area.left - value.area.left < _GAP * value.size)
    level = (one for one in near if abs(one.middle - value.middle) < 0.75 * value.size)
    after = sorted(level, key=lambda one: one.area.left)[:2]
    parts = sorted((one.number for one in after if one.number is not None), reverse=True)
    return after if len(parts) == 2 and has_fractions(number, *parts) else []


def _together(label: Mark, values: list[Mark]) -> list[Mark]:
    """A label has one box, or a cluster of them. What lies rows beyond that is something else's."""
    nearest = min(values, key=lambda one: abs(one.middle - label.middle))
    return [one for one in values if abs(one.middle - nearest.middle) < _CLUSTER * max(nearest.size, one.size)]


def by_habit(wanted: Collection[Mark], labels: Collection[Mark], values: Collection[Mark], *sides: Side) -> Owned:
    """A sheet sets all values of a kind on the same side: where they make most sense for the wanted labels."""

    def sense(found: Owned) -> float:
        return sum(min(len(own), 3) if value_among(own)[1] else 0.9 for one, own in found.items() if one in wanted)

    return max((owned(labels, values, side) for side in sides), key=sense)


def value_among(figures: list[Mark]) -> tuple[int | None, bool]:
    """The one whose half and fifth are there, or else the first; and whether that explains all the others."""
    numbers = [mark.number for mark in in_order(figures) if mark.number is not None]
    if not numbers:
        return None, False
    proven = (
        one for one in sorted(numbers, reverse=True) if any(has_fractions(one, a, b) for a in numbers for b in numbers)
    )
    if len(numbers) > 2 and (value := next(proven, None)):
        return value, len(numbers) == len(figures) and max(numbers) == value
    value = numbers[0]
    return value, len(numbers) == len(figures) and set(numbers) <= {value, value // 2, value // 5, value * 5}


def in_order(figures: list[Mark]) -> list[Mark]:
    """From the left, and from the top where they are stacked."""
    return sorted(figures, key=lambda mark: (min(one.area.left for one in figures if _stacked(one, mark)), mark.middle))


def _stacked(one: Mark, other: Mark) -> bool:
    return one is other or (one.area.left < other.area.right - 1 and other.area.left < one.area.right - 1)


def quoted(name: str, figures: list[Mark]) -> str:
    return " ".join([name, *(mark.text for mark in in_order(figures))])
