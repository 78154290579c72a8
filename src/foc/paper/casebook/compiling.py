"""A seat's whole casebook as a book. It is made only of what that casebook offers."""

from collections.abc import Iterator

from msgspec.structs import replace

from foc.campaign.board import board
from foc.campaign.casebook.book import Casebook
from foc.campaign.casebook.journey import journey
from foc.campaign.casebook.shapes import Kind, Page
from foc.campaign.commands.comings import DIED
from foc.campaign.passed_notes import thread
from foc.campaign.pinning import as_known
from foc.campaign.sight import Sight
from foc.campaign.things import Person, Question
from foc.rules.words import Phrase

from ..material import players_sheet
from ..pieces import condition
from .articles import article, is_only_carried, note_line
from .book import Article, Block, Book, Paragraph, Section, Span, dotted, headed, joined, said, signed_with, to
from .chapters import Chapters
from .journey import line_of
from .milestones import milestones
from .sheet import abilities, whole_sheet
from .story import chronicle, day, session_title, when

_KINDS: dict[Kind, Phrase] = {
    "person": Phrase("People"),
    "place": Phrase("Places"),
    "clue": Phrase("Clues"),
    "thing": Phrase("Things"),
    "handout": Phrase("Handouts"),
}


def compile_book(casebook: Casebook) -> Book:
    return _Compiler(casebook).book()


class _Compiler:
    def __init__(self, casebook: Casebook) -> None:
        self.casebook, self.sight = casebook, Sight(casebook.state, casebook.seat)
        self.board, self.chapters = board(self.sight), Chapters(casebook)
        self.pages = [page for link in casebook.index() if (page := casebook.page(link.id))]
        self.texts = {page.id: page.text for page in self.pages}

    def book(self) -> Book:
        game, own, evenings = self.sight.game, self.sight.own, chronicle(self.casebook)
        whose = Phrase("The Keeper") if self.casebook.seat.is_keeper else Phrase("The party")
        warning = Phrase("For the Keeper's eyes") if self.casebook.seat.is_keeper else ""
        return Book(
            title=game.title,
            whose=own.name if own else whose,
            owner=self.casebook.link(own.id) if own else None,
            motto=own.high_concept if own else warning,
            dated=[part for part in (session_title(game.session) if game.session else "", day(game.date)) if part],
            latest=evenings[-1].key if evenings else "",
            sections=[one for one in self._sections(own, evenings) if one.articles or one.blocks],
        )

    def _sections(self, own: Person | None, evenings: list[Article]) -> Iterator[Section]:
        if own:
            held = [link for page in self.pages if page.id == own.id for link in page.holds]
            sheet, house = players_sheet(self.sight, own), self.sight.house
            yield Section(key="sheet", title=Phrase("Sheet"), blocks=list(whole_sheet(sheet, house, held)))
            if not own.dead:
                yield Section(key="next", title=Phrase("Next milestone"), articles=list(milestones(sheet, house)))
        questions = [self._question(as_known(one, self.casebook)) for one in self.board.questions]
        yield Section(key="board", title=Phrase("The board"), articles=questions, index="in order")
        yield Section(key="journey", title=Phrase("The journey"), blocks=list(line_of(journey(self.casebook))))
        yield Section(key="chronicle", title=Phrase("The chronicle"), articles=evenings, index="in order")
        party = [self._investigator(page) for page in self.pages if page.investigator]
        yield Section(key="party", title=Phrase("The party"), articles=party, index="in order")
        for kind, title in _KINDS.items():
            pages = [page for page in reversed(self.pages) if page.kind == kind and not page.investigator]
            pages.sort(key=lambda page: bool(page.keeper and not page.keeper.met))
            articles = [one for one in map(self._article, pages) if not is_only_carried(one)]
            yield Section(key=kind, title=title, articles=articles, index="alphabetical")
        notes = [note_line(note, with_subject=True) for note in reversed(self.casebook.notes)]
        yield Section(key="notes", title=Phrase("Notes"), blocks=notes)
        yield Section(key="passed", title=Phrase("Passed notes"), blocks=list(self._passed_notes()))
        revelations, chapters = list(self.chapters.revelations()), list(self.chapters.with_scenes())
        yield Section(key="revelations", title=Phrase("Revelations"), articles=revelations, index="in order")
        yield Section(key="chapters", title=Phrase("Chapters"), articles=chapters, index="in order")

    def _article(self, page: Page) -> Article:
        pinned = (Paragraph([Span(one.text, one.id)], "point") for one in self.board.pinned_to(page.id))
        made = article(page, self.chapters.pointed_to_by(page.id), headed(Phrase("On the board"), pinned))
        person = self.sight.find(Person, page.id) if page.keeper else None
        return replace(made, blocks=[*made.blocks, *abilities(person, self.sight.house)]) if person else made

    def _investigator(self, page: Page) -> Article:
        """With how it has gone for them."""
        made, person = self._article(page), self.sight.get(Person, page.id)
        standing = list(condition(person))
        if not any(card.away for card in self.casebook.view.investigators if card.id == page.id):
            standing.append(Phrase("Sanity {rank:signed}", rank=person.sanity))
            standing += [Phrase("Mythos {rank:signed}", rank=person.mythos)] * bool(person.mythos)
        return replace(made, subtitle=dotted(*standing), blocks=[*self._fate(page), *made.blocks])

    def _fate(self, page: Page) -> Iterator[Paragraph]:
        if page.stays and (first := page.stays[0]).session > max(1, self.casebook.stays[0].session):
            yield Paragraph(when(first.session, first.date), label=Phrase("Joined"))
        if page.dead and (spans := self._death(page)):
            yield Paragraph(spans, label=Phrase("Died"))
        if page.dead and page.stays and (spans := joined([Span(page.stays[-1].name), to(page.stays[-1].place)], ", ")):
            yield Paragraph(spans, label=Phrase("Last seen"))

    def _death(self, page: Page) -> list[Span]:
        memory, names = self.casebook.memory, (page.name, *page.formerly)
        deaths = (told for told in reversed(memory.tellings) if told.event.code == DIED)
        told = next((told for told in deaths if told.event.facts["who"] in names), None)
        return when(memory.session_of(told.entry), told.date) if told else []

    def _question(self, question: Question) -> Article:
        pins = (signed_with([Span(pin.name, pin.page)], [Span(self.texts.get(pin.page, ""))]) for pin in question.pins)
        answered = when(question.answered_in) if question.answered else []
        return Article(
            key=question.id,
            kind="question",
            title=question.text,
            subtitle=dotted(question.by, Phrase("answered") if question.answered else ""),
            blocks=[
                *said(question.answer, "quote"),
                *[Paragraph(answered, label=Phrase("Answered"))] * bool(answered),
                *pins,
            ],
        )

    def _passed_notes(self) -> Iterator[Block]:
        """Each thread reads as it was written."""
        seat = self.casebook.seat
        for page in self.pages:
            if page.investigator and (seat.is_keeper or seat.character == page.id):
                notes = [
                    signed_with(
                        [Span(one.text)],
                        [Span(Phrase("The Keeper") if one.from_keeper else page.name), *when(one.session)],
                    )
                    for one in thread(self.casebook.memory, page.id)
                ]
                yield from headed(page.name, notes) if seat.is_keeper else notes
