// What is written on a prop.
#import "../style.typ": picture
#import "looks.typ": *

#let tape = rgb("#fffcf0")

// Words that cannot be read, with no letter in them to puzzle over: a hand's strokes, or smudged type.
#let _blur(look) = box(width: 2.2em, height: 0.45em, {
  let ink = look.ink.transparentize(55%)
  if look.is-by-hand {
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
  let words = if run.gap { _gap(look, run.text) } else { run.text }
  let underlines = look.is-typed or look.is-by-hand
  if run.italic { words = if underlines { underline(offset: 0.14em, stroke: 0.04em + look.ink, words) } else { emph(words) } }
  if run.bold { words = strong(words) }
  if run.struck { words = strike(stroke: 0.06em + look.ink, words) }
  words
}

#let _table(it, kind, look) = {
  let (rule, count) = (look.trim, it.aligns.len())
  let rows = it.rows.map(row => row.map(cell => [#_words(cell, look)]))
  let head(cell) = if look.is-typed { upper(cell) } else if look.is-by-hand { cell } else { strong(cell) }
  set par(justify: false)
  set text(size: 1em * calc.max(0.55, calc.min(0.95, 4 / count)), hyphenate: count > 4)
  block(above: 1em, below: 1em, width: 100%, align(center, table(
    columns: count,
    align: it.aligns.map(side => (left: left, center: center, right: right).at(side)),
    inset: (x: 0.55em, y: 0.42em),
    fill: if kind == "telegram" { tape },
    stroke: (x, y) => (
      left: if x > 0 and not look.is-typed { 0.3pt + rule },
      top: if y == 1 and it.headed { 0.8pt + rule } else if y > 0 { (paint: rule, thickness: 0.3pt, dash: "dotted") },
    ),
    ..if it.headed { (table.header(..rows.remove(0).map(head)),) },
    ..rows.flatten(),
  )))
}

#let _heading(words, kind, look, is-main) = {
  set par(justify: false, leading: 0.4em)
  set text(hyphenate: false)
  let rule = look.trim
  block(width: 100%, sticky: true, above: 1.1em, below: 0.85em, align(center, if kind == "newspaper" {
    if is-main { text(size: 1.55em, weight: "bold", upper(words)) } else { strong(words) }
    block(above: 0.8em, line(length: 22%, stroke: 0.5pt + rule))
  } else if look.is-typed {
    underline(offset: 0.25em, evade: false, if is-main { text(tracking: 0.12em, upper(words)) } else { words })
  } else if look.is-by-hand {
    underline(offset: 0.18em, stroke: 0.04em, text(size: if is-main { 1.2em } else { 1em }, words))
  } else {
    let ink = if kind == "tome" { look.trim } else { look.ink }
    text(size: if is-main { 1.3em } else { 1.05em }, tracking: 0.06em, fill: ink, smallcaps(words))
  }))
}

// A tome's first letter is the rubricator's.
#let _with-initial(runs, look) = {
  let first = runs.at(0, default: (gap: true))
  if first.gap or first.text == "" { return _words(runs, look) }
  let initial = first.text.first()
  let rest = first.text.slice(initial.len())
  text(size: 2.3em, fill: look.trim, initial)
  _words(((..first, text: rest), ..runs.slice(1)), look)
}

// The tape, cut between words and pasted on a little askew. A typewriter's letters are all 0.6 em wide.
#let _strips(runs, look) = layout(room => {
  let words = ((),)
  for run in runs {
    for (n, piece) in run.text.split(" ").enumerate() {
      if n > 0 { words.push(()) }
      if piece != "" { words.last().push((..run, text: piece)) }
    }
  }
  let (strips, filled, most) = (((),), 0, room.width / (0.6 * text.size) - 2)
  for word in words.filter(word => word != ()) {
    let length = word.map(run => if run.gap { 4 } else { run.text.clusters().len() }).sum()
    if filled > 0 and filled + length > most { strips.push(()); filled = 0 }
    strips.last().push(_words(word, look))
    filled += length + 1
  }
  for (n, strip) in strips.enumerate() {
    block(spacing: 0.4em, rotate((wobble(n + strip.len()) - 0.5) * 0.7deg, box(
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
  let drawn = picture(it, width: dot * it.width, height: dot * it.height)
  align(center, if border == 0pt { drawn } else { box(fill: white, inset: border, stroke: 0.3pt + luma(60%), drawn) })
})

#let writing(it, look, tallest) = {
  let kind = it.kind
  set text(font: (look.font, book), size: look.size, fill: look.ink, top-edge: 0.7em, bottom-edge: -0.05em)
  set text(weight: if look.is-typed { 500 } else { 400 })
  set par(justify: kind in ("newspaper", "tome"), leading: if kind == "telegram" { 0.4em } else if look.is-typed { 0.75em } else { 0.48em })
  set align(if kind in ("ticket", "card") { center } else { left })
  let opening = it.blocks.position(one => one.style == "text")
  let plate = if it.picture != none { block(width: 100%, above: 1em, below: 1em, _picture(it.picture, kind, tallest)) }
  let is-headed = it.blocks.len() > 0 and (it.blocks.first().style == "heading" or kind in ("card", "ticket"))
  if not is-headed { plate }
  if it.illegible { for n in range(3) { block(spacing: 0.9em, range(5).map(_ => _blur(look)).join(" ")) } }
  for (n, one) in it.blocks.enumerate() {
    if one.style == "table" { _table(one, kind, look) }
    else if one.style == "rule" { block(width: 100%, spacing: 1em, align(center, line(length: 30%, stroke: 0.5pt + look.trim))) }
    else if one.style.ends-with("heading") { _heading([#_words(one.runs, look)], kind, look, one.style == "heading") }
    else { _line(one, kind, look, n == 0, n == opening) }
    if n == 0 and is-headed { plate }
  }
}
