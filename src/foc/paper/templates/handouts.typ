// Slips as wide as the page, with a line to cut along between them. One that is longer than a page runs on.
#import "style.typ": *
#show: paper.with(framed: false)
#set page(margin: 10mm)
#set text(size: 12pt)

#let (edge, inset) = (3mm, (x: 18mm, y: 11mm))

// As large as leaves room for the heading on one page, but no coarser than 72 dots to the inch.
#let picture(it, width, height) = {
  let dot = calc.min(1pt, width / it.width, height / it.height)
  block(below: 4.4mm, image(bytes(it.svg), format: "svg", width: dot * it.width, height: dot * it.height))
}

#context for one in data.slips {
  let width = page.width - 20mm
  let body = block(width: width, inset: inset, {
    align(center, {
      caps(one.name, size: 15pt, tracking: 0.04em)
      if one.language != "" { block(above: 2.4mm, aside(one.language, size: 9.5pt)) }
      block(above: 3.4mm, below: 4.4mm, box(width: 30mm, double-rule))
      if one.picture != none {
        let room = if one.paragraphs == () { page.height - 90mm } else { page.height * 0.4 }
        picture(one.picture, width - 2 * inset.x, room)
      }
      if one.lacking != "" { block(below: 4.4mm, aside(one.lacking)) }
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
