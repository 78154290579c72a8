"""What helps while a line is typed: completion, history and the status bar."""

import hashlib
from collections.abc import Iterator, Sized
from contextlib import suppress
from pathlib import Path

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from foc.campaign import View
from foc.campaign.language.lexer import split
from foc.campaign.language.parser import FLAGS, find_verb
from foc.campaign.language.verbs import Verb
from foc.rules import Refusal
from foc.rules.names import fold

from ..output import harmless
from .cards import counted
from .sheet import subjects
from .sitting import OWN_WORDS, Sitting
from .table import whereabouts


class Completions(Completer):
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        line = document.text_before_cursor
        with suppress(Refusal):
            for text, (start, note) in self._offers(line).items():
                yield Completion(harmless(text), start - len(line), display_meta=note)

    def _offers(self, line: str) -> dict[str, tuple[int, str]]:
        word, space, rest = line.partition(" ")
        if space and word.casefold() == "show":
            names = (name for name, _ in subjects(self.sitting.view))
            return {name: (len(word) + 1, "") for name in names if fold(name).startswith(fold(rest))}
        if space and word.casefold() == "help":
            verbs = self.sitting.campaign.complete(rest, self.sitting.seat)
            return {one.text: (len(word) + 1, one.note) for one in verbs if one.start == 0}
        own = {name: (0, note) for name, note in OWN_WORDS.items() if name.startswith(line.casefold())}
        return own | {
            one.text: (one.start, one.note) for one in self.sitting.campaign.complete(line, self.sitting.seat)
        }


def history(sitting: Sitting, folder: Path) -> History:
    """One for each seat of each campaign, since the Keeper's lines hold secrets. Play goes on without a file."""
    key = f"{sitting.campaign.id} {sitting.seat.id}"
    path = folder / "history" / hashlib.sha256(key.encode()).hexdigest()[:16]
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.open("ab").close()
    except OSError:
        return InMemoryHistory()
    return FileHistory(path)


def verb_of(line: str) -> Verb | None:
    with suppress(Refusal):
        return find_verb([word for word in split(line) if word.option not in FLAGS])[0]
    return None


def status(view: View) -> str:
    """What is waiting comes first, since a narrow window cuts the end off."""
    open_: dict[str, Sized] = {
        "open roll": view.rolls,
        "open test": view.tests,
        "unpaid hit": view.hits,
        "compel": view.compels,
    }
    parts = [counted(len(things), kind) for kind, things in open_.items() if things]
    if (conflict := view.conflict) and not conflict.over:
        parts += [f"exchange {conflict.exchange}: {turn.name}" for turn in conflict.order if turn.who == conflict.next]
    parts += [counted(card.fate_points or 0, "fate point") for card in view.investigators if card.id == view.character]
    return harmless(" | ".join([*parts, *whereabouts(view)] or [view.title]))
