// Props to cut out. What each is called stands above it, and is cut away.
#import "style.typ": *
#import "props.typ": prop
#show: paper.with(framed: false)
#set page(margin: 12mm)
#set text(size: 12pt)

#for one in data.slips {
  let label = block(below: 2.4mm, {
    caps(one.name, size: 10pt)
    for words in (one.language, one.lacking) { if words != "" { h(0.8em); aside(words, size: 9pt) } }
  })
  block(width: 100%, below: 9mm, prop(one.prop, label: label))
}
