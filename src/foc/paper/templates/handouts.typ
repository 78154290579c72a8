// Slips as wide as the page, with a line to cut along between them. One that is longer than a page runs on.
#import "style.typ": *
#show: paper.with(framed: false)
#set page(margin: 10mm)
#set text(size: 12pt)

#let (edge, inset) = (3mm, (x: 18mm, y: 11mm))

#context for one in data.slips {
  let width = page.width - 20mm
  let body = block(width: width, inset: inset, {
    align(center, {
      caps(one.name, size: 15pt, tracking: 0.04em)
      if one.language != "" { block(above: 2.4mm, aside(one.language, size: 9.5pt)) }
      block(above: 3.4mm, below: 4.4mm, box(width: 30mm, double-rule))
    })
    for words in one.paragraphs { par(leading: 0.6em, spacing: 1.05em, words) }
  })
  let height = measure(body).height
  if height > page.height - 20mm { block(spacing: 0pt, stroke: cut, body) } else {
    block(spacing: 0pt, breakable: false, stroke: cut, {
      place(dx: edge, dy: edge, box(double-frame(width - 2 * edge, height - 2 * edge, 3mm)))
      body
    })
  }
}
