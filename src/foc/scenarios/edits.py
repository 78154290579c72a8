"""The Keeper's edits, applied to a proposal."""

import re
from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec.structs import replace
from rapidfuzz import fuzz, process

from foc.rules import BadInput
from foc.rules.names import fold, length_refusal

from .layout import as_name
from .parts import name_of
from .proposal import (
    TITLE,
    AnyEdit,
    AnyPiece,
    Drop,
    Loss,
    Member,
    Merge,
    Part,
    Proposal,
    Rename,
    ShowAs,
    SortAs,
    Split,
    TakeBack,
    UseAs,
)

_ALIKE = 85  # percent, of a key and what a new edition has made of it


def edited(proposal: Proposal, edit: AnyEdit) -> Proposal:
    """Raises `BadInput` if the edit does not fit."""
    return replace(_applied(proposal, edit), edits=(*proposal.edits, edit))


def replayed(proposal: Proposal, edits: Iterable[AnyEdit]) -> Proposal:
    """With the edits of an earlier reading. Each goes to what has its key, or nearly; or else among the `unfit`."""
    keys = {TITLE, *proposal.keys, *(piece.key for piece in proposal.pieces), *(loss.key for loss in proposal.losses)}
    for edit in edits:
        try:
            proposal = edited(proposal, edit if edit.key in keys else replace(edit, key=_nearest(edit.key, keys)))
        except BadInput:
            proposal = replace(proposal, unfit=(*proposal.unfit, edit))
    return proposal


def edits_to_json(proposal: Proposal) -> str:
    """Also those that do not fit, which may again when other pages are read."""
    edits = (*proposal.edits, *proposal.unfit)
    return msgspec.json.encode(edits).decode() if edits else ""


def edits_from_json(text: str) -> tuple[AnyEdit, ...]:
    try:
        return msgspec.json.decode(text or "[]", type=tuple[AnyEdit, ...])
    except msgspec.DecodeError:
        raise BadInput("edits", "The edits that the chapter keeps of its source cannot be read.") from None


def _nearest(key: str, keys: set[str]) -> str:
    """Room 1 is not Room 2, however alike they are."""

    def shape(text: str) -> list[str]:
        return [text.partition(":")[0], *re.findall(r"\d+", text)]

    words = {other: other.partition(":")[2] for other in sorted(keys) if shape(other) == shape(key)}
    found = process.extractOne(key.partition(":")[2], words, scorer=fuzz.ratio, score_cutoff=_ALIKE)
    return found[2] if found else key


def _applied(proposal: Proposal, edit: AnyEdit) -> Proposal:
    everything: tuple[Part | AnyPiece | Loss, ...] = (*proposal.parts, *proposal.pieces, *proposal.losses)
    target = next((one for one in everything if one.key == edit.key), None)
    match edit, target:
        case Split(), None if edit.key in proposal.keys:
            return _split(proposal, proposal.keys.index(edit.key))
        case Merge(), Part() as part if part.start:
            return _merged(proposal, part)
        case Rename(name=name), None if edit.key == TITLE:
            return replace(proposal, title=_name(name))
        case Rename(name=name), one if one is not None and not isinstance(one, Loss):
            _refuse_a_namesake(proposal, one, name)
            return _changed(proposal, {edit.key}, name=_name(name))
        case ShowAs(name=name), Part():
            return _changed(proposal, {edit.key}, shown_as=_name(name) if name.strip() else "")
        case ShowAs(name=name), Member() as member:
            known_as = _name(name) if name.strip() else ""
            _refuse_a_namesake(proposal, member, known_as or member.name)
            return _changed(proposal, {edit.key}, known_as="" if known_as == member.name else known_as)
        case UseAs(use=use), Part():
            return _changed(proposal, {edit.key}, use=use)
        case SortAs(sort=sort), Loss() | Member():
            return _changed(proposal, {edit.key}, sort=sort)
        case Drop() | TakeBack(), one if one is not None:
            within = {piece.key for piece in proposal.pieces if isinstance(one, Part) and _lies_in(piece, one)}
            return _changed(proposal, {edit.key, *within}, dropped=isinstance(edit, Drop))
    raise BadInput("edit", "That edit does not fit the chapter as it now is.")


def _lies_in(piece: AnyPiece, part: Part) -> bool:
    return all(at in part.blocks for at in piece.blocks or (piece.at,))


def _name(name: str) -> str:
    if refusal := length_refusal(name):
        raise refusal
    if not (name := as_name(name)):
        raise BadInput("edit", "It needs a name.")
    return name


def _refuse_a_namesake(proposal: Proposal, one: Part | AnyPiece, name: str) -> None:
    others = (piece for piece in proposal.pieces if isinstance(piece, Member) and piece is not one)
    taken = {fold(borne) for other in others for borne in (other.name, other.known_as) if borne}
    if isinstance(one, Member) and fold(name) in taken:
        raise BadInput("name-taken", "Another of the cast is called {name}.", name=name)


def _changed(proposal: Proposal, keys: set[str], **traits: Any) -> Proposal:
    lists = {
        name: tuple(replace(one, **traits) if one.key in keys else one for one in getattr(proposal, name))
        for name in ("parts", "pieces", "losses")
    }
    return replace(proposal, **lists)


def _split(proposal: Proposal, at: int) -> Proposal:
    parts: list[Part] = []
    for part in proposal.parts:
        if at in part.blocks:
            name = name_of(proposal.document.blocks[at])
            parts += [replace(part, stop=at), replace(part, key=proposal.keys[at], name=name, start=at, shown_as="")]
        else:
            parts.append(part)
    return replace(proposal, parts=tuple(parts))


def _merged(proposal: Proposal, part: Part) -> Proposal:
    """What is dropped stays so only if both are, so that no merge loses text."""
    parts = list(proposal.parts)
    index = parts.index(part)
    before = parts[index - 1]
    parts[index - 1 : index + 1] = [replace(before, stop=part.stop, dropped=before.dropped and part.dropped)]
    return replace(proposal, parts=tuple(parts))
