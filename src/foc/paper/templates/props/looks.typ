// What each kind of prop looks like. Papers are pale and inks dark: they cost little to print, and stay legible in grey.

#let (typewriter, pen, pencil, book, news) = (
  "IBM Plex Mono", "Dancing Script", "Caveat", "Libertinus Serif", "New Computer Modern",
)

// Lengths are in sizes of the type around, and go top, right, bottom, left. `squat` is its least height, of its width.
#let _look(font, size, paper, ink, trim, measure: 40, margins: (2.2,) * 4, torn: (0,) * 4, squat: 0) = (
  font: font, size: size, paper: rgb(paper), ink: rgb(ink), trim: rgb(trim),
  measure: measure, margins: margins, torn: torn, squat: squat,
  is-typed: font == typewriter, is-by-hand: font in (pen, pencil),
)

#let looks = (
  plain: _look(book, 1em, "#fcf8ee", "#1e1a16", "#8d7a58"),
  telegram: _look(typewriter, 0.88em, "#f3e4bd", "#262240", "#7c2f22", measure: 36, margins: (1.7, 1.9, 2.4, 1.9), squat: 0.45),
  newspaper: _look(news, 0.92em, "#efe9d8", "#171512", "#171512", measure: 22, margins: (1.8, 1.4, 2, 1.4), torn: (0.6, 0.12, 0.8, 0.12)),
  letter: _look(pen, 1.3em, "#faf4e4", "#1b2547", "#1b2547", measure: 36, margins: (2.6, 2.4, 2.6, 2.4), squat: 0.4),
  report: _look(typewriter, 0.84em, "#f7f3e8", "#22201f", "#22201f", margins: (2.4, 2, 2.6, 3.6)),
  diary: _look(pencil, 1.4em, "#f6eed8", "#33261b", "#a2503f", measure: 31, margins: (2.8, 1.6, 2.2, 3.1), torn: (0, 0, 0, 0.5), squat: 0.45),
  ticket: _look(news, 0.9em, "#d9e2c6", "#1b2318", "#1b2318", measure: 27, margins: (1.7, 1.6, 1.7, 4.6), squat: 0.36),
  card: _look(book, 0.9em, "#fdfaf1", "#1a1816", "#a88a48", measure: 22, margins: (1.8, 1.6, 1.8, 1.6), squat: 0.58),
  tome: _look(book, 1.08em, "#f0e1bd", "#2a1a0e", "#8a2416", measure: 33, margins: (3, 2.9, 3.1, 2.9), torn: (0.2, 0.35, 0.25, 0), squat: 0.5),
)

// The same from one printing to the next: between 0 and 1.
#let wobble(n) = calc.rem(calc.abs(calc.sin(n * 12.9898) * 43758.5453), 1)
