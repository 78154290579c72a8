"""From words to a command. Names may run over several words, so the parser tries each way of cutting them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from foc.rules.compendium import Compendium
from foc.rules.dice_notation import is_notation
from foc.rules.marks import Marked, read_any_mark, read_mark, with_notes
from foc.rules.names import fold, nearest
from foc.rules.refusal import BadInput, Book, Refusal

from ..seats import Forbidden
from ..sight import Sight
from ..things import Id
from .lexer import Word, checked, split
from .naming import Ambiguous, Gone, Unknown
from .verbs import VERBS, Kind, Parameter, Reading, Span, Verb
from .whereabouts import Arguments, read_where_meant

# Options that every command takes, with the other words for them. Only `preview` is for players too.
FLAGS = {"override": "override", "hidden": "hidden", "secret": "hidden", "preview": "preview"}
# Other words for an option, where a command has no option of that name.
_SYNONYMS = {"against": "vs", "difficulty": "vs", "using": "with", "on": "at"}
# Words that may stand before a name and mean nothing: `compel Linda with trouble`.
_LINKS = ("against", "at", "for", "on", "to", "vs", "with")
_THE_PARTY = ("party", "the party", "everyone", "all")
_LONGEST_NAME = 24  # words
_LONGEST_TIME = 7  # words, as in “2 hours and 10 minutes pass”
_MOST_ARGUMENTS = 40
_MOST_TRIES = 2500
_CHANCE = 2  # a word of so few letters may begin a name by chance


@dataclass(frozen=True)
class Command:
    verb: Verb
    arguments: dict[str, Any]
    line: str
    override: bool = False
    hidden: bool = False
    preview: bool = False
    marked: tuple[str, ...] = ()  # the arguments that had a mark, as they were typed
    notes: str = ""  # what a mark such as `(hidden, Notice 2)` said beside asking for secrecy
    scene: Id | None = None  # that it acts in; none: the Keeper's, and it is heard by the whole table


def parse(line: str, sight: Sight, compendium: Compendium) -> Command:
    """Raises a Refusal if the line is not understood, or is not this seat's to say."""
    verb, rest, flags = _outline(line)
    if not sight.seat.is_keeper:
        _admit(verb, flags, sight)

    def read(within: Sight) -> Arguments:
        return Parser(verb, rest, Reading(within, compendium)).arguments()

    if verb.reach == "present" and sight.focus != sight.game.scene:
        raise Refusal("cut-away", "The table has cut to another scene, so nothing was done.")
    if verb.reach == "named":
        arguments, scene = read_where_meant(read, sight)
    else:
        arguments, scene = read(sight), sight.focus if verb.reach == "present" else None
    marks = _marks(verb, arguments) if sight.seat.is_keeper and not verb.is_question else {}
    return Command(
        verb,
        arguments | {name: mark.text for name, mark in marks.items()},
        checked(line).strip(),
        override="override" in flags,
        hidden="hidden" in flags or bool(marks),
        preview="preview" in flags,
        marked=tuple(arguments[name] for name in marks),
        notes=with_notes(*(mark.notes for mark in marks.values())),
        scene=scene,
    )


def _marks(verb: Verb, arguments: dict[str, Any]) -> dict[str, Marked]:
    """A mark on the words that a command is about, as in `aspect add Trapdoor (hidden)`, is as good as --hidden."""
    marks = {
        one.name: (read_any_mark if one.kind.can_wait else read_mark)(text)
        for one in verb.parameters
        if one.positional and one.kind and one.kind.span is Span.TEXT and one.name != "file"
        if isinstance(text := arguments.get(one.name), str)
    }
    return {name: mark for name, mark in marks.items() if mark.hidden}


def is_question(line: str) -> bool:
    return _outline(line)[0].is_question


def only_reads(line: str) -> bool:
    """Whether a line is a question or a preview, which can be told without a campaign."""
    verb, _, flags = _outline(line)
    return "preview" in flags or verb.is_question


@lru_cache(maxsize=1)  # a command is asked all of the above
def _outline(line: str) -> tuple[Verb, Sequence[Word], set[str]]:
    flags = _flags(words := split(line))
    return *find_verb([word for word in words if word.option not in FLAGS]), flags


def _flags(words: Sequence[Word]) -> set[str]:
    """A slip here would be read as text, and could make a secret public."""
    for word, following in zip(words, [*words[1:], Word("")], strict=False):
        name = word.text.casefold().strip("-–—−,.;")
        if name in FLAGS and not word.quoted and word.text[0] in "-–—−" and word.option != name:
            raise BadInput("unknown-option", "There is no {word}. Did you mean --{guess}?", word=word.text, guess=name)
        if word.option in FLAGS and following.joined:
            raise BadInput("usage", "--{name} takes no value.", name=word.option)
    return {FLAGS[word.option] for word in words if word.option in FLAGS}


def find_verb(words: Sequence[Word]) -> tuple[Verb, Sequence[Word]]:
    """Verbs are never abbreviated, so that a new one breaks no script."""
    typed = [word.text.casefold() for word in words[:3]]
    if typed[:1] == ["roll"] and typed[1:] and is_notation(typed[1]):
        return VERBS["throw"], words[1:]
    for length in range(len(typed), 0, -1):
        if (verb := VERBS.get(" ".join(typed[:length]))) and not any(word.quoted for word in words[:length]):
            return verb, words[length:]
    if len(typed) > 1 and (verb := VERBS.get(f"{typed[1]} {typed[0]}")) and not (words[0].quoted or words[1].quoted):
        return verb, words[2:]  # “end scene” for “scene end”
    for at, word in enumerate(words[2:_LONGEST_TIME], 2):
        if word.text.casefold() in ("pass", "passes") and not word.quoted:
            return VERBS["pass"], [*words[:at], *words[at + 1 :]]  # “six weeks pass”
    if not typed:
        raise BadInput("usage", "There is no command on this line.")
    refusal = BadInput("unknown-command", "“{word}” is not a command.", word=typed[0])
    if family := [name for name, verb in VERBS.items() if name.startswith(f"{typed[0]} ") and name == verb.name]:
        raise BadInput("unknown-command", "“{word}” goes on: {names:or}.", word=typed[0], names=family)
    if late := [VERBS[word[:-1]] for word in typed[1:] if word.endswith("s") and word[:-1] in VERBS]:
        raise refusal.instead("The command comes first, as in “{example}”.", example=late[0].examples[0])
    if guess := nearest(" ".join(typed[:2]), [n for n in VERBS if " " in n] if typed[1:] else ()) or nearest(
        typed[0], VERBS
    ):
        raise refusal.instead("Did you mean {name}?", name=guess)
    raise refusal.instead("“help” lists them.")


def _admit(verb: Verb, flags: set[str], sight: Sight) -> None:
    own = sight.own
    if own is None or (own.dead and not verb.is_question):
        raise Forbidden("read-only", "This seat only watches.")
    if not verb.players:
        raise Forbidden("keeper-only", "Only the Keeper can use “{word}”.", word=verb.name)
    if barred := sorted(flags - {"preview"}):
        raise Forbidden("keeper-only", "Only the Keeper can use “{word}”.", word=f"--{barred[0]}")
    if own.is_insane and not verb.while_insane:
        raise Forbidden("insane", "The Keeper plays {who} until the insanity ends.", Book.SANITY, who=own.name)


class Parser:
    """Searches for a reading that uses every word. If there is none, the failure that got furthest is told."""

    def __init__(self, verb: Verb, words: Sequence[Word], reading: Reading, tries: int = _MOST_TRIES) -> None:
        self.verb, self.words, self.reading = verb, words, reading
        self.options = {parameter.word: parameter for parameter in verb.parameters}
        self.failure: tuple[tuple[int, bool], Refusal] | None = None
        self.tries = tries  # that are left
        self.expected: list[tuple[int, Parameter, dict[str, Any]]] = []  # where each argument was looked for

    def arguments(self) -> dict[str, Any]:
        positional = [parameter for parameter in self.verb.parameters if parameter.positional]
        found = self._rest(0, positional, {})
        if found is not None:
            return found
        assert self.failure
        refusal = self.failure[1]
        if refusal.rule == "usage" and not refusal.allowed:
            refusal.typed("Usage: {usage}", usage=self.verb.usage)
        raise refusal

    def _rest(self, at: int, todo: list[Parameter], given: dict[str, Any]) -> dict[str, Any] | None:
        todo = [parameter for parameter in todo if parameter.name not in given]
        if at == len(self.words):
            return self._finish(todo, given)
        for after, left, more in self._steps(at, todo, given):
            if (found := self._rest(after, left, more)) is not None:
                return found
        return None

    def _steps(
        self, at: int, todo: list[Parameter], given: dict[str, Any]
    ) -> Iterator[tuple[int, list[Parameter], dict[str, Any]]]:
        word = self.words[at]
        if option := self._option(at):
            yield from ((after, todo, more) for after, more in self._option_values(at, option, given))
        if word.option:
            return
        if not todo:
            self._fail(at, self._left_over(at, given))
            return
        parameter, *left = todo
        skippable = self._may_skip(parameter)
        # `invoke A terrifying temple` must not be read as Anne's invoke.
        a_name_follows = bool(left) and left[0].required and _kind(left[0]).span is Span.NAME
        skip_first = skippable and a_name_follows and _kind(parameter).is_person
        # But in a player's `attack Anne Tom`, Anne is not the first of the targets.
        skip_first = skip_first and not (_kind(parameter).is_own and left[0].many)
        if skip_first:
            yield at, left, given
        text_follows = bool(left) and _kind(left[0]).span is Span.TEXT
        list_follows = _kind(parameter).span is Span.TEXT and any(one.many for one in left)
        is_link = self._is_link(at, parameter)
        for after, more in self._values(at, parameter, given, bool(left)):
            if is_link and after == at + 1:  # by itself, it is likelier to link than to begin a name
                is_link = False
                yield after, todo, given
            # `Tom Fight 1 Wlil 2` is a list with a slip in it, and no name.
            if list_follows and any(word.text.lstrip("+-").isdigit() for word in self.words[at + 1 : after - 1]):
                break
            if not (text_follows and (skippable or after > at + 1) and self._ends_by_chance(after, parameter)):
                yield after, left, more
        if skippable and not skip_first:
            yield at, left, given
        if is_link:
            yield at + 1, todo, given

    def _is_link(self, at: int, parameter: Parameter) -> bool:
        word, between = self.words[at], 0 < at < len(self.words) - 1 and not self._ends_text(at + 1)
        is_plain = word.text in _LINKS and not word.quoted and not self._is_keyword(at)
        return between and is_plain and parameter.required and _kind(parameter).span is Span.NAME

    def _left_over(self, at: int, given: dict[str, Any]) -> BadInput:
        """A lone number may be a difficulty or the dice, and is never taken for either."""
        text, fitting = self.words[at].text, []
        for option in (self.options[name] for name in ("vs", "dice") if name in self.verb.bare and name not in given):
            with suppress(Refusal):
                value = _kind(option).read(text, self.reading)
                if option.name == "dice":  # faces are judged only when they are thrown
                    value.throw(self.reading.sight.house.dice)
                fitting.append(f"“{option.word} {text}”")
        refusal = BadInput("usage", "“{words}” is not understood here.", words=self._said(at, at + 4))
        return refusal.instead("Did you mean {names:or}?", names=fitting) if fitting else refusal

    def _ends_by_chance(self, end: int, parameter: Parameter) -> bool:
        """In `declare Anne A door is open`, the A is not the beginning of Archer."""
        last, kind = self.words[end - 1], _kind(parameter)
        if last.quoted or len(last.text) > _CHANCE or not last.text.isalpha() or kind.span is Span.TEXT:
            return False
        if end == len(self.words) or self._ends_text(end) or self.words[end].quoted:
            return False
        return not any(fold(last.text) in fold(name).split() for name in kind.suggest(self.reading))

    def _may_skip(self, parameter: Parameter) -> bool:
        return not parameter.required or (_kind(parameter).is_own and self.reading.sight.own is not None)

    def _option(self, at: int) -> Parameter | None:
        word = self.words[at]
        name = word.option or (word.text.casefold() if self._is_keyword(at) else None)
        if name is None:
            return None
        name = self._option_name(name)
        if name not in self.options:
            refusal = BadInput("usage", "“{verb}” has no option --{name}.", verb=self.verb.name, name=name)
            if guess := nearest(name, [*self.options, *FLAGS]):
                refusal = BadInput(
                    "unknown-option", "There is no --{name}. Did you mean --{guess}?", name=name, guess=guess
                )
            raise refusal
        if name in self.verb.keeper_only and not self.reading.sight.seat.is_keeper:
            raise Forbidden("keeper-only", "Only the Keeper can use “{word}”.", word=name)
        return self.options[name]

    def _option_name(self, word: str) -> str:
        return _SYNONYMS[word] if word not in self.options and _SYNONYMS.get(word) in self.options else word

    def _is_keyword(self, at: int) -> bool:
        word = self.words[at].text.casefold()
        # The synonyms are too common to end a free text, so they count only where there is none.
        is_synonym = word in _SYNONYMS and self._option_name(word) in self.verb.bare and not self.verb.takes_text
        return not self.words[at].quoted and (word in self.verb.bare or is_synonym)

    def _option_values(self, at: int, option: Parameter, given: dict[str, Any]) -> Iterator[tuple[int, dict[str, Any]]]:
        if option.name in given and not (option.many and len(given[option.name]) < _MOST_ARGUMENTS):
            self._fail(at + 1, BadInput("usage", "{name} is given twice.", name=option.word))
        elif option.kind is None:
            yield at + 1, given | {option.name: True}
        elif option.kind.may_be_empty and (at + 1 == len(self.words) or self._ends_text(at + 1)):
            yield at + 1, _with(given, option, "")
        else:
            yield from self._values(at + 1, option, given, more_follow=False)

    def _values(
        self, at: int, parameter: Parameter, given: dict[str, Any], more_follow: bool
    ) -> Iterator[tuple[int, dict[str, Any]]]:
        kind = _kind(parameter)
        if len(given.get(parameter.name, ())) > _MOST_ARGUMENTS:
            raise _too_many_parts()
        self.expected.append((at, parameter, given))
        ends = self._ends(at, kind, more_follow)
        if not ends:
            self._fail(at, BadInput("usage", "{name} is missing.", name=kind.hint or parameter.word.upper()))
        failure = None
        for end in ends:
            self.tries -= 1 + (end - at) // _LONGEST_NAME
            if self.tries < 0:
                raise _too_many_parts()
            text = self._said(at, end)
            self.reading.arguments = given
            try:
                more = self._read(
                    text if kind.span is Span.TEXT or self.words[at].quoted else text.rstrip(","), parameter, given
                )
            except Refusal as refusal:
                # Of a last argument, all its words are blamed; of another, only the first is surely its own.
                whole = not more_follow and failure is not None and not self._ends_text(end)
                keep = _is_definite(failure) or (whole and not _is_definite(refusal))
                failure = failure if keep else refusal
                continue
            # A list is as short as it can be if something else may follow it, and otherwise as long.
            if more_follow:
                yield end, more
            if parameter.many:
                yield from self._further(end, parameter, more, more_follow)
            if not more_follow:
                yield end, more
        if failure:
            self._fail(at, failure)

    def _read(self, text: str, parameter: Parameter, given: dict[str, Any]) -> dict[str, Any]:
        """In a list of people, “party” is every investigator present, unless somebody is called so."""
        try:
            return _with(given, parameter, _kind(parameter).read(text, self.reading))
        except Unknown:
            of_people = parameter.many and _kind(parameter).is_person and not _kind(parameter).is_own
            if not (of_people and fold(text) in _THE_PARTY and (party := self.reading.sight.party())):
                raise
            return given | {parameter.name: [*given.get(parameter.name, ()), *party]}

    def _further(
        self, at: int, parameter: Parameter, given: dict[str, Any], more_follow: bool
    ) -> Iterator[tuple[int, dict[str, Any]]]:
        """The rest of a list: `Ellen Mark`, `Ellen, Mark` or `Ellen and Mark`."""
        if at + 1 < len(self.words) and self.words[at] == Word("and"):
            at += 1
        if at == len(self.words) or self._ends_text(at):
            return
        if _kind(parameter).span is Span.NAME or self.words[at].quoted:
            yield from self._values(at, parameter, given, more_follow)

    def _ends(self, at: int, kind: Kind, more_follow: bool) -> list[int]:
        """Where an argument that starts here could end, likeliest first."""
        if at < len(self.words) and self.words[at].quoted:
            return [at + 1]
        end = at
        if kind.span is Span.NAME:
            while end < min(len(self.words), at + _LONGEST_NAME) and not (
                self.words[end].option or self.words[end].quoted
            ):
                end += 1
            return list(range(end, at, -1))
        while end < len(self.words) and not self._ends_text(end) and not (more_follow and self.words[end].quoted):
            end += 1
        if end > at and end < len(self.words) and self._is_keyword(end):
            self._refuse_run_on(kind, end)
        return list(range(at + 1, end + 1)) if more_follow else [end] * (end > at)

    def _refuse_run_on(self, kind: Kind, at: int) -> None:
        """`mild A severe limp` could be one text or two, so it is neither."""
        following = self.options[self._option_name(self.words[at].text.casefold())].kind
        if kind.may_be_empty and following and following.span is Span.TEXT:
            raise BadInput("quote", "Put quotes round the text before “{word}”.", word=self.words[at].text)

    def _ends_text(self, at: int) -> bool:
        return bool(self.words[at].option) or self._is_keyword(at)

    def _said(self, start: int, end: int) -> str:
        words = self.words[start:end]
        return words[0].text if len(words) == 1 else " ".join(map(str, words))

    def _finish(self, todo: list[Parameter], given: dict[str, Any]) -> dict[str, Any] | None:
        self.expected += [(len(self.words), parameter, given) for parameter in todo]
        for parameter in self.verb.parameters:
            if parameter.name in given or parameter.kind is None:
                continue
            if parameter.kind.is_own and self.reading.sight.own:
                given = _with(given, parameter, self.reading.sight.own)
            elif parameter.required:
                name = parameter.kind.hint or parameter.word.upper()
                self._fail(len(self.words), BadInput("usage", "{name} is missing.", name=name))
                return None
        return given | {
            one.name: _once_each(given[one.name]) for one in self.verb.parameters if one.many and one.name in given
        }

    def _fail(self, at: int, refusal: Refusal) -> None:
        rank = (at, _is_definite(refusal))
        if self.failure is None or rank > self.failure[0]:
            self.failure = rank, refusal


def _is_definite(refusal: Refusal | None) -> bool:
    """The words did name something, so this failure says more than one that found nothing."""
    return isinstance(refusal, Forbidden | Ambiguous | Gone)


def _kind(parameter: Parameter) -> Kind:
    assert parameter.kind, "flags are options"
    return parameter.kind


def _with(given: dict[str, Any], parameter: Parameter, value: Any) -> dict[str, Any]:
    return given | {parameter.name: [*given.get(parameter.name, ()), value] if parameter.many else value}


def _once_each(values: list[Any]) -> list[Any]:
    """Naming someone twice is naming them once; numbers and words may repeat."""
    return [value for at, value in enumerate(values) if isinstance(value, str | int) or value not in values[:at]]


def _too_many_parts() -> BadInput:
    return BadInput("too-long", "This line has too many parts to make sense of.")
