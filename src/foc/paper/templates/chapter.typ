#import "pieces.typ": *
#show: paper
#set page(footer: foot(data.title), columns: 2)
#set columns(gutter: 6mm)
#set text(size: 10pt)

// Keepers often begin a paragraph with a word in capitals, to find it by.
#let prose(paragraphs) = for words in paragraphs {
  let lead = words.match(regex("^(?:\d+\. )?\p{Lu}{2,}(?:[ ']\p{Lu}+)*\b"))
  par(justify: true, spacing: 0.85em, if lead == none { words } else {
    text(size: 0.85em, weight: "bold", tracking: 0.04em, lead.text) + words.slice(lead.end)
  })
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

#place(top, scope: "parent", float: true, clearance: 6mm, masthead(data.title, data.kind))
#prose(data.notes)
#sections(data.sections)
#for one in data.scenes { scene(one) }
