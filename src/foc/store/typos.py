"""Where an export is wrong. It states its format and has no checksums, so a name that is unknown here is a typo."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw

from foc.campaign.effects import Add, Effect, Remove, UnknownTrait, apply, difference
from foc.campaign.things import Id, Thing
from foc.rules.words import Phrase

from .database import FileTrouble

MISREAD = (msgspec.DecodeError, UnicodeError, RecursionError)


def typo(source: Path, place: Phrase | str, fault: object) -> FileTrouble:
    return FileTrouble(
        "damaged", "{file} cannot be imported. In {place}: {fault}", file=source, place=place, fault=fault
    )


def in_file(source: Path, data: bytes, error: Exception) -> FileTrouble:
    if byte := re.search(r" \(byte (\d+)\)$", str(error)):
        line = Phrase("line {n}", n=data.count(b"\n", 0, int(byte[1])) + 1)
        return typo(source, line, str(error).removesuffix(byte[0]))
    return typo(source, Phrase("the file as a whole"), error)


def in_thing(source: Path, raw: Raw, error: Exception) -> FileTrouble:
    return typo(source, _named(_plain(raw)), error)


def in_entry(source: Path, number: int, raw: Raw, error: Exception) -> FileTrouble:
    place = Phrase("entry {n}", n=number)
    if within := re.search(r"`\$\.entry\.effects\[(\d+)\]\.thing", str(error)):
        place = _in_entry(number, _plain(raw)["entry"]["effects"][int(within[1])]["thing"])
    return typo(source, place, error)


def follow(source: Path, number: int, things: dict[Id, Thing], effects: Iterable[Effect]) -> None:
    for effect in effects:
        try:
            apply(things, [effect])
        except Exception as error:  # a value of the wrong kind can raise anything
            if isinstance(effect, Add | Remove):
                fault = Phrase("it does not fit the entries before.")
                raise typo(source, _in_entry(number, effect.thing), fault) from None
            if isinstance(error, UnknownTrait):
                fault = Phrase("there is no field “{field}”.", field=effect.trait)
            else:
                fault = Phrase("the change to “{field}” does not fit the entries before.", field=effect.trait)
            raise typo(source, _in_entry(number, things.get(effect.id, {"id": effect.id})), fault) from None


def require_same(source: Path, listed: dict[Id, Thing], played: dict[Id, Thing]) -> None:
    for id in listed.keys() & played.keys():
        if type(listed[id]) is not type(played[id]):
            raise typo(source, _named(played[id]), Phrase("“{field}” is not what the entries lead to.", field="is"))
    for effect in difference(listed, played):
        thing = (listed | played)[effect.id]
        if isinstance(effect, Add):
            fault = Phrase("the entries make it, but it is not among the things.")
        elif isinstance(effect, Remove):
            fault = Phrase("it is among the things, but no entry makes it.")
        else:
            fault = Phrase("“{field}” is not what the entries lead to.", field=effect.trait)
        raise typo(source, _named(thing), fault).instead("Only entries change a game: put this back as it was.")


def _plain(raw: Raw) -> Any:
    with suppress(*MISREAD):
        return msgspec.json.decode(raw)
    return None


def _in_entry(number: int, thing: Any) -> Phrase:
    return Phrase("entry {n}, {thing}", n=number, thing=_named(thing))


def _named(thing: Any) -> str:
    """In the file's own words, so that they can be searched for."""
    fields = plain if isinstance(plain := msgspec.to_builtins(thing), dict) else {}
    name = next((f"“{fields[key]}”"[:60] for key in ("name", "title", "text") if fields.get(key)), "")
    return " ".join(filter(None, [str(fields.get("is", "thing")), name, f"(id {fields.get('id', '?')})"]))
