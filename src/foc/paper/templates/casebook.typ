#import "casebook/blocks.typ": *
#show: paper.with(framed: false)
#set page(width: width, height: height, margin: (x: edge, top: 22pt, bottom: 44pt), footer-descent: 8pt)
#set page(foreground: place(top + center, dy: 3pt, pad(x: edge, text(size: 6.5pt, setting.warning))))
#set text(size: 13pt, fill: ink, number-type: "lining")
#set par(leading: 0.5em, spacing: 11pt)
#show heading: it => it.body
#show heading: set text(size: 21pt, weight: "regular")

#let part(n) = std.label("s" + str(n))
#let page-of(target) = context counter(page).at(target).first()

// The whole line is the link, and is as high as a thumb needs.
#let leader(target, title, note: "", inset: 7.5pt) = link(target, block(
  width: 100%, spacing: 0pt, inset: (y: inset), stroke: (bottom: 0.5pt + faint), breakable: false,
  grid(columns: (1fr, auto), column-gutter: 8pt, [#text(fill: oxblood, title) #remark(note)], remark(page-of(target))),
))

#let opening(title) = block(width: 100%, below: 14pt, align(center, {
  block(above: 0pt, below: 9pt, caps(tracking: 0.06em, title))
  ornament(bronze)
}))

#let article(it) = {
  let is-long = it.title.clusters().len() > 44
  let head = {
    show heading: set text(size: if is-long { 14.5pt } else { 17pt }, weight: "semibold")
    block(spacing: 0pt)[#heading(level: it.level, it.title)#anchor(it.n)]
    if it.subtitle != "" { block(above: 6.5pt, remark(it.subtitle)) }
  }
  block(sticky: true, width: 100%, above: 20pt, below: 12pt, inset: (top: 9pt), stroke: (top: 0.7pt + brass), {
    if it.face == none { head } else {
      let size = if it.face.drawn { 40pt } else { 72pt }
      grid(columns: (size, 1fr), column-gutter: 10pt, align: horizon, face(it.face, size, paint: bronze), head)
    }
  })
  if it.picture != none { plate(it.picture) }
  blocks(it.blocks)
}

#page(fill: lacquer, margin: (x: 34pt, top: 52pt, bottom: 40pt), background: {
  let frame = double-frame(width - 24pt, height - 24pt, 12pt, gap: 4pt, stroke: 1pt + brass, inner: 0.4pt + brass)
  place(top + left, dx: 12pt, dy: 12pt, box(frame))
}, {
  set align(center)
  set text(fill: ivory)
  block(inset: (top: 30pt), sunrise(30pt, paint: brass, ground: none))
  block(above: 12pt, caps(lower(setting.game), size: 11pt, tracking: 0.22em, fill: brass))
  v(1fr)
  block(caps(fitted(brief(data.title, 90), width - 68pt), size: if data.title.clusters().len() > 36 { 20pt } else { 27pt }))
  block(spacing: 16pt, ornament(brass))
  caps(lower(data.kind), size: 13pt, tracking: 0.3em, fill: brass)
  v(1fr)
  if data.face != none { block(below: 14pt, face(data.face, 96pt, paint: brass)) }
  block(text(size: 20pt, brief(data.whose, 60)))
  if data.motto != "" { block(above: 10pt, text(fill: brass, emph(brief(data.motto, 80)))) }
  v(1.3fr)
  link(<contents>, text(size: 12pt, fill: brass, data.dated.join(linebreak())))
})

#set page(fill: leaf)

#page({
  [#opening(heading(data.contents))<contents>]
  set text(size: 15pt)
  let inset = calc.min(10pt, 210pt / (data.sections.len() + 1) - 5.5pt)
  if data.latest != none { leader(anchor(data.latest.n), data.latest.title, note: data.latest.note, inset: inset) }
  for (n, one) in data.sections.enumerate() { leader(part(n), one.title, inset: inset) }
})

#for (n, section) in data.sections.enumerate() {
  let back(target, words) = link(target, box(inset: (y: 9pt), overline(words)))
  set page(footer: grid(
    columns: (1fr, auto, 1fr), align: (left + horizon, center + horizon, right + horizon), stroke: (top: 0.5pt + faint),
    back(<contents>, data.contents), remark(context counter(page).display()), back(part(n), section.title),
  ))
  pagebreak(weak: true)
  [#opening(heading(section.title))#part(n)]
  // An index of several pages stands last, so as not to bury the latest.
  let index = for one in section.index { leader(anchor(one.n), brief(one.title, 70)) }
  let (is-long, at-index) = (section.index.len() > 16, std.label("i" + str(n)))
  if is-long { leader(at-index, data.index) } else { index }
  blocks(section.blocks)
  for (n, one) in section.articles.enumerate() {
    if one.kind in ("session", "handout", "chapter") and n > 0 { pagebreak(weak: true) }
    if one.short { block(breakable: false, above: 20pt, article(one)) } else { article(one) }
  }
  if is-long { pagebreak(); [#opening(text(size: 21pt, data.index))#at-index]; index }
}
