#import "pieces.typ": *
#show: paper

#let (gutter, gap, pitch) = (6mm, 4.6mm, 6.2mm)
#let halves(..cells) = block(above: gap, below: 0pt, grid(columns: (1fr, 1fr), column-gutter: gutter, ..cells))
#let titled(part) = title-rule(part.title, note: part.at("note", default: ""))
#let field(name, body, ..rest) = written(..rest, [#if name != "" [#label(name)#h(5pt)]#body])

#let plaque(one) = stack(
  spacing: 1.3mm,
  align(center, box(width: 14mm, height: 11.5mm, {
    double-frame(14mm, 11.5mm, 2.4mm, gap: 1.5pt, stroke: 0.7pt)
    place(center + horizon, text(size: if one.value.len() > 4 { 9pt } else { 16pt }, one.value))
  })),
  align(center, caps(one.name, size: 8.5pt, tracking: 0.02em, weight: "semibold")),
  align(center, aside(one.note, size: 7pt)),
)

#let head(sheet) = context {
  let (size, beside) = if sheet.blank { (0mm, 0mm) } else { (19mm, 3.5mm) }
  let plaques = if sheet.blank { (text-width() - gutter) / 2 } else { 76mm }
  let half = text-width() - plaques - gutter - size - beside
  block(below: 0pt, grid(
    columns: (size, 1fr, plaques), column-gutter: (beside, gutter),
    if not sheet.blank { face(sheet.face, size) },
    {
      caps(lower(setting.game + "  ·  " + sheet.kind), size: 9pt, tracking: 0.2em)
      if sheet.blank { block(above: 0pt, below: 0pt, field(sheet.name_label, none, height: 10mm)) } else {
        block(above: 3.2mm, below: 1.6mm, caps(fitted(sheet.name, half), size: if sheet.name.clusters().len() > 22 { 16pt } else { 22pt }, tracking: 0.03em))
      }
      block(above: 0pt, grid(
        columns: (2fr, 3fr), column-gutter: 3mm, align: bottom,
        ..sheet.particulars.map(((name, value)) => field(name, fitted(value, 30mm), height: 6.2mm)),
      ))
    },
    grid(columns: sheet.plaques.len() * (1fr,), ..sheet.plaques.map(plaque)),
  ))
  if sheet.blank { block(above: 0pt, below: 0pt, field(sheet.description_label, none, height: 6.2mm)) }
  if sheet.description != "" { block(above: 2.8mm, below: 0pt, text(size: 9.5pt, style: "italic", sheet.description)) }
  if sheet.standing != "" { block(above: 2.4mm, below: 0pt)[#bullet #text(weight: "semibold", capitalised(sheet.standing))] }
}

#let aspects(part, height) = {
  titled(part)
  v(-1.6mm)
  set block(spacing: 0pt)
  for (name, words) in part.lines { field(name, words, height: height) }
}

#let stress(sheet, height) = {
  titled(sheet.stress)
  let most = calc.max(4, ..sheet.tracks.map(one => one.boxes.len()))
  grid(
    columns: (1fr,) + most * (48mm / most,), align: (left + top,) + most * (center + top,), rows: (5 * height - 2mm) / 3,
    ..sheet.tracks.map(one => {
      let boxes = one.boxes.map(each => stack(
        spacing: 0.5mm, stress-box(one.track, each, size: calc.min(6mm, 35mm / most)),
        if "needs" in each { text(size: 6pt, squeezed(aside(each.needs, size: 1em), 11.2mm)) },
      ))
      (box(height: 7.2mm, align(horizon, text(size: 9pt, squeezed(label(one.name, size: 1em), 18mm)))), ..boxes, ..(most - boxes.len()) * (none,))
    }).flatten(),
  )
}

// One course of a pyramid. It wraps when it holds more stones than there is room for.
#let course(stones, room, width, height) = stack(..stones.rev().chunks(room).rev().map(array.rev).map(some => align(center, grid(
  columns: (0pt,) + some.len() * (width,), align: center + horizon,
  box(height: height),
  ..some.map(one => grid.cell(
    inset: 2pt,
    stroke: if "dotted" in one { dotted } else { fine },
    {
      set par(leading: 0.3em)
      if "within" in one { text(size: 6.5pt, fill: quiet, fitted(one.within, width - 5pt)); linebreak() }
      fitted(one.name, width - 5pt)
    },
  )),
))))

#let pyramids(part, height) = context {
  let spine = 17mm
  let side = (text-width() - spine) / 2
  let room(kind, least) = calc.clamp(calc.max(..part.courses.map(one => one.at(kind).len())), least, least + 2)
  let (skills, fields) = (room("skills", 4), room("fields", 3))
  block(above: gap, below: 0pt, sticky: true, grid(
    columns: (side, spine, side), title-rule(part.skills_title), none, title-rule(part.fields_title),
  ))
  block(above: 2mm, below: 0pt, grid(
    columns: (side, spine, side), align: (center + bottom, center + horizon, center + bottom),
    ..part.courses.map(one => (
      course(one.skills, skills, side / skills, height),
      stack(spacing: 0.9mm, text(weight: "bold", one.rank.number), label(fitted(one.rank.word, spine - 3mm), size: 7.5pt)),
      course(one.fields, fields, side / fields, height),
    )).flatten(),
  ))
  block(above: 1.5mm, below: 0pt, grid(
    columns: (side, spine, side), align: center,
    aside(part.skills_note, size: 7.7pt), none, aside(ranked(part.fields_note), size: 7.7pt),
  ))
}

// Three to a line, unless a name needs more room.
#let slots(listed, room, height) = {
  let space = 2mm
  set text(size: 9.5pt)
  par(leading: 0pt, listed.map(slot => {
    let name = slot.name + if slot.paid { "†" }
    let width = calc.min(room, calc.max(measure(name).width + 0.5mm, (room - 2 * space) / 3 - 0.01pt))
    box(width: width, written(height: height, par(leading: 0.3em, name)))
  }).join(h(space, weak: true)))
}

#let specialities(part, height) = {
  titled(part)
  v(-1.6mm)
  grid(columns: (auto, 1fr), column-gutter: 6pt, ..part.bundles.map(one => (
    box(height: height, inset: (bottom: 2.6pt), align(bottom, label(one.name, size: 8.5pt))),
    layout(room => slots(one.slots, room.width, height)),
  )).flatten())
  if part.bundles == () { ruled(1, height) }
}

#let harm(part, height) = if part.lines != () {
  titled(part)
  v(-1.6mm)
  wounds(part.lines, height: height)
}

#let listed(part) = titled(part) + text(size: 0.95em, entries(part.entries, strong: part.at("strong", default: true)))
#let height-of(body, width) = measure(block(width: width, body)).height

// `first`, and then lists, each with its share of the lines to write on that there is room for. None if it is too long.
#let column(first, lists, room) = {
  let filled(lines, pitch) = first + for ((part, _), count) in lists.zip(lines) { listed(part) + ruled(count, pitch) }
  let least = lists.map(_ => 1)
  let spare = room - height-of(filled(least, pitch), (text-width() - gutter) / 2) - 0.5mm
  if spare < 0mm { return none }
  let more = calc.floor(spare / pitch)
  let lines = lists.map(((_, share)) => 1 + calc.floor(more * share))
  lines.first() += more + least.len() - lines.sum()
  filled(lines, pitch + calc.min(1mm, (spare - more * pitch) / lines.sum()))
}

#let upper-part(sheet, height) = {
  head(sheet)
  block(above: gap, below: 0pt, grid(
    columns: (1fr, 66mm), column-gutter: gutter, aspects(sheet.aspects, height), stress(sheet, height),
  ))
  pyramids(sheet.pyramids, 1.35 * height)
}

#let wounded(sheet, height) = harm(sheet.consequences, height) + harm(sheet.psychoses, height)

#let on-one-page(sheet, height) = {
  let above = upper-part(sheet, height)
  let room = text-height() - height-of(above, text-width()) - gap
  let first = column(specialities(sheet.specialities, height), ((sheet.stunts, 0.6), (sheet.spells, 0.4)), room)
  let second = column(wounded(sheet, height), ((sheet.possessions, 1),), room)
  if first != none and second != none { above + halves(first, second) }
}

#let running-on(sheet, height) = {
  upper-part(sheet, height)
  halves(specialities(sheet.specialities, height), wounded(sheet, height))
  for part in (sheet.stunts, sheet.spells, sheet.possessions) { listed(part) + ruled(2, pitch) }
}

// The lines are as far apart as one page allows.
#for sheet in data.sheets {
  set page(footer: foot(sheet.name, ..data.dated))
  set text(size: 10pt)
  counter(page).update(1)
  context for height in (7mm, 6.2mm, 5.2mm, none) {
    let whole = if height == none { running-on(sheet, 6.2mm) } else { on-one-page(sheet, height) }
    if whole != none { whole; break }
  }
}
