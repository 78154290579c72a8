"""What could come next on a half-typed line. Like parsing, it knows only what the seat can see."""

import re
from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct

from foc.rules.compendium import Compendium
from foc.rules.names import fold
from foc.rules.refusal import Refusal

from ..cast import kept
from ..progress import filed
from ..sight import Sight
from .lexer import Word, quote, split
from .nearness import of_the_cast
from .parser import FLAGS, Parser, find_verb
from .verbs import VERBS, Reading, Verb

_TRIES = 400  # fewer than for a whole command, since this runs at every key


class Completion(Struct, frozen=True):
    text: str
    start: int  # it replaces the line from here on
    note: str = ""


def complete(line: str, sight: Sight, compendium: Compendium) -> list[Completion]:
    if not (sight.seat.is_keeper or sight.own):
        return []
    found = list(_verbs(line, sight))
    # Each word's start is tried, since the name being typed may have begun a few words back.
    starts = [word.start() for word in re.finditer(r"\S+", line)][1:] + [len(line)] * line.endswith(" ")
    for start in starts[-6:]:
        with suppress(Refusal):
            verb, words = find_verb([word for word in split(line[:start]) if word.option not in FLAGS])
            if sight.seat.is_keeper or verb.players:
                typed = fold(line[start:].lstrip("\"'")) + " " * (line.endswith(" ") and start < len(line))
                parser = Parser(verb, words, Reading(sight, compendium), _TRIES)
                offers = _arguments(parser, dashes=typed.startswith("-"), begun=bool(typed))
                found += [Completion(text, start, note) for name, text, note in offers if fold(name).startswith(typed)]
    return list({(completion.text, completion.start): completion for completion in found}.values())


def _verbs(line: str, sight: Sight) -> Iterator[Completion]:
    typed = re.sub(r"\s+", " ", line.lstrip().casefold())
    offered = {name: verb for name, verb in VERBS.items() if sight.seat.is_keeper or verb.players}
    matching = {name: verb for name, verb in offered.items() if name.startswith(typed)}
    for name, verb in sorted(matching.items()):
        if name == verb.name or verb.name not in matching:
            yield Completion(name, 0, summary(verb))


def summary(verb: Verb) -> str:
    return verb.help.partition("\n")[0]


def _arguments(parser: Parser, *, dashes: bool, begun: bool) -> Iterator[tuple[str, str, str]]:
    """Each as the name to match, the text to insert, and what it is.

    The cast, and what is filed away, are offered once a name is `begun`.
    """
    sight = parser.reading.sight
    away = set() if begun or not sight.seat.is_keeper else _filed_names(sight)
    whole = None
    with suppress(Refusal):
        whole = parser.arguments()
    awaited = [(parameter, given) for at, parameter, given in parser.expected if at == len(parser.words)]
    for parameter, given in awaited:
        parser.reading.arguments = given
        readings = [parser.reading, of_the_cast(parser.reading)] if begun else [parser.reading]
        for name in (name for one in readings if parameter.kind for name in parameter.kind.suggest(one)):
            if name and not name.startswith("@") and name not in away:
                yield name, name if _reads_bare(name, parser.verb) else quote(name), parameter.word
        if parameter.required:
            break
    if whole is None and not dashes:
        return
    keeper = sight.seat.is_keeper
    for parameter in parser.verb.parameters:
        offered = keeper or parameter.word not in parser.verb.keeper_only
        if offered and not parameter.positional and (parameter.many or parameter.name not in (whole or {})):
            word = parameter.word if parameter.word in parser.verb.bare and not dashes else f"--{parameter.word}"
            yield word, word, "option"
    if dashes:
        yield from ((f"--{flag}", f"--{flag}", "option") for flag in FLAGS if keeper or flag == "preview")


def _filed_names(sight: Sight) -> set[str]:
    return {thing.name for id in filed(sight) if (thing := kept(sight, id))}


def _reads_bare(name: str, verb: Verb) -> bool:
    with suppress(Refusal):
        words = split(name)
        return words == [Word(text) for text in name.split()] and not any(
            word.option or word.text.casefold() in verb.bare for word in words
        )
    return False
