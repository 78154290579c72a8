"""The players' board"""

from collections.abc import Sequence
from typing import Annotated

from foc.rules.refusal import Book, Refusal
from foc.rules.words import translatable

from ..board import board, pin_on
from ..casebook.book import Casebook, casebook_of
from ..clerk.clues import SHARED_WITH_ALL, make_the_partys
from ..events import Part, event
from ..labels import THE_KEEPER
from ..language.casebook import PageName, PinName
from ..language.naming import pick, require_no_rival
from ..language.references import Who, named, things
from ..language.values import Wording, Words
from ..language.verbs import verb
from ..pinning import as_known, pinnable, pinning_seats, reading_seat, unshared_clue
from ..seats import Forbidden, player
from ..table import Table
from ..things import Person, Question

WRITTEN = event("board.written", "{who} writes on the board: {text}")
REWORDED = event("board.reworded", "“{old}” on the board now reads: {text}")
TAKEN_DOWN = event("board.taken-down", "{who} takes a card off the board: {text}", loss=True)
ANSWERED = event("board.answered", "Answered: {text}")
ANSWERED_SO = event("board.answered-so", "Answered: {text} — {answer}")
REOPENED = event("board.reopened", "Open again: {text}")
PINNED = event("board.pinned", "{who} pins {name} to “{text}”.")
UNPINNED = event("board.unpinned", "{who} unpins {name} from “{text}”.")


QuestionName = Annotated[Question, named("question", things(Question, lambda one: one.text), hint="QUESTION")]


def _writer(table: Table, for_: Person | None = None) -> Person | None:
    if for_ and for_.is_npc:
        raise Refusal("not-an-investigator", "The board is the players': name an investigator.")
    return for_ or table.sight.own


def _casebook(table: Table) -> Casebook:
    return casebook_of(table, reading_seat(table.seat))


def _signed(who: Person | None) -> str | Part:
    """A bare name, since the whole table reads the board, even of someone out of earshot."""
    return who.name if who else THE_KEEPER


@verb(
    "board add",
    "question",
    "theory",
    players=True,
    while_insane=True,
    keeper_only="for",
    reach="table",
    examples=["question Who stopped the clocks?", "theory The porter lied --pin Thomas"],
)
def add(table: Table, text: Words, *, pin: Sequence[PageName] = (), for_: Who | None = None) -> None:
    """Write a question or a theory on the board, where everyone reads it. The Keeper can write --for a player."""
    who = _writer(table, for_)
    question = table.add(Question(text=text, by=who.name if who else "", asked_in=table.game.session))
    table.say(WRITTEN, who=_signed(who), text=text)
    for what in pin:
        pin_up(table, what, to=table.fresh(question), for_=for_)


@verb(
    "board edit",
    players=True,
    while_insane=True,
    reach="table",
    examples=["board edit clocks --text Who stopped the watches?"],
)
def edit(table: Table, question: QuestionName, *, text: Words) -> None:
    """Reword a question. Its pins stay."""
    table.change(question, text=text)
    table.say(REWORDED, old=question.text, text=text)


@verb("board remove", players=True, while_insane=True, reach="table", examples=["board remove clocks"])
def remove(table: Table, question: QuestionName) -> None:
    """Take a question down, with its pins."""
    table.drop(question)
    table.say(TAKEN_DOWN, who=_signed(_writer(table)), text=question.text)


@verb(
    "board answer",
    players=True,
    while_insane=True,
    reach="table",
    examples=["board answer clocks", "board answer clocks --with The porter did"],
)
def answer(table: Table, question: QuestionName, *, with_: Wording = "") -> None:
    """Mark a question as answered, --with an answer if you like. Nothing says whether it is the right one."""
    session = question.answered_in if question.answered else table.game.session
    table.change(question, answered=True, answered_in=session, answer=with_)
    if with_:
        table.say(ANSWERED_SO, text=question.text, answer=with_)
    else:
        table.say(ANSWERED, text=question.text)


@verb("board reopen", players=True, while_insane=True, reach="table", examples=["board reopen clocks"])
def reopen(table: Table, question: QuestionName) -> None:
    """Make an answered question open again."""
    if not question.answered:
        raise Refusal("not-answered", "That question is open.")
    table.change(question, answered=False, answered_in=0, answer="")
    table.say(REOPENED, text=question.text)


@verb(
    "pin",
    players=True,
    while_insane=True,
    keeper_only="for",
    bare="to",
    reach="table",
    examples=["pin Thomas to clocks"],
)
def pin_up(table: Table, what: PageName, *, to: QuestionName, for_: Who | None = None) -> None:
    """Pin a clue, person, handout, place or thing from your casebook to a question.

    Everyone then sees its name and a person's face, but no handout's words. A clue is shared with the whole party.
    The Keeper pins only what some investigator knows of.
    """
    who = _writer(table, for_)
    seats = pinning_seats(table, player(who.id) if who else table.seat)
    known = pinnable(casebook_of(table, seat) for seat in seats)
    pin = pick(what, "page of the casebook", ((one.name, one) for one in known.values()))
    if clue := unshared_clue(table.sight, pin):
        require_no_rival(what, pin.name, (one.name for one in known.values() if one != pin))
    if pin_on(to, pin.page):
        raise Refusal("pinned", "{name} is pinned to that already.", name=pin.name)
    table.change(to, pins=(*to.pins, pin))
    table.say(PINNED, who=_signed(who), name=pin.name, text=to.text)
    if clue:
        if (own := table.sight.own) and own.is_insane:
            raise Forbidden("insane", "The Keeper plays {who} until the insanity ends.", Book.SANITY, who=own.name)
        table.say(SHARED_WITH_ALL, teller=_signed(who), item=make_the_partys(table, clue).name)


@verb("unpin", players=True, while_insane=True, bare="from", reach="table", examples=["unpin Thomas from clocks"])
def unpin(table: Table, what: PinName, *, from_: QuestionName) -> None:
    """Take a pin off a question. A clue that it shared stays shared."""
    names = (one.name for one in as_known(from_, _casebook(table)).pins)
    pin = pick(what, "pin", zip(names, from_.pins, strict=True))
    table.change(from_, pins=tuple(one for one in from_.pins if one != pin))
    table.say(UNPINNED, who=_signed(_writer(table)), name=pin.name, text=from_.text)


@verb("board", players=True, question=True, examples=["board", "board --answered"])
def read_board(table: Table, *, answered: bool = False) -> None:
    """List the open questions, or those that are --answered, with their pins."""
    now, book = board(table), _casebook(table)
    for question in now.answered if answered else now.open:
        table.answer("{text} — {answer}" if question.answer else "{text}", text=question.text, answer=question.answer)
        table.answers += [f"  {pin.name}" for pin in as_known(question, book).pins]
    if not table.answers:
        table.answer(translatable("No question is answered.") if answered else translatable("No question is open."))
