"""The scenario's drawings, as SVG."""

import math
import random

INK, PAPER, BLUE, PALE, AMBER = "#14232e", "#f6f1e4", "#3f6577", "#c9dadd", "#e2a84b"


def svg(width, height, *parts):
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(parts)}</svg>'


def path(steps, fill="none", stroke="none", width=1, more=""):
    return f'<path d="{steps}" fill="{fill}" stroke="{stroke}" stroke-width="{width}" {more}/>'


def line(points):
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def fir(x, y, height, fill):
    side = [(0.13, 0.62), (0.06, 0.62), (0.2, 0.33), (0.1, 0.33), (0.27, 0.05), (0.03, 0.05), (0.03, 0)]
    outline = [(0, 1), *side, *((-across, up) for across, up in reversed(side))]
    return path(line((x + across * height, y - up * height) for across, up in outline) + "Z", fill)


def whorls(x, y, radius, squash, stroke):
    for strand in range(3):
        turns = [(step / 150, step / 7 + strand * 2.1) for step in range(4, 151)]
        reaches = [(radius * far**1.3 * (1 + 0.09 * math.sin(2 * turn + 1)), turn) for far, turn in turns]
        points = [(x + reach * math.cos(turn), y + squash * reach * math.sin(turn)) for reach, turn in reaches]
        yield path(line(points), stroke=stroke, width=1.5 - 0.55 * strand)


def figure(x, y):
    body = path(f"M{x - 3} {y}v-6h-2l1 -14l4 -3l4 3l5 7l-1 1l-4 -4l1 10h-2v6h-2v-6h-2v6z", INK)
    head = f'<circle cx="{x}" cy="{y - 25}" r="2.7" fill="{INK}"/>' + path(
        f"M{x - 5} {y - 26}l2 -1l1 -3h4l1 3l2 1z", INK
    )
    glow = f'<circle cx="{x + 9}" cy="{y - 10}" r="8" fill="{AMBER}" opacity=".35"/>'
    return glow + body + head + f'<circle cx="{x + 9}" cy="{y - 10}" r="2.4" fill="{AMBER}"/>'


def night(width, height, horizon, draw):
    yield path(f"M0 0H{width}V{height}H0Z", INK)
    for _ in range(width // 7):
        x, y = draw.uniform(4, width - 4), draw.uniform(4, horizon - 30)
        yield f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{draw.uniform(0.3, 0.9):.1f}" fill="{PALE}"/>'
    hills = [(x, horizon - 34 - 13 * math.sin(x / 61) - 6 * math.sin(x / 23)) for x in range(0, width + 1, 10)]
    yield path(line([*hills, (width, horizon), (0, horizon)]) + "Z", BLUE)
    yield from (fir(x, horizon + 1, draw.uniform(16, 36), "#1d3542") for x in range(10, width - 8, 7))
    yield path(f"M0 {horizon}H{width}V{height}H0Z", PALE)


def hole(x, y, radius, squash, draw):
    for ray in range(22):
        turn, points = ray * math.tau / 22, []
        for far in (0.95, 1.1, 1.22, draw.uniform(1.25, 1.42)):
            turn += draw.uniform(-0.06, 0.06)
            points.append((x + far * radius * math.cos(turn), y + far * radius * squash * math.sin(turn)))
        yield path(line(points), stroke=BLUE, width=0.6)
    yield f'<ellipse cx="{x}" cy="{y}" rx="{radius}" ry="{radius * squash}" fill="{INK}"/>'
    yield from whorls(x, y, 0.9 * radius, squash, "#7fa6b3")


def cover():
    draw = random.Random(1924)
    house = path("M318 292v-44l30 -22l30 22v44zM378 292v-44l-30 -22h52l30 22v44z", "#0c161d")
    ramp = path("M342 262L286 312M350 266L298 314M330 273v22M314 287v16", stroke="#0c161d", width=2.4)
    door = path("M341 250h12v16h-12z", AMBER)
    moon = f'<circle cx="96" cy="200" r="25" fill="{PAPER}"/>'
    scene = [*night(480, 520, 290, draw), moon, house, ramp, door, *hole(226, 420, 152, 0.4, draw)]
    return svg(480, 520, *scene, figure(150, 350), figure(126, 356))


def listener():
    draw = random.Random(3)
    return svg(240, 190, *night(240, 190, 68, draw), *hole(120, 135, 80, 0.45, draw), figure(44, 104))


def label(x, y, text, size=10, more=""):
    look = f'font-family="Libertinus Serif, Linux Libertine O, serif" font-size="{size}" fill="{INK}" {more}'
    return f'<text x="{x}" y="{y}" text-anchor="middle" {look}>{text}</text>'


def pond():
    draw = random.Random(1919)
    shore = (
        "M150 40C200 16 290 24 306 66C320 104 292 128 262 142C244 152 262 168 264 192"
        "C266 232 196 240 180 208C168 182 198 162 178 146C150 126 104 66 150 40Z"
    )
    woods = [(draw.uniform(20, 96), draw.uniform(40, 168)) for _ in range(34)]
    woods += [(draw.uniform(100, 160), draw.uniform(160, 234)) for _ in range(18)]
    woods += [(draw.uniform(282, 338), draw.uniform(186, 236)) for _ in range(14)]
    cuts = "".join(f"M{x} 46v40" for x in range(180, 271, 10)) + "".join(f"M180 {y}h90" for y in range(46, 87, 10))
    houses = [(392, 64), (414, 56), (396, 88), (420, 80), (400, 112), (426, 104), (430, 130)]
    rails = "M352 8C346 80 350 160 372 242"
    italic = 'font-style="italic"'
    return svg(
        480,
        250,
        path("M1 1H479V249H1Z", "#efe6cf", INK, 1.4),
        path("M6 6H474V244H6Z", stroke=INK, width=0.4),
        path(shore, stroke="#dfe3d6", width=12),
        path(shore, PALE, INK),
        path(cuts, stroke=BLUE, width=0.35),
        *whorls(222, 198, 22, 0.9, BLUE),
        *(fir(x, y, draw.uniform(11, 16), "#5d7466") for x, y in sorted(woods, key=lambda tree: tree[1])),
        path(rails, stroke=INK),
        path(rails, stroke=INK, width=5, more='stroke-dasharray=".8 5"'),
        path("M404 12C408 70 414 120 424 160C400 160 360 140 336 122", stroke="#a08a5c", width=3),
        path("M300 116C250 120 224 130 222 156", stroke=INK, width=0.8, more='stroke-dasharray="3 3"'),
        path("M306 106h30v20h-30zM358 168h14v9h-14z", INK),
        *(path(f"M{x} {y}v-6l5 -4l5 4v6z", "#7a2e23") for x, y in houses),
        path("M44 190l5 20l-5 20l-5 -20zM28 210l16 -3l16 3l-16 3z", INK),
        label(44, 186, "N"),
        label(214, 108, "Pellam Pond", 13, italic),
        label(222, 168, "The Kettle", 10, italic),
        label(316, 140, "Ice house"),
        label(394, 186, "Siding"),
        label(442, 40, "Village"),
        label(452, 146, "Surgery"),
        label(380, 128, "Office"),
        path("M394 226v4h64v-4", stroke=INK),
        label(426, 222, "Half a mile", 8),
    )


DRAWINGS = {"cover.svg": cover, "listener.svg": listener, "map.svg": pond}
