name: Shirin Wadia
description: >-
  Twenty-four, a Parsi shipbroker's daughter from Bombay, off the Lloyd steamer this morning. She has a place at
  the Radium Institute in Vienna and has promised her father to come home in two years and marry. She has climbed
  in the Ghats, read Einstein in German, and never yet seen anybody die.
high_concept: Physics student a long way from Bombay
trouble: I have to see it for myself
aspects:
  - Two years of freedom, and not a minute to waste
  - Underestimated, and tired of it
  - Good thoughts, good words, good deeds
native_language: Gujarati
skills: {Education: 3, Investigate: 3, Athletics: 2, Language: 2, Will: 2, Notice: 1, Crafts: 1, Stealth: 1, Influence: 1}
specialities:
  Language: [English, German]
  Crafts: [Photography]
education:
  Physics/Relativity: 3
  Physics: 2
  Mathematics: 2
  Chemistry: 1
  Geology: 1
  Astronomy: 1
stunts: [Chapter and Verse, Alpine Holidays, Quick off the Mark]
possessions:
  - A trunk of books, and a stopwatch
  - A folding camera and an electric torch
