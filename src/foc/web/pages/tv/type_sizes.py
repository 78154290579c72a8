"""Nobody can scroll a TV, so the more a column holds, the smaller its type.

What it holds is counted in lines that stand alone, such as the rows of a test, and in letters that flow.
"""

from collections.abc import Iterable

from foc.campaign.views.shapes import AspectView, View

from ..action.decisions import in_hand

SIZES = (140, 120, 100, 88, 76, 66, 56, 46)  # per cent; static/screen.css has a rule for each
_LINES, _LETTERS = 17, 55  # half the screen's height and width at 100 per cent

Load = tuple[float, int]  # lines and letters


def type_sizes(view: View) -> tuple[int, int]:
    """For the left column and the right. One that is alone is wider."""
    left, right = _laid_out(view), _in_hand(view)
    return _fitting(left, 1 if any(right) else 2), _fitting(right, 1 if any(left) else 1.6)


def _fitting(load: Load, width: float) -> int:
    lines, letters = load
    fit = (size for size in SIZES if lines + letters * size / 100 / (_LETTERS * width) <= _LINES * 100 / size)
    return next(fit, SIZES[-1])


def _laid_out(view: View) -> Load:
    lines = sum(1.0 for group in (view.aspects, view.npcs, view.zones, view.tracks, view.conflict) if group)
    letters = _aspects(view.aspects) * 3 // 2
    letters += sum(2 * (8 + len(card.name)) + _aspects(card.aspects) for card in view.npcs)
    letters += sum(2 * max(30, len(track.name)) for track in view.tracks)
    letters += sum(50 + _aspects(zone.aspects) for zone in view.zones)
    letters += sum(2 * len(card.name) for card in (*view.investigators, *view.npcs) if card.zone)
    if view.conflict:
        lines, letters = lines + 1, letters + sum(10 + len(turn.name) for turn in view.conflict.order)
    if view.contest:
        lines += 2 + 1.3 * len(view.contest.teams)
    if view.challenge:
        lines += 2 + 1.3 * len(view.challenge.tasks)
    return lines, letters


def _in_hand(view: View) -> Load:
    latest = {one.id for one in in_hand(view)}
    lines = 2.0 * len(view.hits) + 2.5 * len(view.compels)
    letters = sum(len(one.aspect) + len(one.text) for one in view.compels)
    for test in (one for one in view.tests if one.id in latest):
        lines += 3 + 1.7 * (len(test.rows) + len(test.settled))
        letters += sum(len(row.actor.arithmetic) for row in test.rows) // 2
    rolls = [one for one in view.rolls if one.id in latest]
    for roll in rolls[:: 2 if len(rolls) > 2 else 1]:  # static/screen.css sets more than two side by side
        sides = (roll.actor, *roll.opposition)
        lines += 2 + 2 * len(sides) + 1.3 * len(roll.prices)
        letters += len(roll.heading) + sum(len(side.arithmetic) for side in sides)
    for handout in view.handouts:
        lines += 2.5 + 5 * bool(handout.picture) + bool(handout.language) + len(handout.paragraphs)
        letters += sum(map(len, handout.paragraphs))
    return lines, letters


def _aspects(aspects: Iterable[AspectView]) -> int:
    return sum(8 + len(one.text) + 12 * len(one.free_invokes) for one in aspects)
