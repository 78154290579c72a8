"""Handouts, as props to cut out."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct

from foc.campaign.things import Handout
from foc.campaign.views.handouts import as_read
from foc.campaign.views.shapes import HandoutView
from foc.rules import chapters
from foc.rules.handouts import Cell, Line, Style, passages
from foc.rules.reading import Grasp
from foc.rules.words import Phrase

from .pictures import embedded
from .pieces import written_in
from .press import Data, Document, Untrimmed


class Slip(Struct, frozen=True):
    """A handout as a campaign has it, so that it is read for paper just as for a phone."""

    handout: Handout
    picture: str  # its digest, or its file's name

    @classmethod
    def of(cls, written: chapters.Handout) -> "Slip":
        handout = Handout(name=written.name, kind=written.kind, text=written.text, language=written.language)
        return cls(handout, written.picture)

    @property
    def text(self) -> str:
        return self.handout.text


def handout_slips(slips: Iterable[Slip], pictures: Mapping[str, bytes]) -> Document:
    """They are handed to players, so the Keeper's notes on them stay in the chapter's."""
    copies = [copy for one in slips for copy in _copies(one, pictures.get(one.picture, b""))]
    return Document("handouts", Phrase("Handouts"), {"slips": copies})


def _copies(slip: Slip, data: bytes) -> Iterator[Data]:
    """The whole text, and of a foreign one also what a related language makes of it. All see the picture whole."""
    handout, picture = slip.handout, embedded(data)
    label = {"name": handout.name, "lacking": Phrase("Its picture is missing.") if slip.picture and not picture else ""}
    yield label | {"language": written_in(handout.language), "prop": prop(as_read(handout, Grasp.WHOLE), picture)}
    if handout.language and handout.text.strip():
        about = Phrase("written in {language:term}; what a related language makes out", language=handout.language)
        yield label | {"language": about, "prop": prop(as_read(handout, Grasp.FRAGMENTS), picture)}


def prop(handout: HandoutView, picture: Data | None = None) -> Data:
    """For `prop` in templates/props.typ. The picture is an `embedded` one."""
    return {
        "kind": handout.kind.value,
        "picture": picture,
        "form": Phrase("Telegram"),
        "illegible": handout.grasp is Grasp.NONE,
        "blocks": [_block(one) for one in passages(handout.lines)],
    }


def _block(passage: list[Line]) -> Data:
    first = passage[0]
    if first.is_in_a_table:
        rows = [[_runs(cell) for cell in row.cells] for row in passage]
        return {"style": "table", "headed": first.style is Style.HEAD, "aligns": first.aligns, "rows": rows}
    return {"style": first.style.value, "opens": first.opens, "depth": first.depth, "runs": _runs(first.cells[0])}


def _runs(cell: Cell) -> list[Data]:
    looks = ("bold", "italic", "struck", "gap")
    return [{"text": Untrimmed(run.text), **{look: getattr(run, look) for look in looks}} for run in cell]
