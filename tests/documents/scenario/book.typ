#let (ink, blue, red, cream) = (rgb("#14232e"), rgb("#3f6577"), rgb("#7a2e23"), rgb("#faf6ec"))
#let name = "What the Ice Kept"
#let (margin, gutter) = (17mm, 7mm)
#let lozenge = box(baseline: -1pt, rotate(45deg, square(size: 3pt, fill: blue)))

#set document(title: name, date: none)
#set text(font: "Libertinus Serif", size: 10.5pt, fill: ink, lang: "en")
#set par(justify: true, leading: 0.66em, spacing: 0.66em, first-line-indent: 1.1em)
#set list(marker: text(fill: red)[•], spacing: 0.7em)
#set enum(spacing: 0.7em)
#show list: set block(spacing: 1em)
#show enum: set block(spacing: 1em)
#set heading(bookmarked: sys.inputs.bookmarks == "yes")
#show heading: set par(justify: false)
#show heading: set text(hyphenate: false)
#show heading.where(level: 2): it => block(above: 1.5em, below: 0.7em, sticky: true, width: 100%,
  stroke: (bottom: 0.5pt + blue), inset: (bottom: 5pt), text(16pt, red, weight: "regular", smallcaps(it.body)))
#show heading: it => if it.body == [The Book and the Spell] { colbreak() + it } else { it }
#show heading.where(level: 3): it => block(above: 1.3em, below: 0.65em, sticky: true, text(12pt, blue, it.body))

#let title(body) = page(margin: 0pt, fill: ink, header: none, footer: none, columns: 1, {
  place(bottom, image("cover.svg", width: 100%))
  place(top + center, dy: 30mm, {
    show heading: it => text(44pt, cream, weight: "regular", tracking: 1pt, smallcaps(it.body))
    heading(level: 1, body)
  })
})

// Three lines go beside the capital, so as many words as fill them are measured off.
#let opening(capital, words) = context {
  let letter = text(49pt, red, top-edge: "cap-height", capital)
  let beside = (page.width - 2 * margin - gutter) / 2 - measure(letter).width - 3pt
  let height(body) = measure(block(width: beside, text(hyphenate: false, body))).height
  let fit = range(1, words.len()).find(n => height(words.slice(0, n + 1).join[ ]) > height[a \ b \ c])
  grid(columns: (1fr, beside), letter, text(hyphenate: false, words.slice(0, fit).join[ ] + linebreak(justify: true)))
  par(first-line-indent: 0pt, words.slice(fit).join[ ])
}

#let aloud(body) = block(inset: (x: 1.2em), spacing: 1.1em, text(fill: blue.darken(25%), style: "italic", body))
#let lines(body) = block(spacing: 0.95em, breakable: false,
  text(10.2pt, par(justify: false, first-line-indent: 0pt, body)))
// The first floats to the foot of its column, and cuts the text there. A later one would stray into the next scene.
#let sidebar(head, body) = context {
  let frame = block(width: 100%, fill: rgb("#e2ebea"), stroke: (y: 1.2pt + blue), inset: 9pt, spacing: 1.2em, {
    set text(9.5pt)
    block(below: 0.9em, text(11.5pt, red, weight: "bold", head))
    body
  })
  if here().page() == 2 { place(bottom, float: true, clearance: 1.2em, frame) } else { frame }
}
#let handout(body) = block(width: 100%, fill: rgb("#efe6cf"), stroke: 0.5pt + rgb("#a08a5c"), inset: 18pt,
  breakable: false, below: 2.4em, {
    set par(first-line-indent: 0pt, spacing: 1.2em, leading: 0.75em, justify: false)
    text(font: "DejaVu Sans Mono", 9.5pt, body)
  })
#let picture(file, caption, wide) = {
  let body = block(spacing: 1.1em, breakable: false,
    image(file, width: 100%) + v(2pt) + align(center, text(9pt, style: "italic", caption)))
  if wide { place(bottom, float: true, scope: "parent", clearance: 1.4em, body) } else { body }
}
#let rows(..cells) = block(spacing: 1.1em, breakable: false, {
  set text(9.5pt)
  set par(justify: false)
  show table.cell.where(y: 0): set text(cream, weight: "bold")
  table(columns: (auto, 1fr, auto), stroke: none, inset: (x: 5pt, y: 4pt),
    fill: (_, y) => if y == 0 { blue } else if calc.even(y) { rgb("#e2ebea") }, ..cells)
})
#let back(body) = page(columns: 1, body)

#set columns(gutter: gutter)
#set page(width: 7.5in, height: 9.5in, margin: (x: margin, top: 23mm, bottom: 21mm), columns: 2, fill: cream,
  header: context align(center, text(8.5pt, blue, tracking: 1.2pt,
    upper(if calc.even(here().page()) { name } else [A scenario for the 1920s]))),
  footer: context align(center, text(9pt, blue)[#lozenge #h(6pt) #counter(page).display() #h(6pt) #lozenge]))

BODY
