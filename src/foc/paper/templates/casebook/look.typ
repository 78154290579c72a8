// A book for a phone: at the width of its screen, the type is as large as a web page's.
#import "../pieces.typ": *

#let (lacquer, brass, ivory) = (rgb("#1c1312"), rgb("#cfa95e"), rgb("#f1e7d0"))
#let (leaf, ink, oxblood, bronze, faint) = (rgb("#fbf6ea"), rgb("#241a16"), rgb("#7a1f1c"), rgb("#74561d"), rgb("#d9c9a3"))
#let (width, height, edge) = (280pt, 560pt, 18pt)

// Places are numbered by the program, so that no name of one says anything.
#let anchor(n) = std.label("p" + str(n))
#let to(n, body) = if n == none { body } else { link(anchor(n), text(fill: oxblood, body)) }

#let overline(words) = caps(lower[#words], size: 11pt, tracking: 0.1em, fill: bronze, weight: "semibold")
#let remark(body) = text(size: 11.5pt, style: "italic", fill: rgb("#5e5145"), body)
#let ornament(paint) = grid(
  columns: (34pt, auto, 34pt), column-gutter: 5pt, align: horizon,
  line(length: 100%, stroke: 0.5pt + paint), lozenge(5pt, fill: paint), line(length: 100%, stroke: 0.5pt + paint),
)

#let subtitle(words) = block(sticky: true, above: 17pt, below: 8pt, overline(words))
#let point(body, depth: 0) = block(spacing: 9.5pt, width: 100%, inset: (left: 11pt * (depth + 1)), {
  place(dx: -11pt, dy: 2.8pt, lozenge(4pt, fill: brass))
  body
})

// As wide as the text, or as high as `most`.
#let plate(it, most: 230pt) = {
  let dot = calc.min((width - 2 * edge) / it.width, most / it.height, 1pt)
  block(width: 100%, spacing: 10pt, align(center, box(stroke: 0.5pt + bronze, picture(it, width: dot * it.width))))
}
