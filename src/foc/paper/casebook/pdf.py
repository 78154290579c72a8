"""A book as a document with pages of a phone's size."""

from collections.abc import Mapping, Sequence
from math import inf, sqrt

from foc.rules.alphabet import alphabetical
from foc.rules.words import Phrase, Translate

from ..handouts import prop
from ..pictures import embedded, face
from ..press import Data, Document, Untrimmed
from .book import Article, Block, Book, Paragraph, Plaques, Prop, Section, Span, Table, Tracks

_PORTRAIT, _PLATE, _HANDOUT = 400, 800, 1200  # dots on the longest side; a handout may have to be read closely
_AT_FULL_SIZE = 12  # pictures. More of them share as many dots, so that a year's book can still be sent by mail
_LEAST_SHARE = 0.5
_LETTERS_A_LINE, _KEPT_TOGETHER = 36, 11  # an article of no more lines is not broken over two pages
_SEEN_AT_A_GLANCE = 4  # articles, which need no index


def pocket_book(book: Book, pictures: Mapping[str, bytes], translate: Translate) -> Document:
    title = Phrase("{title}: the casebook of {whose}", title=book.title, whose=book.whose)
    return Document("casebook", title, _Setter(book, pictures, translate).content())


def _lines(article: Article) -> float:
    """Roughly. To have the template measure each would take half as long again."""
    if article.picture or not all(isinstance(one, Paragraph) for one in article.blocks):
        return inf
    paragraphs = [one.spans for one in article.blocks if isinstance(one, Paragraph)]
    texts = [str(article.title), *("".join(str(span.words) for span in spans) for spans in paragraphs)]
    return sum(1 + len(line) // _LETTERS_A_LINE for text in texts for line in text.split("\n"))


class _Setter:
    """Links go by numbers, so that no id reaches the file."""

    def __init__(self, book: Book, pictures: Mapping[str, bytes], translate: Translate) -> None:
        self.book, self.pictures, self.translate = book, pictures, translate
        self.share = max(_LEAST_SHARE, min(1.0, sqrt(_AT_FULL_SIZE / max(1, len(pictures)))))  # of each side
        keys = [one.key for one in book.articles]
        self.numbers = {key: n for n, key in enumerate(keys, 1)}

    def content(self) -> Data:
        book = self.book
        latest = next((one for one in book.articles if one.key == book.latest), None)
        return {
            "title": book.title,
            "whose": book.whose,
            "kind": Phrase("Casebook"),
            "face": book.owner and self._face(book.owner.name, book.owner.picture),
            "motto": book.motto,
            "dated": list(book.dated),
            "contents": Phrase("Contents"),
            "index": Phrase("Index"),
            "latest": latest and {"title": Phrase("Previously…"), "note": latest.title, "n": self.numbers[latest.key]},
            "sections": [self._section(one) for one in book.sections],
        }

    def _section(self, section: Section) -> Data:
        listed = [one for one in section.articles if not one.within and section.index != "none"]
        if section.index == "alphabetical":
            listed.sort(key=lambda one: alphabetical(self.translate)(str(one.title)))
        index = [{"title": one.title, "n": self.numbers[one.key]} for one in listed]
        return {
            "title": section.title,
            "index": index if len(section.articles) > _SEEN_AT_A_GLANCE else [],
            "blocks": list(map(self._block, section.blocks)),
            "articles": list(map(self._article, section.articles)),
        }

    def _article(self, article: Article) -> Data:
        is_person = article.kind == "person"
        return {
            "n": self.numbers[article.key],
            "kind": article.kind,
            "short": _lines(article) <= _KEPT_TOGETHER,
            "level": 3 if article.within else 2,
            "title": article.title,
            "subtitle": article.subtitle,
            "face": self._face(str(article.title), article.picture, article.mob) if is_person else None,
            "picture": None if is_person else self._picture(article.picture, _PLATE),
            "blocks": list(map(self._block, article.blocks)),
        }

    def _face(self, name: str, picture: str, mob: bool = False) -> Data:
        return face(name, self.pictures.get(picture, b""), mob=mob, side=round(_PORTRAIT * self.share))

    def _picture(self, digest: str, longest: int) -> Data | None:
        return embedded(self.pictures.get(digest, b""), round(longest * self.share))

    def _block(self, block: Block) -> Data:
        match block:
            case Paragraph():
                return {"is": block.style, "label": block.label, "depth": block.depth, "runs": self._runs(block.spans)}
            case Table():
                return {"is": "table", "rows": [[self._runs(cell) for cell in row] for row in block.rows]}
            case Plaques():
                return {"is": "plaques", "plaques": list(block.plaques)}
            case Tracks():
                return {"is": "tracks", "tracks": list(block.tracks)}
            case Prop():
                return {"is": "prop", "prop": prop(block.handout, self._picture(block.handout.picture, _HANDOUT))}

    def _run(self, span: Span) -> Data:
        words = Untrimmed(span.words) if isinstance(span.words, str) else span.words
        return {
            "text": words,
            "to": self.numbers.get(span.to),
            "bold": span.bold,
            "italic": span.italic,
            "quiet": span.quiet,
        }

    def _runs(self, spans: Sequence[Span]) -> list[Data]:
        return [self._run(span) for span in spans if span.words]
