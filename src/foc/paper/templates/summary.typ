#import "style.typ": *
#show: paper
#set page(footer: foot(data.credit))

#show regex("-\d"): number => "−" + number.text.slice(1)

#let ladder = context block(width: 100%, below: 3mm, {
  let word(rank, size) = caps(lower(rank.word), size: size, tracking: 0.02em)
  let room = text-width() - data.ladder.len() * 2.4mm
  let size = 8.5pt * calc.min(1, room / data.ladder.map(rank => measure(word(rank, 8.5pt)).width).sum())
  double-rule
  block(spacing: 1.7mm, grid(
    columns: data.ladder.len() * (auto,), column-gutter: 1fr, row-gutter: 1.3mm, align: center,
    ..data.ladder.map(rank => text(size: 11pt, weight: "bold", rank.number)),
    ..data.ladder.map(rank => word(rank, size)),
  ))
  double-rule
})

#let outcomes = block(below: 3.5mm, text(size: 8.5pt, table(
  columns: (25mm,) + 4 * (1fr,), align: left + horizon, inset: (x: 4pt, y: 3.2pt),
  stroke: (_, y) => (bottom: if y == 0 { fine } else { hair }),
  table.header(none, ..data.outcomes.heads.map(((name, margin)) => [#caps(name, weight: "semibold") \ #aside(margin)])),
  ..data.outcomes.rows.map(((action, ..results)) => (caps(action, weight: "semibold", tracking: 0.02em), ..results)).flatten(),
)))

#let odds = block(breakable: false, above: 1.25em, {
  title-rule(data.odds.title)
  set text(size: 8pt)
  table(
    columns: (auto,) + (data.odds.rows.first().len() - 1) * (1fr,), align: (x, _) => if x == 0 { left } else { right },
    inset: (x: 0pt, y: 2.8pt), stroke: (_, y) => if y == 0 { (bottom: hair) },
    ..data.odds.rows.flatten(),
  )
})

#let house = {
  title-rule(data.house.title)
  par(data.house.note)
  for (meaning, choice) in data.house.changed { par(hanging-indent: 0.65em, spacing: 0.5em)[#bullet #meaning #h(1fr) *#choice*] }
}

#let sections(listed) = for section in listed {
  title-rule(section.title)
  for (name, sentences) in section.terms {
    par(justify: true)[#text(weight: "bold", capitalised(name) + ".") #sentences.join(" ")]
  }
}

#let gutter = 6mm
#let leaves = (
  (masthead(data.title, "") + ladder + outcomes, sections(data.pages.first())),
  (none, sections(data.pages.last()) + odds + house),
)

// Two even columns on each page, in the largest type that keeps both pages whole.
#context {
  let half(body, size) = measure(block(width: (text-width() - gutter) / 2, text(size: size, body))).height / 2 + 9mm
  let room(above) = text-height() - measure(block(width: text-width(), above)).height - if above != none { 4mm } else { 0mm }
  let size = range(104, 70, step: -2).map(n => n * 0.1pt).find(size => leaves.all(((above, body)) => half(body, size) < room(above)))
  for (above, body) in leaves {
    pagebreak(weak: true)
    above
    if size == none { columns(2, gutter: gutter, body) } else {
      block(width: 100%, height: half(body, size), columns(2, gutter: gutter, text(size: size, body)))
    }
  }
}
