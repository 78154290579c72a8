// The paper of a prop, and what was printed on it before anyone wrote.
#import "looks.typ": *

// The outline of a sheet whose edges wander by so much: top, right, bottom and left.
#let _sheet(w, h, rough, ..paint) = {
  let edge(length, depth, seed) = {
    let steps = if depth == 0pt { 1 } else { calc.max(1, int(length / 4pt)) }
    range(steps).map(n => (length * n / steps, depth * (0.55 * wobble(n + seed) + 0.45 * wobble(calc.quo(n, 5) + seed))))
  }
  place(polygon(
    ..paint,
    ..edge(w, rough.at(0), 1), ..edge(h, rough.at(1), 2).map(((along, deep)) => (w - deep, along)),
    ..edge(w, rough.at(2), 3).map(((along, deep)) => (w - along, h - deep)),
    ..edge(h, rough.at(3), 4).map(((along, deep)) => (deep, h - along)),
  ))
}

#let _frame(w, h, inset, stroke) = place(dx: inset, dy: inset, rect(width: w - 2 * inset, height: h - 2 * inset, stroke: stroke))
#let _across(w, y, stroke) = place(dy: y, line(length: w, stroke: stroke))
#let _down(h, x, stroke) = place(dx: x, line(angle: 90deg, length: h, stroke: stroke))
#let _lozenge(x, y, r, fill) = place(polygon(fill: fill, (x, y - r), (x + r, y), (x, y + r), (x - r, y)))

// What is under the words. `u` is the size of the type around.
#let stock(kind, look, w, h, u) = {
  let (paper, trim) = (look.paper, look.trim)
  _sheet(w, h, look.torn.map(n => n * u), fill: paper, stroke: 0.4pt + paper.darken(35%))
  let faint = paper.darken(14%)
  if kind == "plain" {
    _frame(w, h, 0.6 * u, 0.4pt + trim)
  } else if kind == "telegram" {
    _frame(w, h, 0.55 * u, 1.1pt + trim)
    _frame(w, h, 0.75 * u, 0.3pt + trim)
  } else if kind == "newspaper" {
    for x in (0.75 * u, w - 0.75 * u) { place(dy: 0.7 * u, _down(h - 1.6 * u, x, 0.4pt + trim)) }
  } else if kind == "letter" {
    for n in range(1, int(h / 2.4pt)) { _across(w, n * 2.4pt, 0.4pt + paper.darken(2.5%)) }
    for n in range(1, calc.ceil(w / (6 * u))) { _down(h, n * 6 * u, 0.7pt + paper.darken(4%)) }
    _across(w, h / 2, 0.5pt + paper.darken(9%))
  } else if kind == "report" {
    for x in (2.3 * u, 2.5 * u) { _down(h, x, 0.3pt + rgb("#b0685a")) }
    for y in (0.28, 0.72) { place(dx: 0.7 * u, dy: y * h - 0.45 * u, circle(radius: 0.45 * u, fill: white, stroke: 0.5pt + faint.darken(20%))) }
  } else if kind == "diary" {
    place(dx: 0.5 * u, { _across(w - 0.5 * u, 1.5 * u, 0.6pt + trim); _across(w - 0.5 * u, 1.7 * u, 0.3pt + trim) })
    _down(h, 2.4 * u, 0.4pt + trim)
  } else if kind == "ticket" {
    place(rect(width: 3 * u, height: h, fill: paper.darken(12%)))
    place(dx: 1.1 * u, rect(width: 0.8 * u, height: h, fill: rgb("#9c3b2a")))
    _down(h, 3 * u, (paint: white, thickness: 1.6pt, dash: (0pt, 3.4pt), cap: "round"))
    place(dx: 3 * u, { _frame(w - 3 * u, h, 0.55 * u, 1pt + trim); _frame(w - 3 * u, h, 0.75 * u, 0.3pt + trim) })
    place(dx: 0.95 * u, dy: h / 2 - 0.55 * u, circle(radius: 0.55 * u, fill: white, stroke: 0.4pt + faint.darken(30%)))
  } else if kind == "card" {
    _frame(w, h, 0.6pt, 1.2pt + trim)
    _frame(w, h, 0.7 * u, 0.5pt + faint)
  } else if kind == "tome" {
    _frame(w, h, 1.3 * u, 0.9pt + trim)
    _frame(w, h, 1.55 * u, 0.3pt + trim)
    for x in (1.42 * u, w - 1.42 * u) { for y in (1.42 * u, h - 1.42 * u) {
      _lozenge(x, y, 0.62 * u, trim)
      _lozenge(x, y, 0.36 * u, paper)
      _lozenge(x, y, 0.18 * u, trim)
    } }
  }
}

// The printed head of a telegraph form. Its boxes are empty: what stood in them could be taken for a clue.
#let telegraph-form(title, trim) = block(width: 100%, below: 1.5em, sticky: true, {
  let bolt(flip) = scale(x: flip * 100%, box(width: 3.4em, height: 0.9em, place(left, polygon(
    fill: trim, (0em, 0.55em), (1.5em, 0em), (1.45em, 0.35em), (3.4em, 0.1em), (1.1em, 0.9em), (1.15em, 0.5em),
  ))))
  align(center + horizon, grid(
    columns: 3, column-gutter: 0.8em, bolt(1),
    text(font: news, size: 1.3em, weight: "bold", tracking: 0.2em, fill: trim, upper(title)), bolt(-1),
  ))
  block(above: 0.8em, grid(
    columns: (2fr, 3fr, 1fr, 2fr), rows: 1.2em,
    stroke: (x, y) => (top: 0.9pt + trim, bottom: 0.4pt + trim, left: if x > 0 { 0.4pt + trim }), [], [], [], [],
  ))
})
