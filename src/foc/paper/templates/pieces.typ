// What sheets and cards both draw.
#import "style.typ": *

#let face(it, size, paint: black) = box(
  width: size, height: size, radius: size / 2, clip: true, stroke: 0.8pt + paint,
  picture(it, width: size, height: size),
)

// Squares are physical, circles mental and diamonds Sanity. A marked one is solid.
#let shape(track, body, size: 6mm, marked: false, stroke: 0.7pt) = box(width: size * 1.2, height: size * 1.2, {
  let paint = (stroke: stroke, fill: if marked { luma(15%) })
  place(center + horizon, if track == "physical" { square(size: size * 0.92, ..paint) }
    else if track == "mental" { circle(radius: size * 0.52, ..paint) }
    else { lozenge(size * 1.2, ..paint) })
  place(center + horizon, text(size: size * 0.46, fill: if marked { white } else { quiet }, weight: if marked { "bold" } else { "regular" }, body))
})

#let stress-box(track, one, size: 6mm) = shape(
  track, str(one.value), size: size, marked: one.marked, stroke: if "needs" in one { dotted } else { 0.7pt },
)

// A line to write on, with what is written there already.
#let written(body, height: 5.6mm, stroke: hair) = grid(
  columns: (0pt, 1fr), align: bottom, stroke: (bottom: stroke),
  box(height: height), pad(top: 3pt, bottom: 2.6pt, body),
)

#let ruled(count, pitch) = if count > 0 { block(spacing: 0pt, stack(..count * (written(none, height: pitch),))) }

#let weeks(therapy) = {
  for week in range(therapy.weeks) {
    box(rect(width: 2.4mm, height: 1.9mm, stroke: 0.35pt, fill: if week < therapy.done { luma(15%) }))
    if calc.rem(week, 6) == 5 { h(1mm) }
  }
  h(1fr)
  aside(therapy.text, size: 7pt)
}

#let wounds(lines, height: 5.6mm) = grid(
  columns: (auto, auto, 1fr), column-gutter: 4.5pt,
  ..lines.map(one => {
    let beside(body) = box(height: height, inset: (bottom: 2.6pt), align(bottom, body))
    (
      beside(text(weight: "bold", str(one.shifts))),
      beside(label(one.name)),
      {
        written(height: height, {
          one.text
          if one.aside != "" [ #h(1fr) #aside(one.aside, size: 7.5pt)]
        })
        if one.at("therapy", default: none) != none { block(above: 0.9mm, weeks(one.therapy)) }
      },
    )
  }).flatten(),
)

#let entries(listed, strong: true) = for one in listed {
  par(hanging-indent: if one.name != "" { 0.9em } else { 0pt }, {
    if one.name != "" {
      text(weight: if strong or one.text != "" { "semibold" } else { "regular" }, one.name)
      if one.text != "" and one.name.last() not in ".!?:" { "." }
      " "
    }
    one.text
    if one.aside != "" [ #aside(ranked(one.aside))]
  })
}
