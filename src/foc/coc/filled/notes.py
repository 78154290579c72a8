"""What a sheet says in words: who it is, and what is written under its headings."""

from ..dice import with_figures
from ..text.names import names_nobody
from ..vocabulary import SECTIONS
from .labels import is_printed, personal
from .marks import Mark, in_reading_order
from .places import Owned, above, below, beside, by_habit, owned

_COLUMN = 8  # ems by which a text may begin before its heading, which is often centred


def particulars(marks: list[Mark]) -> Owned:
    """What is written at Name, Occupation, Age and the like."""
    labels, wanted = [mark for mark in marks if is_printed(mark)], [mark for mark in marks if personal(mark)]
    values = [
        mark for mark in marks if not is_printed(mark) and (mark.typed or mark.is_figure or not names_nobody(mark.text))
    ]
    found = by_habit(wanted, labels, [one for one in values if one.typed] or values, beside, below, above)
    found = owned(labels, values, beside) | found  # a form may have the name printed on it
    return {label: [min(found[label], key=lambda one: _from(label, one))] for label in wanted if label in found}


def _from(label: Mark, value: Mark) -> float:
    return abs(value.area.left - label.area.left) + 3 * abs(value.middle - label.middle)


def sections(marks: list[Mark], *, is_form: bool) -> dict[str, str]:
    """Each heading with its text. On a form, all that is printed is a heading; elsewhere, the known ones are."""
    headings = [
        mark for mark in marks if not mark.typed and (is_form or mark.text in SECTIONS or mark.text.endswith(":"))
    ]
    texts: dict[Mark | None, list[Mark]] = {}
    for mark in (mark for mark in marks if mark not in headings):
        before = [one for one in headings if one.area.top < mark.area.top + mark.size and _is_over(one, mark)]
        texts.setdefault(min(before, key=lambda one: _from(one, mark), default=None), []).append(mark)
    told: dict[str, str] = {}
    for heading, under in texts.items():
        if kept := [one for one in under if heading or one.typed or _says_something(one)]:
            name = heading.text.rstrip(":") if heading else ""
            told[name] = " ".join([told.get(name, ""), *(one.text for one in in_reading_order(kept))]).strip()
    return told


def _says_something(mark: Mark) -> bool:
    """Under no heading, a few words are a title and a bare number is the page's."""
    return len(mark.text.split()) > 4 or bool(with_figures([mark.text]))


def _is_over(heading: Mark, mark: Mark) -> bool:
    return heading.area.left < max(mark.area.right, mark.area.left + _COLUMN * heading.size)
