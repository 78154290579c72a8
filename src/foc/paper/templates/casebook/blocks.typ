// What articles are made of. See casebook/pdf.py.
#import "look.typ": *
#import "../props.typ": prop

#let words(runs) = for run in runs {
  let body = to(run.to, run.text)
  if run.bold { body = text(weight: "semibold", body) }
  if run.italic { body = emph(body) }
  if run.quiet { remark(body) } else { body }
}

#let row(name, body, align: top, sticky: false) = block(
  sticky: sticky, width: 100%, spacing: 0pt, inset: (y: 5.5pt), stroke: (bottom: 0.5pt + faint),
  grid(columns: (84pt, 1fr), column-gutter: 6pt, align: align, remark(name), body),
)

// The line runs on from one station to the next, which says how it is drawn.
#let station(one, next) = {
  let is-to-come(it) = it.is == "prospect"
  let rail = if next == none { none } else if is-to-come(next) {
    (paint: bronze, thickness: 2pt, dash: (array: (0pt, 4.5pt)), cap: "round")
  } else { 3.5pt + oxblood }
  block(breakable: false, spacing: 0pt, width: 100%, inset: (left: 76pt), {
    block(width: 100%, inset: (left: 15pt, bottom: 14pt), outset: (top: -4pt, bottom: 4pt), stroke: (left: rail), {
      place(dx: -91pt, dy: 1pt, box(width: 65pt, align(right, text(size: 10pt, fill: bronze, one.label))))
      let ring = if is-to-come(one) { 1pt + bronze } else { 1.8pt + ink }
      place(dx: -20pt, dy: -0.5pt, circle(radius: 5pt, fill: leaf, stroke: ring))
      grid(columns: (0pt, 1fr), v(22pt), words(one.runs))
    })
  })
}

#let plaque(one) = stack(
  spacing: 5pt,
  box(width: 44pt, height: 36pt, {
    double-frame(44pt, 36pt, 7pt, stroke: 0.8pt + bronze, inner: 0.3pt + bronze)
    place(center + horizon, text(size: if one.value.len() > 4 { 11pt } else { 19pt }, one.value))
  }),
  text(size: 11pt, fill: bronze, squeezed(smallcaps(lower(one.name)), 58pt)),
)

#let blocks(listed) = for (n, one) in listed.enumerate() {
  if one.is == "point" { point(words(one.runs), depth: calc.min(one.depth, 3)) }
  else if one.is == "plain" { par(if one.label != "" { overline(one.label) + h(5pt) } + words(one.runs)) }
  else if one.is == "subtitle" { subtitle(words(one.runs)) }
  else if one.is == "row" { row(one.label, words(one.runs), sticky: listed.at(n + 1, default: (is: none)).is == "row") }
  else if one.is in ("station", "prospect") { station(one, listed.at(n + 1, default: none)) }
  else if one.is == "remark" { par(emph(words(one.runs))) }
  else if one.is == "quote" { block(inset: (left: 9pt, y: 2pt), stroke: (left: 1.2pt + brass), emph(words(one.runs))) }
  else if one.is == "prop" { block(width: 100%, spacing: 11pt, text(size: 11.5pt, prop(one.prop, tallest: 425pt))) }
  else if one.is == "plaques" {
    block(spacing: 14pt, grid(columns: one.plaques.len() * (1fr,), align: center, ..one.plaques.map(plaque)))
  } else if one.is == "tracks" {
    block(above: 0pt, breakable: false, for track in one.tracks {
      row(track.name, track.boxes.map(each => stress-box(track.track, each, size: 22pt)).join(" "), align: horizon)
    })
  } else {
    set text(size: 10.5pt, hyphenate: true)
    table(columns: one.rows.first().len(), inset: 3pt, stroke: (x: none, y: 0.5pt + faint), ..one.rows.join().map(words))
  }
}
