"""What is wrong with a file: every fault at once, each with its line."""

from collections.abc import Iterable

from msgspec import Struct

from foc.rules import BadInput, Refusal
from foc.rules.names import nearest
from foc.rules.words import Phrase, Translate, english

_MOST_TOLD = 50


class Fault(Struct, frozen=True):
    source: str  # the file's name, if it has one
    line: int  # from 1; 0 where there is no line to point at
    refusal: Refusal

    def say(self, translate: Translate = english) -> str:
        line = Phrase("line {n}", n=self.line).say(translate) if self.line else ""
        place = ", ".join(filter(None, (self.source, line)))
        return ": ".join(filter(None, (place, self.refusal.say(translate))))


class Unreadable(BadInput):
    """A file that cannot be read. Its message has a line for each fault, and its rule is that of the first."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(faults, key=lambda fault: fault.line)
        first = self.faults[0].refusal
        super().__init__(first.rule, "{problem}", problem=first.problem)

    def say(self, translate: Translate = english) -> str:
        lines = [fault.say(translate) for fault in self.faults[:_MOST_TOLD]]
        if (more := len(self.faults) - _MOST_TOLD) > 0:
            lines.append(Phrase("And {n:more fault|more faults}.", n=more).say(translate))
        return "\n".join(lines)


def unreadable(source: str, refusal: Refusal, line: int = 0) -> Unreadable:
    return Unreadable([Fault(source, line, refusal)])


def did_you_mean(refusal: BadInput, typed: str, names: Iterable[str]) -> BadInput | None:
    return refusal.instead("Did you mean {meant}?", meant=meant) if (meant := nearest(typed, names)) else None
