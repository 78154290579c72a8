"""Finding what a typed name means: the whole name, any unambiguous beginning of it, or of one of its words."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from foc.rules.compendium import Compendium
from foc.rules.matching import folded, meant_by
from foc.rules.names import fold, nearest
from foc.rules.refusal import BadInput
from foc.rules.words import Phrase, Translate, english

V = TypeVar("V")
_FEW = 8
_ID = re.compile(r"@[\w.-]+")


class Unknown(BadInput):
    """A name that matches nothing. Most are dead ends of the parser, so the suggestion waits until it is read."""

    def __init__(self, noun: str, typed: str, names: Sequence[str], *, of_listed: bool = False) -> None:
        super().__init__("unknown-name", "There is no {noun:term} called “{typed}”.", noun=noun, typed=typed)
        self._typed, self._names = typed, names
        self.of_listed = of_listed  # the names are the game's own, which each reader has in their language

    def or_else(self, template: str) -> "Unknown":
        """What to say if no name is near."""
        self._names = [name for name in self._names if nearest(self._typed, [name])]
        return self.instead(template)

    def say_untyped(self, translate: Translate = english) -> str:
        said = {name: translate(name) if self.of_listed else name for name in self._names}
        if guess := nearest(self._typed, [*said.values(), *said]):
            self.allowed = Phrase("Did you mean {name}?", name=said.get(guess, guess))
        elif 0 < len(said) <= _FEW:
            self.allowed = Phrase("It could be {names:or}.", names=list(said.values()))
        return super().say_untyped(translate)


class Ambiguous(BadInput):
    pass


class Gone(BadInput):
    """An id that names nothing: the page or the hint that gave it is out of date."""


def pick(typed: str, noun: str, candidates: Iterable[tuple[str, V]], prefer: Callable[[V], bool] | None = None) -> V:
    """`candidates` may list a value under several names. `prefer` settles things that have the very same name."""
    named = [(name, value) for name, value in candidates if name]
    found = _with_id(typed, named) or _called(typed, named)
    if not found:
        if is_id(typed):
            raise Gone("gone", "That is no longer there: the table has moved on.")
        raise Unknown(noun, typed, list(dict.fromkeys(name for name, _ in named)))
    if len(found) > 1 and prefer and len({fold(name) for name, _ in found}) == 1:
        found = [(name, value) for name, value in found if prefer(value)][:1] or found
    if len(found) > 1:
        twins = len({fold(name) for name, _ in found}) < len(found)
        choices = [f"{name} (@{_id(value)})" if twins and _id(value) else name for name, value in found[:_FEW]]
        raise _ambiguous(typed, choices)
    return found[0][1]


def require_no_rival(typed: str, name: str, rivals: Iterable[str]) -> None:
    """Before a secret is given away: `Key` begins “Key opens the crypt”, but may well mean “Old key”."""
    word = f" {fold(typed)} "
    if fold(typed) != fold(name) and (alike := [one for one in rivals if word in f" {folded(one)} "]):
        raise _ambiguous(typed, list(dict.fromkeys([name, *alike]))[:_FEW])


def _ambiguous(typed: str, choices: list[str]) -> Ambiguous:
    return Ambiguous("ambiguous-name", "“{typed}” could be {choices:or}.", typed=typed, choices=choices)


def pick_listed(typed: str, noun: str, candidates: Iterable[tuple[str, V]], compendium: Compendium) -> V:
    """Among names that come with the game, which may also be typed in full in another language."""
    named = list(candidates)
    names = [name for name, _ in named]
    try:
        as_it_is = fold(typed) in map(folded, names)
        return pick(typed if as_it_is else compendium.named(typed, names) or typed, noun, named)
    except Unknown as unknown:
        unknown.of_listed = True
        raise
    except Ambiguous as refusal:
        choices = refusal.problem.facts["choices"]
        raise Ambiguous(
            "ambiguous-name", "“{typed}” could be {choices:term or}.", typed=typed, choices=choices
        ) from None


def is_id(typed: str) -> bool:
    return bool(_ID.fullmatch(typed))


def _with_id(typed: str, named: list[tuple[str, V]]) -> list[tuple[str, V]]:
    if not is_id(typed):
        return []
    id = typed[1:]
    # Only a thing's own id may be cut short: the aspects on a sheet have ids that begin with their owner's.
    whole = [pair for pair in named if _id(pair[1]) == id]
    return _distinct(whole or [pair for pair in named if _id(pair[1]).startswith(id) and "." not in _id(pair[1])])


def _called(typed: str, named: list[tuple[str, V]]) -> list[tuple[str, V]]:
    return _distinct([named[place] for place in meant_by(typed, [name for name, _ in named])])


def _distinct(found: list[tuple[str, V]]) -> list[tuple[str, V]]:
    kept: list[tuple[str, V]] = []
    for name, value in found:
        if all(value != other for _, other in kept):
            kept.append((name, value))
    return kept


def _id(value: Any) -> str:
    return str(getattr(value, "id", ""))
