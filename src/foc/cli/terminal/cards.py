"""Characters and aspects, as they lie on the table."""

from collections.abc import Iterable, Iterator

from rich.text import Text

from foc.campaign.things import AspectKind
from foc.campaign.views.shapes import AspectView, Card, View
from foc.rules import on_ladder
from foc.rules.tracks import Track
from foc.rules.words import Phrase

from .page import BOON, BRASS, HARM, NAME, QUIET, SECRET, Cell, Page, ink, joined, phrase, secret, stacked, tag

# The tracks differ by shape, so that they need no colour.
_BOXES = {Track.PHYSICAL: "[{}]", Track.MENTAL: "({})", Track.SANITY: "<{}>"}
_WOUNDS = (AspectKind.CONSEQUENCE, AspectKind.PSYCHOSIS)
_TAGGED = (AspectKind.BOOST, AspectKind.TWIST, AspectKind.WARD, AspectKind.GAME, AspectKind.TROUBLE)


def counted(n: int, one: str, many: str = "") -> str:
    return f"{n} {one if n == 1 else many or f'{one}s'}"


def all_cards(view: View) -> list[Card]:
    return [*view.investigators, *view.npcs, *view.archive]


def aspect_line(aspect: AspectView) -> Text:
    free = ", ".join(f"{held.name}{f' x{held.count}' * (held.count > 1)}" for held in aspect.free_invokes)
    days = aspect.therapy_days_left
    return phrase(
        ink(f"{aspect.severity}:", HARM) if aspect.severity and not aspect.unnamed else "",
        ink(aspect.text, "italic"),
        tag(aspect.kind if aspect.kind in _TAGGED and not aspect.unnamed else ""),
        tag(f"{counted(days, 'day')} of therapy left" if days else ""),
        tag(aspect.recovery or ""),
        secret(aspect.hidden),
        tag(f"free: {free}" if free else "", BOON),
    )


def aspect_lines(aspects: Iterable[AspectView]) -> Text:
    return stacked(map(aspect_line, aspects))


def tracks(card: Card) -> Text:
    drawn = []
    for track, boxes in card.stress.items():
        marks = (
            ink(_BOXES[track].format("X" if box.marked else box.value), f"bold {HARM}" if box.marked else "")
            for box in boxes
        )
        drawn.append(phrase(ink(track, QUIET), Text().join(marks)))
    return joined(drawn, "   ")


def name_line(view: View, card: Card) -> Text:
    zone = next((f"in {zone.name}" for zone in view.zones if zone.id == card.zone), "")
    points = "" if card.fate_points is None else counted(card.fate_points, "fate point")
    insane = "" if card.insane_days is None else f"insane for {counted(card.insane_days, 'day')}"
    return joined(
        [
            phrase(ink(card.name, NAME), tag(card.player), secret(card.hidden)),
            ink(f"truly {card.true_name}", SECRET) if card.true_name else "",
            f"{card.members} strong" if card.members > 1 else "",
            phrase(ink(points, BRASS), tag(f"{card.owed} to come" if card.owed else "")),
            zone,
            ink("absent" if card.absent else "", QUIET),
            ink("out of earshot" if card.away else "", QUIET),
            *(ink(state, HARM) for state in (card.out or "", insane, "dead" if card.dead else "")),
        ]
    )


def mind(card: Card) -> Text:
    if card.sanity is None:
        return Text()
    cap = f"Sanity's cap is {card.sheet.sanity_cap:+d}" if card.sheet and card.mythos else ""
    rank = "already insane" if card.already_insane else on_ladder(card.sanity)
    return joined([rank, f"Mythos {on_ladder(card.mythos)}" if card.mythos else "", ink(cap, QUIET)])


def wounds(card: Card) -> Iterator[tuple[str, Cell]]:
    for label, kind in zip(("Consequences", "Psychoses"), _WOUNDS, strict=True):
        yield label, aspect_lines(aspect for aspect in card.aspects if aspect.kind is kind)


def unwounded(card: Card) -> list[AspectView]:
    return [aspect for aspect in card.aspects if aspect.kind not in _WOUNDS]


def dread(sanity_value: int | None, shock_value: int | None = None) -> Text:
    values = {"horror": sanity_value, "shock": shock_value}
    return joined(str(Phrase("a {kind} of {n:ladder}", kind=kind, n=n)) for kind, n in values.items() if n is not None)


def draw_card(page: Page, view: View, card: Card) -> None:
    skills = card.sheet.skills if card.sheet and card.npc else {}
    page.line(name_line(view, card), indent=2)
    if card.absent or card.away:
        return
    page.labelled(
        [
            ("Description", card.description if card.npc else ""),
            ("Aspects", aspect_lines(unwounded(card))),
            ("Skills", ", ".join(f"{skill} {rank:+d}" for skill, rank in skills.items())),
            ("Sanity", "" if card.npc else mind(card)),
            ("To behold", dread(card.sanity_value, card.shock_value)),
            ("Stress", tracks(card)),
            *wounds(card),
        ],
        indent=4,
    )
