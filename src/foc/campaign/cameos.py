"""What stands in for a picture: a medallion in SVG, the same on a screen and on paper.

It is drawn from the public name alone, so it tells nobody anything.
"""

from functools import lru_cache
from hashlib import sha256

from foc.rules.initials import initials
from foc.rules.names import fold

_BRASS, _IVORY = "#cfa95e", "#f1e7d0"
_FONTS = "Iowan Old Style,Palatino,Palatino Linotype,P052,Georgia,Libertinus Serif,serif"

# Enamels, none of them the red of a foe or the green of an ally.
_GROUNDS = ("#1b2740", "#33203a", "#3b2a17", "#17323a", "#2b2c33", "#2e2d1a", "#272338")


def _ring(radius: float, width: float, dashes: int = 0, filled: float = 0.5, more: str = "") -> str:
    """A dashed circle makes rays, beads or teeth in a few bytes."""
    if dashes:
        step = 6.283185 * radius / dashes
        more += f" stroke-dasharray='{step * filled:.3f} {step * (1 - filled):.3f}'"
        more += f" stroke-dashoffset='{step * filled / 2:.2f}'"
    return f"<circle r='{radius}' stroke-width='{width}'{more}/>"


_BORDERS = (
    _ring(41.5, 9, 48, 0.16) + _ring(37, 0.8),  # a sunburst
    _ring(42, 3.4, 32, 0.001, " stroke-linecap='round'") + _ring(36.5, 0.8),  # pearls
    "<path d='M0-46 46 0 0 46-46 0ZM-32.5-32.5h65v65h-65Z'/>" + _ring(33, 0.8, more=" fill='{ground}'"),  # a star
    _ring(44, 1.2, 4, 0.8) + _ring(40.5, 1.2, 4, 0.55) + _ring(37, 1.2, 4, 0.3),  # steps
    _ring(41.5, 8, 12, 0.05) + _ring(43.5, 4, 60, 0.2) + _ring(37.5, 0.8),  # a dial
    _ring(43, 0.8) + "<path fill='{brass}' d='m0-45 4 7-4 7-4-7Zm0 76 4 7-4 7-4-7ZM-43 0h7m72 0h7'/>",  # lozenges
)

_FIGURE = "a7.5 9 0 1 1 .1 0Zm-14 27v-13l3-6 11-4 11 4 3 6v13Z"
_EMBLEMS = {
    "mob": f"<path opacity='.55' d='M-17-7{_FIGURE}M17-7{_FIGURE}'/><path stroke='{{ground}}' d='M0 0{_FIGURE}'/>",
    "place": "<path d='M-22 22V0h7v-11h7v-9h5l3-11 3 11h5v9h7V0h7v22H5V9a5 5 0 0 0-10 0v13Z'/>",
    "thing": "<path fill-rule='evenodd' d='m0-29 14 13L3-6v17h10v5H8v4h5v5H3v3h-6V-6l-11-10Zm0 7-6 6 6 6 6-6Z'/>",
    "clue": "<path d='M-5-25a19 19 0 1 0 .1 0Zm0 4a15 15 0 1 1-.1 0ZM9 5l16 16-4 4L5 9Z'/>",
    "handout": "<path d='M-26-17h52v35h-52Z'/><path fill='none' stroke='{ground}' d='M-26-17 0 5l26-22'/>",
}


@lru_cache(maxsize=512)
def cameo(name: str, kind: str = "person") -> str:
    """A `person` has a monogram. A `mob`, and each other kind of page in the casebook, has its emblem."""
    chance = sha256(fold(name).encode()).digest()
    ground, border = _GROUNDS[chance[0] % len(_GROUNDS)], _BORDERS[chance[1] % len(_BORDERS)]
    emblem = f"<g fill='{_IVORY}' stroke-width='2.5' transform='scale(.85)'>{_EMBLEMS.get(kind, '')}</g>"
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='-50 -50 100 100'><circle r='50' fill='{ground}'/>"
        f"<g fill='none' stroke='{_BRASS}' opacity='.75'>{border.format(ground=ground, brass=_BRASS)}</g>"
        f"{_monogram(initials(name)) if kind == 'person' else emblem.format(ground=ground)}</svg>"
    )


def _monogram(letters: str) -> str:
    """They are only letters, digits and marks, so nothing needs escaping."""
    if not letters:
        return f"<path fill='{_IVORY}' d='m0-18 11 18L0 18-11 0Z'/>"
    size = 48 if len(letters) == 1 else 31 if sum(letter in "MWШЩЖЮÆ" for letter in letters) > 1 else 36
    placed = f"y='{size * 0.35:.1f}' font-size='{size}' text-anchor='middle'"
    return f"<text {placed} font-family='{_FONTS}' fill='{_IVORY}'>{letters}</text>"
