"""A casebook's page as an article."""

from collections.abc import Iterable, Iterator

from foc.campaign.casebook.shapes import Note, Page, Secrets
from foc.campaign.views.shapes import HandoutView
from foc.rules.reading import Grasp
from foc.rules.words import Phrase

from ..pieces import Words, series, term, written_in
from .book import Article, Block, Paragraph, Prop, Span, dotted, from_notes, headed, joined, naming, said, signed_with
from .story import evening, stay_line

_CARRIED_BY = Phrase("Carried by")
_STAYS = {"person": Phrase("Where and when"), "place": Phrase("Visits")}
_GRASPS = {Grasp.FRAGMENTS: Phrase("you make out fragments"), Grasp.NONE: Phrase("you cannot read it")}


def article(page: Page, leads: Iterable[Block], pinned: Iterable[Block]) -> Article:
    blocks = [*_itself(page), *leads, *_met(page), *pinned, *headed(Phrase("Notes"), map(note_line, page.notes))]
    return Article(
        key=page.id,
        kind=page.kind,
        title=page.name,
        subtitle=dotted(*_standing(page)),
        picture="" if page.handout else page.link.picture,
        mob=page.link.mob,
        aliases=[*page.formerly, *filter(None, [page.keeper.true_name if page.keeper else None])],
        blocks=blocks + (headed(Phrase("For the Keeper's eyes"), _secrets(page, page.keeper)) if page.keeper else []),
    )


def is_only_carried(made: Article) -> bool:
    """Its holder's article says all that there is to say of it."""
    labels = [isinstance(block, Paragraph) and block.label for block in made.blocks]
    return labels == [_CARRIED_BY] and not (made.picture or made.subtitle)


def note_line(note: Note, *, with_subject: bool = False) -> Paragraph:
    subject = Span(note.about.name, note.about.id) if note.about and with_subject else None
    writer = Span("" if note.own else note.by or Phrase("The Keeper"))
    return signed_with([Span(note.text)], [subject, writer, evening(note.session)])


def _standing(page: Page) -> Iterator[Words]:
    if page.item and page.item.kind not in ("thing", "clue"):
        yield term(page.item.kind)
    if paper := page.handout or page.item:
        yield written_in(paper.language)
    if page.handout:
        yield _GRASPS.get(page.handout.grasp, "")
    if page.dead and not page.investigator:
        yield Phrase("dead")
    if page.gone:
        yield Phrase("gone")
    if page.keeper and not page.keeper.met:
        yield Phrase("not met yet")


def _itself(page: Page) -> Iterator[Block]:
    if page.handout and _shows_anything(page.handout):
        yield Prop(page.handout)
    yield from said(page.text)
    yield from (Paragraph([Span(aspect, italic=True)], "point") for aspect in page.aspects)
    if page.formerly:
        yield from said(Phrase("Known before as {names:and}", names=page.formerly), "remark")
    if page.source or not page.item:
        yield from naming(Phrase("Source"), [page.source])
    elif all(page.item.source != stay.name for stay in page.stays):  # a source of which the seat has no page
        yield from said(page.item.source, label=Phrase("Source"))
    yield from naming(_CARRIED_BY, [page.holder])
    yield from naming(Phrase("Carries"), page.holds)
    yield from naming(Phrase("Found here") if page.kind == "place" else Phrase("What was learnt"), page.learnt)


def _shows_anything(handout: HandoutView) -> bool:
    return bool(handout.paragraphs or handout.picture or handout.grasp is Grasp.NONE)


def _met(page: Page) -> Iterator[Block]:
    """An investigator's stays are the whole chronicle, and are not told again."""
    if page.investigator:
        return
    if page.kind in _STAYS:
        yield from naming(Phrase("Seen here") if page.kind == "place" else Phrase("With"), page.company)
        lines = (stay_line(stay, with_place=page.kind != "place") for stay in page.stays)
        yield from headed(_STAYS[page.kind], (line for line in lines if line.spans))
    else:
        found = (stay_line(stay) for stay in page.stays if stay.name or stay.place or stay.session)
        yield from (Paragraph(line.spans, label=Phrase("Found")) for line in found)


def _secrets(page: Page, secrets: Secrets) -> Iterator[Block]:
    yield from said(secrets.true_name, label=Phrase("True name"))
    yield from said(secrets.hidden_description)
    yield from (Paragraph([Span(aspect, italic=True)], "point") for aspect in secrets.hidden_aspects)
    yield from from_notes(secrets.notes)
    bearer = secrets.card or page.item
    if bearer and bearer.sanity_value is not None:
        yield from said(Phrase("Sanity value {rank:ladder}", rank=bearer.sanity_value))
    if page.item and page.item.mythos:
        yield from said(f"{page.item.mythos:+d}", label=Phrase("Mythos"))
    if page.item and page.item.spells:
        yield from said(series(map(term, page.item.spells)), label=Phrase("Spells"))
    yield from naming(Phrase("Still to learn"), secrets.to_learn)
    if not page.investigator:
        yield from naming(Phrase("Known to"), secrets.known_by)
    if chapters := joined(Span(one.title, one.id) for one in secrets.chapters):
        yield Paragraph(chapters, label=Phrase("Chapter"))
    if scenes := joined(Span(one.name, one.id) for one in secrets.to_come):
        yield Paragraph(scenes, label=Phrase("Still to come"))
