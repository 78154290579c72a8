// The look that all documents share. Every word comes from the program, as a string: strings are never markup.

#let setting = json(bytes(sys.inputs.setting))
#let data = json(bytes(sys.inputs.content))

#let quiet = luma(30%)
#let hair = 0.35pt + luma(35%)
#let fine = 0.5pt + black
#let dotted = (paint: luma(30%), thickness: 0.6pt, dash: "dotted")
#let cut = (paint: luma(55%), thickness: 0.3pt, dash: "dashed")
#let margin = (x: 16mm, top: 16mm, bottom: 17mm)

#let caps(body, size: 1em, tracking: 0.05em, ..rest) = text(size: size, tracking: tracking, ..rest, smallcaps(body))
#let label(body, size: 8pt) = caps(lower(body), size: size, fill: quiet)
#let aside(body, size: 0.9em) = text(size: size, style: "italic", fill: quiet, body)
#let capitalised(words) = if words != "" { upper(words.first()) + words.slice(words.first().len()) }
#let lozenge(size, ..paint) = polygon((size / 2, 0pt), (size, size / 2), (size / 2, size), (0pt, size / 2), ..paint)
#let picture(it, ..size) = image(bytes(it.svg), format: "svg", ..size) // what `embedded` in pictures.py gives
#let bullet = box(baseline: -0.1em, lozenge(0.36em, fill: black))

// Keeps a rank on the line of the word before it.
#let ranked(body) = { show regex("\w{1,15} \(?[+-]\d\)?"): box; body }

#let breakable(word) = word.clusters().join(sym.zws)

// Words in a narrow place: a little smaller if that lets the longest fit, and otherwise broken.
#let fitted(words, width) = context {
  let widths = words.split().map(word => measure(word).width)
  let scale = calc.max(0.68, calc.min(1, width / calc.max(1pt, ..widths)))
  let parts = words.split().zip(widths).map(((word, w)) => if w * scale > width + 0.01pt { breakable(word) } else { word })
  text(size: scale * 0.999em, parts.join(" "))
}

// Words that must stay on one line, as small as that takes.
#let squeezed(body, width) = context {
  let whole = measure(body).width
  box(width: calc.min(whole, width) + 1pt, text(size: 1em * calc.min(1, width / calc.max(1pt, whole)), body))
}

#let double-rule = stack(spacing: 1.3pt, line(length: 100%, stroke: 0.7pt), line(length: 100%, stroke: 0.3pt))

#let title-rule(title, note: "", size: 10pt) = block(sticky: true, above: 1.25em, below: 0.65em, width: 100%, grid(
  columns: (auto, 1fr, auto),
  align: horizon,
  box(inset: (right: 5pt), caps(title, size: size, weight: "semibold", tracking: 0.08em)),
  double-rule,
  if note != "" { box(inset: (left: 5pt), aside(note, size: 7.5pt)) },
))

#let masthead(title, kind) = block(width: 100%, below: 3.5mm, {
  set align(center)
  caps(lower((setting.game, kind).filter(part => part != "").join("  ·  ")), size: 9pt, tracking: 0.22em)
  v(3mm, weak: true)
  caps(title, size: 20pt)
})

// A rectangle whose corners are cut off.
#let chamfered(width, height, cut, stroke) = polygon(
  stroke: stroke,
  (cut, 0pt), (width - cut, 0pt), (width, cut), (width, height - cut),
  (width - cut, height), (cut, height), (0pt, height - cut), (0pt, cut),
)

#let double-frame(width, height, cut, gap: 2pt, stroke: 0.8pt, inner: 0.3pt) = {
  place(top + left, chamfered(width, height, cut, stroke))
  place(top + left, dx: gap, dy: gap, chamfered(width - 2 * gap, height - 2 * gap, cut - 0.586 * gap, inner))
}

// The fan over a sleeping-car's door. It stands on the place where it is put.
#let sunrise(radius, paint: black, ground: white) = box(width: 0pt, height: 0pt, {
  let at(angle, reach) = (-reach * calc.cos(angle), -reach * calc.sin(angle))
  let put(drawn) = place(top + left, drawn)
  let outline(reach, ..paint) = put(curve(
    ..paint, curve.move(at(0deg, reach)), ..range(1, 37).map(n => curve.line(at(n * 5deg, reach))), curve.close(),
  ))
  outline(radius + 1mm, fill: ground)
  for n in range(1, 12) { put(line(start: at(n * 15deg, 0.42 * radius), end: at(n * 15deg, 0.86 * radius), stroke: 0.35pt + paint)) }
  outline(radius, stroke: 0.7pt + paint)
  outline(0.3 * radius, fill: paint)
})

// A running foot repeats what stands in full elsewhere, so it alone may be shortened.
#let brief(words, most) = {
  let letters = words.replace("\n", " ").clusters()
  if letters.len() > most { letters.slice(0, most).join() + "…" } else { letters.join(default: "") }
}

#let foot(..parts) = context {
  let said = parts.pos().filter(part => part != "")
  said = said.map(part => brief(part, calc.quo(100, said.len())))
  let number = counter(page).get().first()
  if number > 1 { said.push(str(number)) }
  if said != () { align(center, box(fill: white, inset: (x: 6pt), outset: (y: 4pt), aside(said.join("  ·  "), size: 8pt))) }
}

#let paper(body, framed: true) = {
  set document(title: setting.title)
  set text(font: "Libertinus Serif", size: 9.5pt, lang: setting.language, fallback: setting.fallback)
  set par(leading: 0.48em, spacing: 0.75em)
  set page(paper: setting.paper, margin: margin, footer-descent: 4.9mm, background: if framed {
    context place(top + left, dx: 10mm, dy: 10mm, box(double-frame(page.width - 20mm, page.height - 20mm, 4mm)))
    place(top + center, dy: 11.6mm, sunrise(5.4mm))
  })
  set page(foreground: place(bottom + center, dy: -5.5mm, text(size: 7pt, setting.warning)))
  show regex("[^\s\u{200b}]{26,}"): long => breakable(long.text)
  body
}

#let text-width() = page.width - 2 * margin.x
#let text-height() = page.height - margin.top - margin.bottom
