"""Recaps"""

from foc.rules.marks import ends_in_a_mark
from foc.rules.refusal import Refusal

from ..casebook.book import casebook_of
from ..casebook.markdown import as_markdown
from ..casebook.recap import edits_of
from ..casebook.shapes import Line, Recap
from ..events import event
from ..language.casebook import LineWords
from ..language.naming import pick
from ..language.values import Anything, File, Positive, Text
from ..language.verbs import verb
from ..seats import SCREEN
from ..table import Table
from ..things import Id
from ..things.recaps import RecapEdits

FOREWORD = event("recap.foreword", "The recap's foreword is now: {text}")
NO_FOREWORD = event("recap.no-foreword", "The recap has no foreword.")
STRUCK = event("recap.struck", "Struck from the recap: {text}")
REWORDED = event("recap.reworded", "The recap now says: {text}")
RESTORED = event("recap.restored", "The recap is as it was assembled.", loss=True)
LINE_RESTORED = event("recap.line-restored", "The recap says again: {text}")


@verb(
    "recap",
    players=True,
    question=True,
    keeper_only="to",
    bare="to",
    examples=["recap", "recap 1 --players to session-1.md"],
)
def recap(table: Table, session: Positive | None = None, *, players: bool = False, to: File = "") -> None:
    """Tell a game session in Markdown, by default the latest. The one for the --players holds no secret."""
    told = casebook_of(table, SCREEN if players else None).recap(session)
    text = as_markdown(told, table.context.translate)
    if to:
        table.shelf.write_text(to, text)
        table.answer("The recap is written to {file}.", file=to)
    else:
        table.answers += text.splitlines()


@verb("recap foreword", reach="table", examples=["recap foreword It had snowed since Vienna."])
def foreword(table: Table, text: Anything, *, session: Positive | None = None) -> None:
    """Open a recap with words of your own, which everyone reads. Empty quotes take them away."""
    edits = _edits(table, _recap(table, session, text))
    table.change(edits, foreword=text)
    table.whisper(FOREWORD if text else NO_FOREWORD, text=text)


@verb("recap strike", reach="table", examples=["recap strike Thomas"])
def strike(table: Table, line: LineWords, *, session: Positive | None = None) -> None:
    """Take a line, named by its first words, out of everyone's recap."""
    told = _recap(table, session)
    struck = _line(told, line)
    _rewrite(table, told, struck.id, "")
    table.whisper(STRUCK, text=struck.text)


@verb("recap reword", reach="table", bare="to", examples=["recap reword Thomas to A porter who knew too much"])
def reword(table: Table, line: LineWords, *, to: Text, session: Positive | None = None) -> None:
    """Put a line of a recap into other words, for each seat that has that line."""
    told = _recap(table, session, to)
    _rewrite(table, told, _line(told, line).id, to)
    table.whisper(REWORDED, text=to)


@verb("recap restore", reach="table", examples=["recap restore", "recap restore Thomas"])
def restore(table: Table, line: LineWords = "", *, session: Positive | None = None) -> None:
    """Have a line as it was assembled, or else the whole recap, without its foreword."""
    told = _recap(table, session)
    if line:
        restored = _line(told, line)
        _rewrite(table, told, restored.id, None)
        table.whisper(LINE_RESTORED, text=restored.assembled or restored.text)
    else:
        table.drop(_edits(table, told))
        table.whisper(RESTORED)


def _recap(table: Table, session: int | None, words: str = "") -> Recap:
    if table.secret or ends_in_a_mark(words):
        refusal = Refusal("not-secret", "This cannot be hidden: the players read the recap.")
        raise refusal.instead("Do it in the open, or keep it to yourself as a note or a debt.")
    return casebook_of(table).recap(session)


def _line(told: Recap, typed: str) -> Line:
    lines = [line for section in told.sections for line in section.lines]
    return pick(typed, "line", ((text, line) for line in lines for text in (line.text, line.assembled)))


def _edits(table: Table, told: Recap) -> RecapEdits:
    return edits_of(table, told.session) or table.add(RecapEdits(session=told.session))


def _rewrite(table: Table, told: Recap, line: Id, words: str | None) -> None:
    edits = _edits(table, told)
    lines = edits.lines | {line: words}
    table.change(edits, lines={id: text for id, text in lines.items() if text is not None})
