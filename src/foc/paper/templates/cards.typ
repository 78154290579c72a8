// A card is half a page wide, and as many quarters of a page high as its text needs. A longer one runs on.
#import "pieces.typ": *
#import "notes.typ": passage
#show: paper.with(framed: false)
#set page(margin: 10mm, columns: 2)
#set columns(gutter: 0pt)
#set text(size: 9pt)

#let (edge, inset) = (2.2mm, 5.4mm)

// A card and its height in quarters. What room is left over is ruled, unless the card has a `foot`.
#let card(one, body, foot: none) = {
  let (width, quarter) = ((page.width - 20mm) / 2, (page.height - 20mm) / 4 - 0.01pt)
  let size = if "face" not in one { 0mm } else if one.face.drawn { 9mm } else { 15mm }
  let title(room) = {
    block(below: 1.8mm, caps(fitted(one.name, room), size: 13pt, weight: "semibold", tracking: 0.03em))
    aside(one.kind, size: 8.5pt)
  }
  let head = block(width: 100%, below: 2mm, if size == 0mm { align(center, title(width - 2 * inset)) } else {
    grid(columns: (size, 1fr), column-gutter: 2.5mm, align: horizon, face(one.face, size), title(width - 2 * inset - size - 2.5mm))
  })
  let whole = head + body + foot
  let needed = measure(block(width: width - 2 * inset, whole)).height + 2 * inset
  let quarters = calc.ceil(needed / quarter)
  let spare = quarters * quarter - needed
  let laid-out = if foot == none { whole + ruled(calc.floor((spare - 1mm) / 6mm), 6mm) } else { head + v(0.8fr) + body + v(1fr) + foot }
  let drawn = if quarters > 4 { block(width: width, spacing: 0pt, inset: inset, stroke: fine, whole) } else {
    block(width: width, height: quarters * quarter, spacing: 0pt, breakable: false, stroke: cut, {
      place(dx: edge, dy: edge, box(double-frame(width - 2 * edge, quarters * quarter - 2 * edge, 2.6mm, gap: 1.5pt, stroke: 0.7pt)))
      block(inset: inset, width: 100%, height: 100%, laid-out)
    })
  }
  (quarters: quarters, drawn: drawn)
}

#let track(one) = box(grid(
  columns: 1 + one.boxes.len(), align: horizon, column-gutter: if one.track == "sanity" { 0.6mm } else { 0.1mm },
  box(inset: (right: 0.8mm), label(one.name)), ..one.boxes.map(each => stress-box(one.track, each, size: 4.3mm)),
))

#let members(mob) = {
  label(mob.name) + h(1mm)
  for number in range(calc.min(mob.count, 40)) [ #box(baseline: 20%, rect(width: 2.2mm, height: 3.8mm, radius: (top: 1.1mm), stroke: fine))]
  [ #mob.count #h(2mm) #aside(mob.note)]
}

#let npc-card(npc) = {
  card(npc, {
    if npc.description != "" { par(emph(npc.description)) }
    for (words, note) in npc.aspects {
      par(hanging-indent: 0.65em, spacing: 0.5em)[#bullet #text(weight: "semibold", words) #aside(note, size: 7.5pt)]
    }
    if npc.ranks != () {
      block(width: 100%, stroke: (y: hair), inset: (y: 1.6mm), spacing: 1.8mm, grid(
        columns: (auto, auto, 1fr), column-gutter: 6pt, row-gutter: 0.5em,
        ..npc.ranks.map(((rank, names)) => (text(weight: "bold", rank.number), caps(lower(rank.word), fill: quiet), names)).flatten(),
      ))
    }
    if npc.facts != "" { par(capitalised(npc.facts)) }
    if npc.tracks != () { par(leading: 0.6mm, npc.tracks.map(track).join([#h(2mm) ])) }
    if npc.members != none { par(members(npc.members)) }
    block(above: 0pt, wounds(npc.wounds, height: 5.2mm))
    if npc.psychoses.lines != () {
      title-rule(npc.psychoses.title, size: 8.5pt)
      wounds(npc.psychoses.lines, height: 4mm)
    }
    for (title, listed) in npc.sections {
      title-rule(title, size: 8.5pt)
      text(size: 8.5pt, entries(listed))
    }
    if npc.notes.passages != () {
      title-rule(npc.notes.title, size: 8.5pt)
      set text(size: 8.5pt)
      for one in npc.notes.passages {
        block(spacing: 0.6em, sticky: one.kind == "heading", passage(one, justify: false))
        if one.margin != () { block(spacing: 0.6em, aside(one.margin.map(ranked).join("; "), size: 7.5pt)) }
      }
    }
  })
}

#let spell-card(spell) = {
  card(
    spell,
    {
      set align(center)
      block(width: 100%, text(size: 10.5pt, style: "italic", spell.text))
      block(width: 100%, above: 3mm, below: 2mm, text(size: 10pt, ranked(spell.casting)))
    },
    foot: {
      block(spacing: 1.6mm, double-rule)
      grid(
        columns: 3 * (1fr,), align: center, row-gutter: 1.5mm,
        ..spell.costs.map(((_, value)) => text(size: 14pt, if value == "" { "–" } else { value })),
        ..spell.costs.map(((name, _)) => label(name)),
      )
      if spell.note != "" { align(center, aside(spell.note, size: 7pt)) }
    },
  )
}

// Each card goes in the first column that has room for it, so that little paper is wasted.
#context {
  let stacks = ()
  for one in data.npcs.map(npc-card) + data.spells.map(spell-card) {
    let free = stacks.position(cards => cards.map(card => card.quarters).sum() + one.quarters <= 4)
    if free == none { stacks.push((one,)) } else { stacks.at(free).push(one) }
  }
  stacks.map(cards => cards.map(card => card.drawn).join()).join(colbreak(weak: true))
}
