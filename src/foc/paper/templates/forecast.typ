#import "style.typ": *
#show: paper
#set page(footer: foot(data.title))
#set text(size: 8.5pt)

#let strokes = (
  (paint: luma(62%), thickness: 2.4pt, join: "round"),
  (paint: black, thickness: 0.9pt, join: "round"),
  (paint: black, thickness: 0.9pt, dash: "densely-dotted"),
)
#let sample(case) = box(baseline: -0.25em, line(length: 5mm, stroke: strokes.at(case)))
#let (names, narrowest) = (29mm, 10mm)
// Names head their columns where there is room, and otherwise stand in a key.
#let named = data.dreads.len() <= 9 and data.dreads.all(one => one.name.len() < 60) and data.investigators != ()
#let highest = calc.max(1, ..data.investigators.map(one => one.descents).flatten()
  .filter(point => point != none).map(point => calc.max(point.before, point.after)))
// Where the key names them all, the columns end with the last horror that anyone is sane to meet.
#let reached = if named { data.dreads.len() } else {
  calc.max(1, ..data.investigators.map(one => one.descents.map(points => points.filter(point => point != none).len())).flatten())
}

// Each horror has a column, and the line falls in the middle of it.
#let descent(points, stroke, step, height, shaded: false) = {
  let y(reserve) = 1.8mm + (height - 1.8mm) * (1 - reserve / highest)
  let drawn = points.filter(point => point != none)
  let corners = for (column, point) in drawn.enumerate() {
    let x = column * step
    ((x + 0.15 * step, y(point.before)), (x + 0.4 * step, y(point.before)), (x + 0.5 * step, y(point.after)))
    if not point.insane { ((x + if column + 1 == points.len() { step } else { 0.85 * step }, y(point.after)),) }
  }
  if drawn != () {
    if shaded { place(polygon(fill: luma(0%, 7%), (0pt, height), (0pt, corners.first().last()), ..corners, (corners.last().first(), height))) }
    place(curve(stroke: stroke, curve.move((0pt, corners.first().last())), ..corners.map(corner => curve.line(corner))))
    if drawn.last().insane {
      let (x, y) = corners.last()
      for lean in (-1, 1) {
        place(line(start: (x - 1mm, y - lean * 1mm), end: (x + 1mm, y + lean * 1mm), stroke: stroke + (dash: "solid")))
      }
    }
  }
}

#let band(columns, height, width) = {
  let step = (width - names) / columns.len()
  let some(all) = columns.map(column => all.at(column))
  let dreads = some(data.dreads)
  set block(spacing: 0pt)
  let row(..cells) = grid(
    columns: (names,) + columns.len() * (step,), align: center + horizon,
    stroke: (x, _) => if x > 0 { (left: if dreads.at(x - 1).opens_scene { hair } else { 0.25pt + luma(0%, 25%) }) },
    ..cells,
  )
  block(sticky: true, above: 2.5mm, row(inset: (x: 2pt, y: 1mm), none, ..dreads.map(one => grid.cell(align: center + top, {
    [#text(fill: quiet, one.id) #h(1pt) *#one.value*]
    if named { block(above: 1.4mm, text(size: 7.5pt, par(leading: 0.3em, fitted(one.name, step - 4pt)))) }
  }))))
  for one in data.investigators {
    block(breakable: one.name.len() > 200, stroke: (top: fine), {
      place(dx: names, box({
        place(dy: height, line(length: columns.len() * step, stroke: hair))
        for (reserve, y) in ((highest, 1.8mm), (0, height - 0.6mm)) {
          place(dx: -5mm, dy: y - 0.7mm, box(width: 4.3mm, align(right, text(size: 6pt, fill: quiet, str(reserve)))))
        }
        for (case, points) in one.descents.enumerate() {
          descent(some(points), strokes.at(case), step, height, shaded: case == 0)
        }
      }))
      row(
        grid.cell(align: left + top, inset: (top: 1.6mm, right: 5mm), {
          text(weight: "semibold", fitted(one.name, names - 5mm))
          linebreak()
          aside(one.standing)
        }),
        ..columns.map(_ => box(height: height + 0.9mm)),
      )
      set text(size: 6.8pt)
      set par(leading: 0.25em)
      for (case, points) in one.descents.enumerate() {
        row(
          inset: (x: 1pt, y: 2pt),
          grid.cell(align: right + horizon)[#aside(data.cases.at(case).name, size: 7pt) #sample(case)#h(1mm)],
          ..some(points).map(point => if point != none and point.cost != "" { text(weight: if point.grave { "bold" } else { "regular" }, ranked(fitted(point.cost, step - 2.5pt))) }),
        )
      }
    })
  }
  line(length: 100%, stroke: fine)
}

#let key = {
  let each = calc.max(1, calc.ceil(data.dreads.len() / 3))
  grid(columns: 3 * (1fr,), column-gutter: 4mm, ..data.dreads.chunks(each).map(some => grid(
    columns: (auto, 1fr), column-gutter: 4pt, row-gutter: 0.48em,
    ..some.map(one => (text(fill: quiet, one.id), [#one.name *#one.value*])).flatten(),
  )))
}

#let sentences(lines) = for one in lines { par(hanging-indent: 0.65em, spacing: 0.5em)[#bullet #one] }

#let whole(height, width) = {
  masthead(data.title, data.kind)
  if not named { key }
  if data.dreads != () and data.investigators != () {
    let bands = calc.ceil(reached / calc.floor((width - names) / narrowest))
    for columns in range(reached).chunks(calc.ceil(reached / bands)) { band(columns, height, width) }
    block(above: 1.6mm, width: 100%, align(center, aside(data.legend, size: 7.5pt)))
  }
  set text(size: 8pt)
  block(above: 3.5mm, grid(
    columns: data.cases.len() * (1fr,), column-gutter: 5mm,
    ..data.cases.map(case => title-rule(case.title, size: 9pt) + sentences(case.omens)),
  ))
  if data.remarks.lines != () {
    title-rule(data.remarks.title, size: 9pt)
    sentences(data.remarks.lines)
  }
}

// The charts are as tall as one page allows. If even low ones will not do, all is reduced, and past that it runs on.
#context {
  let (low, high, room) = (9mm, 32mm, text-height() - 1mm)
  let laid(height, share) = block(width: text-width() / share, whole(height, text-width() / share))
  let needs(height, share) = measure(laid(height, share)).height * share
  let share = range(100, 69, step: -5).map(n => n / 100).find(share => needs(low, share) <= room)
  if share == none { whole(12mm, text-width()) } else {
    let (least, most) = (needs(low, share), needs(high, share))
    let height = if most <= room { high } else { low + (high - low) * ((room - least) / (most - least)) }
    place(top + left, scale(share * 100%, origin: top + left, box(laid(height, share), height: room / share)))
  }
}
