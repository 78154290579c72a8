// A passage of the Keeper's notes. See notes.py.
#import "pieces.typ": *

#let run(one) = {
  let words = if one.cue { text(size: 0.85em, weight: "bold", tracking: 0.04em, one.text) } else { one.text }
  if one.bold { words = strong(words) }
  if one.italic { words = emph(words) }
  if one.underlined { underline(stroke: dotted, offset: 0.2em, words) } else { words }
}

#let passage(one, justify: true) = {
  let cells = one.rows.map(row => row.map(cell => cell.map(run).join()))
  if one.kind == "rule" { line(length: 100%, stroke: hair) }
  else if one.kind == "heading" { caps(cells.at(0).at(0), size: 1.1em, weight: "semibold") }
  else if one.kind == "table" {
    table(columns: cells.at(0).len(), stroke: (x: none, y: hair), align: left, ..cells.flatten())
  } else {
    let words = par(justify: justify, cells.at(0).at(0))
    if one.aloud { words = block(width: 100%, inset: (left: 0.8em, y: 0.15em), stroke: (left: fine), emph(words)) }
    if one.depth == 0 { words } else {
      grid(columns: (1.5em * calc.min(one.depth, 4), 1fr), column-gutter: 0.4em, align(right, one.bullet), words)
    }
  }
}
