"""Notes for the page, each passage with the conversions that stand in its margin."""

from collections.abc import Iterator

from foc.content import lexicon
from foc.prose import Call, Doubt, Loss
from foc.prose.horrors import Fright, frights_of, loss_as, value_of
from foc.prose.notes import Part, Spot, read_notes
from foc.rules.chapters import Npc, Scene, Shock
from foc.rules.house import BY_THE_BOOK, HouseRules
from foc.rules.words import Phrase

from .press import Data, Untrimmed


def set_notes(
    text: str, house: HouseRules = BY_THE_BOOK, scene: Scene | None = None, *, of: Shock | None = None
) -> list[Data]:
    """The notes `of` a shock tell of its own loss."""
    notes = read_notes(text, lexicon(), house)
    frights = frights_of(notes.spots, scene) if scene else {}
    margins = {spot.key: said for spot in notes.spots if (said := _in_the_margin(spot, frights.get(spot.key, of)))}
    return [
        {
            "kind": passage.shape.kind,
            "aloud": passage.shape.aloud,
            "depth": passage.shape.depth,
            "bullet": passage.shape.bullet,
            "rows": [[[run for part in cell for run in _runs(part, margins)] for cell in row] for row in passage.rows],
            "margin": [margins[spot.key] for spot in passage.spots if spot.key in margins],
        }
        for passage in notes.passages
    ]


def _in_the_margin(spot: Spot, fright: Fright | None) -> Phrase | None:
    match found := spot.found:
        case Call() if found.is_converted or spot.mended:
            return found.converted
        case Loss() if isinstance(fright, Npc):
            return loss_as(found.value, shock=fright.sheet.sanity_value != found.value)
        case Loss():
            value = value_of(fright) if fright and not isinstance(fright, Npc) else None
            return loss_as(found.value if value is None else value, shock=isinstance(fright, Shock))
        case Doubt():
            return Phrase("not read")
    return None


def _runs(part: Part, margins: dict[str, Phrase]) -> Iterator[Data]:
    underlined = bool(part.spot and part.spot.key in margins)
    for run in part.runs:
        yield {
            "text": Untrimmed(run.text),
            "bold": run.bold,
            "italic": run.italic,
            "cue": run.cue,
            "underlined": underlined,
        }
