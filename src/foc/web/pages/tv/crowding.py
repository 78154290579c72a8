"""Nobody can scroll a TV, so the more a column holds, the smaller its type: see static/screen.css.

What it holds is counted in letters. Each plate, row and picture counts as the letters whose room it takes.
"""

from bisect import bisect_left
from collections.abc import Iterable

from foc.campaign.views.shapes import AspectView, HandoutView, View

_ROOM = (330, 460, 660, 880, 1180, 1600, 2200)  # in half the screen, at each size of type but the smallest
_LINE = 55


def crowding(view: View) -> tuple[int, int]:
    """For each column, from 0 for the largest type. One that is alone has the whole screen."""
    left, right = _laid_out(view), _in_hand(view)
    return bisect_left(_ROOM, left if right else left / 2), bisect_left(_ROOM, right if left else right * 0.9)


def _laid_out(view: View) -> int:
    letters = _aspects(view.aspects)
    letters += sum(35 + len(card.name) + _aspects(card.aspects) for card in view.npcs)
    letters += sum(45 + len(zone.name) + _aspects(zone.aspects) for zone in view.zones)
    letters += sum(2 * len(card.name) for card in (*view.investigators, *view.npcs) if card.zone)
    if view.conflict:
        letters += _LINE + sum(10 + len(turn.name) for turn in view.conflict.order)
    if view.contest:
        letters += _LINE * (2 + len(view.contest.teams))
    if view.challenge:
        letters += _LINE * (2 + len(view.challenge.tasks))
    return letters


def _in_hand(view: View) -> int:
    lines = 2 * len(view.hits) + 3 * len(view.compels)
    latest = view.open[:1]
    lines += sum(3 + 3 * len(one.rows) + len(one.settled) for one in view.tests if one.id in latest)
    lines += sum(5 + 3 * len(one.opposition) + len(one.prices) for one in view.rolls if one.id in latest)
    return _LINE * lines + sum(map(_handout, view.handouts))


def _aspects(aspects: Iterable[AspectView]) -> int:
    return sum(12 + len(one.text) + 12 * len(one.free_invokes) for one in aspects)


def _handout(one: HandoutView) -> int:
    return _LINE * (3 + 6 * bool(one.picture)) + sum(_LINE + len(text) for text in one.paragraphs)
