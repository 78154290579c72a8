"""A control says what its page took to be true, so that a tap on something that has since changed is refused."""

from zlib import crc32

from markupsafe import Markup

from foc.campaign.views.shapes import AspectView, Card, HitView, RollView, TestView, View

from .lookups import aspects, rolls

Expectable = RollView | TestView | HitView | AspectView | Card


def expects(thing: Expectable) -> Markup:
    return Markup('data-expect="{}"').format(digest(thing))


def is_current(view: View, expect: str) -> bool:
    things: list[Expectable] = [*rolls(view), *view.tests, *view.hits, *aspects(view), *view.investigators, *view.npcs]
    return any(digest(thing) == expect for thing in things if expect.startswith(thing.id))


def digest(thing: Expectable) -> str:
    """A thing's id, and a checksum of what a decision about it depends on."""
    facts: object
    match thing:
        case RollView():
            totals = [(side.who, side.total) for side in (thing.actor, *thing.opposition)]
            facts = totals, thing.standing, thing.buying_off, thing.trading
        case TestView():
            facts = [digest(row) for row in thing.rows]
        case HitView():
            facts = thing.shifts
        case AspectView():
            facts = thing.free_invokes
        case Card():
            facts = thing.sheet and thing.sheet.to_spend
    return f"{thing.id}:{crc32(repr(facts).encode()):x}"
