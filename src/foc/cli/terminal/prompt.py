"""The prompt of `foc play`."""

from collections import deque
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.auto_suggest import AutoSuggestFromHistory
from prompt_toolkit.styles import Style
from rich.text import Text

from foc.campaign import View
from foc.campaign.commands.helping import topics
from foc.campaign.language.lexer import split
from foc.campaign.language.parser import only_reads
from foc.rules import Refusal
from foc.store import Receipt

from ..campaigns import receipt_lines
from ..output import harmless
from .cards import counted
from .hints import Hints, Step, hints, typed
from .page import BOON, BRASS, HARM, NAME, QUIET, TYPED, ink, joined, phrase, tag
from .sitting import OWN_WORDS, Sitting
from .typing_aids import Completions, history, status, verb_of

_STYLE = Style.from_dict({"prompt": "ansiyellow bold"})
_VERDICTS = {r"\bsucceeds( with style,?)?( by \d+)?": BOON, r"\bfails by \d+": HARM, r"\bties\b": BRASS}


class Prompt:
    def __init__(self, sitting: Sitting, data_folder: Path) -> None:
        self.sitting, self.page = sitting, sitting.page
        self.status = ""
        self.waiting: deque[str] = deque()  # lines that were pasted, or typed in answer to a question
        self.lines: PromptSession[str] = PromptSession(
            history=history(sitting, data_folder),
            completer=Completions(sitting),
            complete_while_typing=False,
            auto_suggest=AutoSuggestFromHistory(),
            bottom_toolbar=self._status_bar,
            reserve_space_for_menu=5,
            style=_STYLE,
        )

    def run(self) -> None:
        self._welcome(self.sitting.view)
        self._hint()
        while (line := self._next_line()) is not None and not self.sitting.is_leaving(line):
            if not line:
                self._hint()
            elif not line.startswith("#"):
                self._play(line)
        self.page.line(f"The campaign is {self.sitting.campaign.path}", QUIET)

    def _next_line(self) -> str | None:
        if not self.waiting:
            if (text := self._read()) is None:
                return None
            self.waiting += text.strip().splitlines() or [""]
        return self.waiting.popleft().strip()

    def _read(self) -> str | None:
        view = self.sitting.view
        self.status = status(view)
        name = next((card.name for card in view.investigators if card.id == view.character), view.role.title())
        self.page.blank()
        try:
            return self.lines.prompt([("class:prompt", f"{harmless(name)}> ")])
        except KeyboardInterrupt:
            self.page.line("The line is dropped. “quit” or Ctrl-D leaves.", QUIET, indent=2)
            return "#"
        except EOFError:
            return None

    def _status_bar(self) -> str:
        line = self.lines.default_buffer.text
        verb = verb_of(line) if " " in line.lstrip() else None
        return f" {verb.usage if verb else self.status}"

    def _play(self, line: str) -> None:
        before = self.sitting.campaign.latest
        try:
            if line.casefold() in ("help", "?"):
                self._help()
            elif _wants_preview(line):
                self._preview_and_ask(line)
            elif not self.sitting.draw(line):
                self._do(line)
        except Refusal as refusal:
            self._refused(line, refusal)
            return
        if self.sitting.campaign.latest != before:
            self._hint()

    def _do(self, line: str) -> None:
        receipt = self.sitting.do(line, ask=True)
        if receipt.preview and not only_reads(line):  # something written would be lost
            self._ask(line, receipt.told, default=False)
        else:
            self._tell(receipt)

    def _preview_and_ask(self, line: str) -> None:
        try:
            foretold = self.sitting.do(f"{line} --preview").told
        except Refusal as refusal:
            if refusal.rule != "preview":
                raise
            foretold = [refusal.message]
        self._ask(line, foretold, default=True)

    def _ask(self, line: str, foretold: list[str], *, default: bool) -> None:
        self.page.line("This would happen:", BRASS, indent=2)
        for text in foretold:
            self.page.line(text, indent=4)
        if self._agrees("Go ahead?", default=default):
            receipt = self.sitting.do(line)
            self._tell(Receipt([], receipt.entry, warning=receipt.warning) if receipt.told == foretold else receipt)

    def _refused(self, line: str, refusal: Refusal) -> None:
        self.page.line(phrase(ink(refusal.message, HARM), tag(refusal.chapter or "")), indent=2)
        remedy = refusal.remedy or ""
        is_option = remedy.startswith("--")
        if not remedy:
            self._drop_the_rest()
        elif self._agrees(f"Do it with {remedy}?" if is_option else f"Do “{remedy}”?", default=False):
            self._play(f"{line} {remedy}" if is_option else remedy)

    def _drop_the_rest(self) -> None:
        if self.waiting:
            self.page.line(f"{counted(len(self.waiting), 'pasted line')} after it went unplayed.", QUIET, indent=2)
            self.waiting.clear()

    def _agrees(self, question: str, *, default: bool) -> bool:
        """A command for an answer means no, and is played next."""
        try:
            answer = PromptSession[str]().prompt(f"  {harmless(question)} {'[Y/n]' if default else '[y/N]'} ")
        except (KeyboardInterrupt, EOFError):
            answer = "no"
        if answer.strip().casefold() in ("y", "yes", *([""] if default else [])):
            return True
        self.page.line("Nothing has changed.", QUIET, indent=2)
        self._drop_the_rest()
        if verb_of(answer) or answer.strip().casefold() in OWN_WORDS:
            self.waiting.append(answer)
        return False

    def _tell(self, receipt: Receipt) -> None:
        for number, text in enumerate(receipt_lines(receipt)):
            told = ink(text)
            for words, style in _VERDICTS.items():
                told.highlight_regex(words, style)
            if receipt.entry and not number:
                told = Text.assemble(told, ink(f"  #{receipt.entry}", QUIET))
            self.page.line(told, indent=2)

    def _hint(self) -> None:
        for hint in hints(self.sitting.view):
            self.page.blank()
            self.page.line(hint.waiting, BRASS, indent=2)
            self._steps(hint.steps)

    def _steps(self, steps: list[Step]) -> None:
        self.page.columns(((ink(step.words, TYPED), ink(step.note, QUIET)) for step in steps), indent=4)

    def _help(self) -> None:
        seat = self.sitting.seat
        listed = {
            title: [verb.name for verb in verbs if seat.is_keeper or (verb.players and seat.character)]
            for title, verbs in topics().items()
        } | {"This prompt": list(OWN_WORDS)}
        self.page.columns((ink(title, NAME), ink(", ".join(names), TYPED)) for title, names in listed.items() if names)
        self.page.blank()
        steps = [Step("help roll", "one command, with examples"), Step("help magic", "one topic")]
        if seat.is_keeper:
            steps += [
                Step("COMMAND --preview", "show what it would do, and do nothing"),
                Step("COMMAND --hidden", "do it in secret"),
                Step("COMMAND --override", "do it although a rule says no"),
            ]
        self._steps(steps)

    def _welcome(self, view: View) -> None:
        self.page.heading(view.title)
        self.page.line(joined(["Every command is saved at once", "Tab completes", "names may be cut short"]), indent=2)
        self.page.blank()
        self._steps([*_first_steps(view), Step("help", "every command; “quit” leaves")])


def _wants_preview(line: str) -> bool:
    verb = verb_of(line)
    return bool(verb and verb.previewed and not any(word.option in ("preview", "help") for word in split(line)))


def _first_steps(view: View) -> list[Step]:
    if not view.investigators and view.keeper:
        return [
            Step("investigator add Linda Notice 3 Will 2", "a sheet may be half made"),
            Step("import linda.yaml", "or bring one from a file"),
            Step("npc add The porter fair Fight 2", "someone to meet"),
            Step("scene start The night train", "and begin"),
        ]
    steps = [Step("show", "the table; “show NAME” for a sheet")]
    if view.role == "screen" or not view.investigators:
        return steps
    who = Hints(view).name(view.character or view.investigators[0].id)
    if not view.keeper:
        return [*steps, Step("roll notice", "add “dice +0-” if real dice fell")]
    steps.append(Step(f"roll {who} notice vs fair", "add “dice +0-” if real dice fell"))
    steps.append(Step("conflict start", "a fight, with the turn order"))
    horrors = [typed(horror.name) for horror in view.keeper.horrors if not horror.shock]
    steps.append(Step(f"horror {horrors[0] if horrors else 'A face at the window 3'}", "a Sanity test for the party"))
    return [*steps, Step("undo", "take the last command back")]
