#import "pieces.typ": *
#import "notes.typ": passage
#show: paper
#let wide = 38mm  // the margin that holds the conversions
#set page(footer: foot(data.title), margin: (..margin, x: 16mm, right: 16mm + wide))
#set text(size: 10pt)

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

// A covered room has a dashed outline, and its name in italics.
#let plan(it) = block(above: 4mm, breakable: false, pad(right: -wide, layout(room => {
  let dot = calc.min(room.width / it.width, 100mm / it.height)
  let (across, down) = (dot * it.width, dot * it.height)
  align(center, box(width: across, height: down, {
    picture(it, width: across, height: down)
    for (name, box: (x0, y0, x1, y1), hidden) in it.rooms {
      let words = text(size: 8pt, style: if hidden { "italic" } else { "normal" }, name)
      place(top + left, dx: x0 * across, dy: y0 * down, rect(
        width: (x1 - x0) * across, height: (y1 - y0) * down, inset: 1pt,
        stroke: (paint: luma(45%), thickness: 0.8pt, dash: if hidden { "dashed" } else { "solid" }),
        align(center + horizon, box(fill: white, stroke: hair, inset: 2.5pt, words)),
      ))
    }
  }))
})))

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
  if one.plan != none { plan(one.plan) }
  sections(one.sections)
  set text(size: 9.5pt)
  if one.rest != "" { par[#bullet #emph(one.rest)] }
}

#pad(right: -wide, bottom: 3mm, masthead(data.title, data.kind))
#prose(data.notes)
#sections(data.sections)
#for one in data.scenes { scene(one) }
