"""A seat's whole view. What is waiting comes last, next to the prompt."""

from collections.abc import Iterator

from rich.text import Text

from foc.campaign.views.shapes import Card, HorrorView, ItemView, KeeperView, View
from foc.campaign.views.time_shapes import TrackView
from foc.rules import on_ladder
from foc.rules.words import in_words

from .action import draw_action
from .cards import all_cards, aspect_line, aspect_lines, counted, draw_card
from .page import BRASS, HARM, NAME, QUIET, SECRET, Page, Row, ink, joined, phrase, secret, stacked, tag


def draw_table(page: Page, view: View) -> None:
    page.line(joined([ink(view.title, f"bold {BRASS}"), view.scenario or "", ink(_seat(view), QUIET)]))
    if view.curtain:
        page.line("The curtain is drawn.", QUIET)
    if view.curtain and not view.keeper:
        return
    if setting := joined(whereabouts(view)):
        page.line(setting)
    elsewhere = {*view.keeper.offstage, *view.keeper.put_away} if view.keeper else set()
    page.section("Scenes", _scenes(view))
    _draw_cards(page, view, "Investigators", view.investigators)
    _draw_cards(page, view, "NPCs", [card for card in view.npcs if card.id not in elsewhere])
    page.section("Aspects", ([aspect_line(aspect)] for aspect in view.aspects))
    page.section("Zones", _zones(view))
    page.section("Tracks", map(_track, view.tracks))
    page.section("Things", _things(view, elsewhere))
    page.section("The dead", [[joined(card.name for card in view.archive)]] if view.archive else [])
    limits = {"Lines": view.lines, "Veils": view.veils}
    page.section("Lines and veils", ((ink(kind, QUIET), joined(texts)) for kind, texts in limits.items() if texts))
    if view.keeper:
        _draw_keepers_own(page, view.keeper)
    draw_action(page, view)


def whereabouts(view: View) -> list[str]:
    """The scene, place, date, hour and game session, and the Keeper's pool."""
    due = sum(1 for one in view.keeper.events if one.due) if view.keeper else 0
    parts = [
        "" if view.scene is None else f"Scene: {view.scene}" if view.scene else "A scene",
        view.place,
        in_words(view.date),
        view.time,
        f"session {view.session}" if view.in_session else "",
        f"{counted(due, 'event')} due" if due else "",
        f"Keeper's pool {view.keeper.pool}" if view.keeper else "",
    ]
    return [part for part in parts if part]


def horror_value(horror: HorrorView) -> str:
    return f"{'shock' if horror.shock else 'horror'}, {on_ladder(horror.value)}"


def item_line(item: ItemView) -> Text:
    return phrase(
        item.name,
        tag(", ".join(filter(None, ["" if item.kind == "thing" else item.kind, item.language]))),
        secret(item.hidden),
    )


def _seat(view: View) -> str:
    own = next((card.name for card in all_cards(view) if card.id == view.character), "")
    return f"as {own or f'the {view.role}'} sees it" if not view.keeper else ""


def _draw_cards(page: Page, view: View, title: str, cards: list[Card]) -> None:
    for number, card in enumerate(cards):
        if number:
            page.blank()
        else:
            page.heading(title)
        draw_card(page, view, card)


def _scenes(view: View) -> Iterator[Row]:
    """Who is where, while the party is split."""
    names = {card.id: card.name for card in all_cards(view)}
    for scene in view.scenes:
        states = {
            "here": scene.id == view.scene_id,
            "out of earshot": scene.out_of_earshot,
            "fighting": scene.fighting,
            f"{scene.open} open": scene.open > 0,
            "has waited longest": scene.waited_longest,
        }
        people = ", ".join(names[id] for id in (*scene.investigators, *scene.npcs))
        told = ", ".join(state for state, holds in states.items() if holds)
        yield (
            ink("Between scenes" if scene.name is None else scene.label, NAME),
            phrase(people, tag(told)),
        )


def _zones(view: View) -> Iterator[Row]:
    names = {zone.id: zone.name for zone in view.zones}
    for zone in view.zones:
        here = ", ".join(card.name for card in (*view.investigators, *view.npcs) if card.zone == zone.id)
        beside = ", ".join(names[id] for id in zone.borders)
        yield (
            phrase(ink(zone.name, NAME), secret(zone.hidden)),
            stacked([phrase(here, tag(beside and f"beside {beside}")), aspect_lines(zone.aspects)]),
        )


def _track(track: TrackView) -> Row:
    figure = f"{track.filled} of {track.length}{' left' if track.pool else ''}"
    return phrase(ink(track.name, NAME), secret(track.hidden)), ink(figure)


def _things(view: View, elsewhere: set[str]) -> Iterator[Row]:
    holders = {None: "The party"} | {card.id: card.name for card in all_cards(view)}
    held: dict[str | None, list[ItemView]] = {}
    for item in (item for item in view.items if item.id not in elsewhere):
        for holder in item.known_by if item.holder and item.known_by else [item.holder]:
            held.setdefault(holder, []).append(item)
    for id, name in holders.items():
        if items := held.get(id):
            yield ink(name, QUIET), stacked(map(item_line, items))


def _draw_keepers_own(page: Page, keeper: KeeperView) -> None:
    tray = (joined([horror.name, ink(horror_value(horror), QUIET)]) for horror in keeper.horrors)
    debts = (
        phrase(debt.text, tag(debt.person), tag(in_words(debt.due)), tag("now" if debt.pressing else "", HARM))
        for debt in keeper.debts
    )
    events = (
        phrase(one.name, tag(one.falls or one.when), tag("due" if one.due else "", HARM)) for one in keeper.events
    )
    ends = (end for end in keeper.loose_ends if not any(debt.text in end for debt in keeper.debts))
    rows = [
        ("Notes", stacked(map(ink, keeper.notes.splitlines()))),
        ("Tray", stacked(tray)),
        ("Spells", joined(spell.name for spell in keeper.spells)),
        ("Events", stacked(events)),
        ("Debts", stacked(debts)),
        ("Loose ends", stacked(ends)),
        ("Next scene", ink(f"{counted(keeper.carried, 'fate point')} more" if keeper.carried else "")),
    ]
    if any(value for _, value in rows):
        page.heading(ink("For the Keeper's eyes", f"bold {SECRET}"))
        page.labelled(rows)
