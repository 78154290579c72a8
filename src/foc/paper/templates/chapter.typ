#import "pieces.typ": *
#show: paper
#let wide = 38mm  // the margin that holds the conversions
#set page(footer: foot(data.title), margin: (..margin, x: 16mm, right: 16mm + wide))
#set text(size: 10pt)

#let run(one) = if "gap" in one { if one.gap == "line" { linebreak() } else { " " } } else {
  let words = if one.cue { text(size: 0.85em, weight: "bold", tracking: 0.04em, one.text) } else { one.text }
  if one.bold { words = strong(words) }
  if one.italic { words = emph(words) }
  if one.underlined { underline(stroke: dotted, offset: 0.2em, words) } else { words }
}

#let passage(one) = {
  let cells = one.rows.map(row => row.map(cell => cell.map(run).join()))
  if one.kind == "rule" { line(length: 100%, stroke: hair) }
  else if one.kind == "heading" { caps(cells.at(0).at(0), size: 1.1em, weight: "semibold") }
  else if one.kind == "table" {
    table(columns: cells.at(0).len(), stroke: (x: none, y: hair), align: left, ..cells.flatten())
  } else {
    let words = par(justify: true, cells.at(0).at(0))
    if one.aloud { words = block(width: 100%, inset: (left: 0.8em, y: 0.15em), stroke: (left: fine), emph(words)) }
    if one.depth == 0 { words } else {
      grid(columns: (1.5em * calc.min(one.depth, 4), 1fr), column-gutter: 0.4em, align(right, one.bullet), words)
    }
  }
}

#let prose(passages) = for one in passages {
  block(spacing: 0.85em, sticky: one.kind == "heading", pad(right: -wide, grid(
    columns: (1fr, wide),
    passage(one),
    pad(left: 4mm, stack(spacing: 0.7em, ..one.margin.map(words => text(size: 8.5pt, ranked(words))))),
  )))
}

#let sections(all) = {
  set text(size: 9.5pt)
  for (title, listed) in all {
    block(sticky: true, above: 1.2em, below: 0.6em, grid(
      columns: (auto, 1fr), align: horizon, column-gutter: 5pt, label(title, size: 9pt), line(length: 100%, stroke: hair),
    ))
    for each in listed {
      entries((each,))
      if each.at("boxes", default: 0) > 0 {
        pad(left: 0.9em, par(range(each.boxes).map(_ => box(width: 3.5mm, height: 3.5mm, stroke: 0.6pt)).join(" ")))
      }
      if each.at("notes", default: ()) != () { pad(left: 0.9em, prose(each.notes)) }
    }
  }
}

#let scene(one) = {
  block(sticky: true, above: 7mm, below: 3mm, width: 100%, {
    set align(center)
    grid(
      columns: (1fr, auto, 1fr), align: horizon, column-gutter: 2mm, double-rule,
      box(width: 10mm, height: 8mm, {
        double-frame(10mm, 8mm, 1.9mm, gap: 1.3pt, stroke: 0.7pt)
        place(center + horizon, text(size: 12pt, str(one.number)))
      }),
      double-rule,
    )
    block(above: 2.6mm, caps(one.name, size: 14pt, tracking: 0.03em))
    if one.place != "" { block(above: 2mm, aside(one.place)) }
  })
  prose(one.notes)
  sections(one.sections)
  set text(size: 9.5pt)
  if one.rest != "" { par[#bullet #emph(one.rest)] }
}

#pad(right: -wide, bottom: 3mm, masthead(data.title, data.kind))
#prose(data.notes)
#sections(data.sections)
#for one in data.scenes { scene(one) }
