"""A chapter that is read again, with all that the Keeper has since done to it.

It is a three-way merge. Of the first reading there are only checksums, one for each thing that it said: so what the
kept chapter says besides is the Keeper's, and what it no longer says the Keeper has taken out.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from hashlib import blake2b
from itertools import takewhile
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from foc.campaign.cast import KINDS, Entry, traits_of, with_traits
from foc.campaign.chapters import LISTS, MENTIONED
from foc.prose.mends import rewritten, without_mends
from foc.rules.chapters import Chapter
from foc.rules.names import fold

T = TypeVar("T")
Place = tuple[str, ...]

_LISTS = ("scenes", "revelations", "tracks", "events", *LISTS.values())
_NOT_MERGED = ("key", "source")
_DIGITS = 8  # of a checksum


def with_checksums(chapter: Chapter) -> Chapter:
    assert chapter.source
    return replace(chapter, source=replace(chapter.source, checksums="".join(sorted(set(_said(chapter, ()))))))


def merged(read: Chapter, kept: Chapter, printed: Collection[str]) -> Chapter:
    """Where both have changed a trait, the Keeper's stands. Where both have changed a paragraph, both stand.

    `printed` has the keys of all that the source still has, whether or not the review has made a scene of it.
    """
    return replace(read, **_Merger(read, kept, printed).traits(read, kept, ()), key=kept.identity)


def _checksum(place: Place, *what: object) -> str:
    return blake2b(msgspec.json.encode([place, *what], order="deterministic"), digest_size=_DIGITS // 2).hexdigest()


def _is_cast(one: object) -> bool:
    return type(one) in KINDS


def _is_said(value: object) -> bool:
    """Most traits are blank, and need no checksum. A rank of 0 is not."""
    return bool(value) or type(value) is int


def _traits(one: Any) -> dict[str, Any]:
    traits = traits_of(one) if _is_cast(one) else msgspec.structs.asdict(one)
    return {trait: value for trait, value in traits.items() if trait not in _NOT_MERGED}


def _members(one: Any, trait: str, value: Any) -> dict[str, Any] | None:
    """What a list or a text is made of, each under what it is known by. None for a trait that is merged whole."""
    if trait in _LISTS and not _is_cast(one):
        return {fold(member.identity): member for member in value}
    if trait != "notes":
        return None
    paragraphs: dict[str, str] = {}
    for paragraph in value.replace("\r\n", "\n").split("\n\n") if value.strip() else ():
        known_as = " ".join(paragraph.split())
        while known_as in paragraphs:  # as the rules round two sidebars are
            known_as += " "
        paragraphs[known_as] = paragraph
    return paragraphs


def _said(one: Any, place: Place) -> Iterator[str]:
    for trait, value in _traits(one).items():
        members = _members(one, trait, value)
        if members is None:
            yield from (_checksum(place, trait), _checksum(place, trait, value)) if _is_said(value) else ()
        elif members:
            yield _checksum(place, trait, list(members))
            for known_as, member in members.items():
                yield _checksum(place, trait, known_as)
                if isinstance(member, Struct):  # one of the cast is the same in every scene
                    yield from _said(member, (*(() if _is_cast(member) else place), trait, known_as))


def _cast_of(chapter: Chapter) -> dict[Place, Entry]:
    holders = (chapter, *chapter.scenes)
    return {(trait, fold(one.identity)): one for it in holders for trait in MENTIONED for one in getattr(it, trait)}


class _Merger:
    def __init__(self, read: Chapter, kept: Chapter, printed: Collection[str]) -> None:
        self._printed = printed
        checksums = kept.source.checksums if kept.source else ""
        self._first = {checksums[at : at + _DIGITS] for at in range(0, len(checksums), _DIGITS)}
        new, old = _cast_of(read), _cast_of(kept)
        self._cast = {place: self.traits(new[place], old[place], place) for place in new.keys() & old.keys()}

    def traits(self, read: Any, kept: Any, place: Place) -> dict[str, Any]:
        traits, own = _traits(read), _traits(kept)
        for trait, value in own.items():
            new, old = _members(read, trait, traits[trait]), _members(kept, trait, value)
            if new is None or old is None:
                is_as_read = (
                    self._was_read(place, trait, value) if _is_said(value) else not self._was_read(place, trait)
                )
                traits[trait] = traits[trait] if is_as_read else value
            else:
                members = self._merged_members(new, old, place, trait)
                traits[trait] = (
                    rewritten(value, without_mends("\n\n".join(members))) if trait == "notes" else tuple(members)
                )
        return traits

    def _was_read(self, place: Place, *what: object) -> bool:
        return _checksum(place, *what) in self._first

    def _merged_members(self, read: Mapping[str, Any], kept: Mapping[str, Any], place: Place, trait: str) -> list[Any]:
        def stays(known_as: str) -> bool:
            if not self._was_read(place, trait, known_as) or (known_as in read and known_as in kept):
                return True
            return trait == "scenes" and known_as in kept and self._outlasts(kept[known_as], (trait, known_as))

        def member(known_as: str) -> Any:
            new, old = read.get(known_as), kept.get(known_as)
            one: Any = new if old is None else old
            if _is_cast(one):
                return with_traits(one, self._cast.get((trait, known_as), {}))
            if isinstance(new, Struct) and old is not None:
                return replace(one, **self.traits(new, old, (*place, trait, known_as)))
            return one

        is_as_read = self._was_read(place, trait, list(kept))
        first, second = (read, kept) if is_as_read else (kept, read)
        return [member(known_as) for known_as in _interleaved(list(first), list(second), stays)]

    def _outlasts(self, scene: Any, place: Place) -> bool:
        """A scene that the Keeper has written in outlasts an edition that lacks it, but not the Keeper's own review."""
        own = replace(scene, **dict.fromkeys(MENTIONED, ()))
        return scene.key not in self._printed and not self._first.issuperset(_said(own, place))


def _interleaved(first: Sequence[T], second: Sequence[T], stays: Callable[[T], bool]) -> list[T]:
    """In the order of the first. What only the second has takes the place of one that goes, or follows its own."""
    line, at = list(first), 0
    for one in second:
        if one not in line:
            unshared = takewhile(lambda place: line[place] not in second, range(at, len(line)))
            line.insert(next((place for place in unshared if not stays(line[place])), at), one)
        at = line.index(one) + 1
    return list(filter(stays, line))
