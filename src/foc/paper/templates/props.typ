// A handout as the thing that it is. It takes the width that it is given, and its size from the type around it.

#let (typewriter, pen, pencil, book, news) = (
  "IBM Plex Mono", "Dancing Script", "Caveat", "Libertinus Serif", "New Computer Modern",
)

// Pale papers and dark inks: they cost little to print, and stay legible in grey.
#let looks = (
  plain: (font: book, size: 1em, paper: "#fcf8ee", ink: "#1e1a16", trim: "#8d7a58", measure: 40),
  telegram: (font: typewriter, size: 0.88em, paper: "#f3e4bd", ink: "#262240", trim: "#7c2f22", measure: 36),
  newspaper: (font: news, size: 0.92em, paper: "#efe9d8", ink: "#171512", trim: "#171512", measure: 22),
  letter: (font: pen, size: 1.3em, paper: "#faf4e4", ink: "#1b2547", trim: "#1b2547", measure: 36),
  report: (font: typewriter, size: 0.84em, paper: "#f7f3e8", ink: "#22201f", trim: "#22201f", measure: 40),
  diary: (font: pencil, size: 1.4em, paper: "#f6eed8", ink: "#33261b", trim: "#a2503f", measure: 31),
  ticket: (font: news, size: 0.9em, paper: "#d9e2c6", ink: "#1b2318", trim: "#1b2318", measure: 27),
  card: (font: book, size: 0.9em, paper: "#fdfaf1", ink: "#1a1816", trim: "#a88a48", measure: 22),
  tome: (font: book, size: 1.08em, paper: "#f0e1bd", ink: "#2a1a0e", trim: "#8a2416", measure: 33),
)

#let tape = rgb("#fffcf0")

// The same from one printing to the next: between 0 and 1.
#let _wobble(n) = calc.rem(calc.abs(calc.sin(n * 12.9898) * 43758.5453), 1)

// Words that cannot be read, with no letter in them to puzzle over: a hand's strokes, or smudged type.
#let _blur(look) = box(width: 2.2em, height: 0.45em, {
  let ink = rgb(look.ink).transparentize(55%)
  if look.font in (pen, pencil) {
    place(curve(
      stroke: (paint: ink, thickness: 0.05em, cap: "round"), curve.move((0em, 0.35em)),
      ..range(6).map(n => curve.cubic(((n + 0.9) * 0.36em, -0.3em), ((n - 0.1) * 0.36em, 0.75em), ((n + 1) * 0.36em, 0.35em))),
    ))
  } else {
    for (n, width) in (0.3em, 0.2em, 0.34em, 0.26em, 0.2em, 0.3em).enumerate() {
      place(dx: n * 0.37em, rect(width: width, height: 0.45em, radius: 0.09em, fill: ink.transparentize(35%)))
    }
  }
})

// One width, whatever it hides. Its dots are there for whoever copies or hears the text.
#let _gap(look, dots) = box({ place(bottom, text(fill: black.transparentize(100%), dots)); _blur(look) })

#let _words(runs, look) = for run in runs {
  let ink = rgb(look.ink)
  let words = if run.gap { _gap(look, run.text) } else { run.text }
  let underlines = look.font in (typewriter, pen, pencil)
  if run.italic { words = if underlines { underline(offset: 0.14em, stroke: 0.04em + ink, words) } else { emph(words) } }
  if run.bold { words = strong(words) }
  if run.struck { words = strike(stroke: 0.06em + ink, words) }
  if run.before { " " }
  words
  if run.after and run.text != "" { " " }
}

#let _table(it, kind, look) = {
  let (rule, count) = (rgb(look.trim), it.aligns.len())
  let rows = it.rows.map(row => row.map(cell => [#_words(cell, look)]))
  let by-hand = look.font in (pen, pencil)
  let head(cell) = if look.font in (book, news) { strong(cell) } else if by-hand { cell } else { upper(cell) }
  set par(justify: false)
  set text(size: 1em * calc.max(0.55, calc.min(0.95, 4 / count)), hyphenate: count > 4)
  block(above: 1em, below: 1em, width: 100%, align(center, table(
    columns: count,
    align: it.aligns.map(side => (left: left, center: center, right: right).at(side)),
    inset: (x: 0.55em, y: 0.42em),
    fill: if kind == "telegram" { tape },
    stroke: (x, y) => (
      left: if x > 0 and look.font != typewriter { 0.3pt + rule },
      top: if y == 1 and it.headed { 0.8pt + rule } else if y > 0 { (paint: rule, thickness: 0.3pt, dash: "dotted") },
    ),
    ..if it.headed { (table.header(..rows.remove(0).map(head)),) },
    ..rows.flatten(),
  )))
}

#let _heading(words, kind, look, is-main) = {
  set par(justify: false, leading: 0.4em)
  set text(hyphenate: false)
  let rule = rgb(look.trim)
  block(width: 100%, sticky: true, above: 1.1em, below: 0.85em, align(center, if kind == "newspaper" {
    if is-main { text(size: 1.55em, weight: "bold", upper(words)) } else { strong(words) }
    block(above: 0.8em, line(length: 22%, stroke: 0.5pt + rule))
  } else if look.font == typewriter {
    underline(offset: 0.25em, evade: false, if is-main { text(tracking: 0.12em, upper(words)) } else { words })
  } else if look.font in (pen, pencil) {
    underline(offset: 0.18em, stroke: 0.04em, text(size: if is-main { 1.2em } else { 1em }, words))
  } else {
    let ink = rgb(if kind == "tome" { look.trim } else { look.ink })
    text(size: if is-main { 1.3em } else { 1.05em }, tracking: 0.06em, fill: ink, smallcaps(words))
  }))
}

// A tome's first letter is the rubricator's.
#let _with-initial(runs, look) = {
  let first = runs.at(0, default: (gap: true))
  if first.gap or first.text == "" { return _words(runs, look) }
  let initial = first.text.first()
  let rest = first.text.slice(initial.len())
  text(size: 2.3em, fill: rgb(look.trim), initial)
  _words(((..first, text: rest), ..runs.slice(1)), look)
}

// The tape, cut between words and pasted on a little askew. A typewriter's letters are all 0.6 em wide.
#let _strips(runs, look) = layout(room => {
  let words = ((),)
  for run in runs {
    for (n, piece) in run.text.split(" ").enumerate() {
      if n > 0 or run.before { words.push(()) }
      if piece != "" { words.last().push((..run, text: piece, before: false, after: false)) }
    }
    if run.after { words.push(()) }
  }
  let (strips, filled, most) = (((),), 0, room.width / (0.6 * text.size) - 2)
  for word in words.filter(word => word != ()) {
    let length = word.map(run => if run.gap { 4 } else { run.text.clusters().len() }).sum()
    if filled > 0 and filled + length > most { strips.push(()); filled = 0 }
    strips.last().push(_words(word, look))
    filled += length + 1
  }
  for (n, strip) in strips.enumerate() {
    block(spacing: 0.4em, rotate((_wobble(n + strip.len()) - 0.5) * 0.7deg, box(
      fill: tape, stroke: 0.3pt + rgb("#bba672"), inset: (x: 0.5em, y: 0.36em), upper[#strip.join(" ")],
    )))
  }
})

#let _line(it, kind, look, is-first, is-opening) = context {
  let words = if kind == "tome" and is-opening { _with-initial(it.runs, look) } else { _words(it.runs, look) }
  if kind == "telegram" {
    words = _strips(it.runs, look)
  } else if is-first and kind == "card" {
    words = text(font: (pen, book), size: 2.1em, words)
  } else if is-first and kind == "ticket" {
    words = text(size: 1.12em, weight: "bold", tracking: 0.05em, upper[#words])
  } else if kind == "card" {
    words = text(tracking: 0.06em, smallcaps[#words])
  }
  let indent = 1.2em * it.depth
  block(width: 100%, above: par.leading + if it.opens { 0.6em } else { 0em }, below: 0pt, {
    if it.style == "bullet" { pad(left: indent, grid(columns: (1.2em, 1fr), "–", align(left, words))) }
    else if it.style == "numbered" and kind != "telegram" { pad(left: indent, par(hanging-indent: 1.2em, words)) }
    else if it.style == "quote" { pad(x: 1.6em, words) }
    else if kind == "telegram" { words } else { par[#words] }
  })
}

#let _picture(it, kind, tallest) = layout(room => {
  let border = if kind in ("letter", "diary", "report") { 4pt } else { 0pt }
  let dot = calc.min(1pt, (room.width - 2 * border) / it.width, tallest / it.height) // no coarser than 72 to the inch
  let drawn = image(bytes(it.svg), format: "svg", width: dot * it.width, height: dot * it.height)
  align(center, if border == 0pt { drawn } else { box(fill: white, inset: border, stroke: 0.3pt + luma(60%), drawn) })
})

#let _body(it, look, tallest) = {
  let kind = it.kind
  set text(font: (look.font, book), size: look.size, fill: rgb(look.ink), top-edge: 0.7em, bottom-edge: -0.05em)
  set text(weight: if look.font == typewriter { 500 } else { 400 })
  set par(justify: kind in ("newspaper", "tome"), leading: if kind == "telegram" { 0.4em } else if look.font == typewriter { 0.75em } else { 0.48em })
  set align(if kind in ("ticket", "card") { center } else { left })
  let opening = it.blocks.position(one => one.style == "text")
  let picture = if it.picture != none { block(width: 100%, above: 1em, below: 1em, _picture(it.picture, kind, tallest)) }
  let is-headed = it.blocks.len() > 0 and (it.blocks.first().style == "heading" or kind in ("card", "ticket"))
  if not is-headed { picture }
  if it.illegible { for n in range(3) { block(spacing: 0.9em, range(5).map(_ => _blur(look)).join(" ")) } }
  for (n, one) in it.blocks.enumerate() {
    if one.style == "table" { _table(one, kind, look) }
    else if one.style == "rule" { block(width: 100%, spacing: 1em, align(center, line(length: 30%, stroke: 0.5pt + rgb(look.trim)))) }
    else if one.style.ends-with("heading") { _heading([#_words(one.runs, look)], kind, look, one.style == "heading") }
    else { _line(one, kind, look, n == 0, n == opening) }
    if n == 0 and is-headed { picture }
  }
}

// The outline of a sheet whose edges wander by so much: top, right, bottom and left.
#let _sheet(w, h, rough, ..paint) = {
  let edge(length, depth, seed) = {
    let steps = if depth == 0pt { 1 } else { calc.max(1, int(length / 4pt)) }
    range(steps).map(n => (length * n / steps, depth * (0.55 * _wobble(n + seed) + 0.45 * _wobble(calc.quo(n, 5) + seed))))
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
#let _paper(kind, look, w, h, u) = {
  let (paper, trim) = (rgb(look.paper), rgb(look.trim))
  let rough = (newspaper: (0.6, 0.12, 0.8, 0.12), diary: (0, 0, 0, 0.5), tome: (0.2, 0.35, 0.25, 0)).at(kind, default: (0,) * 4)
  _sheet(w, h, rough.map(n => n * u), fill: paper, stroke: 0.4pt + paper.darken(35%))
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
#let _form(title, trim) = block(width: 100%, below: 1.5em, sticky: true, {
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

#let _margins = (
  telegram: (1.7, 1.9, 2.4, 1.9), newspaper: (1.8, 1.4, 2, 1.4), report: (2.4, 2, 2.6, 3.6), diary: (2.8, 1.6, 2.2, 3.1),
  ticket: (1.7, 1.6, 1.7, 4.6), card: (1.8, 1.6, 1.8, 1.6), tome: (3, 2.9, 3.1, 2.9), letter: (2.6, 2.4, 2.6, 2.4),
)
#let _least-height = (card: 0.58, ticket: 0.36, telegram: 0.45, letter: 0.4, diary: 0.45, tome: 0.5) // of its width

// `it` is what `prop` in handouts.py gives. One that is taller than `tallest` runs on over pages, on simpler paper.
#let prop(it, tallest: auto, label: none) = layout(room => {
  let (kind, u) = (it.kind, text.size)
  let look = looks.at(kind)
  let tallest = if tallest == auto { room.height - 5 * u } else { tallest }
  let tight = if room.width < 23 * u and kind not in ("ticket", "report", "diary") { 0.78 } else { 1 }
  let (above, after, below, before) = _margins.at(kind, default: (2.2,) * 4).map(n => n * u * tight)
  let inset = (top: above, right: after, bottom: below, left: before)
  let body = {
    if kind == "telegram" { _form(it.form, rgb(look.trim)) }
    _body(it, look, if it.blocks == () { tallest - 9 * u } else { tallest * if kind == "plain" { 0.45 } else { 0.3 } })
  }
  let height-at(width) = measure(block(width: width, inset: inset, body)).height
  let w = calc.min(room.width, look.measure * u)
  let is-broad = it.picture != none and kind == "plain" or it.blocks.any(one => one.at("aligns", default: ()).len() > 3)
  if w < room.width and (is-broad or height-at(w) > tallest) { w = room.width }
  let h = calc.max(height-at(w), w * _least-height.at(kind, default: 0))
  align(center, if h > tallest {
    block(sticky: true, label)
    block(width: w, inset: inset, fill: rgb(look.paper), stroke: 0.6pt + rgb(look.trim), align(left, body))
  } else {
    block(breakable: false, {
      label
      block(width: w, height: h, {
        place(top + left, box(width: w, height: h, align(top + left, _paper(kind, look, w, h, u))))
        block(width: w, height: h, inset: inset, spacing: 0pt, align(if kind in ("card", "ticket") { horizon } else { top }, body))
      })
    })
  })
})
