// A handout as the thing that it is. It takes the width that it is given, and its size from the type around it.
#import "props/looks.typ": looks
#import "props/stock.typ": stock, telegraph-form
#import "props/words.typ": writing

// `it` is what `prop` in handouts.py gives. One that is taller than `tallest` runs on over pages, on simpler paper.
#let prop(it, tallest: auto, label: none) = layout(room => {
  let (kind, u) = (it.kind, text.size)
  let look = looks.at(kind)
  let tallest = if tallest == auto { room.height - 5 * u } else { tallest }
  let tight = if room.width < 23 * u and kind not in ("ticket", "report", "diary") { 0.78 } else { 1 }
  let (above, after, below, before) = look.margins.map(n => n * u * tight)
  let inset = (top: above, right: after, bottom: below, left: before)
  let body = {
    if kind == "telegram" { telegraph-form(it.form, look.trim) }
    writing(it, look, if it.blocks == () { tallest - 9 * u } else { tallest * if kind == "plain" { 0.45 } else { 0.3 } })
  }
  let height-at(width) = measure(block(width: width, inset: inset, body)).height
  let w = calc.min(room.width, look.measure * u)
  let is-broad = it.picture != none and kind == "plain" or it.blocks.any(one => one.at("aligns", default: ()).len() > 3)
  if w < room.width and (is-broad or height-at(w) > tallest) { w = room.width }
  let h = calc.max(height-at(w), w * look.squat)
  align(center, if h > tallest {
    block(sticky: true, label)
    block(width: w, inset: inset, fill: look.paper, stroke: 0.6pt + look.trim, align(left, body))
  } else {
    block(breakable: false, {
      label
      block(width: w, height: h, {
        place(top + left, box(width: w, height: h, align(top + left, stock(kind, look, w, h, u))))
        block(width: w, height: h, inset: inset, spacing: 0pt, align(if kind in ("card", "ticket") { horizon } else { top }, body))
      })
    })
  })
})
