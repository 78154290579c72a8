"""What a chapter's clues come from and point to. They may name what is written further down, so this is read last."""

from collections.abc import Sequence
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import replace

from foc.rules import BadInput
from foc.rules.chapters import Chapter, Find, Handout, Named, Npc, Revelation, Scene
from foc.rules.names import fold
from foc.rules.possessions import PossessionKind
from foc.rules.words import translatable

from .faults import did_you_mean
from .lists import distinct
from .nodes import Node
from .reader import Reader
from .scenes import NAME_AND_NOTES, spelt_out, unmarked
from .values import text

H = TypeVar("H", Chapter, Scene)
P = TypeVar("P", Find, Handout)

_UNKNOWN = {
    "reveals": translatable("This chapter has no revelation called “{name}”."),
    "leads_to": translatable("This chapter has no scene called “{name}”."),
    "source": translatable("This chapter has no NPC, thing or handout called “{name}”."),
}


def read_revelations(reader: Reader, node: Node) -> tuple[Revelation, ...]:
    return distinct(Revelation, _revelation, reader, node)


def _revelation(reader: Reader, node: Node) -> Revelation:
    """Keys with values, or just `The verger drowned: its notes`."""
    node = spelt_out(node, "notes", (*Revelation.__struct_fields__, *NAME_AND_NOTES))
    given = unmarked(reader.fields(node, Revelation, {}, NAME_AND_NOTES))
    given.pop("hidden", None)  # every revelation is
    return Revelation(**given)


def with_pointers(reader: Reader, chapter: Chapter, typed: Sequence[tuple[str, Node]]) -> Chapter:
    """Put identities in place of what was `typed` under each key. Nothing is said of what is at fault itself."""
    if reader.faults:
        return chapter
    among: dict[str, Sequence[Named | Npc | Find]] = {
        "reveals": chapter.revelations,
        "leads_to": chapter.scenes,
        "source": [one for one in chapter.cast if not _is_a_clue(one)],
    }
    meant: dict[tuple[str, str], tuple[str, ...]] = {}
    for key, node in typed:
        is_one = key == "source" or _called(text(node), among[key])  # a name may have commas in it
        names = [node] if is_one else reader.items(node, prose=True)
        meant[key, text(node)] = reader.each(names, partial(_identity, key, among[key]))

    def pointed(one: P) -> P:
        traits: dict[str, Any] = {
            key: tuple(dict.fromkeys(it for name in getattr(one, key) for it in meant[key, name]))
            for key in ("reveals", "leads_to")
        }
        if isinstance(one, Find) and one.source:
            traits["source"] = "".join(meant["source", one.source])
        return replace(one, **traits)

    def all_pointed(it: H) -> H:
        return replace(it, possessions=tuple(map(pointed, it.possessions)), handouts=tuple(map(pointed, it.handouts)))

    return replace(all_pointed(chapter), scenes=tuple(map(all_pointed, chapter.scenes)))


def _is_a_clue(one: Npc | Find | Handout) -> bool:
    return isinstance(one, Find) and one.possession.kind is PossessionKind.CLUE


def _called(typed: str, among: Sequence[Named | Npc | Find]) -> str | None:
    """One that has a key answers to its name too."""
    by_name = (one for one in among if fold(one.name) == fold(typed))
    return next(
        (one.identity for one in (*(one for one in among if fold(one.identity) == fold(typed)), *by_name)), None
    )


def _identity(key: str, among: Sequence[Named | Npc | Find], node: Node) -> str:
    if found := _called(text(node), among):
        return found
    refusal = BadInput("unknown-name", _UNKNOWN[key], name=text(node))
    if hinted := did_you_mean(refusal, text(node), [name for one in among for name in (one.name, one.identity)]):
        raise hinted
    raise refusal.instead("List it under `revelations`.") if key == "reveals" else refusal
